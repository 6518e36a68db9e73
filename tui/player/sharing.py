"""Painting a page once for everyone to whom it looks the same."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Any

from tui.pages.frame import Frame
from tui.pages.page import Page
from tui.toolkit.canvas import Area
from tui.toolkit.panels import Drawn, draw, paste

KEPT = 32
"""A room's screens are painted one after another, so only the last few are ever wanted again."""

_painted: OrderedDict[Hashable, tuple[Drawn, float]] = OrderedDict()


def paint_page(area: Area, page: Page[Any], frame: Frame) -> None:
    if (likeness := page.likeness(frame)) is None:
        page.paint(area, frame)
    else:
        _paint_shared(area, page, frame, likeness)
    page.paint_own(area, frame)


def _paint_shared(area: Area, page: Page[Any], frame: Frame, likeness: Hashable) -> None:
    shape = (area.width, area.height, area.ground, area.canvas.blocks)
    key = (likeness, shape, frame.width, frame.height, frame.touch, frame.hidden, frame.chat_at)
    if (found := _painted.get(key)) is None:
        found = _painted[key] = draw(shape, lambda blank: page.paint(blank, frame)), frame.wait
        if len(_painted) > KEPT:
            _painted.popitem(last=False)
    paste(area, found[0])
    frame.wait = min(frame.wait, found[1])
