"""A hacking team's pad: the clues that this Writer is likeliest to have written."""

import math
from collections.abc import Iterable, Mapping
from random import Random

from engine.bots.vectors.clue_lists import clue_lists
from engine.bots.vectors.pads import Idea, Ideas, Kind
from engine.words.spelling import plain

Habits = Mapping[Kind, float]
"""How often a Writer writes each kind of clue, in proportion."""

_ANY_WRITER: Habits = {Kind.FIRST: 0.4, Kind.OBVIOUS: 0.35, Kind.SLY: 0.25}
_OFF_THE_LIST = 0.5  # such a clue shows slyness, but not that the list's sly clues would catch it
_LEFT_TO_OTHERS = 0.7
_ECHO = 1.0  # the vectors' nearest words are often one idea three times


def habits(seen: Iterable[tuple[str, str]], learning: float) -> Habits:
    """From a Writer's earlier clues, each with its Secret Word."""
    lists, tally = clue_lists(), dict(_ANY_WRITER)
    for clue, secret in seen:
        if clue and plain(secret) in lists.secrets:
            place = lists.place(clue, secret)
            tally[Kind.of(place)] += learning * (_OFF_THE_LIST if place is None else 1)
    return tally


def hack(
    ideas: Ideas, writer: Habits, share: tuple[int, int], whim: float, rng: Random
) -> list[str]:
    """Teams can't confer, so each favours its own share of the list: of three, every third clue."""
    team, teams = share
    ours = {idea.word for idea in ideas.all[team::teams]}
    pull = dict.fromkeys(Kind, 0.0)
    for idea in ideas.all:
        pull[Kind.of(idea.place)] += _pull(idea)

    def worth(idea: Idea, pad: list[Idea]) -> float:
        kind = Kind.of(idea.place)
        log_chance = math.log(writer[kind] * _pull(idea) / pull[kind])
        if idea.word not in ours:
            log_chance -= _LEFT_TO_OTHERS
        return log_chance if ideas.are_listed else log_chance - _ECHO * idea.echo(pad)

    return ideas.fill_pad(worth, whim, rng)


def _pull(idea: Idea) -> float:
    """How likely a clue is, against others of its kind."""
    return 1 / (idea.place + 2)
