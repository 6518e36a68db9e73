"""All the rooms of one host, and the discards that they share."""

import hashlib
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from functools import partial

from engine.cards.dealer import Dealer, Discards
from engine.cards.kinds import CardKind
from engine.cards.library import Library
from engine.cards.models import Pack
from engine.dice import Dice
from engine.game import Context
from engine.model import Refused, Seat, refuse
from engine.play import GameName
from engine.recap import Evening
from engine.rooms._rules import (
    claims,
    evening,
    family,
    games,
    legal,
    lobby,
    membership,
    memory,
    rules,
    screens,
    settings,
    streaming,
    tables,
    upkeep,
)
from engine.rooms._rules.build_view import Views
from engine.rooms._rules.codes import room_code
from engine.rooms._rules.seating import Asker, Entry, Newcomer, Owner, Screen
from engine.rooms._rules.state import Ban, Credentials, Room, with_news
from engine.rooms.actions import Action, Forget, Gather, Split
from engine.text import listed

MAX_ROOMS = 200
LOBBY_KEPT = 60 * 60
GAME_KEPT = 24 * 60 * 60
"""Seconds that a room outlives its last connection."""


@dataclass(frozen=True)
class Change:
    """One step of one room, to be saved as a whole before anyone is shown it."""

    code: str
    before: Room | None
    after: Room | None
    shown: Discards
    returned: Discards


