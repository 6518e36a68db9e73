"""The family switch: which words get into a room, and what becomes of those already there."""

from functools import lru_cache
from itertools import count
from typing import Any

from engine.cards.dealer import WriteIn
from engine.model import Frozen, Refused
from engine.rooms._rules.state import Member, Room, with_news
from engine.rooms.actions import Action, AddPack, Play, RemovePack, Set
from engine.rooms.views import ChatLine
from engine.text import fold
from engine.words import rude

REFUSAL = "This is a family room, and that has a rude word in it. Try another way to put it."
BLEEP = "beep"

is_rude = lru_cache(maxsize=8192)(rude.is_rude)
"""Names and write-ins are looked at on every change."""


def bars(room: Room, *texts: str) -> bool:
    return room.family and any(map(is_rude, texts))


def allows(room: Room, card: WriteIn) -> bool:
    return not bars(room, *card.card.texts)


def checked(room: Room, me: Member, action: Action) -> Action:
    """Every text in any action, so that no game has to remember it."""
    # A setting's words are there already, and a pack's are checked as it is read.
    if not room.family or isinstance(action, Set | AddPack | RemovePack):
        return action
    bleeped: Action = _bleeped(action)
    if bleeped == action:
        return action
    if me.computer:  # which can't read a refusal, and would say the same again
        return bleeped
    if isinstance(action, Play) and (blank := action.move.unshown()):
        return action.but(move=blank)
    raise Refused(REFUSAL)


def settle(before: Room, room: Room) -> Room:
    """Rude talk goes as the switch is turned on. A rude name is put by until it is off again."""
    if not room.family:
        return room
    for member in room.members.values():
        if is_rude(member.name):
            taken = {fold(each.name) for each in room.members.values()}
            alias = next(name for n in count(1) if (name := f"player {n}") not in taken)
            room = room.changing(member.seat, name=alias, withheld=member.name)
            room = with_news(room, f"A name wasn't for a family room, so its owner is {alias}.")
    if not (before.family and before.members is room.members):
        whispers = {channel: _polite(lines) for channel, lines in room.whispers.items()}
        room = room.but(chat=_polite(room.chat), whispers=whispers)
    return room


def _polite(lines: tuple[ChatLine, ...]) -> tuple[ChatLine, ...]:
    """A line keeps its place, as the next takes its number from it."""
    gone = {"kind": "news", "text": "A rude line was removed.", "seat": None, "name": ""}
    return tuple(
        each.but(**gone) if is_rude(each.name) or is_rude(each.text) else each for each in lines
    )


def _bleeped(value: Any) -> Any:
    match value:
        case str():
            return BLEEP if rude.is_rude(value) else value
        case tuple():
            return tuple(map(_bleeped, value))
        case Frozen():
            return value.but(**{name: _bleeped(each) for name, each in vars(value).items()})
    return value
