"""Whose screen is drawn next, so that a host that is behind skips frames and never moves."""

import asyncio
import contextvars
import math
import time
from collections.abc import Callable, Mapping

from sshd.host.log import log, log_bug
from tui.profile import Cause, Paint, Send

PATIENCE: Mapping[Cause, float] = {"key": 0.0, "news": 0.5, "time": 1.0}
"""For how many seconds a frame lets more urgent ones go first. It is drawn at once if it can be."""
TURN_SECONDS = 0.005
"""Then the sockets are read again."""
LONGEST_LAG, LAG_FADES = 2.0, 0.2
"""In seconds, and by how many in each second."""

LATE_SECONDS = 0.1
SPELL_SECONDS, LULL_SECONDS = 5.0, 2.0
"""The log is told once frames have been late for the one, with no lull as long as the other."""
QUIET_SECONDS = 600.0
TOO_SLOW = (
    "This machine is too slow for the crowd, so screens are skipping frames. No move is lost."
    " Close other programs, or host on a faster machine."
)


class Painter:
    """A screen waits here once, however much changes meanwhile, and then draws what is newest."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._waiting: dict[Cause, dict[Paint, float]] = {cause: {} for cause in PATIENCE}
        """For each cause, in order, with when they were asked for."""
        self._turn_asked: float | None = None
        self._lag_ends = self._spell_began = self._last_late = self._told = -math.inf

    def soon(self, paint: Paint, cause: Cause) -> None:
        self._waiting[cause].setdefault(paint, self._now())
        if self._turn_asked is None:
            self._ask_for_turn()

    def lag(self) -> float:
        """How late a key may have been, going by the loop's slowest rounds of late."""
        return max(self._lag_ends - self._now(), 0) * LAG_FADES

    def _ask_for_turn(self) -> None:
        self._turn_asked = self._now()
        # In a context of its own: the caller's would keep that player's App alive.
        asyncio.get_running_loop().call_soon(self._take_turn, context=contextvars.Context())

    def _take_turn(self) -> None:
        queues, began = self._waiting.values(), self._now()
        # A key waits one round of the loop to be read, and another to act.
        lag = min(2 * (began - (self._turn_asked or began)), LONGEST_LAG)
        self._lag_ends = max(self._lag_ends, began + lag / LAG_FADES)
        drawn: list[Send | None] = []
        for cause in sorted(filter(self._waiting.get, PATIENCE), key=self._due):
            queue = self._waiting[cause]
            while queue and (now := self._now()) < began + TURN_SECONDS:
                if now - queue[paint := next(iter(queue))] > LATE_SECONDS:
                    self._note_late(now)
                for each in queues:
                    each.pop(paint, None)
                drawn.append(_carefully(paint))
                if cause == "key":
                    _send(drawn)
        _send(drawn)  # together, as going back and forth between drawing and sending is slower
        self._turn_asked = None
        if any(queues):
            self._ask_for_turn()

    def _due(self, cause: Cause) -> float:
        """Of the first that waits for that cause."""
        return next(iter(self._waiting[cause].values())) + PATIENCE[cause]

    def _note_late(self, now: float) -> None:
        if now - self._last_late > LULL_SECONDS:
            self._spell_began = now
        self._last_late = now
        if now - self._spell_began > SPELL_SECONDS and now - self._told > QUIET_SECONDS:
            self._told = now
            log.warning(TOO_SLOW)


def _send(drawn: list[Send | None]) -> None:
    for send in filter(None, drawn):
        _carefully(send)
    drawn.clear()


def _carefully(step: Paint) -> Send | None:
    try:
        return step()
    except Exception as error:
        log_bug("a frame", error)
        return None
