"""Who may have a seat that is already somebody's.

A key or a rejoin code is proof. Anyone else asks, and the leader decides.
"""

import hashlib
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from engine.game import Context
from engine.model import Refused, refuse
from engine.rooms._rules import membership
from engine.rooms._rules.state import Credentials, Member, Room


class Claim(NamedTuple):
    """A seat that a guest has some right to."""

    room: Room
    member: Member


def by_key(rooms: Iterable[Room], person: str | None) -> list[Claim]:
    """This person's seats: those that are free first, and then the latest."""
    claims = [each for each in _latest_first(rooms) if person and each.member.person == person]
    return sorted(claims, key=lambda each: not each.member.away)


def needs_no_question(claims: list[Claim]) -> bool:
    """None is in use, and no room has two of them, as it would for friends on one login."""
    free = all(each.member.away for each in claims)
    return free and len({each.room.code for each in claims}) == len(claims)


def digest(text: str) -> str:
    """What a room keeps of a key, an address or a code."""
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def code_hash(code: str) -> str:
    """The same however the rejoin code was typed."""
    return digest("".join(filter(str.isalnum, code)).upper())


def by_code(rooms: Iterable[Room], code: str) -> Claim | None:
    return next((each for each in _latest_first(rooms) if code in each.member.codes), None)


def by_name(room: Room, name: str) -> Member | None:
    """The seat that a guest of this name might have dropped out of."""
    owner = membership.named(room, name)
    return owner if owner and owner.away else None


def is_likely_owner(seat: Member, address: str) -> bool:
    """The seat had no key to come back with, and this is where it was played from."""
    return not seat.has_key and seat.has_address(address)


def goes_unasked(room: Room, seat: Member, address: str) -> bool:
    """With nobody there to ask, a name and an address are enough."""
    return all(member.asker for member in room.people) and is_likely_owner(seat, address)


def ask(room: Room, guest: Credentials, context: Context) -> Room:
    """Let a guest in only to ask for the seat that has their name."""
    refuse(membership.ban_problem(room, guest))
    if not (owner := by_name(room, guest.name)):
        raise Refused("That seat isn't free to ask for.")
    names = (f"{owner.name} (asking{f' {n}' if n > 1 else ''})" for n in count(1))
    room, member = membership.new_member(
        room, next(n for n in names if not membership.named(room, n))
    )
    context.news.append(f"Someone says that they are {owner.name}, and asks for their seat.")
    member = membership.held_by(member, guest)
    return room.with_member(
        member.but(
            person=guest.person,
            by_cookie=guest.by_cookie,
            playing=False,
            wants=owner.seat,
            asker=True,
        )
    )


def admit_problem(room: Room, asker: Member) -> str | None:
    """Why whoever leads now may not give this guest the seat that they want."""
    assert asker.wants is not None
    if asker.left_this_round:
        return "They had another seat in this round. They can have this one in the next."
    guarded = asker.wants == room.leader or membership.is_minded(room)
    if guarded and not is_likely_owner(room.members[asker.wants], asker.address):
        return "You are only standing in, and that seat needs its key, its code or its address."
    return None


def admit(room: Room, asker: Member, context: Context) -> Room:
    """Give a guest the seat that they asked for. Its old key and codes stop working."""
    assert asker.wants is not None
    owner = room.members[asker.wants]
    if owner.person not in (None, asker.person):
        room = membership.without_words_by(room, owner.seat)
    room = membership.without(room, asker.seat)
    context.news.append(
        f"{owner.name} is let back in."
        if asker.asker
        else f"{asker.name} takes the seat of {owner.name}."
    )
    return room.with_member(
        membership.held_by(
            owner.but(person=asker.person, by_cookie=asker.by_cookie, codes=()), asker
        )
    )


def turn_down(room: Room, asker: Member) -> Room:
    return (
        membership.without(room, asker.seat)
        if asker.asker
        else room.changing(asker.seat, wants=None)
    )


def settle(room: Room, context: Context) -> Room:
    """End the requests that need no answer any more."""
    for seat in [member.seat for member in room.members.values() if member.wants]:
        asker = room.members[seat]
        wanted = room.members.get(asker.wants or "")
        if asker.away or wanted is None or not wanted.away:
            room = turn_down(room, asker)
        elif asker.asker and goes_unasked(room, wanted, asker.address):
            room = admit(room, asker, context)
    return room


def _latest_first(rooms: Iterable[Room]) -> list[Claim]:
    ordered = sorted(rooms, key=lambda room: -room.touched)
    return [Claim(room, member) for room in ordered for member in room.members.values()]
