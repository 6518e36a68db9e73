"""Who may do what in Head Hackers. A view's list of moves is whatever passes these checks.

They look at the seat's role and never at a word, so no refusal here can give a secret away.
"""

from engine.game import Presence, Talk
from engine.headhackers._rules import challenges, scoring
from engine.headhackers._rules.seating import onlookers
from engine.headhackers._rules.state import (
    Choosing,
    Guessing,
    Hackers,
    InPlay,
    Over,
    Reveal,
    Writing,
)
from engine.headhackers.actions import (
    Challenge,
    Clue,
    Clues,
    Guess,
    HackersMove,
    Jot,
    Judge,
    Listen,
    LockPad,
    Pass,
    Redraw,
    Suggest,
    Unlock,
    Write,
)
from engine.model import Seat
from engine.ready_check import Next
from engine.teams import team_name

_CANDIDATES: dict[str, tuple[HackersMove, ...]] = {
    "choosing": (Write(), Listen()),
    "writing": (Clues(), Clue(), Jot(), LockPad(), Suggest(), Unlock(), Redraw()),
    "guessing": (Guess(), Pass()),
    "reveal": (Next(), Judge(overturn=True), Judge(overturn=False)),
}


def moves(game: Hackers, seat: Seat, presence: Presence) -> tuple[HackersMove, ...]:
    phase = game.phase
    legal = [m for m in _CANDIDATES.get(phase.kind, ()) if not problem(game, seat, m, presence)]
    if isinstance(phase, Reveal) and not _cannot_challenge(game, phase, seat, presence):
        legal += [Challenge(verdict=verdict) for verdict in scoring.verdicts(phase.round)]
    return tuple(legal)


def problem(game: Hackers, seat: Seat, move: HackersMove, presence: Presence) -> str | None:
    team = game.team_of(seat)
    match move, game.phase:
        case _, Over():
            return "The game is over."
        case Next(), Reveal() as phase:
            if phase.dispute and not phase.onward.may_hurry(seat, presence.leader):
                return "Settle the challenge first."
            return phase.onward.problem(seat, onlookers(game, presence), presence.leader)
        case Judge(), Reveal(dispute=dispute) if dispute and dispute.tied:
            if seat in challenges.undecided_audience(game, dispute, presence):
                return None
            return "The audience is voting." if team else "You have voted."
        case _ if team is None:
            return "You are watching this round."
        case Write() | Listen(), Choosing():
            return None if team == game.hat else f"{team_name(game.hat)} has the hat this round."
        case Jot() | Clue() | Clues() | Suggest() | LockPad() | Unlock(), Writing() as phase:
            if seat == phase.turn.guesser or team not in phase.pads:
                return "You have no pad this round."
            if isinstance(move, Unlock):
                return None if phase.pads[team].locked else "Your pad isn't locked."
            return "Your pad is locked. Unlock it first." if phase.pads[team].locked else None
        case Redraw(), Writing() as phase:
            if seat == phase.turn.guesser or team != game.hat:
                return "Only the Writer can redraw."
            if phase.redrawn:
                return "You can redraw only once a turn."
            locked = any(pad.locked for pad in phase.pads.values())
            return "Too late to redraw: a pad is locked." if locked else None
        case Guess() | Pass(), Guessing() as phase:
            return None if seat == phase.turn.guesser else "Only the Guesser guesses."
        case Challenge(), Reveal() as phase:
            exists = move.verdict in scoring.verdicts(phase.round)
            return _cannot_challenge(game, phase, seat, presence) or (
                None if exists else "The referee made no such call."
            )
        case Judge(), Reveal(dispute=dispute) if dispute:
            if seat in presence.computers:
                return "Computer players abstain."
            waiting = challenges.undecided(game, dispute, presence)
            return None if team in waiting else "Your team has voted."
        case Guess(), Writing():
            return "The clues aren't ready yet."
    return "You can't do that now."


def talk(game: Hackers, seat: Seat | None) -> Talk:
    phase = game.phase
    if not isinstance(phase, InPlay):
        return Talk()
    team = game.team_of(seat)
    closed = "Table talk is closed until the guess is in."
    if team is None or seat == phase.turn.guesser:
        return Talk(closed, sealed=True)
    if team == game.hat:
        return Talk(closed, "Writers" if len(game.teams[team].seats) > 2 else None)
    return Talk(closed, team_name(team))


def _cannot_challenge(game: Hackers, phase: Reveal, seat: Seat, presence: Presence) -> str | None:
    team = game.team_of(seat)
    if team is None or seat in presence.computers:
        return "Only the people playing can challenge."
    if phase.dispute:
        return "Settle this challenge first."
    return "Your team has had its challenge this round." if team in phase.challengers else None
