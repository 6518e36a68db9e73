"""Moments: a few large words that take the stage in turn, and then give it back."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tui.pages.frame import Frame
from tui.toolkit import ink, pixels
from tui.toolkit.canvas import REST, Area
from tui.toolkit.cells import wrap
from tui.toolkit.panels import panel

OPENING_SECONDS = 0.25
CONFETTI_SECONDS = 1.8
_CONFETTI = (ink.GOLD, ink.PINK, ink.BLUE, ink.GREEN, ink.ORANGE)


class Moment(NamedTuple):
    """Its caption must say it all, since line mode and reduced motion get nothing else."""

    title: str
    caption: str
    hue: int
    art: tuple[str, ...] = ()
    """Rows of pixels."""
    label: str = ""
    """For the top edge. With none, the title goes there in ordinary letters."""
    confetti: bool = False
    seconds: float = 2.0


def length(moments: Sequence[Moment]) -> float:
    return sum(each.seconds for each in moments)


def perform(area: Area, moments: Sequence[Moment], frame: Frame, start: float = 0) -> bool:
    """Draw whichever is on, if the first began at `start`. False before and after them."""
    if not (moments and frame.reached(start)):
        return False
    for moment in moments:
        if not frame.reached(start + moment.seconds):
            opened = frame.progress(start, OPENING_SECONDS) if moment.seconds > 1.5 else 1
            cut = area.canvas.cut
            if opened < 1:
                area.fill(ink.PAGE).middle(area.width, round(area.height * opened)).fill(moment.hue)
            else:
                paint_moment(area, moment)
            area.canvas.cut = cut
            if moment.confetti:
                throw_confetti(area.inset(1, 1), frame, start)
            return True
        start += moment.seconds
    return False


@panel
def paint_moment(area: Area, moment: Moment) -> None:
    label = (f" {moment.label or moment.title} ", ink.pill(moment.hue))
    inner = area.box(label, edge=moment.hue, ground=ink.PANEL, thick=True)
    lines = len(wrap(moment.caption, inner.width)) if moment.caption else 0
    spare = 1 if inner.height >= lines + 7 else 0
    _, stage, caption, _ = inner.middle(inner.width, 36).rows(spare, REST, lines, spare)
    caption.text(moment.caption, ink.TEXT | ink.BOLD, centred=True)
    if moment.art and stage.canvas.blocks:
        stage = _paint_art(stage, moment)
    elif moment.label and stage.height >= 9:
        heading, rest = stage.rows(stage.height // 3, REST)
        if pixels.shout(heading, moment.label, ink.TEXT, most=2, least=pixels.NARROW):
            stage = rest
    pixels.headline(stage, moment.title, moment.hue | ink.BOLD, most=4, least=pixels.NARROW)


def throw_confetti(area: Area, frame: Frame, start: float) -> None:
    fallen, chance = frame.progress(start, CONFETTI_SECONDS), Random(0)
    for _ in range(area.width // 2 if 0 < fallen < 1 else 0):
        x, lead, speed = chance.randrange(area.width), chance.random(), 2 + chance.random()
        y = int((fallen * speed - lead) * area.height)
        scrap, hue = chance.choice("★•◆✚"), chance.choice(_CONFETTI)
        if 0 <= y < area.height:
            row = area.canvas.chars[area.y + y]
            if set(row[max(area.x + x - 1, 0) : area.x + x + 2]) == {" "}:  # never over the words
                ground = ord(area.canvas.inks[area.y + y][area.x + x]) & ink.GROUND_MASK
                area.put(x, y, scrap, hue | ground)


def _paint_art(stage: Area, moment: Moment) -> Area:
    """Over the title or beside it, whichever leaves both larger. Returns the title's room."""
    across, down = len(moment.art[0]), -(-len(moment.art) // 2)
    above = min((stage.height - 4) * 2 // 3 // down, stage.width // across)
    beside = min((stage.height - 1) // down or stage.height // down, stage.width // 4 // across)
    if beside > above or (beside and beside == above and stage.width > 6 * stage.height):
        spot, stage = stage.columns(across * beside + 2, REST)
    elif above > 0:
        spot, stage = stage.rows(down * above + 1, REST)
    else:
        return stage
    pixels.stamp(spot, pixels.picture(moment.art, max(above, beside)), moment.hue)
    return stage
