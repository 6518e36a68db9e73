"""Building the table's view of a room, and adding to it what each seat may know."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from engine.cards.dealer import WriteIn
from engine.cards.models import Pack
from engine.model import Seat
from engine.rooms._rules import (
    family,
    games,
    legal,
    lobby,
    seating,
    settings,
    streaming,
    teaching,
    teams,
    turns,
)
from engine.rooms._rules.authors import is_waiting
from engine.rooms._rules.state import Member, Room
from engine.rooms.actions import MUTED
from engine.rooms.views import (
    BanView,
    Listing,
    LobbyView,
    MemberView,
    OwnCard,
    Request,
    RoomView,
    SettingView,
)
from engine.settings import Setting

# Every view lists every member, and the very same objects are quickest to compare.
_member_view = lru_cache(maxsize=1024)(MemberView)


class Views:
    """The views of one state of a room. The table's is built once, and each seat's from it."""

    def __init__(self, room: Room, packs: Sequence[Pack], earlier: "Views | None" = None) -> None:
        self.room = room
        self._by_seat: dict[Seat | None, RoomView] = {}
        # Most changes are a vote or a line of chat, which leave the surroundings as they were.
        self.around: Surroundings = (
            earlier.around
            if earlier and _only_play_and_talk(earlier.room, room)
            else Surroundings(room, packs)
        )
        play = room.rules.table_view(room.play, self.around.presence) if room.play else None
        tips = self._tips = teaching.tips(room)
        table = self.around.public.but(play=play, tips=tips(None), clock=room.clock, chat=room.chat)
        # Those who aren't sent a secret move keep their view, and must still share its table.
        self.table: RoomView = earlier.table if earlier and earlier.table == table else table

    def of(self, seat: Seat | None) -> RoomView:
        if seat not in self._by_seat:
            self._by_seat[seat] = self._big_screen() if seat is None else self._seated(seat)
        return self._by_seat[seat]

    def _big_screen(self) -> RoomView:
        is_streamed = settings.STREAM.is_on(self.room.choices)
        return streaming.without_code(self.table) if is_streamed else self.table

    def _seated(self, seat: Seat) -> RoomView:
        room, own, play = self.room, self.around.own(seat), self.table.play
        if play:
            play = room.rules.own_view(play, room.play, seat, self.around.presence)
        return self.table.but(
            **own,
            play=play.but(moves=()) if play and room.paused else play,
            tips=self._tips(seat),
            whispers=room.whispers.get(own["channel"], ()),
        )


class Surroundings:
    """All of a view but the game, its tips, the clock and the chat."""

    def __init__(self, room: Room, packs: Sequence[Pack]) -> None:
        self.presence = room.presence()
        self._room, self._packs = room, packs
        talk = room.talk(None)
        swap = turns.Swap() if room.running else turns.swap(room)
        self.public = RoomView(
            code=room.code,
            game=room.game,
            title=room.rules.title,
            you=None,
            leader=self.presence.leader,
            members=tuple(_member(room, each) for each in room.members.values()),
            former=tuple(_member(room, each) for each in room.former.values() if room.play),
            full=len(room.players) >= room.rules.max_seats,
            queue=turns.queue(room),
            coming_in=swap.coming_in,
            sitting_out=swap.sitting_out,
            games_played=room.games_played,
            record=() if room.running else _record(room),
            settings=tuple(
                SettingView(setting=s, value=_value(room, s), values=settings.values(room, s))
                for s in settings.settings(room, packs)
            ),
            packs=tuple(pack.name for pack in settings.packs_in_play(room, packs)),
            card_kinds=tuple(games.card_kinds().values()),
            phase=room.phase,
            lobby=None if room.play else _lobby(room, packs),
            locked=room.locked,
            family=room.family,
            adult=any(pack.adult for pack in settings.packs_chosen(room, packs)),
            paused=room.paused,
            lesson_ends=room.lesson_ends,
            notices=room.notices,
            hush=talk.closed,
            channel=None,
            moves=(),
        )
        self._by_seat: dict[Seat, dict[str, Any]] = {}

    def own(self, seat: Seat) -> dict[str, Any]:
        """The fields of a view that hold what this seat alone may know."""
        if seat not in self._by_seat:
            self._by_seat[seat] = self._own(seat)
        return self._by_seat[seat]

    def _own(self, seat: Seat) -> dict[str, Any]:
        room, talk, public = self._room, self._room.talk(seat), self.public
        # In a game, a card's going would say that it is the one just dealt.
        cards = [] if room.running else lobby.write_ins_by(room, seat)
        leads = seat == self.presence.leader
        return {
            "you": seat,
            "lobby": public.lobby and public.lobby.but(write_ins=_to_be_dealt(room, cards)),
            "own_cards": tuple(
                OwnCard(
                    kind=each.kind,
                    text=each.card.text,
                    waits_for=lobby.own_card_waits_for(room, each),
                )
                for each in cards
            ),
            "hush": MUTED if room.members[seat].muted else talk.closed,
            "channel": talk.channel,
            "requests": _requests(room) if leads else (),
            "bans": _bans(room) if leads else (),
            "known_by_address": _known_by_address(room) if leads else (),
            "moves": legal.moves(room, seat, self._packs),
        }


def _only_play_and_talk(before: Room, room: Room) -> bool:
    """Within a phase, who is seated and who may talk change only when the members do."""
    moving = ("play", "clock", "chat", "whispers", "touched")
    rest_is_equal = before.but(**{name: getattr(room, name) for name in moving}) == room
    return rest_is_equal and before.members is room.members  # equal ones may be in another order


def listing(room: Room) -> Listing | None:
    if not settings.LISTED.is_on(room.choices) or settings.STREAM.is_on(room.choices):
        return None
    return Listing(
        code=room.code,
        game=room.game,
        title=room.rules.title,
        players=tuple(member.name for member in room.players),
        started=room.running,
        deserted=not room.people,
        locked=room.locked,
    )


def _record(room: Room) -> tuple[str, ...]:
    return tuple(line for line in room.record.lines() if not family.bars(room, line))


def _value(room: Room, setting: Setting) -> str:
    """A seat that was chosen may have left since."""
    chosen = setting.chosen(room.choices)
    return chosen if chosen in settings.values(room, setting) else setting.default


def _member(room: Room, member: Member) -> MemberView:
    return _member_view(
        seat=member.seat,
        name=member.name,
        badge=member.badge,
        playing=member.playing,
        team=member.team if room.rules.max_teams else None,
        computer=member.computer,
        away=member.away,
        out=member.out,
        muted=member.muted,
        agreed=member.agreed,
        wants=member.wants,
        asker=member.asker,
        wins=member.wins,
        mvps=member.mvps,
    )


def _requests(room: Room) -> tuple[Request, ...]:
    return tuple(
        Request(
            by=member.seat,
            seat=member.wants,
            same_address=room.members[member.wants].has_address(member.address),
            has_key=room.members[member.wants].has_key,
            problem=seating.admit_problem(room, member),
        )
        for member in room.members.values()
        if member.wants
    )


def _bans(room: Room) -> tuple[BanView, ...]:
    return tuple(BanView(seat=b.seat, name=b.name, by_address=b.by_address) for b in room.bans)


def _known_by_address(room: Room) -> tuple[Seat, ...]:
    return tuple(member.seat for member in room.members.values() if member.ban_is_by_address)


def _to_be_dealt(room: Room, cards: Sequence[WriteIn]) -> int:
    return sum(not (lobby.waits_for(room, each.kind) or is_waiting(room, each)) for each in cards)


def _lobby(room: Room, packs: Sequence[Pack]) -> LobbyView:
    good_seats = max(room.rules.good_seats, room.rules.min_seats)
    return LobbyView(
        problem=lobby.start_problem(room, packs),
        short_of=max(good_seats - len(teams.starters(room)), 0),
        max_seats=room.rules.max_seats,
        max_teams=room.rules.max_teams,
        pledge=room.rules.pledge(room.choices),
        write_ins=0,
        all_write_ins=_to_be_dealt(room, room.write_ins),
        needs=max(room.rules.min_seats - len(teams.starters(room)), 0),
    )
