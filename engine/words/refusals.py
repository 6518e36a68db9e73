"""The reasons for refusing a clue, and the check that is the same in every language.

No reason quotes the clue or the Secret Word, since the screen may be hiding them.
"""

from engine.text import clean, without_spelling_marks
from engine.words.spelling import APOSTROPHES, is_letter_or_digit

BLANK = "A clue can't be blank. Type one word."
SEVERAL_WORDS = (
    "A clue is one word: no spaces, hyphens, underscores, slashes or dots. Keep just one."
)
SYMBOLS = "A clue is made of letters or digits. Take out the symbols."
THE_SECRET = "A clue can't be the Secret Word or a form of it. Try a word with a different root."
PART = "A clue can't be part of the Secret Word. Try a word that isn't inside it."
COMPOUND = "A clue can't be a compound made from the Secret Word. Try a word that leaves it out."
TRANSLATION = (
    "A clue can't be the Secret Word in another language. Try a word with another meaning."
)
MISSPELLING = "A clue can't be the Secret Word misspelled. Check the spelling, or try another word."
RHYMES_WITH = 'A pad can\'t have both "rhymes" and "with", in any form. Change one of them.'
REPEATED_ROOT = "Two clues on one pad can't share a root. Try a different word."
OTHER_NAME = "A clue can't be another name for the Secret Word. Try a word with another meaning."
BACKWARDS = "A clue can't be the Secret Word backwards. Try a different word."

_SEPARATORS = " -‐‑‒–—_/\\."


def shape_problem(text: str) -> str | None:
    """Why the text isn't one word, or None if it is."""
    clue = without_spelling_marks(clean(text))
    if not clue:
        return BLANK
    if any(char in _SEPARATORS for char in clue.strip(_SEPARATORS)):
        return SEVERAL_WORDS
    is_spelled_out = all(is_letter_or_digit(char) or char in APOSTROPHES for char in clue)
    if not is_spelled_out or clue != clue.strip(APOSTROPHES):
        return SYMBOLS
    return None
