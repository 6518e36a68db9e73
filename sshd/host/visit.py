"""One connection's stay: in the hall, in a seat, or as a big screen."""

import asyncio
import secrets
from collections.abc import Callable, Set
from functools import partial

from engine.cards.files import Upload
from engine.cards.models import FileKind
from engine.link import Enter, HallAction, HallView, Rejoin, Reply, View, Waiting
from engine.model import Refused, Seat
from engine.recap import Evening
from engine.rooms.actions import (
    MAX_NAME,
    Action,
    AddBot,
    AddPack,
    Ask,
    GoFirst,
    Leave,
    Manage,
    Offer,
    Pause,
    React,
    Rename,
    Say,
    Sit,
    Split,
)
from engine.rooms.hosting import (
    Credentials,
    Hall,
    NoSuchRoom,
    NoSuchSeat,
    Place,
    can_be_followed,
    removal_notice,
)
from engine.rooms.views import Listing, RoomView
from sshd.host import limits
from sshd.host.card_reader import CardReader
from sshd.host.host import Host
from sshd.host.identity import Identity, new_rejoin_code
from tui.look import Abilities
from tui.profile import Profile

_NOISY = (Say, React, Rename, Pause, Sit, Offer, Ask, GoFirst)
_CANCEL = Reply(verb="cancel")


