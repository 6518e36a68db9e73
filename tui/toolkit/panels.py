"""Panels: pure functions of their size and their arguments, drawn once for everybody.

A panel must be given all that it shows as hashable arguments. That is also why sharing is safe:
the same picture goes only to someone who asked with the same content.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec

from tui.toolkit.canvas import Area, Canvas, Zone

Content = ParamSpec("Content")

KEPT = 1024
"""Enough for what is on show in a few dozen rooms."""


class _Drawn(NamedTuple):
    rows: tuple[tuple[str, str], ...]
    zones: tuple[Zone, ...]
    cut: bool


def panel(
    paint: Callable[Concatenate[Area, Content], None],
) -> Callable[Concatenate[Area, Content], None]:
    """The panel covers the whole of its area, so it must come before anything drawn over it."""

    @wraps(paint)
    def place(area: Area, /, *content: Content.args, **named: Content.kwargs) -> None:
        canvas, left = area.canvas, area.x
        shape = (area.width, area.height, area.ground, canvas.blocks)
        drawn = _draw(paint, shape, content, tuple(named.items()))
        for y, (chars, inks) in enumerate(drawn.rows, area.y):
            canvas.splice(left, y, chars, inks)
        for x, y, width, height, action, label in drawn.zones:
            canvas.zones.append(Zone(left + x, area.y + y, width, height, action, label))
        canvas.cut |= drawn.cut

    return place


@lru_cache(maxsize=KEPT)
def _draw(
    paint: Callable[..., None],
    shape: tuple[int, int, int, bool],
    content: tuple[Hashable, ...],
    named: tuple[tuple[str, Any], ...],
) -> _Drawn:
    width, height, ground, blocks = shape
    canvas = Canvas(width, height, blocks=blocks)
    paint(canvas.area().fill(ground), *content, **dict(named))
    rows = tuple(zip(canvas.chars, canvas.inks, strict=True))
    return _Drawn(rows, tuple(canvas.zones), canvas.cut)
