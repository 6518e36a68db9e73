"""The table of English words and the lists beside it, which `engine.words.rebuild` writes.

Each stays in memory as it is on disk, one sorted line for each word, and is searched in place.
So loading it is a single decompression, and it gives the garbage collector nothing to visit.
"""

import gzip
from bisect import bisect_left
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple, Self

from engine.words.once import once

WORDS = "words.tsv.gz"
SUGGESTIBLE = "suggestible.txt.gz"
NAMES = "names.txt.gz"
SLANG = "slang.txt.gz"


class Entry(NamedTuple):
    word: str
    is_common: bool
    lemmas: frozenset[str]
    """The word, and what it is an inflection or another spelling of: greyer, grey, gray."""
    roots: frozenset[str]
    """Its lemmas, and every word that they are derived from: hunters, hunter, hunt."""
    parts: tuple[str, ...]
    """The words that a compound is made of."""

    def line(self) -> str:
        """Each column leaves out what the ones before it imply."""
        lemmas, roots = sorted(self.lemmas - {self.word}), sorted(self.roots - self.lemmas)
        columns = ([self.word], ["c"] * self.is_common, lemmas, roots, self.parts)
        return "\t".join(" ".join(column) for column in columns)

    @classmethod
    def parse(cls, line: str) -> Self:
        word, common, lemmas, roots, parts = line.split("\t")
        forms = frozenset((word, *lemmas.split()))
        return cls(word, bool(common), forms, forms.union(roots.split()), tuple(parts.split()))


@lru_cache(maxsize=256)  # one verdict asks about the same few words many times
def look_up(word: str) -> Entry | None:
    """The entry for a word in its plain spelling."""
    line = find(words(), word)
    return Entry.parse(line) if line else None


def find(text: bytes, word: str) -> str | None:
    """The line of a sorted file whose first column is the word."""
    key = word.encode()

    def line_at(position: int) -> bytes:
        return text[text.rfind(b"\n", 0, position) + 1 : text.index(b"\n", position)]

    line = line_at(bisect_left(range(len(text) - 1), key, key=line_at))
    return line.decode() if line.partition(b"\t")[0] == key else None


@once
def words() -> bytes:
    return read(WORDS)


@once
def names() -> bytes:
    return read(NAMES)


@once
def slang() -> bytes:
    return read(SLANG)


def read(name: str) -> bytes:
    return gzip.decompress((files("engine.words") / "data" / name).read_bytes())
