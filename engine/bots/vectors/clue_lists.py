"""The clues that were written for each built-in Secret Word."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.bots.vectors.lexicon import DATA, SCALE, Floats, lexicon, unit
from engine.bots.vectors.meanings import row_of
from engine.words.guesses import lemmas
from engine.words.once import once
from engine.words.spelling import plain

CLUE_LISTS = DATA / "clue-lists.tsv"
OBVIOUS = 10
"""A list starts with this many obvious clues, the most obvious first. The rest are sly."""

_NEVER_WRITTEN = "*"
_ANOTHER_FORM = 0.85  # "bones" for a list that has "bone"


@dataclass(frozen=True)
class ClueLists:
    secrets: dict[str, int]
    """Each list's number, by the plain spelling of its Secret Word."""
    lines: list[str]
    """Each list as it is in the file."""
    clues: dict[str, int]
    """Each clue's number, by its plain spelling. Zero stands for no clue."""
    forms: dict[str, list[int]]
    """The clues that are inflections or other spellings of a word."""
    entries: NDArray[np.intp]
    """A row of clue numbers for each list, filled out with zeros."""
    vectors: NDArray[np.int8]
    """A row for each clue, of zeros if the table lacks it."""
    centres: Floats
    """The mean direction of each list's clues."""
    counts: NDArray[np.intp]
    """How many lists have each clue."""
    weights: Floats
    """How much each entry says about its list. Rare clues say most, and each row has length one."""

    def writable(self, secret: str) -> dict[str, int]:
        """The clues that may be written for the word, each with its place on the list."""
        number = self.secrets.get(plain(secret))
        clues = [] if number is None else self.lines[number].split()
        return {clue: place for place, clue in enumerate(clues) if _is_harmless(clue)}

    def place(self, clue: str, secret: str) -> int | None:
        """Where the word's list has the clue, in any form."""
        number = self.secrets.get(plain(secret))
        if number is None:
            return None
        places = np.flatnonzero(self.matches(clue)[self.entries[number]])
        return int(places[0]) if places.size else None

    def matches(self, clue: str) -> Floats:
        """For each listed clue: one if it is this clue, nearly one for a form of it, else zero."""
        word = plain(clue)
        marks = np.zeros(len(self.vectors), np.float32)
        for lemma in lemmas(word):
            marks[[self.clues.get(lemma, 0), *self.forms.get(lemma, ())]] = _ANOTHER_FORM
        marks[self.clues.get(word, 0)] = 1
        marks[0] = 0
        return marks

    def cosines(self, vector: Floats) -> Floats:
        """The cosine of a unit vector with each listed clue."""
        products: Floats = np.einsum("jd,d->j", self.vectors, vector / SCALE)
        return products

    def overlap(self, chosen: Floats, ignoring: NDArray[np.bool_]) -> Floats:
        """How much each list has in common with the chosen ones, leaving some clues out."""
        shares = (self.weights * chosen[:, None]).ravel()
        pooled = np.bincount(self.entries.ravel(), shares, len(self.vectors)) * ~ignoring
        return np.asarray((self.weights * pooled[self.entries]).sum(axis=1), np.float32)

    def count(self, clue: str) -> int:
        """How many lists have this clue."""
        return int(self.counts[self.clues.get(_key(clue), 0)])


@once
def clue_lists() -> ClueLists:
    rows = [line.split("\t") for line in CLUE_LISTS.read_text(encoding="utf-8").splitlines()]
    lists = [line.replace(_NEVER_WRITTEN, "").split() for _, line in rows]
    clues = {"": 0}
    entries = np.zeros((len(lists), max(map(len, lists))), np.intp)
    for number, words in enumerate(lists):
        entries[number, : len(words)] = [clues.setdefault(_key(w), len(clues)) for w in words]
    forms: dict[str, list[int]] = {}
    for clue, number in clues.items():
        for lemma in lemmas(clue) - {clue}:
            forms.setdefault(lemma, []).append(number)
    vectors = _vectors(list(clues))
    counts = np.bincount(entries.ravel())
    counts[0] = 0
    rarity = np.log(len(lists) / (counts + 1), dtype=np.float32) * (counts > 0)
    return ClueLists(
        secrets={plain(secret): number for number, (secret, _) in enumerate(rows)},
        lines=[line for _, line in rows],
        clues=clues,
        forms=forms,
        entries=entries,
        vectors=vectors,
        centres=unit(np.array([vectors[row].sum(axis=0) for row in entries], np.float32)),
        counts=counts,
        weights=unit(rarity[entries]),
    )


def _key(clue: str) -> str:
    """As `plain`, which is slow, and which nearly every clue in the file already is."""
    return clue if clue.isalnum() else plain(clue)


def _vectors(clues: Sequence[str]) -> NDArray[np.int8]:
    rows = [row_of(clue) for clue in clues]
    vectors = lexicon().vectors[[row or 0 for row in rows]]
    vectors[[row is None for row in rows]] = 0
    return vectors


def _is_harmless(clue: str) -> bool:
    if clue.endswith(_NEVER_WRITTEN):
        return False
    row = row_of(_key(clue))
    return row is None or not lexicon().touchy[row]
