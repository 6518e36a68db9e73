"""A picture, made of cells and of smaller pictures, and rectangles of it to draw in."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from tui.terminal.drawing import ink
from tui.terminal.drawing.cells import TAIL, inked, run_width, to_text
from tui.terminal.drawing.ink import Run

REST = -1
"""A size that takes whatever is left."""

Place = tuple[int, int, int, int]
"""A column, a row, a width and a height."""
Rows = tuple[str, ...]

_EDGES = {False: ("╭─╮", "│ │", "╰─╯"), True: ("╔═╗", "║ ║", "╚═╝")}
_serials = count()


class Zone(NamedTuple):
    """A clickable place."""

    x: int
    y: int
    width: int
    height: int
    action: str

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


class Canvas(Struct, eq=False, weakref=True):
    """A drawn part, or a whole screen. Once drawn it is shared, and never changed.

    The pictures that it holds lie over its own cells. They aren't copied in, so making it costs
    little, and two screens can be compared without looking at what they share.
    """

    width: int
    height: int
    ground: int = ink.PAGE
    blocks: bool = True
    """Whether the terminal has the block characters that pictures are made of."""
    action: str = ""
    rows: Rows = ()
    """Its own cells, as `inked` gives them. Blank ones are shared until they are drawn on."""
    inner: tuple["Canvas", ...] = ()
    places: tuple[Place, ...] = ()
    caret: tuple[int, int] | None = None
    has_overflow: bool = False
    """Something didn't fit, so the screen must offer to open it."""
    more: str = ""
    """What the nearest frame should say of a list that goes on."""
    source: tuple[Any, ...] = ()
    """The part that it shows, and the rest of what it was drawn from."""
    serial: int = field(default_factory=_serials.__next__)
    came_from: object = None
    change: str = ""
    """What it last replaced on a screen, and what that took, for the rest of the room."""
    _seen: Rows | None = None

    def __post_init__(self) -> None:
        self.rows = self.rows or _blank(self.width, self.height, self.ground)

    def hold(self, at: Place, other: "Canvas") -> None:
        self.inner += (other,)
        self.places += (at,)
        if other.caret:
            self.caret = (at[0] + other.caret[0], at[1] + other.caret[1])
        if other.has_overflow:
            self.has_overflow = True
        if other.more:
            self.more = other.more

    def holding(self, n: int, other: "Canvas") -> "Canvas":
        """A copy, with another picture in place of one that it holds."""
        inner = (*self.inner[:n], other, *self.inner[n + 1 :])
        return replace(self, inner=inner, serial=next(_serials), came_from=None, _seen=None)

    def seen(self) -> Rows:
        """Its rows, with what it holds laid over them."""
        if self._seen is None:
            rows = [*self.rows]
            for (x, top, width, _), each in zip(self.places, self.inner, strict=True):
                start, end = 2 * x, 2 * (x + width)
                for y, row in enumerate(each.seen() if each.inner else each.rows, top):
                    rows[y] = f"{rows[y][:start]}{row}{rows[y][end:]}"
            self._seen = tuple(rows)
        return self._seen

    def merge(self) -> None:
        """Copy in what it holds, so that it can be drawn over."""
        self.rows, self.inner, self.places, self._seen = self.seen(), (), (), None

    def zones(self, left: int = 0, top: int = 0) -> Iterator[Zone]:
        """The outer ones first."""
        if self.action:
            yield Zone(left, top, self.width, self.height, self.action)
        for (x, y, _, _), canvas in zip(self.places, self.inner, strict=True):
            yield from canvas.zones(left + x, top + y)

    def zone_at(self, x: int, y: int) -> Zone | None:
        return next((zone for zone in reversed([*self.zones()]) if zone.contains(x, y)), None)

    def area(self) -> "Area":
        return Area(self, 0, 0, self.width, self.height, self.ground)

    def splice(self, x: int, y: int, cells: str) -> None:
        row, start = self.rows[y], 2 * x
        before, after = row[:start], row[start + len(cells) :]
        if row.startswith(TAIL, start):  # half of a wide character can't be shown
            before = f"{before[:-2]} {before[-1:]}"
        if after.startswith(TAIL):
            after = " " + after[1:]
        self.rows = (*self.rows[:y], before + cells + after, *self.rows[y + 1 :])

    def lines(self) -> list[str]:
        return [to_text(row[::2]) for row in self.seen()]


