"""Boxes that share their room out among their parts: columns, rows, grids and tables."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, repeat
from typing import TypeGuard

from tui.scene.parts import Align, Box, Card, Flow, Part
from tui.terminal.drawing import cards, ink, lists
from tui.terminal.drawing.canvas import Area, Place
from tui.terminal.drawing.layout import (
    FREE,
    KEPT,
    Fit,
    Wants,
    columns,
    draw,
    heights,
    measure,
    place,
    place_each,
    share,
    span,
)

_LARGEST = {"form": (56, 18), "sheet": (80, 24), "page": (114, 34)}
_GROUNDS = {"bar": ink.BAR, "current": ink.BAR}
TABLE_WIDTH = 22
"""The least for each, when a long table is set side by side."""


@span.register
def _(box: Box) -> int:
    spans = [columns(part) for part in box.parts]
    if box.flow in ("row", "wrap"):
        return sum(spans) + _gap(box) * (len(spans) - 1)
    return max(spans, default=0)


@measure.register
def _(box: Box, width: int) -> Sequence[int]:
    if not box.parts:
        return (0,)
    width = min(width, _LARGEST.get(box.role, (width,))[0])
    match box.flow:
        case "column":
            least = some = most = 0
            for part in box.parts:
                steps = heights(part, width)
                least += 0 if part.drop else steps[0]
                some, most = some + steps[0], most + steps[-1]
            return least, some, most
        case "row":
            return _tallest(box.parts, _widths(box, width, _gap(box)))
        case "grid":
            rows, cell = _grid_rows(box), (width + box.airy) // box.columns - box.airy
            return [rows * each for each in _tallest(box.parts, repeat(cell))]
        case "table":
            rows = len(box.parts) * _pitch(box)
            return min(-(-rows // _side_by_side(box, width)), 3 if box.grow else rows), rows
        case "either":
            return [step for part in box.parts for step in heights(part, width)]
    return lists.measure(box, width)


@draw.register
def _(box: Box, area: Area, fit: Fit) -> None:
    if box.role in _GROUNDS:
        area = area.fill(_GROUNDS[box.role])
    elif box.role in _LARGEST:
        area = area.middle(*_LARGEST[box.role])
    if box.parts:
        _FLOWS[box.flow](box, area, fit)


def _column(box: Box, area: Area, fit: Fit) -> None:
    width = area.width
    wants = tuple([(heights(part, width), part.grow, part.drop) for part in box.parts])
    rows = tuple([_grid_rows(p) if type(p) is Box and p.flow == "grid" else 1 for p in box.parts])
    place_each(area, box.parts, _stacked(width, area.height, wants, rows, box.airy, box.align))


@lru_cache(maxsize=KEPT)
def _stacked(
    width: int, height: int, wants: Wants, rows: tuple[int, ...], airy: bool, align: Align
) -> list[Place]:
    """`rows` are what each part's height is divided into. The part above gets what is left over."""
    gap = int(airy and sum(steps[-1] + 1 for steps, _, _ in wants) - 1 <= height)
    sizes = [*share(height, wants, gap)]
    for n in range(1, len(sizes)):
        if sizes[n] > rows[n] > 1 and sizes[n - 1] and wants[n - 1][1]:
            sizes[n - 1] += sizes[n] % rows[n]
            sizes[n] -= sizes[n] % rows[n]
    return [(0, y, width, size) for y, size in _spread(sizes, height, gap, align)]


