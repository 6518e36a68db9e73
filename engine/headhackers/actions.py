"""The moves of Head Hackers. In a view's list of moves, the words are left blank."""

from typing import Literal

from engine.model import Frozen
from engine.ready_check import Next
from engine.text import Text

CLUES = 3
MAX_CLUE = 24
MAX_GUESS = 40


class Write(Frozen):
    """Choose to be the Writer."""

    verb: Literal["write"] = "write"


class Listen(Frozen):
    """Choose to be the Guesser."""

    verb: Literal["listen"] = "listen"


class Redraw(Frozen):
    """The Writer doesn't know the word."""

    verb: Literal["redraw"] = "redraw"


class Jot(Frozen):
    """Show a half-typed clue to the team. The referee doesn't look at it yet."""

    verb: Literal["jot"] = "jot"
    line: int = 0
    text: Text = ""


class Clue(Frozen):
    """Enter one clue on a line of the pad, counted from 0."""

    verb: Literal["clue"] = "clue"
    line: int = 0
    text: Text = ""
    insist: bool = False
    """Keep a word that the referee doesn't know."""


class Clues(Frozen):
    """Write the whole pad and lock it."""

    verb: Literal["clues"] = "clues"
    words: tuple[Text, ...] = ()
    insist: bool = False


class Suggest(Frozen):
    """Offer words to whoever shares the pad."""

    verb: Literal["suggest"] = "suggest"
    words: tuple[Text, ...] = ()


class LockPad(Frozen):
    verb: Literal["lock"] = "lock"
    insist: bool = False


class Unlock(Frozen):
    verb: Literal["unlock"] = "unlock"


class Guess(Frozen):
    verb: Literal["guess"] = "guess"
    word: Text = ""


class Pass(Frozen):
    """Give up, which counts as a wrong guess."""

    verb: Literal["pass"] = "pass"


class Verdict(Frozen):
    """One of the referee's calls: the guess, a clue's legality, or a pair of words."""

    kind: Literal["guess", "clue", "match", "miss"]
    clue: int = 0
    team: int = 0
    line: int = 0


class Challenge(Frozen):
    verb: Literal["challenge"] = "challenge"
    verdict: Verdict


class Judge(Frozen):
    """Cast the team's vote on a challenge."""

    verb: Literal["judge"] = "judge"
    overturn: bool


HackersMove = (
    Write | Listen | Redraw | Jot | Clue | Clues | Suggest | LockPad | Unlock | Guess | Pass
    | Challenge | Judge | Next
)  # fmt: skip
