"""The host's own terminal as a `Terminal`, for `headgames play`."""

import asyncio
import contextlib
import os
import sys
from collections.abc import Iterator

from sshd.host import unix
from sshd.terminal.terminal import Terminal


class LocalTerminal(Terminal):
    """Standard input and output."""

    def __init__(self) -> None:
        super().__init__()
        self.environment = os.environ
        self._in, self._out = sys.stdin.fileno(), sys.stdout.fileno()
        self._loop = asyncio.get_running_loop()
        self._reading = False
        if os.isatty(self._in) and os.isatty(self._out):
            self.term = os.environ.get("TERM", "dumb")

    @contextlib.contextmanager
    def taken_over(self) -> Iterator[None]:
        with contextlib.ExitStack() as stack:
            if self.term is not None:
                stack.enter_context(unix.raw_mode(self._in))
                unix.on_resize(self._measure)
                self._measure()
            stack.callback(self.close)
            yield

    def set_reading(self, reading: bool) -> None:
        self._reading = reading and not self.closed
        if not self._reading:
            self._loop.remove_reader(self._in)
            return
        try:
            self._loop.add_reader(self._in, self._read)
        except PermissionError:  # a plain file can't be waited for, and never needs to be
            self._loop.call_soon(self._read_file)

    def _read(self) -> None:
        try:
            data = os.read(self._in, 4096)
        except OSError:
            data = b""
        if data:
            self.deliver(data)
        else:
            self.set_reading(False)
            self.end_input()

    def _read_file(self) -> None:
        while self._reading:
            self._read()

    def _measure(self) -> None:
        self.resize(*os.get_terminal_size(self._out))

    def _send(self, data: bytes) -> None:
        with contextlib.suppress(OSError):  # the window was closed
            while data:
                data = data[os.write(self._out, data) :]

    def _unsent(self) -> int:
        return 0

    def _hang_up(self, status: int) -> None:
        self.set_reading(False)
