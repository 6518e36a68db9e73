"""The state of a room. A saved file holds exactly this, so changing it changes the format."""

from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field, SerializeAsAny, field_validator

from engine.cards.dealer import WriteIn
from engine.cards.models import Pack
from engine.game import Presence, Talk
from engine.model import Frozen, Seat
from engine.play import GameName, GameState
from engine.recap import Evening
from engine.record import Record
from engine.rooms._rules.games import GAMES, AnyGame, card_kinds
from engine.rooms.views import ChatLine, Clock
from engine.settings import Setting
from engine.text import Text

CHAT_KEPT = 40

LOCKED = Setting(
    name="locked",
    label="Locked",
    about="Nobody new can come in. Players who drop out can still come back.",
    group="Room",
)
FAMILY = Setting(
    name="family",
    label="Family",
    about="No grown-up cards are dealt, and rude names, talk, clues and write-ins are refused.",
    group="Room",
)


class Credentials(Frozen):
    """What a connection can show for itself, which is all that a room knows of it."""

    connection: str
    name: Text
    person: str | None = None
    """A proven key together with a login name, or a browser's cookie."""
    by_cookie: bool = False
    codes: tuple[str, ...] = ()
    """Hashes of the rejoin codes that it knows."""
    ban_id: str = ""
    """What a ban goes by."""
    address: str = ""
    """A hash of where it comes from."""

    @property
    def screen_id(self) -> str:
        """What a big screen is known again by. With no key or cookie, its address and login."""
        return self.person or f"{self.address} {self.name}"


class BigScreen(Frozen):
    owner: str
    connection: str | None


class Ban(Frozen):
    ban_id: str
    seat: Seat
    name: str
    by_address: bool = False


class Member(Frozen):
    """A place in a room, for a player or a spectator. It outlives its connection."""

    model_config = ConfigDict(serialize_by_alias=True)  # an alias is a field's name in saved files

    seat: Seat
    name: str
    badge: int
    bot: bool = False

    connection: str | None = None
    person: str | None = None
    by_cookie: bool = False
    codes: tuple[str, ...] = ()
    ban_id: str = Field(default="", alias="mark")
    address: str = ""
    asleep: bool = False
    """A phone that has lost its socket, and for now still counts as connected."""
    dealt_in_until: float | None = None
    """It fell asleep between games, so until then a game starts with it, even once it is away."""

    playing: bool = True
    team: int | None = None
    agreed: bool = False
    muted: bool = False
    out: bool = False
    """Away, and the table is going on without them."""
    stand_in: bool = False
    """Away, and a computer player has the seat until they return."""
    wants: Seat | None = None
    asker: bool = False
    """Came in only to ask for that seat, and goes if they don't get it."""
    left_this_round: bool = False
    """Gave up a seat in mid-round, so may know what another seat mustn't."""
    withheld: str | None = None
    """Their real name, while the game or the family switch can't have it shown."""
    joined_unattended: bool = Field(default=False, alias="stranger")
    """Sat down in a game while all its people were away, so isn't yet one of them."""
    removed: bool = False
    """Of a former member: it was the leader's doing."""

    games_in_a_row: int = 0
    offers_seat: bool = False
    wins: int = 0
    mvps: int = 0

    @property
    def computer(self) -> bool:
        return self.bot or self.stand_in

    @property
    def away(self) -> bool:
        return not self.bot and self.connection is None

    @property
    def can_start(self) -> bool:
        """Someone who is away at the start joins late, unless their phone has only just locked."""
        return self.computer or not self.away or self.dealt_in_until is not None

    @property
    def may_be_asked_for(self) -> bool:
        return self.away or self.asleep

    @property
    def has_key(self) -> bool:
        """A cookie is too easily lost to count as one."""
        return self.person is not None and not self.by_cookie

    def has_address(self, address: str) -> bool:
        # Older saves have only the ban_id, which for a seat with no key is its address.
        return bool(address) and address == (self.address or self.ban_id)

    @property
    def ban_is_by_address(self) -> bool:
        return bool(self.ban_id) and not self.has_key


def _of_known_kinds(cards: tuple[WriteIn, ...]) -> tuple[WriteIn, ...]:
    if any(each.kind not in card_kinds() for each in cards):
        raise ValueError("no such kind of card")
    return cards


WriteIns = Annotated[tuple[WriteIn, ...], AfterValidator(_of_known_kinds)]


class OwnPack(Pack):
    """One that a leader brought. Its cards are saved apart, and only once."""

    digest: str
    size: int
    """These two are of its cards as they are saved."""


class Memory(Frozen):
    """What is kept of a person's last room."""

    code: str
    choices: dict[str, str]
    packs: tuple[str, ...]
    """The names of the host's that were on."""
    write_ins: WriteIns
    record: Record
    own_packs: tuple[OwnPack, ...] = ()


