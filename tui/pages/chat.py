"""The chat: table talk, reactions and announcements, or a team's private lines."""

from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile

from engine.rooms.views import ChatLine, MemberView, RoomView
from tui.pages.context import NARROW, SceneContext
from tui.pages.people import hue
from tui.scene.controls import Spot
from tui.scene.parts import (
    GOLD,
    PRIVATE,
    Box,
    Card,
    Hue,
    Part,
    Shape,
    Span,
    Text,
    bold,
    box,
    column,
    dim,
    pill,
    row,
    text,
)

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


def logged(line: ChatLine) -> str:
    return f"── {line.text.rstrip('.')} ──" if line.divider else sentence(line)


def heard(view: RoomView) -> list[ChatLine]:
    """What people said in whichever chat this seat has now, and the dividers that separate any."""
    return _without_news(view.chat if view.channel is None else view.whispers)


def chat(view: RoomView, context: SceneContext, pinned: Sequence[str] = (), grow: int = 1) -> Card:
    at, team = context.chat_at, view.channel
    newer = 0 if at is None else sum(line.number > at for line in heard(view)[1:])
    hushed = bool(view.you and view.hush and not team)
    tips = context.tips if view.you else ()  # the big screen has its own place for those
    own = (team, view.whispers, tuple(pinned), tips, newer, hushed)
    return _at_table(view.table, *own, context.shape, context.in_browser, grow)


@lru_cache(maxsize=16)
def _at_table(table: RoomView, *rest: Hashable) -> Card:
    """Its game is left out, so that a move doesn't make the chat again."""
    return _chat(table.but(play=None), *rest)


def notes(pinned: Sequence[str]) -> Text | None:
    """Pinned lines by themselves, where they can have a place outside the chat."""
    return text(bold(" ".join(pinned), GOLD), role="pinned", align="centre") if pinned else None


@lru_cache(maxsize=96)
def _chat(
    table: RoomView, team: str | None, whispers: tuple[ChatLine, ...], pinned: tuple[str, ...],
    tips: tuple[str, ...], newer: int, hushed: bool, shape: Shape, in_browser: bool, grow: int,
) -> Card:  # fmt: skip
    said, narrow = table.chat if team is None else whispers, shape in NARROW
    # In a few rows, an announcement or a tip gives way as soon as somebody speaks.
    stale = narrow and table.chat and table.chat[-1].kind != "news"
    news = () if stale else _news(table.chat)[: 2 if shape == "large" else 1]
    tips = () if narrow and said and said[-1].kind != "news" else tips
    feed = _feed(said, newer, table.members, private=bool(team))
    body = column(
        *(text(bold(line, GOLD), role="pinned") for line in pinned),
        *(text(bold(line, GOLD), role="pinned", key="tip", private=bool(team)) for line in tips),
        feed,
        *(text(dim(f"· {line}"), role="said", drop=n) for n, line in enumerate(news[::-1], 1)),
        text(pill(f"↓ {newer} newer", GOLD), align="end") if newer else None,
    )
    title = Span(f"Private: {team} only", PRIVATE) if team else dim("Table talk")
    card = Card((title,), body, loose=True, role="chat", key="chat", action=Spot.CHAT, grow=grow)
    card = card.but(foot=(dim("hush"),) if hushed else (), hue=PRIVATE if team else "")
    titled = team or not (in_browser and narrow and (feed.parts or news or tips))
    return card if titled else card.but(title=(), called="Table talk")


def remark(view: RoomView, context: SceneContext) -> Box:
    """For the big screen: the last thing said in this round, and the latest reactions."""
    recent = _this_round(view.chat)
    parts: list[Part] = [text("", grow=1)]
    if said := next((line for line in recent if line.kind == "said"), None):
        words = text(bold(said.text), role="line", large=1, grow=1)
        parts = [text(pill(said.name, hue(view.member(said.seat or "")))), words]
    reactions = [line for line in recent[:6] if line.kind == "reacted"][:3]
    for n, line in enumerate(reactions, 1):
        face = pill(f"{REACTIONS[line.text][1]} {line.name}", hue(view.member(line.seat or "")))
        parts.append(text(face, key=f"line {line.number}", drop=n))
    return row(*parts, role="remark", key="remark", grow=int(context.large))


def _this_round(said: Sequence[ChatLine]) -> list[ChatLine]:
    """The newest first."""
    return list(takewhile(lambda line: not line.divider, reversed(said)))


def _news(said: Sequence[ChatLine]) -> tuple[str, ...]:
    return tuple(line.text for line in _this_round(said) if line.kind == "news")


def _without_news(said: Sequence[ChatLine]) -> list[ChatLine]:
    lines: list[ChatLine] = []
    for line in said:
        if line.divider and lines and lines[-1].divider:
            lines[-1] = line
        elif line.divider or line.kind != "news":
            lines.append(line)
    return [] if len(lines) == 1 and lines[0].divider else lines


@lru_cache(maxsize=64)
def _feed(
    said: tuple[ChatLine, ...], newer: int, members: tuple[MemberView, ...], *, private: bool
) -> Box:
    hues = {member.seat: hue(member) for member in members}
    shown = _without_news(said)[: -newer or None]
    lines = (_line(each, hues.get(each.seat or "", "dim")) for each in shown)
    return box("feed", *lines, grow=1, private=private)


@lru_cache(maxsize=1024)
def _line(line: ChatLine, hue: Hue) -> Text:
    key = f"line {line.number}"
    if line.kind == "reacted":
        words, face = REACTIONS[line.text]
        return text(pill(face, hue), Span(f" {line.name} {words}", hue), role="line", key=key)
    if line.kind == "news":
        return text(dim(line.text.rstrip(".")), role="rule", key=key)
    return text(bold(f"{line.name}:", hue), f" {line.text}", role="said", key=key)
