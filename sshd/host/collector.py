"""Keeping garbage collections short, by leaving out what is known to be long-lived.

A guest's screen is hundreds of objects that last as long as they stay. Frozen, they cost a
collection nothing, but nor are they collected when the guest goes, so now and then all is thawed.
"""

import gc

ARRIVALS = 12
"""A freeze after this many."""
DEPARTURES = 64
"""A thaw once this many more have gone than are here. It walks everything, the word tables too."""
GROWTH = 20_000
"""A collection once there are this many more objects.

A move replaces objects and leaves no garbage, so at Python's 700 every room's latest pictures
would be walked several times a second, for nothing.
"""


class Collector:
    """It does nothing until it is started, since it acts on the whole process."""

    def __init__(self) -> None:
        self._started = False
        self._here = self._arrived = self._gone = 0

    def start(self) -> None:
        self._started = True
        gc.set_threshold(GROWTH, 1, 1)  # being so few, they take in the older generations often
        self._freeze()

    def arrived(self) -> None:
        self._here, self._arrived = self._here + 1, self._arrived + 1
        if self._started and self._arrived >= ARRIVALS:
            self._freeze()

    def left(self) -> None:
        self._here, self._gone = self._here - 1, self._gone + 1
        if self._started and self._gone >= self._here + DEPARTURES:
            self._gone = 0
            gc.unfreeze()
            self._freeze()

    def _freeze(self) -> None:
        self._arrived = 0
        gc.collect()
        gc.freeze()
