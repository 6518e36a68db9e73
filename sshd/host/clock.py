"""The time that games go by. It never runs backwards, and stands still while the host does."""

import asyncio
import contextvars
import time

BEAT_SECONDS = 1.0
STALL_SECONDS = 3.0
"""With no beat for this long, the machine was asleep or the process stopped."""


class Clock:
    """Starts at the wall clock's time, and from then on ignores it."""

    def __init__(self, not_before: float = 0.0) -> None:
        self._now = max(time.time(), not_before)
        self._read_at = time.monotonic()
        self._beat()

    def now(self) -> float:
        last, self._read_at = self._read_at, time.monotonic()
        if (passed := self._read_at - last) < STALL_SECONDS:
            self._now += passed
        return self._now

    def stop(self) -> None:
        self._next_beat.cancel()

    def _beat(self) -> None:
        # Only some systems stop their monotonic clock in sleep, and none for a stopped process.
        self.now()
        self._next_beat = asyncio.get_running_loop().call_later(
            BEAT_SECONDS, self._beat, context=contextvars.Context()
        )
