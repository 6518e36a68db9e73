"""A finished game in words, for the screens and for line mode."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from engine.audience import Call, best_fan
from engine.model import Seat
from engine.rooms.views import RoomView
from engine.text import counted, listed


class Award(NamedTuple):
    title: str
    to: str
    """Who or what wins it, in a few words that can be set large. May be empty."""
    why: str

    @property
    def text(self) -> str:
        return f"{self.to}, {self.why}" if self.to else self.why


class Feat(NamedTuple):
    """Something that players do, and the title that doing it can earn."""

    title: str
    counts: Counter[Seat]
    why: Callable[[int], str]


class Story(NamedTuple):
    """All that the finale shows."""

    banner: str
    won: bool
    stars: Award | None
    """The MVP, or the winners."""
    honours: Sequence[Award]
    titles: Sequence[Award]
    rounds: Sequence[str]

    def awards(self, view: RoomView) -> list[Award]:
        return [*([self.stars] if self.stars else []), *self.honours, *self.titles, tally(view)]

    def in_brief(self) -> list[Award]:
        """For a screen that can't turn pages. The ceremony has given the reasons."""
        named = (*([self.stars] if self.stars else []), *self.titles, *self.honours)
        return [Award(each.title, "", each.to or each.why) for each in named]

    def sentences(self, view: RoomView) -> list[str]:
        return [self.banner, *(f"{a.title}: {a.text}" for a in self.awards(view)), *self.rounds]


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def titles(view: RoomView, seats: Sequence[Seat], feats: Sequence[Feat]) -> list[Award]:
    """One each. A feat goes first to whoever did it most, and is shared only when it must be."""
    earned: dict[Seat, Award] = {}
    for sharing in range(len(seats) + 1):
        for feat in feats:
            best = max(
                (s for s in seats if s not in earned), key=feat.counts.__getitem__, default=""
            )
            count = feat.counts[best]
            if count and (sharing or count == max(feat.counts.values())):
                earned[best] = Award(feat.title, view.name(best), f"who {feat.why(count)}.")
    idle = "who is still waiting for a chance to shine."
    return [earned.get(seat) or Award("The Dark Horse", view.name(seat), idle) for seat in seats]


def audience_award(view: RoomView, rounds: Iterable[Sequence[Call]]) -> list[Award]:
    if not (fan := best_fan(rounds)):
        return []
    why = f"right in {fan.right} of {counted(fan.calls, 'round')}."
    return [Award("Best of the audience", view.name(fan.seat), why)]


def audience_line(view: RoomView, calls: Sequence[Call]) -> str:
    right = [call.seat for call in calls if call.right]
    names = f": {view.names(right)}" if 0 < len(right) <= 3 else ""
    return f"In the audience, {len(right)} of {len(calls)} got it{names}."


def tally(view: RoomView) -> Award:
    parts = [f"{counted(view.games_played, 'game')} played."]
    for wins in sorted({m.wins for m in view.members if m.wins}, reverse=True):
        parts.append(f"{listed(m.name for m in view.members if m.wins == wins)} won {times(wins)}.")
    for mvps in sorted({m.mvps for m in view.members if m.mvps}, reverse=True):
        names = listed(m.name for m in view.members if m.mvps == mvps)
        parts.append(f"Richest winner {times(mvps)}: {names}.")
    return Award("Tonight", "", " ".join(parts))
