"""A selector for more sockets than Python's `select` takes on Windows."""

import select
import selectors
import time

BATCH = 500
"""Windows builds of Python raise ValueError past 512, which would end the event loop."""
POLL_SECONDS = 0.005


class BatchSelector(selectors.SelectSelector):
    """Waits as usual while the sockets fit in one call, and past that polls them in batches."""

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if len(self.get_map()) <= BATCH:
            return super().select(timeout)
        keys = list(self.get_map().values())
        batches = (keys[start : start + BATCH] for start in range(0, len(keys), BATCH))
        ready = [each for batch in batches for each in _poll(batch)]
        if not ready:
            time.sleep(POLL_SECONDS if timeout is None else min(max(timeout, 0), POLL_SECONDS))
        return ready


def _poll(keys: list[selectors.SelectorKey]) -> list[tuple[selectors.SelectorKey, int]]:
    readers = [key.fd for key in keys if key.events & selectors.EVENT_READ]
    writers = [key.fd for key in keys if key.events & selectors.EVENT_WRITE]
    readable, writable, _ = select.select(readers, writers, [], 0)
    events = dict.fromkeys(readable, selectors.EVENT_READ)
    for descriptor in writable:
        events[descriptor] = events.get(descriptor, 0) | selectors.EVENT_WRITE
    return [(key, events[key.fd]) for key in keys if key.fd in events]
