"""What a room's leader can choose, described as data so that the lobby needs no game's rules."""

from collections.abc import Mapping
from typing import Literal

from engine.model import Frozen

ON, OFF = "on", "off"

Choices = Mapping[str, str]
"""The value chosen for each setting, by name. A setting that is missing has its default."""


class Setting(Frozen):
    name: str
    label: str
    about: str
    values: tuple[str, ...] = (OFF, ON)
    default: str = OFF
    group: Literal["Game", "House rules", "Cards", "Room"] = "Game"
    excludes: tuple[str, ...] = ()
    """Switches that can't be on together with this one."""
    because: str = ""
    brings: tuple[tuple[str, str], ...] = ()
    """Settings that change when this one is switched on, and go back when it is switched off."""
    who: Literal["player", "anyone"] | None = None
    """For a setting that names a seat: whose seats may be named, besides `values`."""

    def chosen(self, choices: Choices) -> str:
        return choices.get(self.name, self.default)

    def is_on(self, choices: Choices) -> bool:
        return self.chosen(choices) == ON


TIMER = Setting(
    name="timer",
    label="Timer",
    about="A time limit on each move. The leader can pause it.",
    values=(OFF, "relaxed", "brisk"),
)


def seconds_allowed(timer: str, *, brisk: float) -> float | None:
    """The time for a move under a timer setting. Relaxed gives twice as long as brisk."""
    return {"brisk": brisk, "relaxed": 2 * brisk}.get(timer)
