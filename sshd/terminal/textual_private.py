"""Every use of Textual's private names. Textual assumes one trusted app to a process.

Each use has its reason here and a test in tests/sshd/terminal/test_textual_private.py. Textual's
version is pinned for this module's sake.
"""

import asyncio
import contextlib
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import textual.app
from rich.console import Console
from textual._styles_cache import StylesCache
from textual.driver import Driver

from sshd.host.log import log_bug
from tui.terminal.app import HeadGames

# Each App would redirect the process's stdout and stderr, and they'd be restored out of order.
textual.app.redirect_stdout = textual.app.redirect_stderr = contextlib.nullcontext  # type: ignore[attr-defined, assignment]

# Its cache is keyed by the instance too, and would keep all that 1,024 closed widgets had drawn.
_inner_outer = lru_cache(maxsize=64)(partial(StylesCache.get_inner_outer.__wrapped__, None))
StylesCache.get_inner_outer = staticmethod(_inner_outer)  # type: ignore[method-assign, assignment]

# The server's own TERM and NO_COLOR say nothing about a guest's terminal. Styles arrive here
# already reduced to the guest's colours, and must pass unchanged.
_CONSOLE = Console(color_system="truecolor", force_terminal=True, _environ={})


class GuestApp(HeadGames):
    """The app as one of many in a process."""

    crashed = False

    async def run_with(self, make_driver: Callable[[], Driver]) -> None:
        """`run_async`, less its eager task factory, which hangs later logins on Python 3.12+."""
        self._make_driver = make_driver
        self._disable_tooltips = self._disable_notifications = True
        self.console = self.error_console = _CONSOLE
        self._loop = asyncio.get_running_loop()
        with self._context():
            try:
                await self._process_messages()
            finally:
                await asyncio.shield(self._shutdown())

    def _build_driver(self, *_: Any, **__: Any) -> Driver:
        return self._make_driver()

    def _set_pointer_shape(self, shape: str) -> None:
        """Old terminals ring the bell at this sequence, or print it, and nothing undoes it."""

    def _handle_exception(self, error: Exception) -> None:
        """Textual's would print the traceback with its locals, and so the game's secrets."""
        log_bug("a guest's screen", error)
        self.crashed = True
        self.exit()
