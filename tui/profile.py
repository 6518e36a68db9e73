"""What a front end knows about its guest, besides their Link."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from tui.look import Abilities, Preferences

PRIVATE_HOST = "This game is just for you. To host friends, quit and run: headgames party"

Send = Callable[[], None]
Paint = Callable[[], Send | None]
"""Draws a frame, and says how to send it."""
Cause = Literal["key", "news", "time"]
"""Why a screen needs a frame: its player's own input, a change at the table, or an animation."""


def _at_once(paint: Paint, _: Cause) -> None:
    asyncio.get_running_loop().call_soon(lambda: (send := paint()) and send())


@dataclass
class Profile:
    """A guest's terminal, their preferences, and how they and others get in."""

    join_line: str
    rejoin_code: str
    web_address: str | None = None
    """Where browsers come in, if they may."""
    invites: bool = True
    """False when nobody on another machine could use those."""
    in_browser: bool = False
    has_key: bool = False
    slow_link: bool = False
    is_host: bool = False
    """When this guest disconnects, the host stops."""
    open_big_screen: Callable[[str], str] | None = None
    """Opens a room's big screen in this guest's own browser, and says so."""
    relay_password: str | None = None
    """For the host, whose screen covers the place where it was printed."""
    abilities: Abilities = field(default_factory=Abilities)
    preferences: Preferences = field(default_factory=Preferences)
    remember: Callable[[Preferences], None] = lambda _: None
    now: Callable[[], float] = time.time
    paint_soon: Callable[[Paint, Cause], None] = _at_once
    lag: Callable[[], float] = lambda: 0.0
    """The seconds by which a busy host may have been late in reading a key."""

    @property
    def rejoin_note(self) -> str:
        return (
            f"Your rejoin code is {self.rejoin_code}. "
            "If you drop out, connect again and choose rejoin, or join under the same name."
        )

    def line_to(self, *command: str) -> str:
        """What someone else would type to come in with a first command."""
        return " ".join([self.join_line.replace("ssh", "ssh -t", 1), *command])

    def link_to(self, *path: str) -> str | None:
        """What someone else would open in a browser."""
        return self.web_address and "/".join([self.web_address, *path])

    def prefer(self, **changes: str) -> None:
        self.preferences = self.preferences.but(**changes)
        self.remember(self.preferences)
