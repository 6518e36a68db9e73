"""One connection's stay: in the hall, in a seat, or as a big screen. It is the front end's Link."""

import secrets
from collections.abc import Callable

from engine.link import (
    Enter,
    GiveName,
    HallAction,
    HallView,
    HeldSeat,
    NameNeeded,
    New,
    Rejoin,
    Reply,
    View,
    WhichSeat,
)  # fmt: skip
from engine.model import Refused, Seat, refuse
from engine.rooms.actions import (
    MAX_NAME,
    Action,
    Ask,
    GoFirst,
    Leave,
    Pause,
    React,
    Rename,
    Say,
    Sit,
)
from engine.rooms.table import door
from engine.rooms.table.state import Guest, Member, Room
from engine.rooms.views import Listing
from engine.text import clean
from sshd import limits
from sshd.host import Host
from sshd.identity import Identity, code_hash, new_rejoin_code

_NOISY = (Say, React, Rename, Pause, Sit, Ask, GoFirst)


class Visit:
    def __init__(self, host: Host, identity: Identity) -> None:
        self.identity = identity
        self.rejoin_code = new_rejoin_code()
        self._codes: tuple[str, ...] = (code_hash(self.rejoin_code),)
        self._host = host
        self._house = host.house
        self._id = secrets.token_hex(8)
        self._name = clean(identity.login)
        self._room: str | None = None
        self._tv = False
        self._question: NameNeeded | WhichSeat | None = None
        self._pending: New | Enter | None = None
        self._offered: list[tuple[Room, Member]] = []
        self._someone_else = False
        self._notice = ""
        self._chat = limits.Allowance(limits.CHAT)
        self._doors = limits.Allowance(limits.COMINGS_AND_GOINGS)
        self._on_change: Callable[[], None] = lambda: None
        self._view: View = self._look()
        host.watch(self, None)

    def view(self) -> View:
        return self._view

    def rooms(self) -> tuple[Listing, ...]:
        return self._host.listings()

    def subscribe(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change

    def send(self, action: Action | HallAction) -> None:
        if self._host.closing:
            raise Refused("The host is stopping.")
        try:
            if isinstance(action, HallAction):
                self._in_hall(action)
            else:
                self._in_room(action)
        finally:
            self.refresh()

    def arrive(self, command: HallAction | None) -> None:
        """Carry out the first command. With none, go back to the seat that this person has."""
        try:
            if command:
                self._in_hall(command)
            elif not self._reclaim(None) and (problem := door.name_problem(self._name)):
                self._question = NameNeeded(why=problem)
        except Refused as refusal:
            self._notice = str(refusal)
        self.refresh()

    def end(self) -> None:
        self._on_change = lambda: None
        code, seat = self._room, self._seat()
        self._host.unwatch(self, code)
        self._room = None
        if code and seat and not self._host.closing:
            self._house.drop(code, seat, self._host.now())

    def refresh(self) -> None:
        if self._room and not self._tv and self._seat() is None:
            self._move(None, self._why_unseated())
        elif self._room and self._room not in self._house.rooms:
            self._move(None, f"Room {self._room} has closed.")
        view = self._look()
        if view != self._view:
            self._view = view
            self._on_change()

    def _look(self) -> View:
        if self._room:
            return self._house.views(self._room).of(self._seat())
        return HallView(
            name=self._name[: 2 * MAX_NAME],
            rooms=self.rooms(),
            question=self._question,
            notice=self._notice,
        )

    def _seat(self) -> Seat | None:
        room = self._house.rooms.get(self._room or "")
        members = room.members.values() if room else ()
        return next((member.seat for member in members if member.connection == self._id), None)

    def _why_unseated(self) -> str:
        room = self._house.rooms.get(self._room or "")
        seat = None if isinstance(self._view, HallView) else self._view.you
        if room and seat in room.members:
            return f"Your seat in room {room.code} moved to another terminal."
        return f"You are no longer in room {self._room}."

    def _in_room(self, action: Action) -> None:
        code, seat = self._room, self._seat()
        if code and self._tv and isinstance(action, Leave):
            self._move(None)
            return
        if code is None or seat is None:
            raise Refused("The big screen only watches." if code else "Join a room first.")
        if isinstance(action, _NOISY) and not self._chat.take():
            raise Refused("Slow down a little.")
        self._house.apply(code, seat, action, self._host.now())
        if isinstance(action, Leave):
            self._move(None)
        elif isinstance(action, Rename):
            self._name = action.name

    def _in_hall(self, action: HallAction) -> None:
        if self._room:
            raise Refused(f"Leave room {self._room} first.")
        if not self._doors.take():
            raise Refused("Slow down a little.")
        self._notice = ""
        match action:
            case GiveName():
                refuse(door.name_problem(action.name))
                self._name = action.name
                self._carry_on()
            case Reply():
                self._reply(action)
            case Rejoin():
                self._rejoin(action.code)
            case New() | Enter():
                # Naming a room instead of answering means "as another player".
                self._someone_else |= isinstance(self._question, WhichSeat)
                self._pending = action
                self._carry_on()

    def _carry_on(self) -> None:
        """Do what the guest asked for, or ask what must be known first."""
        action, self._question = self._pending, None
        room = self._find(action.code) if isinstance(action, Enter) else None
        if action is None or (room and action.verb != "tv" and self._reclaim(room.code)):
            return
        owner = door.named(room, self._name) if room and action.verb != "tv" else None
        may_ask = owner is not None and owner.away
        if room:
            refuse(door.entry_problem(room, self._guest(), asking=may_ask))
        if room and action.verb == "tv":
            self._move(room.code, tv=True)
        elif problem := door.name_problem(self._name, room):
            self._question = NameNeeded(why=problem, may_ask=may_ask)
        elif isinstance(action, New):
            self._move(self._house.open(action.game, self._guest(), self._host.now()))
        elif room:
            self._house.enter(
                room.code, self._guest(), self._host.now(), watch=action.verb == "watch"
            )
            self._move(room.code)

    def _find(self, code: str) -> Room:
        tries = self._host.wrong_rooms[self.identity.address]
        if tries.left() < 1:
            raise Refused("Too many wrong room codes from here. Wait a moment.")
        if code.upper() not in self._house.rooms:
            tries.take()
            self._pending = None
        return self._house.room(code.upper())

    def _reclaim(self, code: str | None) -> bool:
        """Take this person's seat, or ask which. False if they have none."""
        person = self.identity.person
        seats = [
            (room, member)
            for room in self._house.rooms.values()
            for member in room.members.values()
            if person and member.person == person and code in (None, room.code)
        ]
        if not seats or self._someone_else:
            return False
        seats.sort(key=lambda each: (not each[1].away, -each[0].touched))
        if all(member.away for _, member in seats) and len({r.code for r, _ in seats}) == len(
            seats
        ):
            self._take(*seats[0])
        else:
            self._offered = seats[:9]
            self._question = WhichSeat(
                seats=tuple(
                    HeldSeat(room=room.code, name=member.name, connected=not member.away)
                    for room, member in self._offered
                )
            )
        return True

    def _reply(self, reply: Reply) -> None:
        match reply.verb, self._question, self._pending:
            case "cancel", _, _:
                self._question = self._pending = None
                self._someone_else = False
            case "another", WhichSeat(), _:
                self._someone_else = True
                self._carry_on()
            case "move", WhichSeat(), _ if 1 <= reply.number <= len(self._offered):
                offered_in, offered = self._offered[reply.number - 1]
                room = self._house.room(offered_in.code)
                member = room.members.get(offered.seat)
                if member is None or member.person != self.identity.person:
                    raise Refused("That seat has gone.")
                self._take(room, member)
            case "ask", NameNeeded(may_ask=True), Enter(code=code):
                self._ask_for_seat(self._find(code))
            case _:
                raise Refused("That isn't one of the choices.")

    def _ask_for_seat(self, room: Room) -> None:
        owner = door.named(room, self._name)
        if owner is None or not owner.away:
            raise Refused("That seat isn't free to ask for.")
        guest = self._guest().but(name=f"{self._name[: MAX_NAME - 1]}?")
        self._house.enter(room.code, guest, self._host.now(), watch=True, asks_for=owner.seat)
        self._move(room.code)

    def _rejoin(self, code: str) -> None:
        tries = self._host.wrong_codes[self.identity.address]
        if tries.left() < 1:
            raise Refused("Too many wrong codes from here. Wait five seconds, then try again.")
        wanted = code_hash(code)
        for room in sorted(self._house.rooms.values(), key=lambda room: -room.touched):
            for member in room.members.values():
                if wanted in member.codes:
                    self._codes = (wanted, self._codes[-1])
                    self._take(room, member)
                    return
        tries.take()
        raise Refused("No seat has that rejoin code.")

    def _take(self, room: Room, member: Member) -> None:
        self._name = member.name
        self._house.come_back(room.code, member.seat, self._guest(), self._host.now())
        self._move(room.code)

    def _move(self, code: str | None, notice: str = "", *, tv: bool = False) -> None:
        self._host.unwatch(self, self._room)
        self._host.watch(self, code)
        self._room, self._tv, self._notice = code, tv, notice
        self._question = self._pending = None
        self._offered, self._someone_else = [], False

    def _guest(self) -> Guest:
        return Guest(
            connection=self._id,
            name=self._name,
            person=self.identity.person,
            codes=self._codes,
            mark=self.identity.mark,
        )
