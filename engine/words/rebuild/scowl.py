"""Reads SCOWL, which says what is a word, how common it is, and in which country."""

from dataclasses import dataclass, field
from pathlib import Path

from engine.words.rebuild import lists
from engine.words.spelling import plain

# SCOWL's levels run from 10, the commonest thousand words, to 95.
BASIC = 20
EVERYDAY = 35
COMMON = 40
FAMILIAR = 50
KNOWN = 60  # past this, a word is more likely to be a typing slip than meant
RARE = 70

_HOME_DIALECTS = ("english", "american")


@dataclass
class Scowl:
    words: dict[str, int] = field(default_factory=dict)
    """The level of each lower-case word."""
    names: dict[str, int] = field(default_factory=dict)
    """The level of each proper name, abbreviation and contraction."""
    american: set[str] = field(default_factory=set)
    """The words in their usual American spelling."""

    def level(self, word: str) -> int:
        return self.words.get(word, 100)


def read_scowl(folder: Path) -> Scowl:
    scowl = Scowl()
    for path in sorted(folder.iterdir()):
        dialect, _, kind = path.stem.partition("-")
        level = int(path.suffix[1:])
        if level > RARE or dialect == "special":
            continue
        levels = scowl.words if kind == "words" else scowl.names
        for entry in path.read_text(encoding="utf-8").split():
            if entry.endswith("'s") and kind != "contractions":
                continue
            word = plain(entry)
            levels[word] = min(level, levels.get(word, level))
            if kind == "words" and dialect in _HOME_DIALECTS:
                scowl.american.add(word)
    scowl.words |= dict.fromkeys(lists.words("new-words"), COMMON)
    scowl.names |= dict.fromkeys(lists.words("new-names"), COMMON)
    scowl.words |= {word: min(scowl.level(word), KNOWN) for word in lists.words("slang")}
    scowl.american |= lists.words("new-words") | lists.words("slang")
    return scowl
