"""How big a card file may be."""

from engine.cards.files.findings import Unreadable

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 1_000_000


def check_size(size: int, subject: str = "The file") -> None:
    if size > MAX_BYTES:
        raise Unreadable(f"{subject} is over the limit of {MAX_MEGABYTES} MB.")
