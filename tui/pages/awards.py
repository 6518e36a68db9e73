"""A finished game in words, for the screens and for line mode."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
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


class Place(NamedTuple):
    """A step of the podium. Those who tied share it."""

    names: str
    score: str


class Quote(NamedTuple):
    """The best thing that was said or written."""

    title: str
    words: str
    by: str


class Story(NamedTuple):
    """All that the finale shows."""

    banner: str
    won: bool
    stars: Award | None
    """The MVP, or the winners."""
    honours: Sequence[Award]
    titles: Sequence[Award]
    rounds: Sequence[str]
    podium: Sequence[Place] = ()
    quote: Quote | None = None

    def awards(self, view: RoomView) -> list[Award]:
        stars = [self.stars] if self.stars else []
        return [*stars, *self.honours, *self.titles, tally(view), *record(view.record)]

    def in_brief(self) -> list[Award]:
        """For a screen that can't turn pages. The ceremony has given the reasons."""
        named = (*([self.stars] if self.stars else []), *self.titles, *self.honours)
        return [Award(each.title, "", each.to or each.why) for each in named]

    def sentences(self, view: RoomView) -> list[str]:
        return [self.banner, *(f"{a.title}: {a.text}" for a in self.awards(view)), *self.rounds]


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def titles(view: RoomView, seats: Sequence[Seat], feats: Sequence[Feat]) -> list[Award]:
    """A title goes only to someone who did its feat most, and nobody gets two."""
    earned: dict[Seat, Award] = {}
    for feat in feats:
        most = max(feat.counts.values(), default=0)
        best = [s for s in seats if s not in earned and most and feat.counts[s] == most]
        if best:
            earned[best[0]] = Award(feat.title, view.name(best[0]), f"who {feat.why(most)}.")
    return [earned[seat] for seat in seats if seat in earned]


def podium(scores: Mapping[str, int], worded: Callable[[int], str]) -> list[Place]:
    """The three best scores that are more than nothing."""
    best = sorted({score for score in scores.values() if score}, reverse=True)[:3]
    return [Place(listed(n for n in scores if scores[n] == each), worded(each)) for each in best]


def audience_award(view: RoomView, rounds: Iterable[Sequence[Call]]) -> list[Award]:
    if not (fan := best_fan(rounds)):
        return []
    why = f"right in {fan.right} of {counted(fan.calls, 'round')}."
    return [Award("Best of the audience", view.name(fan.seat), why)]


def audience_line(view: RoomView, calls: Sequence[Call]) -> str:
    right = [call.seat for call in calls if call.right]
    names = f": {view.names(right)}" if 0 < len(right) <= 3 else ""
    return f"In the audience, {len(right)} of {len(calls)} got it{names}."


def record(lines: Sequence[str]) -> list[Award]:
    return [Award("The record", "", " ".join(lines))] if lines else []


def tally(view: RoomView) -> Award:
    games = view.games_played
    parts = [f"{counted(games, 'game')} played." if games else "No round has been played yet."]
    for wins in sorted({m.wins for m in view.members if m.wins}, reverse=True):
        parts.append(f"{listed(m.name for m in view.members if m.wins == wins)} won {times(wins)}.")
    for mvps in sorted({m.mvps for m in view.members if m.mvps}, reverse=True):
        names = listed(m.name for m in view.members if m.mvps == mvps)
        parts.append(f"Richest winner {times(mvps)}: {names}.")
    return Award("Tonight", "", " ".join(parts))
