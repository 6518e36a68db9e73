"""The words that a Secret Word brings to mind."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.bots.vectors.lexicon import Floats, allowed_clues, cosines, lexicon
from engine.bots.vectors.meanings import meanings, safe_reading
from engine.words.filler import FILLER
from engine.words.once import once
from engine.words.spelling import plain

SHRUGS = FILLER
"""The clues for a word that is unknown or touchy. Words taken at random could insult by chance."""

_LINK = 0.14
_SIBLING = np.float32(0.15)  # camel is close to giraffe, but neck is the better clue
_CROWDING = 0.3
_RARITY = 0.035  # lost each time that a word's rank grows by a factor of e
_EVERYDAY = 1500  # words commoner than this are no better for it
_LOOK_ALIKE = 0.1
_PREFIX = 3


class Associate(NamedTuple):
    word: str
    strength: float
    vector: Floats

    def likeness(self, other: "Associate") -> float:
        return float((self.vector * other.vector).sum())


class _Clues(NamedTuple):
    words: list[str]
    rows: NDArray[np.intp]
    vectors: Floats
    handicaps: Floats
    prefixes: NDArray[np.str_]


def associates(secret: str) -> Iterator[Associate]:
    """Every allowed clue, strongest first."""
    clues = _clues()
    if reading := safe_reading(secret):
        strengths = _strengths(reading, clues)
    else:
        strengths = np.array([10 * (word in SHRUGS) for word in clues.words], np.float32)
    for each in np.argsort(-strengths, kind="stable"):
        yield Associate(clues.words[each], float(strengths[each]), clues.vectors[each])


def _strengths(secret: str, clues: _Clues) -> Floats:
    meaning = meanings([secret])
    strengths: Floats = cosines(meaning.vectors, clues.vectors)[0] - clues.handicaps
    table, row = lexicon(), meaning.rarest[0]
    linked = table.linked(row)[clues.rows]
    strengths += _LINK * linked
    if family := table.families[row]:
        strengths -= _SIBLING * (table.families[clues.rows] == family) * (1 - linked)
    # The vectors overrate words that start alike: walrus and walnut.
    strengths[clues.prefixes == secret[:_PREFIX]] -= _LOOK_ALIKE
    return strengths


@once
def _clues() -> _Clues:
    table = lexicon()
    words = [word for word in allowed_clues() if plain(word) in table.rows]
    rows = [table.rows[plain(word)] for word in words]
    rarity = np.log(np.maximum(rows, _EVERYDAY) / _EVERYDAY, dtype=np.float32)
    handicaps = _CROWDING * table.crowding[rows] + _RARITY * rarity
    prefixes = np.array([word[:_PREFIX].lower() for word in words])
    return _Clues(words, np.array(rows), table.unit_vectors(rows), handicaps, prefixes)
