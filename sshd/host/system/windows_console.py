"""Windows: making its console behave like a terminal."""

import asyncio
import atexit
import codecs
import contextlib
import ctypes
import io
import msvcrt
import os
import sys
import threading
from collections.abc import Callable, Iterator
from ctypes import wintypes
from typing import TextIO

assert sys.platform == "win32"  # mypy skips the rest when it checks for another system

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)

_PROCESSED_OUTPUT, _VIRTUAL_TERMINAL_OUTPUT = 0x1, 0x4
# Extended flags without quick edit, so that clicks come to us and don't select text.
_EXTENDED_FLAGS, _VIRTUAL_TERMINAL_INPUT = 0x80, 0x200
_READ_SIZE = 2048
_MEASURE_SECONDS = 0.2


def prepare_output() -> None:
    """A file or a pipe would get the ANSI code page, and a console would print escape codes."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and "PYTHONIOENCODING" not in os.environ:
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if (mode := _mode(sys.stdout)) is not None:
        _set_mode(sys.stdout, mode | _PROCESSED_OUTPUT | _VIRTUAL_TERMINAL_OUTPUT)
        atexit.register(_set_mode, sys.stdout, mode)


def terminal_type(stream: TextIO) -> str | None:
    """`isatty` is no guide, as it is true of NUL. A legacy console counts as a pipe."""
    if _mode(stream) is None or not (_mode(sys.stdout) or 0) & _VIRTUAL_TERMINAL_OUTPUT:
        return None
    return os.environ.get("TERM", "xterm-truecolor")


@contextlib.contextmanager
def raw_mode() -> Iterator[None]:
    before = _mode(sys.stdin) or 0
    _set_mode(sys.stdin, _EXTENDED_FLAGS | _VIRTUAL_TERMINAL_INPUT)
    try:
        yield
    finally:
        _set_mode(sys.stdin, before)


def on_resize(resized: Callable[[], None]) -> None:
    """No signal says so, and reading text discards the console's own events."""
    loop = asyncio.get_running_loop()

    def measure(before: os.terminal_size) -> None:
        with contextlib.suppress(OSError):  # the window was closed
            if (size := os.get_terminal_size(sys.stdout.fileno())) != before:
                resized()
            loop.call_later(_MEASURE_SECONDS, measure, size)

    measure(os.get_terminal_size(sys.stdout.fileno()))


def write_output(data: bytes) -> None:
    """Python's stream turns UTF-8 into the console's own text, which `os.write` doesn't."""
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


class Input:
    """The event loop can wait only for sockets, so a thread reads, one piece at a time."""

    def __init__(self, deliver: Callable[[bytes], None]) -> None:
        self._deliver = deliver
        self._loop = asyncio.get_running_loop()
        self._decoder = codecs.getincrementaldecoder("utf-16-le")("replace")
        self._reading = self._asked = self._ended = False
        self._wanted = threading.Semaphore(0)
        threading.Thread(target=self._pump, daemon=True).start()

    def set_reading(self, reading: bool) -> None:
        self._reading = reading
        if reading and not self._asked and not self._ended:
            self._asked = True
            self._wanted.release()

    def _arrived(self, data: bytes) -> None:
        self._asked, self._ended = False, not data
        self._deliver(data)
        self.set_reading(self._reading)

    def _pump(self) -> None:
        read = self._read_pipe if _mode(sys.stdin) is None else self._read_console
        with contextlib.suppress(RuntimeError):  # the loop has closed
            while self._wanted.acquire():
                self._loop.call_soon_threadsafe(self._arrived, read())

    def _read_pipe(self) -> bytes:
        try:
            return os.read(sys.stdin.fileno(), _READ_SIZE)
        except OSError:
            return b""

    def _read_console(self) -> bytes:
        """As UTF-16, whatever the code page. An emoji's halves may come in separate reads."""
        buffer, count = ctypes.create_string_buffer(2 * _READ_SIZE), wintypes.DWORD()
        handle = _handle(sys.stdin)
        while _kernel.ReadConsoleW(handle, buffer, _READ_SIZE, ctypes.byref(count), None):
            if text := self._decoder.decode(buffer.raw[: 2 * count.value]):
                return text.encode()
        return b""


def _handle(stream: TextIO) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))


def _mode(stream: TextIO) -> int | None:
    """None if it isn't a console."""
    mode = wintypes.DWORD()
    return mode.value if _kernel.GetConsoleMode(_handle(stream), ctypes.byref(mode)) else None


def _set_mode(stream: TextIO, mode: int) -> None:
    _kernel.SetConsoleMode(_handle(stream), mode)
