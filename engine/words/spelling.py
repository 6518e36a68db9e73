"""Words as strings of letters: the plain form they are compared in, and how far apart they are."""

import re
import unicodedata

from engine.text import clean, fold, without_spelling_marks

APOSTROPHES = "'’ʼ"

# Only the accents of European scripts: in Hindi or Japanese a mark makes a different letter.
_ACCENTS = re.compile("[\u0300-\u036f]")
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "&": " and "})
_APOSTROPHE = re.compile(f"(?<=s)[{APOSTROPHES}]s\\b|[{APOSTROPHES}]")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_DIGITS_FOR_LETTERS = str.maketrans("013457", "oieast")
_REPEATS = re.compile(r"(\D)\1+")


def is_letter_or_digit(char: str) -> bool:
    """In any script, so counting the marks that some scripts write their vowels with."""
    return char.isalnum() or unicodedata.category(char).startswith("M")


def words_in(text: str) -> list[str]:
    """The words of a text, without case, accents, apostrophes or spelling marks."""
    folded = without_spelling_marks(fold(clean(text)))
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", folded))
    bare = _APOSTROPHE.sub("", unicodedata.normalize("NFC", bare).translate(_LIGATURES))
    return "".join(char if is_letter_or_digit(char) else " " for char in bare).split()


def plain(text: str) -> str:
    """The text as one run of letters and digits: "Crème brûlée" is "cremebrulee"."""
    return "".join(words_in(text))


def without_repeats(word: str) -> str:
    """The word with each run of a letter cut to one: "snoooow" is "snow"."""
    return _REPEATS.sub(r"\1", word)


def umlauts_typed_out(text: str) -> str:
    """In lower case, as typed on a keyboard that lacks the letters: "Löwe" is "loewe"."""
    return text.lower().translate(_UMLAUTS)


def digits_as_letters(word: str) -> str:
    """With each digit that looks like a letter read as one: "sn0w" is "snow"."""
    return word.translate(_DIGITS_FOR_LETTERS)


def within_edits(a: str, b: str, edits: int) -> bool:
    """An edit adds, drops or changes a letter, or swaps two neighbours."""
    from rapidfuzz.distance import OSA  # here, so that importing the referee stays cheap

    return OSA.distance(a, b, score_cutoff=edits) <= edits


def edits_forgiven(word: str) -> int:
    """How far a slip may stray from a word and still be taken for it."""
    if len(word) < 4:
        return 0
    return 1 if len(word) < 8 else 2
