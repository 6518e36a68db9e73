"""The state of a game of Head Trip. Its one secret is `Voting.answer`."""

from typing import Annotated, Literal

from pydantic import Field

from engine.headtrip.actions import Flagged, Option
from engine.headtrip.rule import Rule
from engine.headtrip.views import Character, Deal, Outcome, Round
from engine.model import Frozen, Seat
from engine.play import GameState
from engine.ready_check import ReadyCheck


class Player(Frozen):
    chips: int = 0
    status: Literal["seated", "waiting", "fallen", "gone"] = "seated"
    left_with: int | None = None
    """The most that they can get by joining again."""


class Answering(Frozen):
    kind: Literal["answering"] = "answering"
    deal: Deal
    flags: tuple[tuple[Flagged, Seat], ...] = ()


class Voting(Frozen):
    kind: Literal["voting"] = "voting"
    deal: Deal
    answer: Option
    votes: dict[Seat, Option] = Field(default_factory=dict)
    still_at: float | None = None
    """When the last chip to move will have lain long enough. None once it has."""
    reason: str = ""
    audience: dict[Seat, Option] = Field(default_factory=dict)


class Reveal(Frozen):
    """The round on show is the last in the history."""

    kind: Literal["reveal"] = "reveal"
    onward: ReadyCheck
    prize_open: bool
    outcome: Outcome | None


class Paused(Frozen):
    kind: Literal["paused"] = "paused"


class Over(Frozen):
    kind: Literal["over"] = "over"
    outcome: Outcome
    mvps: tuple[Seat, ...]
    boos: tuple[tuple[int, Seat], ...] = ()


Phase = Answering | Voting | Reveal | Paused | Over


class Trip(GameState):
    """One game, with its secrets."""

    game: Literal["trip"] = "trip"
    rules: tuple[Rule, ...]
    timer: str
    late_chips: int | None
    narrator: Seat | None
    players: dict[Seat, Player]
    """Everyone who has ever sat down, in turn order."""
    up_next: Seat
    """Where the search for the next Tripper starts."""
    defeated: int = 0
    character: Character | None = None
    """The undefeated Head, which waits for the next Tripper."""
    characters_dealt: int = 0
    history: tuple[Round, ...] = ()
    step: int = 0
    phase: Annotated[Phase, Field(discriminator="kind")] = Paused()

    @property
    def over(self) -> bool:
        return isinstance(self.phase, Over)

    @property
    def seated(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, player in self.players.items() if player.status == "seated")

    def is_seated(self, seat: Seat | None) -> bool:
        return seat in self.players and self.players[seat].status == "seated"

    @property
    def rounds_played(self) -> int:
        return self.history[-1].number if self.history else 0

    @property
    def round_number(self) -> int:
        return self.rounds_played + (0 if isinstance(self.phase, Reveal | Over) else 1)

    def plays(self, rule: Rule) -> bool:
        return rule in self.rules

    def chips(self, seat: Seat) -> int:
        return self.players[seat].chips

    def with_player(self, seat: Seat, **changes: object) -> "Trip":
        player = self.players.get(seat, Player()).but(**changes)
        return self.but(players={**self.players, seat: player})

    def paying(self, seat: Seat, chips: int) -> "Trip":
        """With chips added to a seat, or taken from it."""
        return self.with_player(seat, chips=self.chips(seat) + chips)

    def entering(self, phase: Phase) -> "Trip":
        return self.but(phase=phase, step=self.step + 1)
