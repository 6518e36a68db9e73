"""Measuring and wrapping text in terminal cells."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich.cells import get_character_cell_size

from tui.paint.ink import Span


def cells(text: str) -> Sequence[str]:
    """One item for each cell. A wide character is followed by an empty one."""
    return text if text.isascii() else _cells(text)


@lru_cache(maxsize=4096)
def _cells(text: str) -> tuple[str, ...]:
    row: list[str] = []
    for char in text:
        size = get_character_cell_size(char)
        if size:
            row += (char, "")[:size]
        elif row:
            row[-1 if row[-1] else -2] += char
    return tuple(row)


def width(text: str) -> int:
    return len(cells(text))


def span_width(spans: Iterable[Span]) -> int:
    return sum(len(cells(text)) for text, _ in spans)


def crop(text: str, room: int) -> str:
    row = cells(text)
    split_wide = 0 < room < len(row) and not row[room]
    return "".join(row[: max(room - split_wide, 0)])


def shorten(text: str, room: int) -> str:
    return text if width(text) <= room else crop(text, room - 1) + "…"


@lru_cache(maxsize=4096)
def wrap(text: str, room: int) -> tuple[str, ...]:
    room = max(room, 2)
    lines = [""]
    for word in text.split(" "):
        joined = f"{lines[-1]} {word}" if lines[-1] else word
        if width(joined) <= room:
            lines[-1] = joined
            continue
        if lines[-1] and width(word) <= room:
            lines.append(word)
            continue
        lines.pop()
        while width(joined) > room:
            lines.append(crop(joined, room))
            joined = joined[len(lines[-1]) :].lstrip()
        lines.append(joined)
    return tuple(lines)


def flow(items: Iterable[Sequence[Span]], room: int, gap: int = 1) -> list[list[Span]]:
    """Lay items out left to right, going on to a new row when one doesn't fit."""
    rows: list[list[Span]] = []
    used = room
    for item in items:
        size = span_width(item)
        if used + gap + size > room:
            rows.append([*item])
            used = size
        else:
            rows[-1] += [(" " * gap, 0), *item]
            used += gap + size
    return rows