class Visit:
    """The `Link` that a front end is given, with the limits on one guest."""

    def __init__(self, host: Host, identity: Identity) -> None:
        self.identity = identity
        self._host = host
        self._rooms = host.rooms
        self._id = secrets.token_hex(8)
        credentials = Credentials(
            connection=self._id,
            name=identity.login,
            person=identity.person,
            by_cookie=identity.browser is not None,
            ban_id=identity.ban_id,
            address=identity.address_hash,
        )
        self._hall = Hall(host.rooms, credentials)
        self._profile: Profile | None = None
        self._renew_code()
        self._room: str | None = None
        self._tv = self._asleep = False
        self._looking_at: Set[str] = frozenset()
        self._last_seat = self._notice = ""
        self._chat = limits.Allowance(limits.CHAT)
        self._orders = limits.Allowance(limits.ORDERS)
        self._recaps = limits.Allowance(limits.RECAPS)
        self._doors = limits.Allowance(limits.COMINGS_AND_GOINGS)
        self._reader = CardReader()
        self._on_change: Callable[[], None] = lambda: None
        self._view: View = self._look()
        host.watch(self, None)
        host.collector.arrived()
        host.awake.count(+1)

    @property
    def room_code(self) -> str | None:
        return self._room

    @property
    def name(self) -> str:
        """None is kept for someone who was removed, or reopening the link would walk them in."""
        return "" if self._hall.missed_removal() else self._hall.guest.name

    @property
    def is_being_asked(self) -> bool:
        return self._hall.question is not None

    @property
    def is_following(self) -> bool:
        return self._hall.following

    def view(self) -> View:
        if isinstance(self._view, HallView) and self._view.rooms is not self.rooms():
            self._view = self._view.but(rooms=self.rooms())
        return self._view

    def look_at(self, codes: Set[str]) -> None:
        self._looking_at = codes

    def shows(self, codes: Set[str]) -> bool:
        return self.is_following or not self._looking_at.isdisjoint(codes)

    def rooms(self) -> tuple[Listing, ...]:
        return self._host.listings()

    def recap(self) -> Evening:
        if self._room is None or self._is_outside():
            raise Refused("Join a room first.")
        if not self._recaps.take():
            raise Refused("Slow down a little.")
        return self._rooms.recap(self._room, big_screen=self._tv)

    def read_cards(
        self, kind: FileKind, name: str, content: bytes | str, then: Callable[[Upload], None]
    ) -> None:
        def read(upload: Upload) -> None:
            then(upload)
            self._on_change()

        if not (isinstance(self._view, RoomView) and AddPack(kind=kind) in self._view.moves):
            raise Refused("Only the room's leader can add those cards, in the lobby.")
        self._reader.start(kind, name, content, read)

    def subscribe(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change

    def send(self, action: Action | HallAction) -> None:
        if self._host.closing:
            raise Refused("The host is stopping.")
        try:
            if action == _CANCEL and self._is_outside():
                self._in_room(Leave())
            elif isinstance(action, HallAction):
                self._in_hall(action)
            else:
                self._in_room(action)
        finally:
            self.refresh()

    def profile(self, reached_at: str, abilities: Abilities) -> Profile:
        """`reached_at` is the host's address that this guest connected to."""
        host, person = self._host, self.identity.person
        profile = self._profile = Profile(
            join_line="",
            rejoin_code=self._rejoin_code,
            has_key=self.identity.key is not None,
            in_browser=self.identity.browser is not None,
            abilities=abilities,
            preferences=host.preferences(person),
            remember=partial(host.remember, person),
            now=host.now,
            paint_soon=host.painter.soon,
            lag=host.painter.lag,
        )
        host.directions.keep_current(
            self,
            profile,
            reached_at,
            lambda: self._on_change(),
            relayed=self.identity.source.relayed,
        )
        return profile

    def make_host(self, open_big_screen: Callable[[str], str] | None, password: str | None) -> None:
        """This guest is at the host's own terminal, with friends connected to it."""
        assert self._profile is not None
        self._profile.is_host, self._profile.open_big_screen = True, open_big_screen
        self._profile.relay_password = password

    def arrive(self, command: HallAction | None) -> None:
        """Carry out the first command. With none, go back to the seat that this person has."""
        try:
            if command:
                self._in_hall(command)
            elif place := self._hall.arrive(self._host.now()):
                self._move(place)
        except Refused as refusal:
            self._notice = str(refusal)
        if not (self._room or self._notice):
            self._notice = self._hall.missed_removal() or ""
        self.refresh()

    def fall_asleep(self) -> None:
        """A phone has lost its socket. It keeps its seat, which may now be asked for."""
        self._asleep = True
        if self._room and (seat := self._seat()) and not self._host.closing:
            self._rooms.fall_asleep(self._room, seat, self._host.now())

    def wake(self) -> None:
        was_asleep, self._asleep = self._asleep, False
        if was_asleep and self._room and (seat := self._seat()) and not self._host.closing:
            self._rooms.wake(self._room, seat, self._host.now())

    def note_link(self, slow: bool) -> None:
        if self._profile:
            self._profile.slow_link = slow
        self._host.note_link(self._id, self._room, slow=slow)

    def end(self) -> None:
        self._on_change, self._hall.following = lambda: None, False
        self._reader.stop()
        self._host.directions.forget(self)
        self._host.slow_links.discard(self._id)
        code, seat = self._room, self._seat()
        self._host.unwatch(self, code)
        self._host.collector.left()
        self._host.awake.count(-1)
        self._room = None
        if code is None or self._host.closing:
            return
        if seat:
            self._rooms.drop(code, seat, self._host.now())
        elif self._tv:
            self._rooms.close_screen(code, self._id)

    def refresh(self) -> None:
        if self._room and not (self._room in self._rooms.by_code if self._tv else self._seat()):
            self._lose_place(self._room)
        if self.is_following and not (self._room and can_be_followed(self._rooms.room(self._room))):
            # Going in or out changes the room, which mustn't happen in the middle of a change.
            asyncio.get_running_loop().call_soon(self._follow)
        self._show(self._look())

    def _show(self, view: View) -> None:
        if view is not self._view and view != self._view:
            self._view = view
            self._on_change()

    def _follow(self) -> None:
        if not self.is_following or self._host.closing:
            return
        if self._room and not can_be_followed(self._rooms.room(self._room)):
            self._close_screen(self._room)
        if self._room is None and (place := self._hall.follow(self._host.now())):
            self._move(place)
        self._show(self._look())

    def _close_screen(self, code: str) -> None:
        self._move(None)
        self._rooms.close_screen(code, self._id)

    def _look(self) -> View:
        if self._room and not self._is_outside():
            return self._with_slow_links(self._rooms.views(self._room).of(self._seat()))
        name = self._hall.guest.name
        question = Waiting(room=self._room, name=name) if self._room else self._hall.question
        view = HallView(name=name[: 2 * MAX_NAME], rooms=(), question=question, notice=self._notice)
        # A copy spares validating the whole list again.
        return view.but(rooms=self.rooms(), following=self.is_following)

    def _with_slow_links(self, view: RoomView) -> RoomView:
        if not (self._host.slow_links and view.you and view.you == view.leader):
            return view
        members = self._rooms.by_code[view.code].members.values()
        slow = (each.seat for each in members if each.connection in self._host.slow_links)
        return view.but(slow_links=tuple(slow))

    def _seat(self) -> Seat | None:
        room = self._rooms.by_code.get(self._room or "")
        if room is None:
            return None
        if (
            self._last_seat not in room.members
            or room.members[self._last_seat].connection != self._id
        ):
            seats = (
                member.seat for member in room.members.values() if member.connection == self._id
            )
            self._last_seat = next(seats, "")
        return self._last_seat or None

    def _is_outside(self) -> bool:
        room, seat = self._rooms.by_code.get(self._room or ""), self._seat()
        return room is not None and seat is not None and room.keeps_outside(room.members[seat])

    def _lose_place(self, code: str) -> None:
        if place := self._hall.moved_to():
            self._move(place)
        elif self._tv:
            self._move(None, f"Room {code} has closed.")
        else:
            self._unseat(code)

    def _unseat(self, code: str) -> None:
        room, view = self._rooms.by_code.get(code), self._view
        why = None
        if isinstance(view, HallView) or not view.you or view.member(view.you).asker:
            why = f"You weren't given the seat of {self._hall.guest.name} in room {code}."
        elif room and view.you in room.members:
            why = f"Your seat in room {code} moved to another screen."
            self._renew_code()  # the old one went with the seat
        elif room and view.you in room.former:
            why = removal_notice(room, room.former[view.you])
        self._move(None, why or f"You are no longer in room {code}.")

    def _renew_code(self) -> None:
        self._rejoin_code = new_rejoin_code()
        self._hall.give_code(self._rejoin_code)
        if self._profile:
            self._profile.rejoin_code = self._rejoin_code

    def _in_room(self, action: Action) -> None:
        code, seat = self._room, self._seat()
        if code and self._tv and isinstance(action, Leave):
            self._hall.following = False
            self._close_screen(code)
            return
        if code is None or seat is None:
            raise Refused("The big screen only watches." if code else "Join a room first.")
        if isinstance(action, _NOISY) and not self._chat.take():
            raise Refused("Slow down a little.")
        if isinstance(action, AddBot | Manage | Split) and not self._orders.take():
            raise Refused("Slow down a little.")
        self._rooms.apply(code, seat, action, self._host.now())
        if isinstance(action, Leave):
            self._move(None)
        elif isinstance(action, Rename):
            self._hall.rename(action.name)

    def _in_hall(self, action: HallAction) -> None:
        if self._room:
            way = "Cancel your request to" if self._is_outside() else "Leave"
            raise Refused(f"{way} room {self._room} first.")
        if not self._doors.take():
            raise Refused("Slow down a little.")
        wrong_rooms = self._host.wrong_rooms[self.identity.address]
        wrong_codes = self._host.wrong_codes[self.identity.address]
        if isinstance(action, Enter) and wrong_rooms.left() < 1:
            raise Refused("Too many wrong room codes from here. Wait a moment.")
        if isinstance(action, Rejoin) and wrong_codes.left() < 1:
            raise Refused("Too many wrong codes from here. Wait five seconds, then try again.")
        self._notice = ""
        try:
            if place := self._hall.act(action, self._host.now()):
                self._move(place)
        except (NoSuchRoom, NoSuchSeat) as miss:
            (wrong_rooms if isinstance(miss, NoSuchRoom) else wrong_codes).take()
            raise

    def _move(self, place: Place | None, notice: str = "") -> None:
        self._host.unwatch(self, self._room)
        self._room, self._tv = place or (None, False)
        self._host.watch(self, self._room)
        self._notice = notice
        self._hall.start_again()