class Area(Struct, gc=False):
    """Nothing drawn in an area can land outside it."""

    canvas: Canvas
    x: int
    y: int
    width: int
    height: int
    ground: int

    def part(self, x: int, y: int, width: int = REST, height: int = REST) -> "Area":
        # Spelt out, as this runs for every part of a frame and min and max are calls.
        x = 0 if x < 0 else x if x < self.width else self.width
        y = 0 if y < 0 else y if y < self.height else self.height
        if width == REST or width > self.width - x:
            width = self.width - x
        if height == REST or height > self.height - y:
            height = self.height - y
        width, height = width if width > 0 else 0, height if height > 0 else 0
        return Area(self.canvas, self.x + x, self.y + y, width, height, self.ground)

    def inset(self, x: int, y: int = 0) -> "Area":
        return self.part(x, y, max(self.width - 2 * x, 0), max(self.height - 2 * y, 0))

    def middle(self, width: int, height: int) -> "Area":
        return self.part((self.width - width) // 2, (self.height - height) // 2, width, height)

    def above(self, rows: int) -> tuple["Area", "Area"]:
        """All but its last few rows, and those."""
        top = max(self.height - rows, 0)
        return self.part(0, 0, REST, top), self.part(0, top)

    def on(self, ground: int) -> "Area":
        return Area(self.canvas, self.x, self.y, self.width, self.height, ground)

    def fill(self, ground: int) -> "Area":
        filled = self.on(ground)
        filled.cover(_blank(self.width, self.height, ground))
        return filled

    def cover(self, rows: Rows) -> None:
        """With cells for all of it. Quicker than `put` for each row."""
        canvas = self.canvas
        if self.width == canvas.width:
            canvas.rows = canvas.rows[: self.y] + rows + canvas.rows[self.y + self.height :]
        elif self.width:
            for y, row in enumerate(rows, self.y):
                canvas.splice(self.x, y, row)

    def put(self, x: int, y: int, text: str, style: int = ink.TEXT) -> int:
        return self.runs(x, y, ((text, style),))

    def runs(self, x: int, y: int, runs: Sequence[Run]) -> int:
        """Draw on one row, and return the column after the text."""
        row, room = inked(tuple(runs), self.ground), 2 * (self.width - x)
        after = x + len(row) // 2
        if row and 0 <= y < self.height and 0 <= x < self.width:
            if after > self.width:
                row = f"{row[: room - 2]} {row[room - 1]}" if row[room] == TAIL else row[:room]
            self.canvas.splice(self.x + x, self.y + y, row)
        return after

    def centre(self, y: int, *runs: Run) -> None:
        self.runs(max((self.width - run_width(runs)) // 2, 0), y, runs)

    def right(self, y: int, *runs: Run) -> None:
        self.runs(max(self.width - run_width(runs), 0), y, runs)

    def frame(self, edge: int, *, thick: bool = False) -> "Area":
        """Draw one, and return the padded area inside it."""
        self.cover(_frame(self.width, self.height, thick, edge | ink.on(self.ground)))
        return self.inset(2, 1)


@lru_cache(maxsize=512)
def _blank(width: int, height: int, ground: int) -> Rows:
    return (f" {ink.TEXT | ink.on(ground):c}" * width,) * height


@lru_cache(maxsize=256)
def _frame(width: int, height: int, thick: bool, style: int) -> Rows:
    top, side, bottom = (
        inked((((left + middle * (width - 2) + right)[:width], style),), ink.PAGE)
        for left, middle, right in map(tuple, _EDGES[thick])
    )
    return (top, *[side] * (height - 2), bottom)[:height]
