"""What one seat sees of a room. A view with no seat holds only what everyone may see."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar

from pydantic import Field, SerializeAsAny

from engine.cards.kinds import CardKind
from engine.cards.models import KindName
from engine.model import Frozen, Seat
from engine.play import GameName, GameView, Move
from engine.rooms.actions import Action, Play
from engine.settings import Setting
from engine.text import fold, listed

LESSON_SECONDS = 28

Offered = TypeVar("Offered", bound=Frozen)


class MemberView(Frozen):
    """A player or a spectator, as everyone sees them."""

    seat: Seat
    name: str
    badge: int
    """Picks the member's colour and symbol."""
    playing: bool = False
    team: int | None = None
    computer: bool = False
    away: bool = False
    out: bool = False
    muted: bool = False
    agreed: bool = False
    wants: Seat | None = None
    asker: bool = False
    """They came in only to ask for that seat, giving its name as theirs."""
    wins: int = 0
    mvps: int = 0


class Request(Frozen):
    """What the leader is told of someone who asks for a seat."""

    by: Seat
    seat: Seat
    same_address: bool
    has_key: bool
    """The seat has one, and the guest didn't show it."""
    problem: str | None
    """Why this leader can't give it."""


class BanView(Frozen):
    """A ban, as the leader sees it."""

    seat: Seat
    name: str
    by_address: bool


class ChatLine(Frozen):
    number: int
    """Counts the lines of its own channel, so a gap says nothing about another."""
    kind: Literal["said", "reacted", "news"]
    text: str
    seat: Seat | None = None
    name: str = ""
    divider: bool = False
    """News that a round or a game begins here."""


class OwnCard(Frozen):
    """A write-in, as its author sees it between games."""

    kind: KindName
    text: str
    waits_for: str | None = None
    """What it is being kept for, if this game won't deal it."""


class SettingView(Frozen):
    setting: Setting
    value: str
    values: tuple[str, ...]


class LobbyView(Frozen):
    problem: str | None
    """Why the game can't start yet."""
    short_of: int
    """How many more seats would make a good game."""
    max_seats: int
    max_teams: int
    pledge: str | None
    write_ins: int
    """How many cards this seat has added, of those that this game will deal."""
    all_write_ins: int = 0
    needs: int = 0
    """How many more seats the game can't start without."""


class Clock(Frozen):
    """The timer: running until `ends_at`, or stopped with `left` seconds on it."""

    left: float
    ends_at: float | None = None

    def remaining(self, now: float) -> float:
        return self.left if self.ends_at is None else max(self.ends_at - now, 0)


class RoomView(Frozen):
    """All that one seat is told. Line mode's `json` prints it, so its fields only ever grow."""

    __slots__ = ("_by_seat", "_table")  # not fields, so they are left out of `json` and `==`
    if TYPE_CHECKING:
        _hash: int
        _table: "RoomView"
        _by_seat: dict[Seat, MemberView]

    kind: Literal["room"] = "room"
    code: str
    """Empty on a big screen that is being streamed."""
    game: GameName
    title: str
    you: Seat | None
    leader: Seat | None
    members: tuple[MemberView, ...]
    former: tuple[MemberView, ...]
    """Those who have left, whom a recap may still mention."""
    full: bool = False
    queue: tuple[Seat, ...] = ()
    """Those who are waiting for a seat, the longest first."""
    coming_in: tuple[Seat, ...] = ()
    sitting_out: tuple[Seat, ...] = ()
    """Between games: who will take a seat when the next starts, and who will give one up."""
    games_played: int
    record: tuple[str, ...] = ()
    """The group's, in a few sentences, between games."""
    settings: tuple[SettingView, ...]
    packs: tuple[str, ...]
    card_kinds: tuple[CardKind, ...] = Field(default=(), exclude=True)
    """Every game's, since `own_cards` may be waiting for another."""
    phase: int
    lobby: LobbyView | None
    play: SerializeAsAny[GameView] | None = None
    paused: bool
    locked: bool = False
    family: bool = False
    adult: bool = False
    """A pack for adults is on."""
    clock: Clock | None = None
    lesson_ends: float | None = None
    """Until then the big screen shows how a round goes. The game has begun all the same."""
    tips: tuple[str, ...] = ()
    """The rules that matter now, and are new to this seat."""
    notices: tuple[str, ...] = ()
    """Why play took the turn that it just did."""
    chat: tuple[ChatLine, ...] = ()
    hush: str | None
    """Why this seat can't talk to the table."""
    channel: str | None
    whispers: tuple[ChatLine, ...] = ()
    own_cards: tuple[OwnCard, ...] = ()
    requests: tuple[Request, ...] = ()
    bans: tuple[BanView, ...] = ()
    known_by_address: tuple[Seat, ...] = ()
    """For the leader: those who have no key, so that a ban would shut out their address."""
    slow_links: tuple[Seat, ...] = ()
    """For the leader. The host fills it in, as it is no part of the room."""
    moves: tuple[Action, ...]
    """What this seat may do in the room. The game's own moves are in `play`."""

    @property
    def table(self) -> "RoomView":
        """The view with no seat that this one was built on. A whole room shares the one object."""
        return self if self.you is None else self._table

    def __hash__(self) -> int:
        """Of what tells one room's views apart. The rest is long, and seldom changes."""
        if not hasattr(self, "_hash"):
            telling = self.code, self.you, self.phase, self.play, self.chat[-1:]
            object.__setattr__(self, "_hash", hash(telling))
        return self._hash

    def but(self, **changes: Any) -> Self:
        """A seat's copy keeps its table as it was."""
        copy = super().but(**changes)
        if copy.you is not None:
            object.__setattr__(copy, "_table", self.table)
        return copy

    def member(self, seat: Seat) -> MemberView:
        return self.table.by_seat().get(seat) or MemberView(seat=seat, name="someone", badge=0)

    def by_seat(self) -> Mapping[Seat, MemberView]:
        if not hasattr(self, "_by_seat"):
            everyone = {each.seat: each for each in self.former + self.members}
            object.__setattr__(self, "_by_seat", everyone)
        return self._by_seat

    def name(self, seat: Seat) -> str:
        return self.member(seat).name

    def names(self, seats: tuple[Seat, ...] | list[Seat]) -> str:
        return listed(map(self.name, seats))

    def seat_named(self, name: str) -> Seat | None:
        return next((each.seat for each in self.members if fold(each.name) == fold(name)), None)

    def card_kind(self, name: KindName) -> CardKind:
        return next(kind for kind in self.card_kinds if kind.name == name)

    def offers(self, kind: type[Offered]) -> list[Offered]:
        """The moves of one kind, the room's or the game's, that this seat may make now."""
        moves = self.play.moves if self.play and Move in kind.__mro__ else self.moves
        return [move for move in moves if type(move) is kind]

    def may(self, kind: type[Offered]) -> bool:
        """Whether it `offers` any."""
        moves = self.play.moves if self.play and Move in kind.__mro__ else self.moves
        return kind in map(type, moves)

    def playing(self, move: Move) -> Play:
        return Play(phase=self.phase, move=move)


class Listing(Frozen):
    """A room as the room list shows it."""

    code: str
    game: GameName
    title: str
    players: tuple[str, ...]
    started: bool
    locked: bool
    deserted: bool = False
    """Nobody in it is connected."""
