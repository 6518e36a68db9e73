"""A grid of cells, and rectangles of it to draw in."""

import copy
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from tui.toolkit import ink
from tui.toolkit.cells import TAIL, cells, shorten, span_width, to_text, wrap
from tui.toolkit.ink import Span

REST = -1
"""A size that shares whatever the others leave."""

THIN, THICK = tuple("╭─╮│╰╯"), tuple("╔═╗║╚╝")


class Zone(NamedTuple):
    """A clickable place."""

    x: int
    y: int
    width: int
    height: int
    action: Hashable
    label: str


class Zones(NamedTuple):
    """Zones measured from a corner. They are placed only when wanted, as few frames are clicked."""

    x: int
    y: int
    within: tuple[Zone, ...]


class Canvas:
    """What one screen shows, and where it can be clicked."""

    __slots__ = ("blocks", "caret", "chars", "cut", "height", "inks", "overflow", "places", "width")

    def __init__(self, width: int, height: int, *, blocks: bool = True) -> None:
        self.width, self.height = width, height
        self.blocks = blocks
        """Whether the terminal has the block characters that pictures are made of."""
        self.chars = [" " * width] * height
        self.inks = [chr(ink.TEXT) * width] * height
        """One character to a cell here too: its code is the ink."""
        self.places: list[Zones] = []
        self.caret: tuple[int, int] | None = None
        self.overflow = 0
        """How many rows of an open dialog don't fit, and so how far it can scroll."""
        self.cut = False
        """Something didn't fit, so the screen must offer to open it."""

    @property
    def zones(self) -> list[Zone]:
        return [
            Zone(left + x, top + y, width, height, action, label)
            for left, top, within in self.places
            for x, y, width, height, action, label in within
        ]

    def area(self) -> "Area":
        return Area(self, 0, 0, self.width, self.height, ink.PAGE)

    def copy(self) -> "Canvas":
        twin = copy.copy(self)
        twin.chars, twin.inks, twin.places = [*self.chars], [*self.inks], [*self.places]
        return twin

    def splice(self, x: int, y: int, chars: str, inks: str) -> None:
        row, end = self.chars[y], x + len(chars)
        before, after = row[:x], row[end:]
        if TAIL in row:  # half of a wide character can't be shown
            before = before[:-1] + " " if row[x : x + 1] == TAIL else before
            after = " " + after[1:] if after[:1] == TAIL else after
        self.chars[y] = before + chars + after
        row = self.inks[y]
        self.inks[y] = row[:x] + inks + row[end:]

    def splice_rows(self, x: int, y: int, chars: Sequence[str], inks: Sequence[str]) -> None:
        """Many rows of one width, without a call for each, since that is most of a frame's work."""
        rows, end = slice(y, y + len(chars)), x + len(chars[0]) if chars else x
        if end - x == self.width:
            self.chars[rows], self.inks[rows] = chars, inks
        elif TAIL in "".join(self.chars[rows]):
            for number, row in enumerate(zip(chars, inks, strict=True), y):
                self.splice(x, number, *row)
        else:
            for grid, new in ((self.chars, chars), (self.inks, inks)):
                grid[rows] = [
                    f"{old[:x]}{row}{old[end:]}" for old, row in zip(grid[rows], new, strict=True)
                ]

    def zone_at(self, x: int, y: int) -> Zone | None:
        for zone in reversed(self.zones):
            if zone.x <= x < zone.x + zone.width and zone.y <= y < zone.y + zone.height:
                return zone
        return None

    def area_of(self, action: Hashable) -> "Area | None":
        for left, top, within in self.places:
            for zone in within:
                if zone.action == action:
                    return self.area().part(left + zone.x, top + zone.y, zone.width, zone.height)
        return None

    def lines(self) -> list[str]:
        return [to_text(row) for row in self.chars]


