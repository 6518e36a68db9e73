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
    CLUES,
    Bet,
    Challenge,
    Cheer,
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
from engine.headhackers.views import Round
from engine.model import Seat
from engine.ready_check import Next
from engine.rooms.actions import MUTED
from engine.teams import team_name

_BETS = tuple(Bet(hacked=count) for count in range(CLUES + 1))
_CHEERS = tuple(Cheer(clue=clue) for clue in range(CLUES))
_CANDIDATES: dict[str, tuple[HackersMove, ...]] = {
    "choosing": (Write(), Listen()),
    "writing": (Clues(), Clue(), Jot(), LockPad(), Suggest(), Unlock(), Redraw(), *_BETS),
    "guessing": (Guess(), Pass()),
    "reveal": (Next(), Judge(overturn=True), Judge(overturn=False), *_CHEERS),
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
        case Cheer(), Reveal(round=round_):
            return _cheer(round_, seat, move, presence)
        case Guess(), Guessing() as phase if team is None and seat not in presence.computers:
            return "You have seen the card." if seat in phase.dealt_to else None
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
        case Bet(), Writing() as phase:
            if seat != phase.turn.guesser:
                return "Only the Guesser bets."
            return None if move in _BETS else f"Bet on 0 to {CLUES} clues being hacked."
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


def _cheer(round_: Round, seat: Seat, move: Cheer, presence: Presence) -> str | None:
    if seat in round_.turn.writers or seat in presence.muted:
        return MUTED if seat in presence.muted else "That is for the others to judge."
    if move not in _CHEERS or not round_.clues[move.clue].text:
        return "There is no such clue."
    return "They heard you." if (seat, move.clue) in round_.cheers else None


def _cannot_challenge(game: Hackers, phase: Reveal, seat: Seat, presence: Presence) -> str | None:
    team = game.team_of(seat)
    if team is None or seat in presence.computers:
        return "Only the people playing can challenge."
    if phase.dispute:
        return "Settle this challenge first."
    return "Your team has had its challenge this round." if team in phase.challengers else None
