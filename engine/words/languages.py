"""The languages that a round can be in, and the scripts that they are written in."""

import tomllib
import unicodedata
from collections import Counter
from importlib.resources import files
from typing import NamedTuple

ENGLISH = "English"
OTHER = "other"
"""Any language that isn't listed, or can't be told."""
LATIN = "LATIN"

# One word of Japanese may mix all of these.
_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC")


class Language(NamedTuple):
    """data/languages.toml says what each field is."""

    script: str = LATIN
    articles: str = ""
    joined: str = ""
    signs: str = ""
    words: str = ""
    column: str = ""


def _read() -> dict[str, Language]:
    text = (files("engine.words") / "data" / "languages.toml").read_text(encoding="utf-8")
    return {name: Language(**fields) for name, fields in tomllib.loads(text).items()}


LANGUAGES = _read()


def written_in(script: str) -> list[str]:
    return [name for name, language in LANGUAGES.items() if language.script == script]


def script_of(text: str) -> str:
    """That of most of its letters, so that one look-alike letter changes nothing."""
    if text.isascii():
        return LATIN
    letters = filter(str.isalpha, unicodedata.normalize("NFKC", text))
    names = (unicodedata.name(letter, LATIN).split()[0] for letter in letters)
    scripts = Counter("CJK" if name in _EAST_ASIAN else name for name in names)
    return max(scripts, key=scripts.__getitem__, default=LATIN)