class Area:
    """Nothing drawn in an area can land outside it."""

    __slots__ = ("canvas", "ground", "height", "width", "x", "y")

    def __init__(
        self, canvas: Canvas, x: int, y: int, width: int, height: int, ground: int
    ) -> None:
        self.canvas, self.x, self.y, self.ground = canvas, x, y, ground
        self.width, self.height = width, height

    def part(self, x: int, y: int, width: int = REST, height: int = REST) -> "Area":
        # Spelt out, as this runs a hundred times a frame and min and max are calls.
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

    def rows(self, *sizes: int, gap: int = 0) -> list["Area"]:
        return [self.part(0, y, REST, size) for y, size in _share(self.height, sizes, gap)]

    def columns(self, *sizes: int, gap: int = 0) -> list["Area"]:
        return [self.part(x, 0, size, REST) for x, size in _share(self.width, sizes, gap)]

    def on_click(self, action: Hashable, label: str) -> None:
        """A click here runs the control whose trigger is this action."""
        zone = Zone(0, 0, self.width, self.height, action, label)
        self.canvas.places.append(Zones(self.x, self.y, (zone,)))

    def fill(self, ground: int) -> "Area":
        filled = Area(self.canvas, self.x, self.y, self.width, self.height, ground)
        filled.repeat(range(self.height), " " * self.width, ink.TEXT)
        return filled

    def repeat(self, rows: range, text: str, style: int) -> None:
        """One full-width row of narrow characters, many times. Quicker than `put` for each."""
        row, inks = text[: self.width], chr(style | ink.on(self.ground)) * self.width
        for y in rows if self.width else ():
            self.canvas.splice(self.x, self.y + y, row, inks)

    def put(self, x: int, y: int, text: str, style: int = ink.TEXT) -> int:
        """Draw on one row, and return the column after the text."""
        row = cells(text)
        after = x + len(row)
        if not (0 <= y < self.height and 0 <= x < self.width and row):
            return after
        if after > self.width:
            room = self.width - x
            row = row[: room - 1] + " " if row[room] == TAIL else row[:room]
        if not style & ink.GROUND_MASK:
            style |= ink.on(self.ground)
        self.canvas.splice(self.x + x, self.y + y, row, chr(style) * len(row))
        return after

    def spans(self, x: int, y: int, spans: Sequence[Span]) -> int:
        for text, style in spans:
            x = self.put(x, y, text, style)
        return x

    def centre(self, y: int, *spans: Span) -> None:
        self.spans(max((self.width - span_width(spans)) // 2, 0), y, spans)

    def right(self, y: int, *spans: Span) -> int:
        x = max(self.width - span_width(spans), 0)
        self.spans(x, y, spans)
        return x

    def fitted(self, text: str, room: int | None = None) -> str:
        """The text, shortened if it must be. That counts as a cut."""
        short = shorten(text, self.width if room is None else room)
        self.canvas.cut |= short != text
        return short

    def text(self, text: str, style: int = ink.TEXT, *, centred: bool = False) -> int:
        """Draw wrapped text, and return the rows that it took."""
        lines = wrap(text, self.width)
        if len(lines) > self.height:
            self.canvas.cut = True
            lines = lines[: self.height]
            lines = (*lines[:-1], *(shorten(f"{last} …", self.width) for last in lines[-1:]))
        top = (self.height - len(lines)) // 2 if centred else 0
        for y, line in enumerate(lines, top):
            if centred:
                self.centre(y, (line, style))
            else:
                self.put(0, y, line, style)
        return len(lines)

    def box(
        self, *title: Span, edge: int = ink.LINE, ground: int | None = None, thick: bool = False
    ) -> "Area":
        """Draw a frame, and return the padded area inside it."""
        box = Area(
            self.canvas, self.x, self.y, self.width, self.height,
            self.ground if ground is None else ground,
        )  # fmt: skip
        top_left, across, top_right, side, bottom_left, bottom_right = THICK if thick else THIN
        inner = max(self.width - 2, 0)
        box.put(0, 0, top_left + across * inner + top_right, edge)
        box.repeat(range(1, self.height - 1), side + " " * inner + side, edge)
        box.put(0, self.height - 1, bottom_left + across * inner + bottom_right, edge)
        if title:
            box.inset(1).spans(1, 0, [(" ", edge), *title, (" ", edge)])
        return box.inset(2, 1)

    def foot(self, *spans: Span, ground: int | None = None) -> None:
        """Write on the bottom edge of a box."""
        edge = self.inset(1)
        edge.ground = self.ground if ground is None else ground
        if spans:
            edge.right(self.height - 1, (" ", 0), *spans, (" ", 0))


def grown(total: int, least: Sequence[int], wishes: Sequence[tuple[int, int]]) -> list[int]:
    """Sizes that start at `least`. Each wish, a place and an amount, is granted if it fits."""
    sizes = [*least]
    for place, amount in wishes:
        if sum(sizes) + amount <= total:
            sizes[place] += amount
    return sizes


@lru_cache(maxsize=1024)
def _share(total: int, sizes: tuple[int, ...], gap: int) -> list[tuple[int, int]]:
    flexible = sizes.count(REST)
    spare = max(total - gap * (len(sizes) - 1) - sum(sizes) - flexible, 0)
    shares, start = [], 0
    for size in sizes:
        if size == REST:
            size = -(-spare // flexible)
            spare, flexible = spare - size, flexible - 1
        shares.append((start, size))
        start += size + gap
    return shares
