"""Which words the referee knows: the table's, numbers, and the built-in Secret Words."""

import re

from engine.words.once import once
from engine.words.spelling import APOSTROPHES, plain, words_in
from engine.words.table import look_up

_NUMBER = re.compile(r"\d+(?:s|st|nd|rd|th)?")
_POSSESSIVE = re.compile(f"[{APOSTROPHES}]s\\b", re.IGNORECASE)


def is_known(word: str) -> bool:
    """Whether this is an English word in any form, a well-known name, a number or a Secret Word."""
    return any(_is_listed(plain(each)) for each in {word, _POSSESSIVE.sub("", word)})


def is_all_known(text: str) -> bool:
    """Whether a text of any number of words is free of misspellings."""
    return is_known(text) or all(map(_is_listed, words_in(text)))


def is_common(word: str) -> bool:
    entry = look_up(plain(word))
    return entry is not None and entry.is_common


def builtin_translations(secret: str) -> list[str]:
    return secret_words().get(plain(secret), "").splitlines()


@once
def secret_words() -> dict[str, str]:
    """The built-in Secret Words, each with its translations one to a line."""
    from engine.cards.builtin import builtin_packs  # here, so that importing stays cheap

    found: dict[str, str] = {}
    for pack in builtin_packs():
        for card in pack.words:
            word = plain(card.text)
            found[word] = found.get(word, "") + "".join(f"{each}\n" for each in card.translations)
    return found


def _is_listed(word: str) -> bool:
    return bool(look_up(word) or _NUMBER.fullmatch(word)) or word in secret_words()