class Room(Frozen):
    """One table: its people, settings and chat, and the game in progress."""

    code: str
    game: GameName
    seed: str
    rolls: int = 0
    touched: float
    """When a person was last connected."""

    leader: Seat | None = None
    members: dict[Seat, Member] = Field(default_factory=dict)
    former: dict[Seat, Member] = Field(default_factory=dict)
    seats_made: int = 0
    queue: tuple[Seat, ...] = ()
    """Spectators who want a seat, the longest waiting first."""
    second_table: str | None = None
    first_table: str | None = None
    """In a room that is split, the other one's code."""
    old_code: str | None = None
    """Of a second table that was called back. A phone that slept through it still asks for that."""
    bans: tuple[Ban, ...] = ()
    banned: tuple[str, ...] = ()
    """Bans as older saves have them, with no names. They join `bans` as the room is reopened."""
    screens: tuple[BigScreen, ...] = ()

    choices: dict[str, str] = Field(default_factory=dict)
    packs: tuple[OwnPack, ...] = ()
    write_ins: WriteIns = ()
    record: Record = Record()
    last_time: Memory | None = None
    last_time_of: str | None = None
    """The person who opened the room. It is on offer to them alone, until the first game."""
    chat: tuple[ChatLine, ...] = ()
    whispers: dict[str, tuple[ChatLine, ...]] = Field(default_factory=dict)

    play: SerializeAsAny[GameState] | None = None
    phase: int = 0
    paused: bool = False
    clock: Clock | None = None
    games_played: int = 0
    caveat: str | None = None
    """What the computer players last told the room about their limits."""
    notices: tuple[str, ...] = ()
    taught: dict[str, int] = Field(default_factory=dict)
    """Each rule that has come up, with how many seats had been made when it last did."""
    lesson_ends: float | None = None
    evening: Evening = ()
    """The earlier games. They are saved apart, and only when they change."""

    @field_validator("play", mode="before")
    @classmethod
    def _as_its_own_game(cls, play: object) -> object:
        return GAMES[play["game"]].state.model_validate(play) if isinstance(play, dict) else play

    @field_validator("game")
    @classmethod
    def _is_known(cls, game: GameName) -> GameName:
        if game not in GAMES:
            raise ValueError("no such game")
        return game

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def running(self) -> bool:
        return self.play is not None and not self.play.over

    @property
    def players(self) -> list[Member]:
        return [member for member in self.members.values() if member.playing]

    @property
    def people(self) -> list[Member]:
        """Those who are connected."""
        return [member for member in self.members.values() if member.connection]

    @property
    def locked(self) -> bool:
        return LOCKED.is_on(self.choices)

    @property
    def family(self) -> bool:
        return FAMILY.is_on(self.choices)

    @property
    def attended(self) -> bool:
        """Its leader or one of its own players is connected."""
        return any(each.connection and self._belongs(each) for each in self.members.values())

    @property
    def is_deserted(self) -> bool:
        """A game whose own people are all away. Whoever leads may move it on, but not undo it."""
        return self.running and not self.attended and any(member.away for member in self.players)

    @property
    def acting_leader(self) -> Seat | None:
        """The leader, or while they are away a player, or else anyone who is in the room."""
        leader = self.members.get(self.leader or "")
        if leader and leader.connection and not leader.asleep:
            return leader.seat
        asked = any(member.wants for member in self.members.values())

        def rank(member: Member) -> tuple[bool, ...]:
            # A request for a seat doesn't wait for a phone to wake.
            cannot_answer = asked and (member.asleep or member.wants is not None)
            return not self._belongs(member), member.asker, cannot_answer, member is not leader

        inside = [member for member in self.people if not self.keeps_outside(member)]
        return min(inside, key=rank).seat if inside else None

    def keeps_outside(self, member: Member) -> bool:
        """A locked room gives an asker the seat or nothing, not even a look."""
        return member.asker and self.locked

    def _belongs(self, member: Member) -> bool:
        return member.seat == self.leader or (member.playing and not member.joined_unattended)

    def presence(self) -> Presence:
        return _presence((*self.members.values(),), (*self.former.values(),), self.acting_leader)

    def talk(self, seat: Seat | None) -> Talk:
        return self.rules.talk(self.play, seat) if self.play else Talk()

    def with_member(self, member: Member) -> "Room":
        return self.but(members={**self.members, member.seat: member})

    def changing(self, seat: Seat, **changes: object) -> "Room":
        return self.with_member(self.members[seat].but(**changes))


@lru_cache(maxsize=64)
def _presence(
    members: tuple[Member, ...], former: tuple[Member, ...], leader: Seat | None
) -> Presence:
    return Presence(
        names={m.seat: m.name for m in (*former, *members)},
        leader=leader,
        people=frozenset(m.seat for m in members if m.connection),
        computers=frozenset(m.seat for m in members if m.computer),
        out=frozenset(m.seat for m in members if m.out),
        muted=frozenset(m.seat for m in members if m.muted),
    )


def with_news(room: Room, *news: str) -> Room:
    for text in news:
        room = room.but(chat=with_line(room.chat, ChatLine(number=0, kind="news", text=text)))
    return room


def with_divider(room: Room, text: str) -> Room:
    line = ChatLine(number=0, kind="news", text=text, divider=True)
    return room.but(chat=with_line(room.chat, line))


def with_line(lines: tuple[ChatLine, ...], line: ChatLine) -> tuple[ChatLine, ...]:
    number = lines[-1].number + 1 if lines else 1
    return (*lines[-CHAT_KEPT + 1 :], line.but(number=number))
