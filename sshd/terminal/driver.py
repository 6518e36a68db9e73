"""A Textual driver for a `Terminal`, whether that is an SSH channel or the host's own."""

import asyncio
from typing import Any

from textual import events
from textual.driver import Driver

from sshd.host import limits
from sshd.terminal.keyboard import Keyboard, one_by_one
from sshd.terminal.terminal import Terminal
from tui.terminal.app import HeadGames
from tui.terminal.ui import PROBE_ROW

# The alternate screen, no cursor, no wrapping, clicks, bracketed paste. The screen is cleared
# on leaving, for terminals that have only one.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?2004h"
LEAVE = "\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[0m\x1b[2J\x1b[H\x1b[?7h\x1b[?1049l\x1b[?25h"
# Draw a symbol and ask where the cursor got to. Terminals print a query that they don't know, but
# every one since the VT100 knows this.
PROBE = f"\x1b[{PROBE_ROW + 1};1H●\x1b[6n\r\x1b[K"

CATCH_UP_SECONDS = 0.25


class TerminalDriver(Driver):
    """With `probe`, it asks the terminal how wide our symbols come out."""

    def __init__(self, app: HeadGames, terminal: Terminal, *, probe: bool) -> None:
        super().__init__(app, size=terminal.size)
        self._terminal = terminal
        self._repaint, self._probe = app.repaint, probe
        app.stage.write_through = self.write
        self._keyboard = Keyboard(one_by_one(app.receive))
        self._resizing: asyncio.TimerHandle | None = None
        self._catching_up: asyncio.TimerHandle | None = None

    def start_application_mode(self) -> None:
        self._terminal.write(ENTER + PROBE if self._probe else ENTER)
        self._terminal.undo = LEAVE
        self._terminal.listen(self)

    def disable_input(self) -> None:
        self._terminal.listen(None)
        self._keyboard.stop()
        for timer in (self._resizing, self._catching_up):
            if timer:
                timer.cancel()

    def stop_application_mode(self) -> None:
        self.disable_input()
        self._terminal.restore()

    def write(self, data: str) -> None:
        """Frames for a guest who has stopped reading are dropped, and made up by one repaint."""
        if self._catching_up or not self._terminal.undo:
            return
        if self._terminal.behind:
            self._catching_up = self._loop.call_later(CATCH_UP_SECONDS, self._catch_up)
        else:
            self._terminal.write(data)

    def open_url(self, url: str, new_tab: bool = True) -> None:
        """Textual's would open a browser on the host."""

    def deliver_binary(self, *_: Any, **__: Any) -> None:
        """Textual's would write a file on the host."""

    def received(self, data: bytes) -> None:
        self._keyboard.feed(data)

    def resized(self) -> None:
        if self._resizing is None:
            self._resizing = self._loop.call_later(limits.RESIZE_SECONDS, self._resize)

    def ended(self) -> None:
        self._app.exit()

    def _resize(self) -> None:
        self._resizing = None
        if self._terminal.size == self._size:
            self._repaint()  # dragged away and back, which still scrambles a screen
        self._size = self._terminal.size
        self._app.post_message(events.Resize.from_dimensions(self._size, None))

    def _catch_up(self) -> None:
        if self._terminal.behind:
            self._catching_up = self._loop.call_later(CATCH_UP_SECONDS, self._catch_up)
        else:
            self._catching_up = None
            self._repaint()
