"""The rows above and below every screen: header, prompt and keys."""

import math
from collections.abc import Sequence

from engine.link import View
from engine.rooms.views import RoomView
from tui.pages.frame import Frame
from tui.pages.people import Badge, badge
from tui.toolkit import ink
from tui.toolkit.canvas import Area
from tui.toolkit.cells import shorten, span_width, width, wrap
from tui.toolkit.controls import Control, Prompt
from tui.toolkit.ink import Span
from tui.toolkit.panels import panel

Key = tuple[str, str, str]
"""A key as it is written, what it does, and the key that a click on it presses."""


def paint_header(area: Area, view: View, status: Sequence[Span], frame: Frame, now: float) -> None:
    if not isinstance(view, RoomView):
        title = ((" HEAD GAMES ", ink.pill(ink.ACCENT)),)
        _paint_bar(area, title, (), ((f"you: {shorten(view.name, 18)} ", ink.TEXT),), None)
        return
    left = [] if frame.small else [(f" {view.title.upper()} ", ink.pill(ink.ACCENT))]
    left += [(" Room ", ink.DIM), (view.code, ink.TEXT | ink.BOLD)]
    right: tuple[Span, ...] = ()
    if view.paused:
        right = ((" PAUSED ", ink.pill(ink.GOLD)), (" ", 0))
    elif view.clock:
        seconds = math.ceil(view.clock.remaining(now))
        urgency = ink.BAD if seconds <= 10 else ink.CYAN
        right = ((f" {seconds // 60}:{seconds % 60:02} ", ink.pill(urgency)), (" ", 0))
    you = badge(view.member(view.you)) if view.you else None
    _paint_bar(area, tuple(left), tuple(status), right, you)


@panel
def _paint_bar(
    area: Area,
    left: tuple[Span, ...],
    middle: tuple[Span, ...],
    right: tuple[Span, ...],
    you: Badge | None,
) -> None:
    bar = area.fill(ink.BAR)
    x = bar.spans(0, 0, left)
    room = bar.width - x - span_width(middle) - span_width(right) - 4
    if you and room >= 4:
        name, hue = you.tag(room)
        right += (("you: " * (room >= width(name) + 5), ink.DIM), (name, hue | ink.BOLD), (" ", 0))
    end = bar.right(0, *right)
    bar.part(x + 1, 0, max(end - x - 2, 0)).centre(0, *middle)


def prompt_rows(prompt: Prompt, room: int) -> tuple[str, ...]:
    return wrap(prompt.text, room - 4)[:5]


@panel
def paint_prompt(area: Area, prompt: Prompt, *, notice: bool) -> None:
    ground = ink.BAD if notice else ink.GOLD if prompt.mine else ink.BAR
    style = ink.TEXT if ground == ink.BAR else ink.pill(ground)
    bar = area.fill(ground)
    bar.put(1, 0, "!" if notice else "►" if prompt.mine else "·", style)
    for y, line in enumerate(prompt_rows(prompt, area.width)):
        bar.put(3, y, line, style)


def paint_controls(
    area: Area, controls: Sequence[Control], *, typing: bool, has_menu: bool
) -> None:
    usable = [each for each in controls if not (typing and len(each.key) == 1)]
    keys = [(each.cap, each.label, each.key) for each in usable if each.shown != ""]
    if area.canvas.cut and any(each.key == "o" and each.label for each in usable):
        keys.insert(0, ("o", "read in full", "o"))
    always = (("?", "rules", "?"), ("esc" if typing else "m", "menu", "escape")) if has_menu else ()
    _paint_keys(area, tuple(keys), always[area.width < 60 :])


def paint_own_keys(area: Area, keys: Sequence[tuple[str, str]]) -> None:
    """For a dialog or the chat box, which take every key while they are open."""
    presses = {"↑↓": "down", "esc": "escape"}
    _paint_keys(area, tuple((cap, does, presses.get(cap, cap)) for cap, does in keys), ())


def paint_invitation(area: Area, line: str) -> None:
    """The big screen has no keys."""
    if width(line) + 10 > area.width:
        area.centre(0, (line.partition(" join")[0].replace(" -t", ""), ink.CYAN | ink.BOLD))
    else:
        area.centre(0, ("Join in:  ", ink.DIM), (line, ink.CYAN | ink.BOLD))


@panel
def _paint_keys(area: Area, keys: tuple[Key, ...], always: tuple[Key, ...]) -> None:
    """As many of `keys` as fit, and then those that lead to the rest."""
    gap = 2 if area.width < 100 else 3
    room = area.width - 1 + gap - sum(width(cap + label) + 1 + gap for cap, label, _ in always)
    shown = []
    for key in keys:
        if (size := width(key[0] + key[1]) + 1 + gap) <= room:
            shown.append(key)
            room -= size
    x = 1
    for cap, label, press in (*shown, *always):
        end = area.spans(x, 0, [(cap, ink.GOLD | ink.BOLD), (f" {label}", ink.DIM)])
        area.part(x, 0, end - x).on_click(press)
        x = end + gap


def paint_too_small(area: Area) -> None:
    note = "This window is too small. Make it at least 40x20, or press L for line mode."
    area.text(note, ink.GOLD | ink.BOLD, centred=True)
