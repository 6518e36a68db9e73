"""How English spelling joins an ending to a word, run backwards."""

import re
from collections.abc import Iterator

_VOWELS = "aeiouy"
_DOUBLES_ITS_LAST_LETTER = re.compile("(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")
_TAKES_ES = ("s", "x", "z", "ch", "sh", "o")


def bases(word: str, suffix: str) -> Iterator[str]:
    """The strings, words or not, that this suffix would turn into the word."""
    stem = word.removesuffix(suffix)
    if stem == word or len(stem) < 2:
        return
    if stem.endswith("i"):
        yield stem[:-1] + "y"  # happi-ness
    if suffix[0] not in _VOWELS:
        yield stem
        return
    yield stem + "e"  # hop-ing
    if not _DOUBLES_ITS_LAST_LETTER.fullmatch(stem):  # "hoping" can't come from "hop"
        yield stem
    if stem[-1] == stem[-2] or stem.endswith("ick"):
        yield stem[:-1]  # hopp-ing, panick-ing


def singulars(word: str) -> Iterator[str]:
    """The strings, words or not, whose regular plural is the word."""
    if len(word) < 3 or not word.endswith("s") or word.endswith("ss"):
        return
    yield word[:-1]
    if word.endswith("ies"):
        yield word[:-3] + "y"
    elif word.endswith("es") and word[:-2].endswith(_TAKES_ES):
        yield word[:-2]
