"""The computer players' voices: a file each in lines/voices, named for the player."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal

from engine.cards.models import Trait
from engine.model import Frozen, Seat
from engine.rooms.views import RoomView

Occasion = Literal[
    "argue",  # for its vote, with a fact about the Head
    "hunch",  # for its vote, with none
    "second",  # agreeing with an ally who has spoken for the same answer
    "object",  # to a rival's vote
    "doubt",  # about a person's vote, having made its own
    "follow",  # moving to where an ally's chip is
    "persuaded",  # moving because of what an ally said
    "why",  # the Tripper's reason
    "whim",  # the Tripper's answer, with no fact to give
    "credit",  # the Tripper, when an ally has already made the case
    "nearly",  # the same, but about the answer that came second
    "myself",  # the Tripper in Getting To Know You
    "gloat",  # right where most were wrong
    "sulk",  # wrong
    "only_b",  # Break The Game
]


class Voice(Frozen):
    traits: tuple[Trait, ...]
    """What it is like when it has to answer as itself."""
    forms: dict[Occasion, tuple[str, ...]]
    """Sentences with blanks, which `phrasing` fills."""


@cache
def voices() -> dict[str, Voice]:
    folder = files("engine.headtrip") / "lines" / "voices"
    return {
        path.name.removesuffix(".toml"): Voice(**tomllib.loads(path.read_text(encoding="utf-8")))
        for path in sorted(folder.iterdir(), key=lambda path: path.name)
        if path.name.endswith(".toml")
    }


def voice_of(view: RoomView, seat: Seat) -> Voice:
    """The voice of its name. One that stands in for a person borrows a voice that is free."""
    names = {each.seat: each.name.lower() for each in view.members if each.computer}
    if names.get(seat) in voices():
        return voices()[names[seat]]
    # Computer players are named in alphabetical order, so the last voices stay free longest.
    free = [voice for name, voice in reversed(voices().items()) if name not in names.values()]
    borrowers = [each for each, name in names.items() if name not in voices()]
    place = borrowers.index(seat) if seat in borrowers else 0
    return free[place] if place < len(free) else voices()[min(voices())]
