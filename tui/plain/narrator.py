"""Telling one guest what is new since they were last told."""

from collections.abc import Iterator

from engine.link import HallView, View
from engine.rooms.views import ChatLine, RoomView
from engine.text import counted
from tui.pages.chat import sentence
from tui.plain import narration

CATCH_UP_LINES = 3
"""Lines of earlier chat told on coming into a room."""
WARNING = 10
"""Seconds."""


class Narrator:
    """Remembers what it has said."""

    def __init__(self) -> None:
        self._told: View | None = None
        self._warned: float | None = None
        self.facts: list[str] = []
        """All that was true at the last telling."""

    def forget(self) -> None:
        """Next time, tell all the facts again."""
        self.facts = []

    def until_warning(self, view: View, now: float) -> float | None:
        """Seconds until the timer is nearly out, unless there is none or that has been said."""
        ends_at = view.clock.ends_at if isinstance(view, RoomView) and view.clock else None
        return None if ends_at in (None, self._warned) else max((ends_at or 0) - now - WARNING, 0)

    def warning(self, view: View, now: float) -> list[str]:
        if not (isinstance(view, RoomView) and view.clock and self.until_warning(view, now) == 0):
            return []
        self._warned = view.clock.ends_at
        return [f"{counted(round(view.clock.remaining(now)), 'second')} left."]

    def news(self, view: View, *, hidden: bool) -> list[str]:
        before, self._told = self._told, view
        lines: list[str] = []
        if isinstance(view, RoomView):
            same_room = isinstance(before, RoomView) and before.code == view.code
            earlier = before if isinstance(before, RoomView) and same_room else None
            lines += _talk(earlier, view, hidden=hidden)
            if earlier is None:
                self.forget()
        elif not isinstance(before, HallView) and view.question is None:
            lines += narration.rooms(view.rooms)
        facts = narration.facts(view, hidden=hidden)
        known = set(self.facts)
        lines += [fact for fact in facts if fact not in known]
        self.facts = facts
        return lines


def _talk(before: RoomView | None, view: RoomView, *, hidden: bool) -> Iterator[str]:
    if before is None:
        yield from map(_spoken, view.chat[-CATCH_UP_LINES:])
    else:
        # A round's own sentences say its number.
        fresh = _since(before.chat, view.chat)
        yield from (
            _spoken(line)
            for line in fresh
            if not (line.divider and before.play and not before.play.over)
        )
        yield from narration.undone(before, view)
    if not hidden:
        for line in _since(before.whispers if before else (), view.whispers):
            yield f"Private to {view.channel}, {_spoken(line)}"


def _spoken(line: ChatLine) -> str:
    """With "says", so that no name and text together can pass for one of the game's own lines."""
    return f"{line.name} says: {line.text}" if line.kind == "said" else sentence(line)


def _since(seen: tuple[ChatLine, ...], lines: tuple[ChatLine, ...]) -> list[ChatLine]:
    last = seen[-1].number if seen else 0
    return [line for line in lines if line.number > last]
