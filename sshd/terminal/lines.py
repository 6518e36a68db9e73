"""From a guest's bytes to whole lines, for line mode."""

import asyncio
import codecs
import re
from collections import deque

from rich.cells import cell_len

from sshd.host import limits
from sshd.terminal.terminal import Terminal

QUEUED = 100
"""With this many lines waiting, the sender is made to wait. Piped commands are never dropped."""

_KEY_CODE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)?")
_LINE_END = re.compile(r"\r\n|\r|\n")


class Lines:
    """A client with a terminal sends each key as it is pressed, and needs it echoed."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._typing = ""
        self._after_return = False
        self._lines: deque[str] = deque()
        self._ended = False
        self._arrived = asyncio.Event()
        self._allowance = limits.Allowance(limits.COMMANDS)
        terminal.listen(self)

    async def read(self) -> str | None:
        """The next line, or None at the end. One that is too long is cut to one over the limit."""
        while not self._lines and not self._ended:
            self._arrived.clear()
            self._terminal.set_reading(True)
            await self._arrived.wait()
        await asyncio.sleep(self._allowance.borrow())
        while self._terminal.behind and not self._terminal.closed:  # noqa: ASYNC110 (no event says so)
            await asyncio.sleep(0.05)
        return self._lines.popleft() if self._lines and not self._terminal.closed else None

    def received(self, data: bytes) -> None:
        text = self._decoder.decode(data)
        if self._after_return:
            text = text.removeprefix("\n")
        self._after_return = text.endswith("\r")
        *whole, partial = _LINE_END.split(text)
        echo = []
        for part in whole:
            echo += [self._type(part), "\r\n"]
            self._finish_line()
        echo.append(self._type(partial))
        if self._terminal.term is not None and not self._terminal.behind:
            self._terminal.write("".join(echo))
        if len(self._lines) > QUEUED:
            self._terminal.set_reading(False)

    def resized(self) -> None:
        pass

    def ended(self) -> None:
        if self._typing:
            self._finish_line()
        self._ended = True
        self._arrived.set()

    def _finish_line(self) -> None:
        self._lines.append(self._typing)
        self._typing = ""
        self._arrived.set()

    def _type(self, text: str) -> str:
        """Add to the line, and return what to echo."""
        if self._terminal.term is None:
            self._typing = (self._typing + text)[: limits.MAX_LINE + 1]
            return ""
        echo = []
        for char in _KEY_CODE.sub("", text[: 2 * limits.MAX_LINE]):
            if char in "\x03\x04":
                self._typing = ""
                self.ended()
            elif char in "\x08\x7f" and self._typing:
                echo.append("\b \b" * cell_len(self._typing[-1]))
                self._typing = self._typing[:-1]
            elif char.isprintable() and len(self._typing) <= limits.MAX_LINE:
                echo.append(char)
                self._typing += char
        return "".join(echo)
