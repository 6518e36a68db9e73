"""Choosing well, but not always the same."""

import math
from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def pick(scored: Sequence[tuple[T, float]], whim: float, rng: Random) -> T:
    """One of the options. Each `whim` that it trails the best by divides its chance by e."""
    best = max(score for _, score in scored)
    weights = [math.exp((score - best) / whim) for _, score in scored]
    return rng.choices(scored, weights)[0][0]
