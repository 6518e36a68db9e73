"""People's text, made harmless once, where it enters the engine."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator

MAX_MARKS = 3  # enough for Vietnamese, Hindi and Thai; not enough for a tower

_ESCAPE_CODE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Co"}
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"  # letters and symbols that draw as nothing
_SELECTORS = re.compile("[\u034f\ufe00-\ufe0f\U000e0100-\U000e01ef\U0001f3fb-\U0001f3ff]")


def clean(text: str) -> str:
    """One line of printable text: no escape codes, direction overrides or piles of marks.

    Joiners, variation selectors and skin tones go too. Terminals disagree about their width,
    which would bend every column to the right of them.
    """
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    kept: list[str] = []
    marks = MAX_MARKS  # a mark needs something to sit on
    for char in unicodedata.normalize("NFC", _SELECTORS.sub("", _ESCAPE_CODE.sub("", text))):
        category = unicodedata.category(char)
        if char.isspace() or char in _BLANKS:
            kept.append(" ")
            marks = MAX_MARKS
        elif category.startswith("M"):
            marks += 1
            if marks <= MAX_MARKS:
                kept.append(char)
        elif category not in _UNPRINTABLE:
            kept.append(char)
            marks = 0
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


Text = Annotated[str, AfterValidator(clean)]
"""The type of every name, chat line, clue and card."""


def fold(text: str) -> str:
    """A key under which texts that differ only in case or letter width are the same."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).upper().casefold())


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """The items as a sentence lists them: "ana, bo and cy"."""
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(number: int, noun: str) -> str:
    """A number with its regular noun: "1 chip", "2 chips"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"
