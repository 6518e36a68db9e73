"""Panels: pure functions of their size and their arguments, drawn once for everybody.

A panel must be given all that it shows as hashable arguments. That is also why sharing is safe:
the same picture goes only to someone who asked with the same content.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec

from tui.toolkit import ink
from tui.toolkit.canvas import Area, Canvas, Zone, Zones

Content = ParamSpec("Content")

KEPT = 1024
"""Enough for what is on show in a few dozen rooms."""


Shape = tuple[int, int, int, bool]
"""Width, height, ground, and whether there are block characters."""


class Drawn(NamedTuple):
    """A picture that can be pasted anywhere."""

    chars: tuple[str, ...]
    inks: tuple[str, ...]
    zones: tuple[Zone, ...]
    cut: bool


class Same:
    """Stands for one very object in a key, which is far quicker to look up than its contents."""

    __slots__ = ("_thing",)

    def __init__(self, thing: object) -> None:
        self._thing = thing

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other._thing is self._thing

    def __hash__(self) -> int:
        return id(self._thing)


def panel(
    paint: Callable[Concatenate[Area, Content], None],
) -> Callable[Concatenate[Area, Content], None]:
    """The panel covers the whole of its area, so it must come before anything drawn over it."""

    @wraps(paint)
    def place(area: Area, /, *content: Content.args, **named: Content.kwargs) -> None:
        shape = (area.width, area.height, area.ground, area.canvas.blocks)
        paste(area, _drawn(paint, shape, content, tuple(named.items())))

    return place


def draw(shape: Shape, paint: Callable[[Area], None]) -> Drawn:
    width, height, ground, blocks = shape
    canvas = Canvas(width, height, blocks=blocks)
    paint(canvas.area() if ground == ink.PAGE else canvas.area().fill(ground))
    return Drawn(tuple(canvas.chars), tuple(canvas.inks), tuple(canvas.zones), canvas.cut)


def paste(area: Area, drawn: Drawn) -> None:
    canvas, left, top = area.canvas, area.x, area.y
    canvas.splice_rows(left, top, drawn.chars, drawn.inks)
    if drawn.zones:
        canvas.places.append(Zones(left, top, drawn.zones))
    canvas.cut |= drawn.cut


@lru_cache(maxsize=KEPT)
def _drawn(
    paint: Callable[..., None],
    shape: Shape,
    content: tuple[Hashable, ...],
    named: tuple[tuple[str, Any], ...],
) -> Drawn:
    return draw(shape, lambda blank: paint(blank, *content, **dict(named)))
