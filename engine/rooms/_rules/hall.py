"""A guest's way from the room list into a room: their name, and which seat is theirs."""

from typing import NamedTuple

from engine.link import (
    Enter,
    GiveName,
    HallAction,
    HeldSeat,
    NameNeeded,
    New,
    Rejoin,
    Reply,
    WhichSeat,
)
from engine.model import Refused, refuse
from engine.rooms._rules import claims, membership
from engine.rooms._rules.claims import Claim
from engine.rooms._rules.rooms import Rooms
from engine.rooms._rules.state import Credentials, Room

MAX_SEATS_OFFERED = 9


class NoSuchRoom(Refused):
    """A wrong guess at a room's code, which the host counts."""


class NoSuchSeat(Refused):
    """A wrong guess at a rejoin code, which the host counts."""


class Place(NamedTuple):
    """The room that a guest has gone into."""

    code: str
    tv: bool = False


class Hall:
    """Does what one guest asks for, or asks what must be known first."""

    def __init__(self, rooms: Rooms, guest: Credentials) -> None:
        self.guest = guest
        self.question: NameNeeded | WhichSeat | None = None
        self._rooms = rooms
        self._pending: New | Enter | None = None
        self._offered: list[Claim] = []
        self._someone_else = False

    def arrive(self, now: float) -> Place | None:
        """With nothing asked for, a guest goes back to the seat that they have."""
        if seats := self._own_seats(None):
            return self._reclaim(seats, now)
        if problem := membership.name_problem(self.guest.name):
            self.question = NameNeeded(why=problem)
        return None

    def act(self, action: HallAction, now: float) -> Place | None:
        match action:
            case GiveName():
                refuse(membership.name_problem(action.name))
                self.rename(action.name)
            case Reply():
                return self._reply(action, now)
            case Rejoin():
                return self._rejoin(action.code, now)
            case New() | Enter():
                # Naming a room instead of answering means "as another player".
                self._someone_else |= isinstance(self.question, WhichSeat)
                self._pending = action
        return self._carry_on(now)

    def rename(self, name: str) -> None:
        self.guest = self.guest.but(name=name)

    def start_again(self) -> None:
        self.question = self._pending = None
        self._offered, self._someone_else = [], False

    def _carry_on(self, now: float) -> Place | None:
        action, self.question = self._pending, None
        if isinstance(action, Enter):
            return self._enter(self._find(action.code), action, now)
        if action is None:
            return None
        if problem := membership.name_problem(self.guest.name):
            self.question = NameNeeded(why=problem)
            return None
        return Place(self._rooms.open(action.game, self.guest, now))

    def _enter(self, room: Room, action: Enter, now: float) -> Place | None:
        guest = self.guest
        if action.verb != "tv" and (seats := self._own_seats(room)):
            return self._reclaim(seats, now)
        refuse(membership.ban_problem(room, guest))
        if action.verb == "tv":
            refuse(membership.lock_problem(room))
            return Place(room.code, tv=True)
        owner = claims.by_name(room, guest.name)
        if owner and action.verb == "join" and claims.goes_unasked(room, owner, guest.address):
            self._rooms.ask(room.code, guest, now)
        elif question := _about_name(room, guest.name):
            self.question = question
            return None
        else:
            self._rooms.enter(room.code, guest, now, watch=action.verb == "watch")
        return Place(room.code)

    def _reply(self, reply: Reply, now: float) -> Place | None:
        match reply.verb, self.question, self._pending:
            case "cancel", _, _:
                self.start_again()
                return None
            case "another", WhichSeat(), _:
                self._someone_else = True
                return self._carry_on(now)
            case "move", WhichSeat(), _ if 1 <= reply.number <= len(self._offered):
                offered_in, offered = self._offered[reply.number - 1]
                room = self._rooms.room(offered_in.code)
                member = room.members.get(offered.seat)
                if member is None or member.person != self.guest.person:
                    raise Refused("That seat has gone.")
                return self._take(Claim(room, member), now)
            case "ask", NameNeeded(may_ask=True), Enter(code=code):
                room = self._find(code)
                self._rooms.ask(room.code, self.guest, now)
                return Place(room.code)
        raise Refused("That isn't one of the choices.")

    def _rejoin(self, typed: str, now: float) -> Place:
        code = claims.code_hash(typed)
        if not (claim := claims.by_code(self._rooms.by_code.values(), code)):
            raise NoSuchSeat("No seat has that rejoin code.")
        self.guest = self.guest.but(codes=(code, self.guest.codes[-1]))
        return self._take(claim, now)

    def _find(self, code: str) -> Room:
        if room := self._rooms.by_code.get(code.upper()):
            return room
        self._pending = None
        raise NoSuchRoom("There is no room with that code.")

    def _own_seats(self, room: Room | None) -> list[Claim]:
        rooms = [room] if room else self._rooms.by_code.values()
        return [] if self._someone_else else claims.by_key(rooms, self.guest.person)

    def _reclaim(self, seats: list[Claim], now: float) -> Place | None:
        if claims.needs_no_question(seats):
            return self._take(seats[0], now)
        self._offered = seats[:MAX_SEATS_OFFERED]
        self.question = WhichSeat(
            seats=tuple(
                HeldSeat(room=room.code, name=member.name, connected=not member.away)
                for room, member in self._offered
            )
        )
        return None

    def _take(self, claim: Claim, now: float) -> Place:
        self.rename(claim.member.name)
        self._rooms.come_back(claim.room.code, claim.member.seat, self.guest, now)
        return Place(claim.room.code)


def _about_name(room: Room, name: str) -> NameNeeded | None:
    """A locked room says nothing of names, unless that helps one of its players back in."""
    if claims.by_name(room, name):
        return NameNeeded(why=f"Someone in the room is called {name}, and is away.", may_ask=True)
    if not room.locked:
        problem = membership.name_problem(name, room)
        return NameNeeded(why=problem) if problem else None
    if any(member.away for member in room.players):
        locked = membership.lock_problem(room)
        return NameNeeded(why=f"{locked} If you had a seat there, give the name that you had.")
    return None
