"""Filling a Clue Pad with words that the referee will accept."""

from itertools import islice
from random import Random

from engine.bots.vectors.associates import Associate, associates
from engine.bots.vectors.chance import pick
from engine.words import clue_problem, is_known, pad_problem

CLUES = 3

_SHORTLIST = 22
_ECHO = 0.35  # what a clue loses for saying the same as one already on the pad


def fill_pad(secret: str, translations: tuple[str, ...], whim: float, rng: Random) -> list[str]:
    waiting = associates(secret)
    shortlist = list(islice(waiting, _SHORTLIST))
    pad: list[Associate] = []
    while len(pad) < CLUES:
        worths = [(place, _worth(each, pad)) for place, each in enumerate(shortlist)]
        clue = shortlist.pop(pick(worths, whim, rng))
        shortlist += islice(waiting, 1)
        # The referee is the slow part, so it sees only the words that are picked.
        if _is_fair(clue.word, secret, translations, [each.word for each in pad]):
            pad.append(clue)
    return [clue.word for clue in pad]


def _worth(option: Associate, pad: list[Associate]) -> float:
    return option.strength - _ECHO * max(map(option.likeness, pad), default=0.0)


def _is_fair(clue: str, secret: str, translations: tuple[str, ...], pad: list[str]) -> bool:
    if clue_problem(clue, secret, translations) or pad_problem(clue, pad):
        return False
    return is_known(clue)
