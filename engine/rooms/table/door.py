"""Coming into a room, dropping out, coming back, and leaving."""

from itertools import count

from engine.game import Moment
from engine.model import Refused, Seat, refuse
from engine.rooms.actions import MAX_NAME
from engine.rooms.table.settings import LOCKED
from engine.rooms.table.state import Guest, Member, Room
from engine.text import fold

MAX_MEMBERS = 64
CODES_KEPT = 3
"""Each connection gets a new rejoin code. This many recent ones work, and always the first."""

BOT_NAMES = (
    "Beep", "Cog", "Dot", "Fizz", "Gizmo", "Hex", "Jolt", "Kilo", "Nano", "Pixel", "Rivet",
    "Servo", "Tock", "Volt",
)  # fmt: skip


def name_problem(name: str, room: Room | None = None, seat: Seat | None = None) -> str | None:
    if not name or fold(name) in ("yourname", "you"):
        return "Choose a name that your friends will know."
    if len(name) > MAX_NAME:
        return f"A name has at most {MAX_NAME} characters."
    owner = named(room, name) if room else None
    return f"Someone in the room is called {name}." if owner and owner.seat != seat else None


def named(room: Room, name: str) -> Member | None:
    members = room.members.values()
    return next(
        (m for m in members if fold(name) in (fold(m.name), fold(m.withheld or m.name))), None
    )


def entry_problem(room: Room, guest: Guest, *, asking: bool = False) -> str | None:
    """A lock doesn't keep out someone who has come only to ask for their old seat."""
    if guest.mark in room.banned:
        return f"You are banned from room {room.code}."
    return f"Room {room.code} is locked." if LOCKED.is_on(room.choices) and not asking else None


def seat_problem(room: Room) -> str | None:
    full = len(room.players) >= room.rules.max_seats
    return f"All {room.rules.max_seats} seats are taken." if full else None


def enter(
    room: Room, guest: Guest, at: Moment, *, watch: bool, asks_for: Seat | None = None
) -> Room:
    refuse(
        entry_problem(room, guest, asking=asks_for is not None) or name_problem(guest.name, room)
    )
    stranger = room.running and room.acting_leader is None
    room, member = _new_member(room, guest.name, _former_seat(room, guest))
    playing = not watch and not seat_problem(room)
    member = _held_by(member, guest).but(
        person=guest.person, playing=playing, stranger=stranger, wants=asks_for
    )
    if room.talk(None).sealed:
        alias = next(name for n in count(1) if not named(room, name := f"newcomer {n}"))
        member = member.but(name=alias, withheld=member.name)
    doing = f"asks for the seat of {room.members[asks_for].name}" if asks_for else "is watching"
    at.news.append(f"{member.name} {'joins' if playing else doing}.")
    return room.with_member(member).but(leader=room.leader or member.seat)


def add_bot(room: Room, at: Moment, team: int | None = None) -> Room:
    names = (f"{name}{lap if lap > 1 else ''}" for lap in count(1) for name in BOT_NAMES)
    room, member = _new_member(room, next(name for name in names if not named(room, name)))
    at.news.append(f"{member.name}, a computer player, joins.")
    return room.with_member(member.but(bot=True, team=team))


def come_back(room: Room, seat: Seat, guest: Guest) -> Room:
    """Put a guest in a seat. The caller has proof that it is theirs.

    It stays with the key that it had: the one in use may be a friend's, on a borrowed laptop.
    """
    return room.with_member(_held_by(room.members[seat], guest))


def drop(room: Room, seat: Seat) -> Room:
    """A seat is kept for whoever drops out, unless they had come only to ask for another."""
    member = room.members[seat]
    if member.wants and not member.playing and seat != room.leader:
        return _without(room, seat)
    return room.changing(seat, connection=None)


def admit(room: Room, seat: Seat, at: Moment) -> Room:
    """Give a guest the seat that they asked for. Its old key and codes stop working."""
    asker = room.members[seat]
    assert asker.wants is not None
    room = _without(room, seat).changing(
        asker.wants,
        connection=asker.connection,
        person=asker.person,
        codes=asker.codes,
        mark=asker.mark,
        out=False,
        stand_in=False,
    )
    at.news.append(f"{asker.name} takes the seat of {room.members[asker.wants].name}.")
    return room


def stand(room: Room, seat: Seat) -> Room:
    room = room.changing(seat, playing=False, team=None, out=False, stand_in=False)
    return room.but(play=room.rules.leave(room.play, seat)) if room.play else room


def leave(room: Room, seat: Seat) -> Room:
    member = room.members[seat]
    record = Member(seat=seat, name=member.name, badge=member.badge, bot=member.bot)
    record = record.but(person=member.person, muted=member.muted)
    former = list({**room.former, seat: record}.items())[-MAX_MEMBERS:]
    return _without(room, seat).but(former=dict(former))


def _without(room: Room, seat: Seat) -> Room:
    room = stand(room, seat)
    room = room.but(members={s: member for s, member in room.members.items() if s != seat})
    if room.leader != seat:
        return room
    people = [member for member in room.members.values() if not member.bot]
    heir = room.acting_leader or (min(people, key=lambda m: m.stranger).seat if people else None)
    return room.but(leader=heir)


def _former_seat(room: Room, guest: Guest) -> Seat | None:
    """The seat that this guest gave up, so that leaving and joining again gains them nothing."""
    for member in reversed(room.former.values()):
        same = (
            member.person == guest.person
            if member.person
            else fold(member.name) == fold(guest.name)
        )
        if same and not member.bot:
            return member.seat
    return None


def _new_member(room: Room, name: str, seat: Seat | None = None) -> tuple[Room, Member]:
    if len(room.members) >= MAX_MEMBERS:
        gone = [
            m.seat
            for m in room.members.values()
            if m.away and not m.playing and m.seat != room.leader
        ]
        if not gone:
            raise Refused(f"Room {room.code} is full.")
        room = _without(room, gone[0])
    muted = seat is not None and room.former[seat].muted
    if seat is None:
        room = room.but(seats_made=room.seats_made + 1)
        seat = f"s{room.seats_made}"
    worn = {member.badge for member in room.members.values()}
    badge = next(number for number in count() if number not in worn)
    room = room.but(former={s: member for s, member in room.former.items() if s != seat})
    return room, Member(seat=seat, name=name, badge=badge, muted=muted)


def _held_by(member: Member, guest: Guest) -> Member:
    return member.but(
        connection=guest.connection,
        codes=tuple(dict.fromkeys([*member.codes[:1], *member.codes[-CODES_KEPT:], *guest.codes])),
        mark=guest.mark,
        out=False,
        stand_in=False,
    )
