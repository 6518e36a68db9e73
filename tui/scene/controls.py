"""What can be done now. The footer, the menu, keys, clicks and taps all read one list."""

import unicodedata
from collections.abc import Callable, Iterable
from enum import StrEnum, auto
from functools import partial

from msgspec import Struct

from tui.scene.events import Key

Run = Callable[[], object]

Trigger = str
"""What sets a control off: a key's name, a character, or the action of a part."""

_CAPS = {
    "escape": "esc", "up": "↑", "down": "↓", "left": "←", "right": "→",
    "pageup": "pgup", "pagedown": "pgdn",
}  # fmt: skip


def choice(number: int) -> str:
    """The trigger of a part that is one of several, counted from 0."""
    return f"choice {number}"


class Spot(StrEnum):
    """The triggers of the parts that any screen may have."""

    CHAT = auto()
    INVITE = auto()
    OPTIONS = auto()
    PLAYERS = auto()
    RULES = auto()
    OUTSIDE = auto()


class Control(Struct, frozen=True):
    """One thing that a player can do now. Each frame lists dozens, so they are quick to make."""

    trigger: Trigger
    label: str
    run: Run
    shown: str | None = None
    """The key as the footer writes it. "" keeps it out of the footer."""
    in_menu: bool = True
    undo: Run | None = None
    """How to take it back if its letter began a sentence. With none, the letter waits to see."""
    also: tuple[Trigger, ...] = ()
    """Other triggers for the same thing, which need no mention."""

    @property
    def cap(self) -> str:
        return self.shown or cap(self.trigger)


class Prompt(Struct, frozen=True, gc=False):
    """The one line that says what to do now, or who the table is waiting for."""

    text: str
    mine: bool = False
    """It is this player's move."""


def cap(trigger: Trigger) -> str:
    """A key as the footer writes it."""
    return _CAPS.get(trigger, trigger).replace("ctrl+", "^")


def nothing() -> None:
    pass


def silent(trigger: Trigger, run: Run, undo: Run | None = None, *also: Trigger) -> Control:
    """One that needs no mention."""
    return Control(trigger, "", run, "", False, undo, also)


def opener(
    trigger: Trigger, label: str, run: Run, shown: str | None = None, *also: Trigger
) -> Control:
    """One that only opens something on the player's own screen, so has nothing to take back."""
    return Control(trigger, label, run, shown, True, nothing, also)


def find(controls: Iterable[Control], trigger: Trigger) -> Control | None:
    """Where two share a trigger, the earlier has it. Case and letter width don't count."""
    trigger = unicodedata.normalize("NFKC", trigger).lower()
    return next((c for c in controls if c.trigger == trigger or trigger in c.also), None)


def list_keys(label: str, move: Callable[[Key], object], *more: Key) -> list[Control]:
    """The keys that work wherever there is a list. `step` says where each one goes."""
    others = (Key.UP, Key.BACK_TAB, Key.PAGE_UP, Key.PAGE_DOWN, Key.HOME, Key.END, *more)
    return [
        Control(Key.DOWN, label, partial(move, Key.DOWN), shown=label and "↑↓", in_menu=False),
        *(silent(key, partial(move, key)) for key in others),
    ]


def step(key: Key, position: int, count: int, page: int = 5, *, wrap: bool = True) -> int:
    """Where a key takes a cursor. Only single steps go round the ends."""
    far = {Key.PAGE_UP: -page, Key.PAGE_DOWN: page, Key.HOME: -count, Key.END: count}
    position += far.get(key, -1 if key in (Key.UP, Key.LEFT, Key.BACK_TAB) else 1)
    if wrap and count and key not in far:
        return position % count
    return max(min(position, count - 1), 0)
