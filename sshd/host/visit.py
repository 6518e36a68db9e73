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
    Waiting,
    WhichSeat,
)  # fmt: skip
from engine.model import Refused, Seat, refuse
from engine.rooms._rules import claims, membership
from engine.rooms._rules.claims import Claim
from engine.rooms._rules.state import Credentials, Member, Room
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
from engine.rooms.views import Listing
from engine.text import clean
from sshd.host import limits
from sshd.host.host import Host
from sshd.host.identity import Identity, code_hash, new_rejoin_code

_NOISY = (Say, React, Rename, Pause, Sit, Ask, GoFirst)


class Visit:
    def __init__(self, host: Host, identity: Identity) -> None:
        self.identity = identity
        self.rejoin_code = new_rejoin_code()
        self._codes: tuple[str, ...] = (code_hash(self.rejoin_code),)
        self._host = host
        self._rooms = host.rooms
        self._id = secrets.token_hex(8)
        self._name = clean(identity.login)
        self._room: str | None = None
        self._tv = False
        self._question: NameNeeded | WhichSeat | None = None
        self._pending: New | Enter | None = None
        self._offered: list[Claim] = []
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
            if action == Reply(verb="cancel") and self._is_outside():
                self._in_room(Leave())
            elif isinstance(action, HallAction):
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
            elif not self._reclaim(None) and (problem := membership.name_problem(self._name)):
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
            self._rooms.drop(code, seat, self._host.now())

    def refresh(self) -> None:
        if self._room and not self._tv and self._seat() is None:
            self._move(None, self._why_unseated())
        elif self._room and self._room not in self._rooms.by_code:
            self._move(None, f"Room {self._room} has closed.")
        view = self._look()
        if view != self._view:
            self._view = view
            self._on_change()

    def _look(self) -> View:
        if self._room and not self._is_outside():
            return self._rooms.views(self._room).of(self._seat())
        return HallView(
            name=self._name[: 2 * MAX_NAME],
            rooms=self.rooms(),
            question=Waiting(room=self._room, name=self._name) if self._room else self._question,
            notice=self._notice,
        )

    def _seat(self) -> Seat | None:
        room = self._rooms.by_code.get(self._room or "")
        members = room.members.values() if room else ()
        return next((member.seat for member in members if member.connection == self._id), None)

    def _is_outside(self) -> bool:
        room, seat = self._rooms.by_code.get(self._room or ""), self._seat()
        return room is not None and seat is not None and room.keeps_outside(room.members[seat])

    def _why_unseated(self) -> str:
        room, view = self._rooms.by_code.get(self._room or ""), self._view
        if isinstance(view, HallView) or (view.you and view.member(view.you).asker):
            return f"You weren't given the seat of {self._name} in room {self._room}."
        seat = view.you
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
        self._rooms.apply(code, seat, action, self._host.now())
        if isinstance(action, Leave):
            self._move(None)
        elif isinstance(action, Rename):
            self._name = action.name

    def _in_hall(self, action: HallAction) -> None:
        if self._room:
            way = "Cancel your request to" if self._is_outside() else "Leave"
            raise Refused(f"{way} room {self._room} first.")
        if not self._doors.take():
            raise Refused("Slow down a little.")
        self._notice = ""
        match action:
            case GiveName():
                refuse(membership.name_problem(action.name))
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
        if isinstance(action, Enter):
            self._enter(self._find(action.code), action)
        elif action and (problem := membership.name_problem(self._name)):
            self._question = NameNeeded(why=problem)
        elif action:
            self._move(self._rooms.open(action.game, self._credentials(), self._host.now()))

    def _enter(self, room: Room, action: Enter) -> None:
        guest, now = self._credentials(), self._host.now()
        if action.verb != "tv" and self._reclaim(room.code):
            return
        refuse(membership.ban_problem(room, guest))
        if action.verb == "tv":
            refuse(membership.lock_problem(room))
            self._move(room.code, tv=True)
            return
        owner = claims.by_name(room, self._name)
        if owner and action.verb == "join" and claims.goes_unasked(room, owner, guest.address):
            self._rooms.ask(room.code, guest, now)
        elif owner:
            why = f"Someone in the room is called {self._name}, and is away."
            self._question = NameNeeded(why=why, may_ask=True)
            return
        elif room.locked and any(member.away for member in room.players):
            locked = membership.lock_problem(room)
            why = f"{locked} If you had a seat there, give the name that you had."
            self._question = NameNeeded(why=why)
            return
        elif not room.locked and (problem := membership.name_problem(self._name, room)):
            self._question = NameNeeded(why=problem)
            return
        else:
            self._rooms.enter(room.code, guest, now, watch=action.verb == "watch")
        self._move(room.code)

    def _find(self, code: str) -> Room:
        tries = self._host.wrong_rooms[self.identity.address]
        if tries.left() < 1:
            raise Refused("Too many wrong room codes from here. Wait a moment.")
        if code.upper() not in self._rooms.by_code:
            tries.take()
            self._pending = None
        return self._rooms.room(code.upper())

    def _reclaim(self, code: str | None) -> bool:
        """Take this person's seat, or ask which. False if they have none."""
        rooms = [self._rooms.room(code)] if code else self._rooms.by_code.values()
        seats = claims.by_key(rooms, self.identity.person)
        if not seats or self._someone_else:
            return False
        if claims.needs_no_question(seats):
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
                room = self._rooms.room(offered_in.code)
                member = room.members.get(offered.seat)
                if member is None or member.person != self.identity.person:
                    raise Refused("That seat has gone.")
                self._take(room, member)
            case "ask", NameNeeded(may_ask=True), Enter(code=code):
                room = self._find(code)
                self._rooms.ask(room.code, self._credentials(), self._host.now())
                self._move(room.code)
            case _:
                raise Refused("That isn't one of the choices.")

    def _rejoin(self, code: str) -> None:
        tries = self._host.wrong_codes[self.identity.address]
        if tries.left() < 1:
            raise Refused("Too many wrong codes from here. Wait five seconds, then try again.")
        wanted = code_hash(code)
        if not (claim := claims.by_code(self._rooms.by_code.values(), wanted)):
            tries.take()
            raise Refused("No seat has that rejoin code.")
        self._codes = (wanted, self._codes[-1])
        self._take(*claim)

    def _take(self, room: Room, member: Member) -> None:
        self._name = member.name
        self._rooms.come_back(room.code, member.seat, self._credentials(), self._host.now())
        self._move(room.code)

    def _move(self, code: str | None, notice: str = "", *, tv: bool = False) -> None:
        self._host.unwatch(self, self._room)
        self._host.watch(self, code)
        self._room, self._tv, self._notice = code, tv, notice
        self._question = self._pending = None
        self._offered, self._someone_else = [], False

    def _credentials(self) -> Credentials:
        return Credentials(
            connection=self._id,
            name=self._name,
            person=self.identity.person,
            codes=self._codes,
            mark=self.identity.mark,
            address=self.identity.address_hash,
        )