def _spread(sizes: Sequence[int], room: int, gap: int, align: Align) -> list[tuple[int, int]]:
    """Where each starts, with as much of its size as there is room for."""
    spare = max(room - sum(size + gap for size in sizes if size) + gap, 0)
    first = {"start": 0, "centre": spare // 2, "end": spare}[align]
    starts = accumulate((size and size + gap for size in sizes), initial=first)
    return [(at, max(min(size, room - at), 0)) for at, size in zip(starts, sizes, strict=False)]


def _row(box: Box, area: Area, fit: Fit) -> None:
    area = area.part(1, 0) if box.role == "keys" else area
    gap = _gap(box)
    widths = fit.widths or _widths(box, area.width, gap)
    place_each(area, box.parts, _abreast(area.width, area.height, widths, gap, box.align))


@lru_cache(maxsize=KEPT)
def _abreast(
    width: int, height: int, widths: tuple[int, ...], gap: int, align: Align
) -> list[Place]:
    return [(x, 0, size, height) for x, size in _spread(widths, width, gap, align)]


def _grid(box: Box, area: Area, fit: Fit) -> None:
    """One size of letters for all, since an answer that is larger than the rest is a hint."""
    places = _cells(area.width, area.height, len(box.parts), box.columns, box.airy)
    width, height = places[0][2:]
    if fits := [cards.fit_of(part, width, height) for part in box.parts if _is_face_up(part)]:
        fit = Fit(all(each.framed for each in fits), min(each.scale or 0 for each in fits))
    else:
        fit = FREE
    if fit.framed is not False:
        place_each(area, box.parts, places, fit)
        return
    for n, (part, cell) in enumerate(zip(box.parts, places, strict=True)):  # in stripes
        place_each(area if n // box.columns % 2 else area.on(ink.PANEL), [part], [cell], fit)


@lru_cache(maxsize=KEPT // 4)
def _cells(width: int, height: int, count: int, across: int, gap: int) -> list[Place]:
    wide, tall = max((width + gap) // across - gap, 0), max(height // -(-count // across), 1)
    columns = _spread([wide] * across, width, gap, "centre")
    rows = _spread([tall] * -(-count // across), height, 0, "start")
    return [(x, y, w, h) for y, h in rows for x, w in columns][:count]


def _table(box: Box, area: Area, fit: Fit) -> None:
    """One that is too long scrolls, to keep its current row in the middle."""
    pitch = _pitch(box)
    shown = max(area.height // pitch, 1)
    count = _side_by_side(box, area.width) if len(box.parts) > shown else 1
    width, depth = (area.width + 2) // count - 2, -(-len(box.parts) // count)
    rows = [_wants(part) for part in box.parts if type(part) is Box and part.flow == "row"]
    wants = tuple([(max(each)[0], *each[0][1:]) for each in zip(*rows, strict=True)])
    roles = [part.role for part in box.parts]
    here = roles.index("current") if "current" in roles else 0
    top = max(min(here - shown // 2, depth - shown), 0)
    fit, tall = Fit(widths=share(width, wants, 1)), min(pitch, area.height)
    for x in range(count):
        parts = box.parts[x * depth : (x + 1) * depth][top : top + shown]
        place_each(
            area, parts, [(x * (width + 2), y * pitch, width, tall) for y in range(shown)], fit
        )
    if top + shown < depth:
        area.canvas.more = "↓ more"


@lru_cache(maxsize=KEPT)
def _wants(row: Box) -> Wants:
    return tuple([((columns(part),), part.grow, part.drop) for part in row.parts])


def _either(box: Box, area: Area, fit: Fit) -> None:
    def fits(part: Part) -> bool:
        if area.height == 1:
            return columns(part) <= area.width
        return heights(part, area.width)[-1] <= area.height

    place(area, next(filter(fits, box.parts), box.parts[-1]))


def _is_face_up(part: Part) -> TypeGuard[Card]:
    return isinstance(part, Card) and part.role != "back"


def _gap(box: Box) -> int:
    if box.role == "keys" or box.airy:
        return 2
    return 0 if all(part.grow and isinstance(part, Box | Card) for part in box.parts) else 1


def _widths(box: Box, width: int, gap: int) -> tuple[int, ...]:
    """Those that only take what is left don't ask for any."""
    fixed = any(part.drop for part in box.parts)
    wants = [((columns(p) if fixed or not p.grow else 0,), p.grow, p.drop) for p in box.parts]
    return share(width, tuple(wants), gap)


def _tallest(parts: Sequence[Part], widths: Iterable[int]) -> list[int]:
    pairs = zip(parts, widths, strict=False)
    return _in_step(tuple([heights(part, width) for part, width in pairs if width]))


@lru_cache(maxsize=KEPT // 4)
def _in_step(each: tuple[tuple[int, ...], ...]) -> list[int]:
    turns = range(max(map(len, each), default=1))
    return [max((steps[min(n, len(steps) - 1)] for steps in each), default=0) for n in turns]


def _grid_rows(box: Box) -> int:
    return -(-len(box.parts) // box.columns)


def _pitch(table: Box) -> int:
    first = table.parts[0]
    return len(first.parts) if isinstance(first, Box) and first.flow == "column" else 1


def _side_by_side(box: Box, width: int) -> int:
    return max(min(box.columns, width // TABLE_WIDTH), 1)


_FLOWS: Mapping[Flow, Callable[[Box, Area, Fit], None]] = {
    "column": _column, "row": _row, "grid": _grid, "table": _table, "either": _either,
    "wrap": lists.wrap, "feed": lists.feed, "pages": lists.pages,
}  # fmt: skip