class Rooms:
    """Carries out each change to a room whole or not at all, and reports it to be saved."""

    def __init__(
        self,
        library: Library,
        seed: str,
        rooms: Iterable[Room] = (),
        discards: Discards | None = None,
        on_change: Callable[[Change], None] = lambda _: None,
        now: float = 0.0,
        memories: memory.Memories | None = None,
    ) -> None:
        self.library = library
        self.memories = memory.Unsaved() if memories is None else memories
        self.by_code = {room.code: self._reopened(room, now) for room in rooms}
        self.by_code = {code: tables.paired(r, self.by_code) for code, r in self.by_code.items()}
        self.discards = discards or games.no_discards()
        self._dice = Dice(seed)
        self._on_change = on_change
        self._views: dict[str, Views] = {}

    def room(self, code: str) -> Room:
        if code not in self.by_code:
            raise Refused("There is no room with that code.")
        return self.by_code[code]

    def views(self, code: str) -> Views:
        room, views = self.room(code), self._views.get(code)
        if views is None or views.room is not room:
            views = self._views[code] = Views(room, self.library.packs, views)
        return views

    def packs_in_play(self, code: str) -> list[Pack]:
        return settings.packs_in_play(self.room(code), self.library.packs)

    def recap(self, code: str, *, big_screen: bool = False) -> Evening:
        room = self.room(code)
        on_a_stream = big_screen and settings.STREAM.is_on(room.choices)
        told = evening.recap(room)
        return streaming.recap_without_code(told, code) if on_a_stream else told

    def open(self, game: GameName, guest: Credentials, now: float) -> str:
        refuse(games.name_problem(game))
        room = self._blank(game, now)
        if guest.person and (last_time := self.memories.recall(guest.person)):
            room = room.but(last_time=last_time, last_time_of=guest.person)
        self._change(
            room, now, lambda room, context: membership.enter(room, guest, context, watch=False)
        )
        return room.code

    def let_in(self, entry: Entry, guest: Credentials, now: float) -> None:
        """Do what `seat_for` has just decided."""
        match entry:
            case Owner(room, member):
                self._change(room, now, lambda r, _: membership.come_back(r, member, guest))
            case Asker(room, member):
                self._change(room, now, lambda r, context: claims.ask(r, member, guest, context))
            case Newcomer(room, watch):
                self._change(room, now, lambda r, c: membership.enter(r, guest, c, watch=watch))
            case Screen(room):  # which only watches, so it moves no game on
                self._commit(_change_to(room, screens.opened(room, guest)))

    def fall_asleep(self, code: str, seat: Seat, now: float) -> None:
        self._change(self.room(code), now, lambda room, _: membership.fall_asleep(room, seat, now))

    def wake(self, code: str, seat: Seat, now: float) -> None:
        self._change(self.room(code), now, lambda room, _: membership.wake(room, seat))

    def close_screen(self, code: str, connection: str) -> None:
        room = self.room(code)
        self._commit(_change_to(room, screens.closed(room, connection)))

    def drop(self, code: str, seat: Seat, now: float) -> None:
        """The seat's connection has ended. The seat is kept."""

        def dropped(room: Room, context: Context) -> Room:
            return upkeep.without_waiting(membership.drop(room, seat), context)

        self._change(self.room(code), now, dropped)

    def apply(self, code: str, seat: Seat, action: Action, now: float) -> None:
        def applied(room: Room, context: Context) -> Room:
            return rules.apply(room, seat, action, context, self.library)

        room = self.room(code)
        if isinstance(action, Split | Gather):
            refuse(legal.problem(room, seat, action, self.library.packs))
            (self._gather if room.second_table else self._split)(room, now)
            return
        self._change(room, now, applied)
        if isinstance(action, Forget) and (person := room.members[seat].person):
            self.memories.remember(person, None)

    def deadline(self, code: str) -> float | None:
        """When `expire` next has something to do for this room."""
        room = self.room(code)
        return upkeep.deadline(room) if room.people else _kept_until(room)

    def expire(self, code: str, now: float) -> None:
        room = self.room(code)
        if room.people:
            self._change(room, now, upkeep.expire)
        elif now >= _kept_until(room):
            self._commit(_change_to(room, None))

    # People are added to one room before they go from the other, so a kill loses nobody, and a
    # connection that misses its seat can find where it went.

    def _split(self, room: Room, now: float) -> None:
        blank = self._blank(room.game, now)
        self._change(blank, now, lambda new, context: tables.second_table(new, room, context))
        self._change(room, now, lambda _, context: tables.first_table(room, blank.code, context))

    def _gather(self, room: Room, now: float) -> None:
        second = self.room(room.second_table or "")
        self._change(room, now, lambda _, c: tables.gathered(room, second, c, self.library.packs))
        self._commit(_change_to(second, None))

    def _keep_in_step(self, before: Room, room: Room | None) -> None:
        """Pass a change at one table on to the other."""
        if other := self.by_code.get(before.second_table or before.first_table or ""):
            if room is None:
                changed = tables.alone(other)
            else:
                changed = tables.guarded(other, before, room) if room.second_table else other
            if changed != other:
                self._commit(_change_to(other, changed))

    def _blank(self, game: GameName, now: float) -> Room:
        self._make_room()
        taken = {code for room in self.by_code.values() for code in (room.code, room.old_code)}
        while (code := room_code(self._dice.roll())) in taken:
            pass
        # Hashed, so that a saved room says nothing about the other rooms' dice.
        seed = hashlib.sha256(f"{self._dice.seed}:{self._dice.rolls}".encode()).hexdigest()[:32]
        return Room(code=code, game=game, seed=seed, touched=now)

    def _reopened(self, room: Room, now: float) -> Room:
        """A saved room: nobody is connected yet, and its timer will start afresh."""
        touched = max(room.touched, now) if room.people else room.touched
        for member in room.people:
            room = membership.drop(room, member.seat)
        for screen in room.screens:
            room = screens.closed(room, screen.connection)
        unnamed = (
            Ban(ban_id=ban_id, seat=f"b{n}", name="someone") for n, ban_id in enumerate(room.banned)
        )
        room = room.but(bans=(*room.bans, *unnamed), banned=())
        packs = self.library.packs
        if room.running and settings.shortage(room, settings.packs_chosen(room, packs)):
            names = listed(pack.name for pack in settings.packs_in_play(room, packs))
            lost = f"The host restarted without this game's cards. It now deals from: {names}."
            room = with_news(room, lost)
        return room.but(clock=None, lesson_ends=None, touched=touched)

    def _make_room(self) -> None:
        """An empty lobby goes first, and then the game that was abandoned longest ago."""
        if len(self.by_code) < MAX_ROOMS:
            return
        empty = [room for room in self.by_code.values() if not room.people]
        if not empty:
            raise Refused(f"This host has all the {MAX_ROOMS} rooms that it allows. Join one.")
        self._commit(_change_to(min(empty, key=lambda room: (room.running, room.touched)), None))

    def _change(self, room: Room, now: float, step: Callable[[Room, Context], Room]) -> None:
        context = self._context(room, now)
        after = upkeep.settle(room, step(room, context), context)
        after = lobby.with_write_in_news(room, after)
        after = lobby.with_caveat(after, self.library.packs)
        memory.keep(self.memories, room, after, self.library.packs)
        occupied = any(not member.bot for member in after.members.values())
        change = _change_to(room, after if occupied else None, context.dealer)
        self._commit(change if room.code in self.by_code else replace(change, before=None))

    def _context(self, room: Room, now: float) -> Context:
        packs = partial(settings.packs_in_play, room, self.library.packs)
        dice = Dice(room.seed, room.rolls)
        news: list[str] = []
        write_ins = room.write_ins if settings.WRITE_INS.is_on(room.choices) else ()
        write_ins = tuple(each for each in write_ins if family.allows(room, each))
        dealer = Dealer(packs, self.discards, dice, news, write_ins, partial(lobby.authors, room))
        return Context(now, room.presence(), dice, dealer, news)

    def _commit(self, change: Change) -> None:
        if change.after is None:
            self._views.pop(change.code, None)
            del self.by_code[change.code]
        else:
            self.by_code[change.code] = change.after
        for kind, cards in change.returned.items():
            self.discards[kind] -= cards
        for kind, cards in change.shown.items():
            self.discards[kind] |= cards
        self._on_change(change)
        if change.before:
            self._keep_in_step(change.before, change.after)


def _kept_until(room: Room) -> float:
    return room.touched + (GAME_KEPT if room.running else LOBBY_KEPT)


def _change_to(before: Room, after: Room | None, dealer: Dealer | None = None) -> Change:
    """A card that lies face down is discarded only once it no longer does."""
    shown, returned = (dealer.shown, dealer.returned) if dealer else (games.no_discards(), {})
    for kind, card in _face_down(before):
        shown[kind.name].add(card)
    for kind, card in _face_down(after):
        shown[kind.name].discard(card)
    return Change(before.code, before, after, shown, returned)


def _face_down(room: Room | None) -> Collection[tuple[CardKind, str]]:
    return room.rules.face_down(room.play) if room and room.play else ()
