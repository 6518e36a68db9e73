"""Which clues are refused, and why.

No reason quotes the clue or the Secret Word, since the screen may be hiding them.
"""

from collections.abc import Iterable
from itertools import pairwise

from engine.text import clean, without_spelling_marks
from engine.words.affixes import singulars
from engine.words.guesses import guess_is_right, lemmas
from engine.words.roots import roots, same_root
from engine.words.spelling import (
    APOSTROPHES,
    is_letter_or_digit,
    plain,
    within_edits,
    without_repeats,
    words_in,
)
from engine.words.table import look_up
from engine.words.vocabulary import builtin_translations, is_common, is_known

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

_SEPARATORS = " -‐‑‒–—_/\\."
_SHORTEST_PART = 3
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})  # as typed without a German keyboard
_RHYMES = ("rhyme", "rime")
_WITHS = ("with", "w", "wiv", "wif")


def clue_problem(clue: str, secret: str, translations: Iterable[str] = ()) -> str | None:
    """Why the clue is refused for this Secret Word, or None if it is fair.

    The translations of built-in Secret Words are always known; `translations` adds to them.
    """
    if problem := _shape_problem(without_spelling_marks(clean(clue))):
        return problem
    word = plain(clue)
    if same_root(word, secret) or (is_known(clue) and guess_is_right(word, secret)):
        return THE_SECRET
    if _is_part(word, secret):
        return PART
    if _is_translation(word, [*builtin_translations(secret), *translations]):
        return TRANSLATION
    if _is_compound(word, plain(secret)):
        return COMPOUND
    if not is_known(clue) and _is_misspelling(word, secret):
        return MISSPELLING
    return None


def pad_problem(clue: str, others: Iterable[str]) -> str | None:
    """Why the clue can't join the other clues on its pad, or None if it can."""
    for other in others:
        if _says_rhymes_with(clue, other) or _says_rhymes_with(other, clue):
            return RHYMES_WITH
        if same_root(clue, other):
            return REPEATED_ROOT
    return None


def _shape_problem(clue: str) -> str | None:
    if not clue:
        return BLANK
    if any(char in _SEPARATORS for char in clue.strip(_SEPARATORS)):
        return SEVERAL_WORDS
    is_spelled_out = all(is_letter_or_digit(char) or char in APOSTROPHES for char in clue)
    if not is_spelled_out or clue != clue.strip(APOSTROPHES):
        return SYMBOLS
    return None


def _is_part(word: str, secret: str) -> bool:
    """Letters of it in a row, or a form of a word that it is built from: men for snowman."""
    pieces = words_in(secret)
    if len(word) >= _SHORTEST_PART and any(word in piece for piece in pieces):
        return True
    pairs = [first + second for first, second in pairwise(pieces)]
    pieces += pairs + [part for piece in pieces for part in _parts(piece)]
    return any(same_root(word, piece) for piece in pieces if len(piece) >= _SHORTEST_PART)


def _is_translation(word: str, translations: list[str]) -> bool:
    typed = [each.lower().translate(_UMLAUTS) for each in translations]
    foreign = {plain(each) for each in translations + typed}
    is_plural = not look_up(word) and not foreign.isdisjoint(
        [*singulars(word), word.removesuffix("es")]
    )
    return (word in foreign or is_plural) and not is_common(word)


def _is_compound(word: str, secret: str) -> bool:
    forms = lemmas(secret)
    if any(forms & roots(part) for part in _parts(word)):
        return True
    if look_up(word):
        return False  # so it holds the letters by chance, as carpet holds car
    rests = {rest for form in forms for rest in (word.removeprefix(form), word.removesuffix(form))}
    return any(map(_is_an_addition, rests - {word})) and not word.isdigit()


def _is_an_addition(rest: str) -> bool:
    """What turns the Secret Word into a made-up compound: bigsnow, snow2."""
    return rest.isdigit() or (len(rest) >= _SHORTEST_PART and is_common(rest))


def _parts(word: str) -> list[str]:
    """What the word, or one that it comes from, is a compound of: snow, for snowboarder."""
    return [part for root in roots(word) if (entry := look_up(root)) for part in entry.parts]


def _is_misspelling(word: str, secret: str) -> bool:
    """Whatever would pass as a guess, and the same tricks on the shortest words: kat, caaat."""
    letters = plain(secret)
    if guess_is_right(word, secret) or without_repeats(word) == without_repeats(letters):
        return True
    return len(letters) >= _SHORTEST_PART and within_edits(word, letters, 1)


def _says_rhymes_with(first: str, second: str) -> bool:
    return _is_any_of(first, _RHYMES) and _is_any_of(second, _WITHS)


def _is_any_of(clue: str, words: tuple[str, ...]) -> bool:
    """In any form, or misspelled."""
    if any(same_root(clue, word) for word in words):
        return True
    return not is_known(clue) and any(
        within_edits(form, word, 1)
        for form in lemmas(plain(clue))
        for word in words
        if len(word) > 3
    )
