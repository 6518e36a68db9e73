"""The chat panel: table talk, reactions and announcements, or a team's private lines."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from engine.rooms.views import ChatLine, RoomView
from tui.pages.frame import Frame
from tui.pages.people import hue
from tui.toolkit import ink, pixels
from tui.toolkit.canvas import REST, Area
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
_BOXED = 5
"""The rows that the chat needs before it is given a frame."""


def sentence(line: ChatLine) -> str:
    if line.kind == "reacted":
        return f"{line.name} {REACTIONS[line.text][0]}."
    return f"{line.name}: {line.text}" if line.kind == "said" else line.text


def logged(line: ChatLine) -> str:
    return f"── {line.text.rstrip('.')} ──" if line.divider else sentence(line)


_Line = tuple[str, str, str, int]
"""Kind, name, text and hue."""


def heard(view: RoomView) -> list[ChatLine]:
    """What people said in whichever chat this seat has now, and the dividers that separate any."""
    lines: list[ChatLine] = []
    for line in view.chat if view.channel is None else view.whispers:
        if line.divider and lines and lines[-1].divider:
            lines[-1] = line
        elif line.divider or line.kind != "news":
            lines.append(line)
    return [] if len(lines) == 1 and lines[0].divider else lines


def housekeeping(view: RoomView) -> list[str]:
    """The announcements since this round began."""
    news = takewhile(lambda line: not line.divider, reversed(view.chat))
    return [line.text for line in news if line.kind == "news"][::-1]


def paint_chat(area: Area, view: RoomView, frame: Frame, pinned: Sequence[Span] = ()) -> None:
    """Pinned lines, then the newest talk that fits, and last the latest announcement."""
    said = [] if frame.hidden and view.channel else heard(view)
    newer = 0 if frame.chat_at is None else sum(line.number > frame.chat_at for line in said[1:])
    end = len(said) - newer
    hues = {member.seat: hue(member) for member in view.members}
    lines = [
        (line.kind, line.name, line.text, hues.get(line.seat or "", ink.DIM))
        for line in said[max(end - area.height, 0) : end]
    ]
    # In a few rows, an announcement gives way as soon as somebody speaks.
    stale = area.height < _BOXED and view.chat and view.chat[-1].kind != "news"
    news = () if stale else tuple(housekeeping(view)[-2 if area.height > 9 else -1 :])
    _paint_lines(area, tuple(lines), tuple(pinned), news, view.channel)
    if newer:
        area.right(area.height - 1, (f" ↓ {newer} newer ", ink.pill(ink.GOLD)))


def mark_hush(area: Area, view: RoomView, frame: Frame) -> None:
    """On the edge of a painted chat, for a player who may not talk in it."""
    if view.hush is None or view.channel or frame.chat_at is not None:
        return
    if (box := area.canvas.area_of(Spot.CHAT)) and box.height >= _BOXED:
        box.foot(("hush", ink.DIM))


def paint_remark(area: Area, view: RoomView) -> None:
    """For the big screen: the last thing said in this round, and the latest reactions."""
    recent = list(takewhile(lambda line: not line.divider, reversed(view.chat)))
    faces = [
        (f" {REACTIONS[line.text][1]} {line.name} ", ink.pill(hue(view.member(line.seat or ""))))
        for line in [each for each in recent[:6] if each.kind == "reacted"][: area.width // 36]
    ]
    words = area.part(1, 0, area.right(0, *(s for face in faces for s in (face, (" ", 0)))) - 2)
    if said := next((line for line in recent if line.kind == "said"), None):
        name = (f" {said.name} ", ink.pill(hue(view.member(said.seat or ""))))
        words = words.part(words.put(0, 0, *name) + 1, 0)
        if not pixels.shout(words, said.text, ink.TEXT, least=pixels.NARROW):
            words.text(said.text, ink.TEXT | ink.BOLD)


@panel
def _paint_lines(
    area: Area,
    lines: tuple[_Line, ...],
    pinned: tuple[Span, ...],
    news: tuple[str, ...],
    channel: str | None,
) -> None:
    title = (f"Private: {channel} only", ink.PRIVATE) if channel else ("Table talk", ink.DIM)
    area.on_click(Spot.CHAT, "talk")
    if area.height >= _BOXED:
        area = area.box(title, edge=ink.PRIVATE if channel else ink.LINE)
    elif channel:
        pinned = (title, *pinned)
    for text, style in pinned:
        area = area.part(0, area.text(text, style))
    notes = [row for text in news for row in _rows(("note", "", text, 0), area.width)]
    area, foot = area.rows(REST, min(len(notes), area.height))
    for y, row in enumerate(notes):
        foot.spans(0, y, row)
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
    if kind == "news":
        return [[("── ", ink.LINE), (text.rstrip("."), ink.DIM), (" ".ljust(room, "─"), ink.LINE)]]
    # Later rows are indented, so that nobody's text can pass for another's line.
    if kind == "note":
        return [
            [(f"{' ' if n else '·'} {row}", ink.DIM)] for n, row in enumerate(wrap(text, room - 3))
        ]
    first, *rest = wrap(f"{speaker}: {text}", room - 2)
    name = crop(first, width(speaker) + 1)
    rows: list[list[Span]] = [[(name, colour | ink.BOLD), (first[len(name) :], ink.TEXT)]]
    return rows + [[(f" {row}", ink.TEXT)] for row in rest]
