"""The chat panel: table talk, reactions and announcements, or a team's private lines."""

from collections.abc import Mapping, Sequence

from engine.rooms.views import ChatLine, RoomView
from tui.pages.frame import Frame
from tui.pages.people import hue
from tui.toolkit import ink
from tui.toolkit.canvas import Area
from tui.toolkit.cells import crop, width, wrap
from tui.toolkit.controls import Spot
from tui.toolkit.ink import Span
from tui.toolkit.panels import panel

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


_Line = tuple[str, str, str, int]
"""Kind, name, text and hue."""


def heard(view: RoomView) -> tuple[ChatLine, ...]:
    """The lines of whichever chat this seat has now."""
    return view.chat if view.channel is None else view.whispers


def paint_chat(area: Area, view: RoomView, frame: Frame, pinned: Sequence[Span] = ()) -> None:
    """The newest lines that fit, under any that are pinned. Boxed if there is room."""
    said = () if frame.hidden and view.channel else heard(view)
    newer = 0 if frame.chat_at is None else sum(line.number > frame.chat_at for line in said[1:])
    end = len(said) - newer
    hues = {member.seat: hue(member) for member in view.members}
    lines = [
        (line.kind, line.name, line.text, hues.get(line.seat or "", ink.DIM))
        for line in said[max(end - area.height, 0) : end]
    ]
    _paint_lines(area, tuple(lines), tuple(pinned), view.channel, hushed=view.hush is not None)
    if newer:
        area.right(area.height - 1, (f" ↓ {newer} newer ", ink.pill(ink.GOLD)))


@panel
def _paint_lines(
    area: Area,
    lines: tuple[_Line, ...],
    pinned: tuple[Span, ...],
    channel: str | None,
    *,
    hushed: bool,
) -> None:
    title = (f"Private: {channel} only", ink.PRIVATE) if channel else ("Table talk", ink.DIM)
    if area.height >= 5:
        outer = area
        area = area.box(title, edge=ink.PRIVATE if channel else ink.LINE)
        if hushed and not channel:
            outer.foot(("hush", ink.DIM))
    elif channel:
        pinned = (title, *pinned)
    area.on_click(Spot.CHAT, "talk")
    for text, style in pinned:
        area = area.part(0, area.text(text, style))
    rows: list[list[Span]] = []
    for line in reversed(lines):
        more = _rows(line, area.width)
        if rows and len(rows) + len(more) > area.height:
            break
        rows[:0] = more
    if len(rows) > area.height > 0:  # the newest line alone is too long. The chat log has it all.
        rows[area.height - 1 :] = [[*rows[area.height - 1], ("…", ink.GOLD)]]
    for y, row in enumerate(rows):
        area.spans(0, y, row)


def _rows(line: _Line, room: int) -> list[list[Span]]:
    kind, speaker, text, colour = line
    if kind == "reacted":
        words, face = REACTIONS[text]
        return [[(f" {face} ", ink.pill(colour)), (f" {speaker} {words}", colour)]]
    # Later rows are indented, so that nobody's text can pass for another's line.
    if kind == "news":
        return [
            [(f"{' ' if n else '·'} {row}", ink.DIM)] for n, row in enumerate(wrap(text, room - 3))
        ]
    first, *rest = wrap(f"{speaker}: {text}", room - 2)
    name = crop(first, width(speaker) + 1)
    rows: list[list[Span]] = [[(name, colour | ink.BOLD), (first[len(name) :], ink.TEXT)]]
    return rows + [[(f" {row}", ink.TEXT)] for row in rest]
