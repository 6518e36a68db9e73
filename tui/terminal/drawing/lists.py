"""Boxes that hold more than may fit: tokens that wrap, a feed, and pages to turn."""

from collections.abc import Sequence
from functools import lru_cache

from tui.scene.parts import Box, Part
from tui.terminal.drawing.canvas import REST, Area
from tui.terminal.drawing.cells import flow, run_width
from tui.terminal.drawing.ink import Run
from tui.terminal.drawing.layout import Fit, heights, place
from tui.terminal.drawing.words import inline

COLUMN = 38
_NAME_LENGTHS = (34, 10, 6, 1)


def measure(box: Box, width: int) -> Sequence[int]:
    if box.flow == "wrap":
        return [len(flow(_shortened(box.parts, each), width)) for each in _NAME_LENGTHS]
    if box.flow == "feed":
        return (1,)
    across, room = _columns(width)
    rows = [heights(part, room)[0] for part in box.parts]
    fitting = (n for n in range(max(rows), sum(rows) + 1) if len(_packed(rows, n, 0)) <= across)
    return 1, next(fitting)


@lru_cache(maxsize=64)
def wrapped(parts: tuple[Part, ...], room: int, rows: int, gap: int = 1) -> list[list[Run]]:
    """Names if they fit, shorter names if those do, or else symbols alone."""
    for longest in _NAME_LENGTHS:
        for spacing in range(gap, 0, -1):
            laid = flow(_shortened(parts, longest), room, spacing)
            if len(laid) <= rows and all(run_width(row) <= room for row in laid):
                return laid
    return laid


def wrap(box: Box, area: Area, fit: Fit) -> None:
    rows = wrapped(box.parts, area.width, area.height, gap=3 if box.airy else 2)
    if box.align == "centre":
        for y, row in enumerate(rows, max(area.height - len(rows), 0) // 2):
            area.centre(y, *row)
    else:
        for y, row in enumerate(rows):
            area.runs(0, y, row)


def feed(box: Box, area: Area, fit: Fit) -> None:
    shown: list[tuple[Part, int]] = []
    left = area.height
    for part in reversed(box.parts):
        rows = heights(part, area.width)[0]
        if shown and rows > left:
            break
        shown.append((part, rows))
        left -= rows
    for part, rows in reversed(shown):
        place(area.part(0, 0, REST, rows), part)
        area = area.part(0, rows)


def pages(box: Box, area: Area, fit: Fit) -> None:
    """In columns, with a gap between parts if that takes no more pages."""
    across, room = _columns(area.width)
    rows = [heights(part, room)[0] for part in box.parts]
    airy, tight = _packed(rows, area.height, 1), _packed(rows, area.height, 0)
    count = -(-len(tight) // across)
    columns = airy if len(airy) <= count * across else tight
    first = box.page % count * across
    for x, placed in enumerate(columns[first : first + across]):
        for n, y in placed:
            place(area.part(x * (room + 2), y, room, rows[n]), box.parts[n])
    if count > 1:
        area.canvas.more = f"{box.page % count + 1} of {count}, → more"


def _shortened(parts: Sequence[Part], longest: int) -> list[list[Run]]:
    return [inline(part, longest) for part in parts]


def _columns(width: int) -> tuple[int, int]:
    across = min(max((width + 2) // COLUMN, 1), 3)
    return across, (width + 2) // across - 2


def _packed(rows: Sequence[int], height: int, gap: int) -> list[list[tuple[int, int]]]:
    """For each column, which parts it has and on which rows."""
    columns: list[list[tuple[int, int]]] = [[]]
    y = 0
    for n, size in enumerate(rows):
        if y and y + size > height:
            columns.append([])
            y = 0
        columns[-1].append((n, y))
        y += size + gap
    return columns
