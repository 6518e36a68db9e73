"""Filling a Clue Pad with words that the referee will accept."""

from itertools import islice, tee
from random import Random

from engine.bots.vectors.associates import Associate, associates
from engine.bots.vectors.chance import pick
from engine.words import clue_problem, is_known, pad_problem

CLUES = 3

_SHORTLIST = 20
_ECHO = 0.35  # what a clue loses for saying the same as one already on the pad


def fill_pad(secret: str, translations: tuple[str, ...], whim: float, rng: Random) -> list[str]:
    fair = (
        each
        for each in associates(secret)
        if is_known(each.word) and not clue_problem(each.word, secret, translations)
    )
    pad: list[Associate] = []
    for options in tee(fair, CLUES):
        written = [clue.word for clue in pad]
        fresh = (each for each in options if not pad_problem(each.word, written))
        shortlist = [(each, _worth(each, pad)) for each in islice(fresh, _SHORTLIST)]
        pad.append(pick(shortlist, whim, rng))
    return [clue.word for clue in pad]


def _worth(option: Associate, pad: list[Associate]) -> float:
    return option.strength - _ECHO * max(map(option.likeness, pad), default=0.0)
