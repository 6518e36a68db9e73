"""Telling one guest what is new since they were last told."""

from collections.abc import Iterator

from engine.link import HallView, View
from engine.rooms.views import ChatLine, RoomView
from tui.pages.chat import sentence
from tui.plain import narration

CATCH_UP_LINES = 3
"""Lines of earlier chat told on coming into a room."""


class Narrator:
    """Remembers what it has said."""

    def __init__(self) -> None:
        self._told: View | None = None
        self.facts: list[str] = []
        """All that was true at the last telling."""

    def forget(self) -> None:
        """Next time, tell all the facts again."""
        self.facts = []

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
        lines += [fact for fact in facts if fact not in self.facts]
        self.facts = facts
        return lines


def _talk(before: RoomView | None, view: RoomView, *, hidden: bool) -> Iterator[str]:
    if before is None:
        yield from map(_spoken, view.chat[-CATCH_UP_LINES:])
    else:
        yield from map(_spoken, _since(before.chat, view.chat))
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
