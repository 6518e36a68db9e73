"""The moves of Head Trip."""

from typing import Literal, get_args

from engine.model import Seat
from engine.play import Move
from engine.ready_check import Next
from engine.text import Text

Option = Literal["A", "B", "C", "D"]
OPTIONS: tuple[Option, ...] = get_args(Option)

Flagged = Literal["question", "head"]

MAX_REASON = 140


class Lock(Move):
    """The Tripper puts their token face down."""

    verb: Literal["answer"] = "answer"
    option: Option


class Vote(Move):
    """A player's is public. A spectator's is secret until the reveal."""

    verb: Literal["vote"] = "vote"
    option: Option


class Why(Move):
    """The Tripper's reason for their answer, which is secret until the reveal."""

    verb: Literal["why"] = "why"
    text: Text = ""


class Cheer(Move):
    """Cheer the Tripper's reason, or boo it."""

    verb: Literal["cheer"] = "cheer"
    boo: bool = False


class Withdraw(Move):
    verb: Literal["withdraw"] = "withdraw"


class Flip(Move):
    """The Tripper turns their token over."""

    verb: Literal["reveal"] = "reveal"


class Award(Move):
    """The Tripper hands out the chip won by a unanimous right vote."""

    verb: Literal["award"] = "award"
    seat: Seat


class Flag(Move):
    """Ask for a card to be redrawn."""

    verb: Literal["flag"] = "flag"
    card: Flagged = "question"


class Pick(Move):
    """Chimera Mode: choose phrase 1, 2 or 3."""

    verb: Literal["pick"] = "pick"
    number: int


class Give(Move):
    """Effective Altruism."""

    verb: Literal["give"] = "give"
    seat: Seat
    chips: int = 1


class Replace(Move):
    """Headmaster: spend a chip on a new Head."""

    verb: Literal["replace"] = "replace"


class Boo(Move):
    """Boo a Head in the recap, by its place in the ranking, from 1."""

    verb: Literal["boo"] = "boo"
    rank: int = 1


TripMove = (
    Lock | Vote | Why | Cheer | Withdraw | Flip | Award | Flag | Pick | Give | Replace | Boo | Next
)
