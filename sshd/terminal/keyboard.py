"""From a guest's bytes to Textual's events, whatever the bytes are."""

import asyncio
import codecs
import re
import time
from collections.abc import Callable, Iterable

from textual import constants, events
from textual.message import Message

from sshd.host import limits
from sshd.terminal.textual_private import new_parser

PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
PASTE_SILENCE, PASTE_SECONDS = 1.0, 10.0
"""A paste whose end never comes is over after this much silence, or this long."""

_WANTED = (events.Key, events.MouseDown, events.MouseScrollUp, events.MouseScrollDown)
# Three raw bytes, which past column 95 aren't UTF-8, from terminals without the newer report.
_OLD_MOUSE = re.compile(rb"\x1b\[M(...)", re.DOTALL)
# The size comes from SSH, clamped. Reported in the stream it could be anything.
_IN_BAND_RESIZE = re.compile(r"\x1b\[48;[\d;:]*t")


class Keyboard:
    def __init__(self, on_event: Callable[[Message], object]) -> None:
        self._on_event = on_event
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._parser = new_parser()
        self._bytes = limits.Allowance(limits.INPUT_BYTES)
        self._keys = limits.Allowance(limits.KEYS)
        self._tail = ""  # so that a paste's marker is seen even when it is split between packets
        self._paste: str | None = None
        self._paste_began = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def feed(self, data: bytes) -> None:
        self.stop()
        if self._paste is not None and time.monotonic() - self._paste_began > PASTE_SECONDS:
            self._end_paste()
        text = self._decoder.decode(_OLD_MOUSE.sub(_as_new_mouse, data))
        while text:
            text = self._typed(text) if self._paste is None else self._pasted(text)
        loop = asyncio.get_running_loop()
        if self._paste is not None:
            self._timer = loop.call_later(PASTE_SILENCE, self._end_paste)
        elif "\x1b" in self._tail or len(data) > 1:
            # Only the passing of time tells a lone Esc from the start of a sequence.
            self._timer = loop.call_later(constants.ESCAPE_DELAY + 0.01, self._tick)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _split(self, text: str, marker: str) -> tuple[str, str | None]:
        """The text before the marker, and after it if it is there."""
        seen = self._tail + text
        start = seen.find(marker)
        if start < 0:
            self._tail = seen[-len(marker) + 1 :]
            return text, None
        before = seen[len(self._tail) : start]
        self._tail = ""
        return before, seen[start + len(marker) :]

    def _typed(self, text: str) -> str:
        typed, rest = self._split(text, PASTE_START)
        # Drop the excess rather than the player. An empty string would mean end of input.
        if typed := _IN_BAND_RESIZE.sub("", typed[: self._bytes.take(len(typed))]):
            self._parse(self._parser.feed(typed))
        if rest is not None:
            self._parser = new_parser()
            self._paste, self._paste_began = "", time.monotonic()
        return rest or ""

    def _pasted(self, text: str) -> str:
        pasted, rest = self._split(text, PASTE_END)
        self._paste = ((self._paste or "") + pasted)[: limits.MAX_PASTE]
        if rest is not None:
            self._end_paste()
        return rest or ""

    def _end_paste(self) -> None:
        text, self._paste = re.sub(r"\x1b(\[(2(01?)?)?)?$", "", self._paste or ""), None
        if self._keys.take():
            self._on_event(events.Paste(text))

    def _tick(self) -> None:
        self._parse(self._parser.tick())

    def _parse(self, parsed: Iterable[Message]) -> None:
        try:
            for event in parsed:
                if not self._keys.take():
                    self._parser = new_parser()  # the old one would save the rest for later
                    return
                if isinstance(event, _WANTED):
                    self._on_event(event)
        except (ValueError, ArithmeticError):
            # Such as a key code that is no character. The parser can't go on after raising.
            self._parser = new_parser()


def _as_new_mouse(report: re.Match[bytes]) -> bytes:
    button, column, row = (max(byte - 32, 0) for byte in report[1])
    return b"\x1b[<%d;%d;%dM" % (button, column, row)
