"""What a table and each newcomer have yet to be told, and the time that telling takes."""

from collections.abc import Callable

from engine.model import Seat
from engine.rooms._rules.state import Room
from engine.rooms.views import LESSON_SECONDS

_LESSON = "lesson"
_LOOK_UP = "The big screen is showing how to play. Watch it first, or go ahead."


def tips(room: Room) -> Callable[[Seat | None], tuple[str, ...]]:
    """A rule is new to the table until it has come up, and to anyone who came in since."""
    if room.lesson_ends is not None:
        return lambda seat: (_LOOK_UP,) if seat else ()
    told = [(room.taught.get(topic, 0), tip) for topic, tip in _tips(room).items()]

    def new_to(seat: Seat | None) -> tuple[str, ...]:
        arrival = int(seat.removeprefix("s")) if seat else 1  # seats are numbered as they are made
        return tuple([tip for seats, tip in told if seats < arrival])

    return new_to


def end_lesson(room: Room) -> Room:
    return room.but(lesson_ends=None)


def settle(before: Room, room: Room, now: float) -> Room:
    if room.phase != before.phase and before.lesson_ends is None:
        room = _having_taught(room, *_tips(before))
    if room.running and not before.running and _name(room, _LESSON) not in room.taught:
        room = _having_taught(room, _name(room, _LESSON))
        return room.but(lesson_ends=now + LESSON_SECONDS if _is_watched(room) else None)
    if room.lesson_ends is not None and (now >= room.lesson_ends or _has_news(room)):
        return end_lesson(room)
    return room


def time_taken(room: Room, now: float) -> float:
    """Seconds for which the big screen is still teaching or dealing. A timer allows for them."""
    lesson = max((room.lesson_ends or now) - now, 0)
    return lesson + (room.rules.dealing_time(room.play) if _is_watched(room) else 0)


def _tips(room: Room) -> dict[str, str]:
    by_topic = room.rules.tips(room.play) if room.running else {}
    return {_name(room, topic): tip for topic, tip in by_topic.items()}


def _name(room: Room, topic: str) -> str:
    return f"{room.game} {topic}"


def _having_taught(room: Room, *topics: str) -> Room:
    return room.but(taught=room.taught | dict.fromkeys(topics, room.seats_made))


def _is_watched(room: Room) -> bool:
    return any(screen.connection for screen in room.screens)


def _has_news(room: Room) -> bool:
    """Computer players don't wait for the lesson, and it mustn't cover what they bring about."""
    game = room.rules.recap(room.play, room.presence()) if room.running else None
    return not room.running or bool(game and game.rounds)
