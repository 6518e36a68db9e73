"""Measuring a part and drawing it, each once for everybody who shows an equal one.

Both are pure functions of a part and a size, which is why sharing them is safe: a picture goes
only to someone whose scene has the same content.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache, lru_cache, singledispatch
from weakref import ref

from msgspec import Struct

from tui.scene.parts import Box, Marks, Part, Text
from tui.terminal.drawing.canvas import Area, Canvas, Place

KEPT = 640
"""Measurements, of which a few dozen rooms need about this many."""

on_show: dict[Hashable, ref[Canvas]] = {}
"""Every drawn part, by value, for as long as it is on somebody's screen.

A `WeakValueDictionary` would do, but it is written in Python and this is the busiest place.
"""


class Fit(Struct, frozen=True, cache_hash=True, gc=False):
    """What a box settles for all of its parts, so that they match."""

    framed: bool | None = None
    scale: float | None = None
    widths: tuple[int, ...] = ()


FREE = Fit()

Wants = tuple[tuple[tuple[int, ...], int, int], ...]
"""For each of some parts: the sizes that are of use to it, its `grow` and its `drop`."""


@singledispatch
def draw(part: Part, area: Area, fit: Fit) -> None:
    """Onto a blank area."""
    raise TypeError(part)


@singledispatch
def measure(part: Part, width: int) -> Sequence[int]:
    return (1,)


@singledispatch
def span(part: Part) -> int:
    """The columns that it would like, in a row."""
    return 0


_drawer, _measurer = cache(draw.dispatch), cache(measure.dispatch)
columns = lru_cache(maxsize=KEPT)(span)


@lru_cache(maxsize=KEPT)
def heights(part: Part, width: int) -> tuple[int, ...]:
    """The least that it needs, and then each height at which it would look better."""
    return tuple(sorted(set(_measurer(type(part))(part, width))))


class _Kept(ref[Canvas]):
    """One object to a picture, since each lengthens a garbage collection."""

    __slots__ = ("key",)
    key: Hashable

    def forget(self) -> None:
        on_show.pop(self.key, None)


def _keep(key: Hashable, canvas: Canvas) -> None:
    on_show[key] = kept = _Kept(canvas, _Kept.forget)
    kept.key = key


def picture(part: Part, width: int, height: int, ground: int, blocks: bool, fit: Fit) -> Canvas:
    kept = on_show.get(key := (part, width, height, ground, blocks, fit))
    if (canvas := kept() if kept else None) is None:
        canvas = Canvas(width, height, ground, blocks, part.action, source=key)
        _drawer(type(part))(part, canvas.area(), fit)
        _keep(key, canvas)
    return canvas


def marked(shared: Canvas, marks: Marks) -> Canvas:
    """A picture with some of its cards drawn again. Nothing has to be laid out."""
    kept = on_show.get(key := (shared, marks))
    if (canvas := kept() if kept else None) is None:
        canvas = shared
        for card, mark in marks:
            canvas = _marked(canvas, card, mark) or canvas
        if canvas is not shared:  # which its own key would keep for ever
            _keep(key, canvas)
    return canvas


def _marked(canvas: Canvas, key: str, mark: Text) -> Canvas | None:
    for n, each in enumerate(canvas.inner):
        if (part := each.source[0]).key == key:
            return canvas.holding(n, picture(part.marked(mark), *each.source[1:]))
        if type(part) is Box and (changed := _marked(each, key, mark)):
            return canvas.holding(n, changed)
    return None


def place(area: Area, part: Part, fit: Fit = FREE) -> None:
    place_each(area, (part,), ((0, 0, area.width, area.height),), fit)


def place_each(area: Area, parts: Iterable[Part], places: Iterable[Place], fit: Fit = FREE) -> None:
    """The places must lie inside the area."""
    holder, ground, left, top = area.canvas, area.ground, area.x, area.y
    for part, (x, y, width, height) in zip(parts, places, strict=False):
        if width and height:
            drawn = picture(part, width, height, ground, holder.blocks, fit)
            holder.hold((left + x, top + y, width, height), drawn)


@lru_cache(maxsize=KEPT)
def share(room: int, wants: Wants, gap: int) -> tuple[int, ...]:
    """Each gets its least or is dropped. They take turns to step up, and weights share the rest."""
    order = sorted(range(len(wants)), key=lambda n: wants[n][2])
    sizes: dict[int, int] = {}
    room += gap
    for n in order:
        if not wants[n][2] or sum(sizes.values()) + wants[n][0][0] + gap <= room:
            sizes[n], room = wants[n][0][0], room - gap
    while sum(sizes.values()) > max(room, 0):
        sizes[max(reversed(sizes), key=sizes.__getitem__)] -= 1
    for turn in range(1, max((len(steps) for steps, _, _ in wants), default=0)):
        for n, size in sizes.items():
            steps = wants[n][0][turn:]
            if steps and sum(sizes.values()) - size + steps[0] <= room:
                sizes[n] = steps[0]
    if growing := [n for n in sizes if wants[n][1]]:
        for _ in range(room - sum(sizes.values())):
            sizes[min(growing, key=lambda n: (sizes[n] + 0.5) / wants[n][1])] += 1
    return tuple(sizes.get(n, 0) for n in range(len(wants)))
