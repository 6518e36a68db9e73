"""QR codes, dark on light in every theme."""

from functools import lru_cache

import segno

from tui.toolkit import ink
from tui.toolkit.canvas import Area
from tui.toolkit.panels import panel

BORDER = 2


@lru_cache(maxsize=64)
def modules(text: str, scale: int = 1) -> tuple[str, ...]:
    """Rows of `#` and `.`, with the light border that a camera needs."""
    rows = segno.make_qr(text, error="l").matrix_iter(scale, BORDER)
    return tuple("".join("#" if dark else "." for dark in row) for row in rows)


def size(text: str, scale: int = 1) -> tuple[int, int]:
    """Columns and rows."""
    side = len(modules(text, scale))
    return side, -(-side // 2)


def largest_scale(text: str, area: Area) -> int:
    """0 if it can't be drawn there."""
    side = len(modules(text))
    return min(area.width, 2 * area.height) // side if area.canvas.blocks else 0


@panel
def paint_qr(area: Area, text: str, scale: int) -> None:
    """Solid cells are grounds, as a terminal's line spacing leaves gaps between blocks."""
    rows = [*modules(text, scale), "." * len(modules(text, scale))]
    area, roles = area.middle(*size(text, scale)), {"#": ink.QR_DARK, ".": ink.QR_LIGHT}
    for y, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=False)):
        for x, (top, bottom) in enumerate(zip(upper, lower, strict=True)):
            area.put(x, y, " " if top == bottom else "▄", roles[bottom] | ink.on(roles[top]))
