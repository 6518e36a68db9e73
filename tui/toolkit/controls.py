"""The keys that work now. The footer, the menu and the keyboard all read one list of them."""

from collections.abc import Callable
from typing import NamedTuple


class Control(NamedTuple):
    key: str
    label: str
    run: Callable[[], object]
    shown: str | None = None
    """The key as the footer writes it. "" keeps it out of the footer."""
    in_menu: bool = True

    @property
    def cap(self) -> str:
        return self.shown or self.key.replace("ctrl+", "^").replace("escape", "esc")


class Prompt(NamedTuple):
    """The one line that says what to do now, or who the table is waiting for."""

    text: str
    mine: bool = False
    """It is this player's move."""


def silent(key: str, run: Callable[[], object]) -> Control:
    """A key that needs no mention, such as a second key for the same thing."""
    return Control(key, "", run, shown="", in_menu=False)
