"""Filling a Clue Pad with words that the referee will accept."""

from collections.abc import Callable, Iterator
from enum import Enum
from itertools import islice
from random import Random
from typing import NamedTuple

from engine.bots.vectors.associates import SHRUGS, associates
from engine.bots.vectors.chance import pick
from engine.bots.vectors.clue_lists import OBVIOUS, clue_lists
from engine.bots.vectors.lexicon import Floats
from engine.bots.vectors.meanings import meanings, safe_reading
from engine.words import clue_problem, is_known, pad_problem

CLUES = 3

_ASSOCIATES = 20  # further down, the vectors' clues are more wrong than sly


class Kind(Enum):
    """How readily a clue comes to mind."""

    FIRST = "one of the three most obvious"
    OBVIOUS = "obvious, but not among those"
    SLY = "any other"

    @classmethod
    def of(cls, place: int | None) -> "Kind":
        if place is None or place >= OBVIOUS:
            return cls.SLY
        return cls.FIRST if place < CLUES else cls.OBVIOUS


class Idea(NamedTuple):
    word: str
    place: int
    """From 0 for the most obvious."""
    vector: Floats

    def echo(self, pad: "list[Idea]") -> float:
        """How nearly it says the same as a clue that is already on the pad."""
        return max((float((self.vector * each.vector).sum()) for each in pad), default=0.0)


Worth = Callable[[Idea, list[Idea]], float]
"""What an idea is worth as the next clue on a pad."""


class Ideas:
    """The clues that come to mind for a Secret Word: its list, or else its nearest words."""

    def __init__(self, secret: str, translations: tuple[str, ...]) -> None:
        self.secret = secret
        self._translations = translations
        self._verdicts: dict[str, bool] = {}
        # The obvious clues are shared out between teams, so none of them may be a dud.
        places = {
            clue: place
            for clue, place in clue_lists().writable(secret).items()
            if place >= OBVIOUS or self._is_fair(clue)
        }
        self.are_listed = bool(places)
        if not places:
            count = _ASSOCIATES if safe_reading(secret) else len(SHRUGS)
            places = {each.word: n for n, each in enumerate(islice(associates(secret), count))}
        vectors = meanings(places, as_spelled=True).vectors
        self.all = [Idea(*each, vectors[n]) for n, each in enumerate(places.items())]

    def fill_pad(self, worth: Worth, whim: float, rng: Random) -> list[str]:
        left, reserves = list(self.all), self._reserves()
        pad: list[Idea] = []
        while len(pad) < CLUES:
            left = left or [next(reserves)]
            idea = left.pop(pick([(n, worth(each, pad)) for n, each in enumerate(left)], whim, rng))
            # The referee is the slow part, so it sees the rest only when they are picked.
            if self._is_fair(idea.word) and not pad_problem(idea.word, [each.word for each in pad]):
                pad.append(idea)
        return [idea.word for idea in pad]

    def _reserves(self) -> Iterator[Idea]:
        """For a card that forbids nearly everything."""
        for each in associates(self.secret):
            yield Idea(each.word, self.all[-1].place, each.vector)

    def _is_fair(self, clue: str) -> bool:
        if clue not in self._verdicts:
            is_refused = clue_problem(clue, self.secret, self._translations)
            self._verdicts[clue] = is_known(clue) and not is_refused
        return self._verdicts[clue]
