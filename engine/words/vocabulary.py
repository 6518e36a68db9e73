"""Which words the referee knows: the table's, names, slang, codes and the built-in Secret Words."""

import re
from itertools import groupby, product

from engine.words import table
from engine.words.builtin import secret_words
from engine.words.spelling import APOSTROPHES, digits_as_letters, plain, words_in
from engine.words.table import look_up

_POSSESSIVE = re.compile(f"[{APOSTROPHES}]s\\b", re.IGNORECASE)
_NUMBER = re.compile(r"\d+(?:s|st|nd|rd|th)?")
_CODE = re.compile(r"[a-z\d]*\d[a-z\d]*")
_STRETCH = re.compile(r"([a-z])\1\1")
_MOST_RUNS = 5  # each one doubles the spellings to try


def is_known(word: str) -> bool:
    """Whether this is an English word in any form, slang, a name, a number or a code."""
    return any(_is_listed(plain(each)) for each in {word, _POSSESSIVE.sub("", word)})


def is_all_known(text: str) -> bool:
    """Whether a text of any number of words is free of misspellings."""
    return is_known(text) or all(map(_is_listed, words_in(text)))


def is_common(word: str) -> bool:
    entry = look_up(plain(word))
    return entry is not None and entry.is_common


def is_name(word: str) -> bool:
    """Whether a plain word is one of the names that the table itself lacks."""
    return table.find(table.names(), word) is not None


def unstretched(word: str) -> str:
    """The table's word that a plain word draws out, "woof" for "woooof", or else itself."""
    if not _STRETCH.search(word) or look_up(word):
        return word
    runs = [(letter, len(list(run))) for letter, run in groupby(word)]
    if sum(length > 1 for _, length in runs) > _MOST_RUNS:
        return word
    ways = ([letter * n for n in range(1, min(length, 3) + 1)] for letter, length in runs)
    entries = [entry for way in product(*ways) if (entry := look_up("".join(way)))]
    best = max(entries, key=lambda entry: (entry.is_common, len(entry.word)), default=None)
    return best.word if best else word


def _is_listed(word: str) -> bool:
    if look_up(word) or word in secret_words() or _is_code(word):
        return True
    return is_name(word) or table.find(table.slang(), word) is not None


def _is_code(word: str) -> bool:
    """PS5, CO2 and 1980s, but not a word with digits for letters: sn0w."""
    if _NUMBER.fullmatch(word):
        return True
    if not _CODE.fullmatch(word):
        return False
    respelled = digits_as_letters(word)
    is_short_code = len(word) <= 3 and word[-1].isdigit()  # MI5 is not "mis"
    return is_short_code or not is_common(respelled)
