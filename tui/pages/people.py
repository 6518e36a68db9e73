"""How people are shown: a colour and a symbol each, so that colour never stands alone."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.model import Seat
from engine.rooms.views import MemberView, RoomView
from engine.text import counted, listed
from tui.toolkit import ink
from tui.toolkit.cells import shorten
from tui.toolkit.ink import Span

_SYMBOLS = "●▲■◆★♥♣♠▼✚♪☼§"
_HUES = (ink.BLUE, ink.ORANGE, ink.GREEN, ink.PINK, ink.YELLOW, ink.CYAN, ink.RED, ink.ACCENT)
_TEAMS = (
    ("♥", ink.RED), ("●", ink.BLUE), ("★", ink.YELLOW), ("♣", ink.GREEN), ("◆", ink.PINK),
    ("■", ink.WHITE),
)  # fmt: skip


class Badge(NamedTuple):
    """A member as plain values, which are quick to look a panel up by."""

    name: str
    symbol: str
    hue: int
    presence: str

    def tag(self, room: int = 34) -> Span:
        return shorten(f"{self.symbol} {self.name}", room), self.hue


def badge(member: MemberView) -> Badge:
    return Badge(member.name, symbol(member), hue(member), presence(member))


def hue(member: MemberView) -> int:
    return team_hue(member.team) if member.team else _HUES[member.badge % len(_HUES)]


def symbol(member: MemberView) -> str:
    return team_symbol(member.team) if member.team else _SYMBOLS[member.badge % len(_SYMBOLS)]


def team_symbol(team: int) -> str:
    return _TEAMS[team - 1][0]


def team_hue(team: int) -> int:
    return _TEAMS[team - 1][1]


def tag(member: MemberView, room: int = 34) -> Span:
    """Symbol and name."""
    return badge(member).tag(room)


def presence(member: MemberView) -> str:
    if member.computer:
        return "stand-in" if member.away else "bot"
    return "out" if member.out else "away" if member.away else ""


def short_names(view: RoomView, seats: Sequence[Seat]) -> str:
    """Some names, short enough for the prompt, with those who are away first and marked."""
    members = sorted(map(view.member, seats), key=lambda each: presence(each) != "away")
    names = [m.name + (" (away)" if presence(m) == "away" else "") for m in members]
    return listed(names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} more"])


def describe(view: RoomView, member: MemberView) -> str:
    state = presence(member)
    notes = {
        "you": member.seat == view.you,
        "leader": member.seat == view.leader,
        "computer player" if state == "bot" else state: state,
        "watching": not member.playing,
        "muted": member.muted,
        f"asks for the seat of {view.name(member.wants or '')}": member.wants,
        counted(member.wins, "win"): member.wins,
    }
    shown = ", ".join(note for note, holds in notes.items() if holds)
    return f"{member.name} ({shown})" if shown else member.name
