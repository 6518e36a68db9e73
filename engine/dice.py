"""Chance that can be saved and repeated."""

from dataclasses import dataclass
from random import Random


@dataclass
class Dice:
    """A seed and a counter. Neither appears in any view."""

    seed: str
    rolls: int = 0

    def roll(self) -> Random:
        """A generator for one decision. Seeing its results says nothing about the next one's."""
        self.rolls += 1
        return Random(f"{self.seed}:{self.rolls}")
