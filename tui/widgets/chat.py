"""The chat panel: table talk, reactions and announcements, or a team's private lines."""

from collections.abc import Mapping, Sequence

from engine.rooms.views import ChatLine, RoomView
from tui.paint import ink
from tui.paint.canvas import Area
from tui.paint.cells import crop, width, wrap
from tui.paint.ink import Span
from tui.widgets.people import hue
from tui.widgets.scene import Scene

REACTIONS: Mapping[str, tuple[str, str]] = {
    "laugh": ("laughs", "XD"),
    "love": ("loves it", "<3"),
    "gasp": ("gasps", ":O"),
    "hmm": ("has doubts", "o_O"),
    "clap": ("applauds", "\\o/"),
    "boo": ("boos", ">:("),
}


def sentence(line: ChatLine) -> str:
    if line.kind == "reacted":
        return f"{line.name} {REACTIONS[line.text][0]}."
    return f"{line.name}: {line.text}" if line.kind == "said" else line.text


def paint_chat(area: Area, view: RoomView, scene: Scene, pinned: Sequence[Span] = ()) -> None:
    """The newest lines that fit, under any that are pinned. Boxed if there is room."""
    private = view.channel is not None
    title = (f"Private: {view.channel} only", ink.PRIVATE) if private else ("Table talk", ink.DIM)
    if area.height >= 5:
        outer = area
        area = area.box(title, edge=ink.PRIVATE if private else ink.LINE)
        if view.hush and not private:
            outer.foot(("hush", ink.DIM))
    elif private:
        pinned = (title, *pinned)
    area.on_click("tab")
    for text, style in pinned:
        area = area.part(0, area.text(text, style))
    if private and scene.hidden:
        return
    rows: list[list[Span]] = []
    for line in reversed(view.whispers if private else view.chat):
        if len(rows) >= area.height:
            break
        rows[:0] = _rows(line, view, area.width)
    for y, row in enumerate(rows[max(len(rows) - area.height, 0) :]):
        area.spans(0, y, row)


def _rows(line: ChatLine, view: RoomView, room: int) -> list[list[Span]]:
    if line.seat is None:
        return [[(row, ink.DIM)] for row in wrap(f"· {line.text}", room)]
    colour = hue(view.member(line.seat))
    if line.kind == "reacted":
        words, face = REACTIONS[line.text]
        return [[(f" {face} ", ink.pill(colour)), (f" {line.name} {words}", colour)]]
    # Later rows are indented, so that nobody's text can pass for another's line.
    first, *rest = wrap(sentence(line), room - 1)
    name = crop(first, width(line.name) + 1)
    rows: list[list[Span]] = [[(name, colour | ink.BOLD), (first[len(name) :], ink.TEXT)]]
    return rows + [[(f" {row}", ink.TEXT)] for row in rest]
