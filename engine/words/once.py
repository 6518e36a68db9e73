"""Loading on first use, safely from any thread."""

from collections.abc import Callable
from functools import cache, wraps
from threading import Lock
from typing import TypeVar

T = TypeVar("T")


def once(load: Callable[[], T]) -> Callable[[], T]:
    """Like `functools.cache`, but a second thread waits for the first instead of loading too."""
    cached = cache(load)
    lock = Lock()

    @wraps(load)
    def loaded() -> T:
        with lock:
            return cached()

    return loaded
