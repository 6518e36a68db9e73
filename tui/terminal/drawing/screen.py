"""A whole scene, on a terminal of some size."""

from functools import lru_cache
from itertools import accumulate

from tui.scene.parts import GOLD, ON_OVERFLOW, Box, Scene, Shape, Text, bold, text
from tui.terminal.drawing import boxes, track  # noqa: F401 (each registers how it is drawn)
from tui.terminal.drawing.canvas import Canvas, Place
from tui.terminal.drawing.ink import PAGE
from tui.terminal.drawing.layout import FREE, heights, marked, picture, place_each

MIN_WIDTH, MIN_HEIGHT = 40, 20
MAX_WIDTH, MAX_HEIGHT = 200, 60

_ADVICE = f"Make it at least {MIN_WIDTH}x{MIN_HEIGHT}, or press L for line mode."
_TOO_SMALL = text(bold(f"This window is too small. {_ADVICE}", GOLD), align="centre")


def fits(width: int, height: int) -> bool:
    return width >= MIN_WIDTH and height >= MIN_HEIGHT


def shape_of(width: int, height: int, *, big_screen: bool) -> Shape:
    """The big screen's large letters need more rows before it has any to spare."""
    if width < 72 or height < 23:
        return "tall" if height >= 30 else "narrow"
    return "large" if width >= 110 and height >= (39 if big_screen else 34) else "wide"


def draw_scene(
    scene: Scene, width: int, height: int, *, blocks: bool
) -> tuple[Canvas, Place | None]:
    """With where its body went."""
    if not fits(width, height):
        return picture(_TOO_SMALL, width, height, PAGE, blocks, FREE), None
    header, middle, prompt, below = _rows(width, height, scene.prompt)
    body = picture(scene.body, *middle[2:], PAGE, blocks, FREE)
    # Some keys are only worth naming when something didn't fit.
    keys = scene.keys if body.has_overflow else _without(scene.keys, ON_OVERFLOW)
    if scene.entry:  # in the keys' row, so that the table doesn't jump when the box opens
        keys = keys.but(parts=(scene.entry, *keys.parts))
    canvas = Canvas(width, height, blocks=blocks)
    canvas.hold(middle, marked(body, scene.marks) if scene.marks else body)
    place_each(canvas.area(), (scene.header, scene.prompt, keys), (header, prompt, below))
    return canvas, middle


@lru_cache(maxsize=256)
def _rows(width: int, height: int, prompt: Text) -> list[Place]:
    """For the header, the body, the prompt and the keys."""
    wide, tall = min(width, MAX_WIDTH), min(height, MAX_HEIGHT)
    sizes = (1, tall - 2 - (rows := heights(prompt, wide)[0]), rows, 1)
    tops = accumulate(sizes, initial=(height - tall) // 2)
    return [((width - wide) // 2, y, wide, size) for y, size in zip(tops, sizes, strict=False)]


@lru_cache(maxsize=256)
def _without(box: Box, key: str) -> Box:
    return box.but(parts=tuple(part for part in box.parts if part.key != key))
