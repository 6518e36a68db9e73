"""The moves of Head Trip."""

from typing import Literal, get_args

from engine.model import Frozen, Seat
from engine.ready_check import Next

Option = Literal["A", "B", "C", "D"]
OPTIONS: tuple[Option, ...] = get_args(Option)

Flagged = Literal["question", "head"]


class Lock(Frozen):
    """The Tripper puts their token face down."""

    verb: Literal["answer"] = "answer"
    option: Option


class Vote(Frozen):
    verb: Literal["vote"] = "vote"
    option: Option


class Withdraw(Frozen):
    verb: Literal["withdraw"] = "withdraw"


class Flip(Frozen):
    """The Tripper turns their token over."""

    verb: Literal["reveal"] = "reveal"


class Award(Frozen):
    """The Tripper hands out the chip won by a unanimous right vote."""

    verb: Literal["award"] = "award"
    seat: Seat


class Flag(Frozen):
    """Ask for a card to be redrawn."""

    verb: Literal["flag"] = "flag"
    card: Flagged = "question"


class Pick(Frozen):
    """Chimera Mode: choose phrase 1, 2 or 3."""

    verb: Literal["pick"] = "pick"
    number: int


class Give(Frozen):
    """Effective Altruism."""

    verb: Literal["give"] = "give"
    seat: Seat
    chips: int = 1


class Replace(Frozen):
    """Headmaster: spend a chip on a new Head."""

    verb: Literal["replace"] = "replace"


class Boo(Frozen):
    """Boo a Head in the recap, by its place in the ranking, from 1."""

    verb: Literal["boo"] = "boo"
    rank: int = 1


TripMove = Lock | Vote | Withdraw | Flip | Award | Flag | Pick | Give | Replace | Boo | Next
