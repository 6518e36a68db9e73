"""How well words fit a set of clues."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from engine.bots.vectors.lexicon import Floats, cosines, lexicon
from engine.bots.vectors.meanings import Meanings, meanings
from engine.words.guesses import lemmas
from engine.words.spelling import plain

_LINK = 0.15
_CEILING = 0.5  # on what one clue can add: fitting all three beats being a synonym of one
_CROWDING = 0.18
_REPEAT = 0.5  # lost by a candidate that is one of the clues
_UNKNOWN = -1.0


def ranked(clues: Sequence[str], candidates: Sequence[str]) -> list[tuple[str, float]]:
    """Each candidate with its fit, best first. Every fit is zero if no clue is known."""
    fits = _fits(clues, tuple(candidates))
    return [(candidates[each], float(fits[each])) for each in np.argsort(-fits, kind="stable")]


def _fits(clues: Sequence[str], candidates: tuple[str, ...]) -> Floats:
    given = meanings(clues)
    if not given.known.any():
        return np.zeros(len(candidates), np.float32)
    options, forms = _studied(candidates)
    nearness = cosines(given.vectors[given.known], options.vectors)
    nearness += [_LINK * lexicon().linked(row)[options.rarest] for row in given.rarest[given.known]]
    fits = _CEILING * np.tanh(nearness / _CEILING).mean(axis=0) - _CROWDING * options.crowding

    said = {form for clue in clues for form in lemmas(plain(clue))}
    fits[[not said.isdisjoint(each) for each in forms]] -= _REPEAT
    return np.where(options.known, fits, np.float32(_UNKNOWN))


@lru_cache(maxsize=4)
def _studied(candidates: tuple[str, ...]) -> tuple[Meanings, list[frozenset[str]]]:
    """Kept, since a game asks about the same candidates every round."""
    return meanings(candidates), [lemmas(plain(each)) for each in candidates]
