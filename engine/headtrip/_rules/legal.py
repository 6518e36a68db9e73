"""Who may do what in Head Trip. A view's list of moves is whatever passes these checks.

Nothing here reads the Tripper's answer, so no refusal can give it away.
"""

from collections.abc import Iterator, Sequence

from engine.game import Presence, Talk
from engine.headtrip._rules import house_rules as house
from engine.headtrip._rules.recap import hardest
from engine.headtrip._rules.seating import can_vote, onlookers, voters
from engine.headtrip._rules.state import Answering, Over, Reveal, Trip, Voting
from engine.headtrip.actions import (
    MAX_REASON,
    OPTIONS,
    Award,
    Boo,
    Cheer,
    Flag,
    Flip,
    Give,
    Lock,
    Option,
    Pick,
    Replace,
    TripMove,
    Vote,
    Why,
    Withdraw,
)
from engine.headtrip.rule import Rule
from engine.headtrip.views import Deal
from engine.model import Seat
from engine.ready_check import Next
from engine.rooms.actions import MUTED
from engine.text import counted, listed

_ANSWERING: tuple[TripMove, ...] = (
    *(Pick(number=number) for number in range(1, house.PILE + 1)),
    *(Lock(option=option) for option in OPTIONS),
    Flag(card="question"),
    Flag(card="head"),
    Replace(),
)
_VOTES = tuple(Vote(option=option) for option in OPTIONS)
_WITHDRAW = Withdraw()
_LOCKED_IN: tuple[TripMove, ...] = (Why(), Flip())
_REVEAL: tuple[TripMove, ...] = (Next(), Why(), Cheer(), Cheer(boo=True))
_ONLY_B = "You all agreed: it's B. It is always B."
_WATCHING = "You are watching this round."


def moves(trip: Trip, seat: Seat, presence: Presence) -> tuple[TripMove, ...]:
    others = [move for move in _candidates(trip, seat) if not problem(trip, seat, move, presence)]
    return (*_votes(trip, seat, presence), *others)


def problem(trip: Trip, seat: Seat, move: TripMove, presence: Presence) -> str | None:
    match move, trip.phase:
        case Vote() | Withdraw(), Voting() as phase:
            return _vote(trip, phase, seat, move, presence)
        case Boo(), Over() as phase:
            return _boo(trip, phase, seat, move)
        case _, Over():
            return "The game is over."
        case Next(), Reveal() as phase:
            return phase.onward.problem(seat, onlookers(trip, presence), presence.leader)
        case Cheer(), Reveal():
            return _cheer(trip, seat, move, presence)
        case Lock(option=option), Answering(deal=deal) if option not in deal.answers:
            return _no_such(option, deal)
        case _ if not trip.is_seated(seat):
            return _WATCHING
        case Why(), Voting(deal=deal):
            return _why(deal.tripper, seat, move, presence)
        case Why(), Reveal():
            round_ = trip.history[-1]
            is_judged = round_.reason and (round_.cheers or round_.boos)
            given = "Your reason stands: it has been cheered or booed." if is_judged else None
            return _why(round_.deal.tripper, seat, move, presence) or given
        case Why(), Answering():
            return "A reason comes after the answer is locked."
        case Flip(), Voting() as phase:
            if seat != phase.deal.tripper:
                return "Only the Tripper can reveal."
            return unsettled(trip, phase, presence)
        case Lock() | Pick(), Answering() as phase:
            return _answer(trip, phase, seat, move)
        case Flag(), Answering() as phase:
            if move.card == "head" and trip.plays(Rule.KNOW_YOU):
                return "There is no Head card to replace. That's a person."
            return "You have flagged it already." if (move.card, seat) in phase.flags else None
        case Replace(), Answering() as phase:
            return _replace(trip, phase, seat, presence)
        case Award(), Reveal(prize_open=True):
            if seat != trip.history[-1].deal.tripper:
                return "The Tripper chooses who gets the chip."
            return None if move.seat in trip.seated else "That player isn't at the table."
        case Give(), _:
            return _give(trip, seat, move, presence)
        case Vote() | Flip(), Answering():
            return "The Tripper hasn't locked an answer yet."
        case Lock() | Flag() | Replace(), Voting():
            return "Too late: the answer is locked."
    return "You can't do that now."


def talk(trip: Trip, seat: Seat | None) -> Talk:
    match trip.phase:
        case Answering():
            return Talk(closed="No talking until the Tripper locks an answer.")
        case Voting(deal=deal) if seat == deal.tripper:
            return Talk(closed="No hints! You can talk after the reveal.")
    return Talk()


def unsettled(trip: Trip, phase: Voting, presence: Presence) -> str | None:
    """Why the token can't be turned over yet."""
    missing = [s for s in voters(trip, phase.deal.tripper, presence) if s not in phase.votes]
    if missing:
        return f"Still waiting for a vote from {presence.named(missing)}."
    return "A chip has just moved. Give it two seconds." if phase.still_at else None


def ladder_limit(trip: Trip, deal: Deal) -> int | None:
    """None also where the Question has too few answers for the limit to matter."""
    limit = house.LADDER_LIMITS.get(deal.head_number) if trip.plays(Rule.LADDER) else None
    return limit if limit and limit < len(deal.question.options) else None


def blocked(trip: Trip, phase: Voting, seat: Seat | None) -> tuple[Option, ...]:
    if trip.plays(Rule.BREAK):
        return tuple(option for option in phase.deal.answers if option != "B")
    limit = ladder_limit(trip, phase.deal)
    if not limit or (seat and not trip.is_seated(seat)):
        return ()
    held = {option for voter, option in phase.votes.items() if voter != seat}
    return tuple(o for o in phase.deal.answers if o not in held) if len(held) >= limit else ()


def _candidates(trip: Trip, seat: Seat) -> Iterator[TripMove]:
    match trip.phase:
        case Answering():
            yield from _ANSWERING
        case Voting(deal=deal) if seat == deal.tripper:
            yield from _LOCKED_IN
        case Reveal(prize_open=prize_open):
            yield from (Award(seat=each) for each in trip.seated if prize_open)
            yield from _REVEAL
        case Over():
            yield from (Boo(rank=rank) for rank in range(1, len(hardest(trip)) + 1))
    if trip.plays(Rule.ALTRUISM):
        yield from (Give(seat=each) for each in trip.seated)


def _answer(trip: Trip, phase: Answering, seat: Seat, move: Lock | Pick) -> str | None:
    if seat != phase.deal.tripper:
        return "Only the Tripper answers. You vote once they have."
    unpicked = phase.deal.character.is_unpicked
    if isinstance(move, Pick):
        if not unpicked:
            return "There is no phrase to pick."
        return None if 1 <= move.number <= house.PILE else "Pick phrase 1, 2 or 3."
    if unpicked:
        return "First pick one of the three phrases."
    return _ONLY_B if trip.plays(Rule.BREAK) and move.option != "B" else None


def _why(tripper: Seat, seat: Seat, move: Why, presence: Presence) -> str | None:
    if seat != tripper:
        return "Only the Tripper gives a reason."
    if seat in presence.muted:
        return MUTED
    return f"A reason has at most {MAX_REASON} characters." if len(move.text) > MAX_REASON else None


def _cheer(trip: Trip, seat: Seat, move: Cheer, presence: Presence) -> str | None:
    round_ = trip.history[-1]
    if seat == round_.deal.tripper or seat in presence.muted:
        return MUTED if seat in presence.muted else "That is for the others to judge."
    return "They heard you." if seat in (round_.boos if move.boo else round_.cheers) else None


def _votes(trip: Trip, seat: Seat, presence: Presence) -> Sequence[TripMove]:
    """Those that pass `_vote`, found all at once, as every seat's are listed after every vote."""
    if not isinstance(phase := trip.phase, Voting) or _has_no_vote(trip, phase, seat, presence):
        return ()
    barred = blocked(trip, phase, seat) if trip.is_seated(seat) else ()
    votes = [v for v in _VOTES[: len(phase.deal.question.options)] if v.option not in barred]
    return [*votes, _WITHDRAW] if _has_voted(trip, phase, seat) else votes


def _vote(
    trip: Trip, phase: Voting, seat: Seat, move: Vote | Withdraw, presence: Presence
) -> str | None:
    if why := _has_no_vote(trip, phase, seat, presence):
        return why
    if isinstance(move, Withdraw):
        return None if _has_voted(trip, phase, seat) else "You have no vote down."
    if move.option not in phase.deal.answers:
        return _no_such(move.option, phase.deal)
    if not trip.is_seated(seat) or move.option not in blocked(trip, phase, seat):
        return None
    if trip.plays(Rule.BREAK):
        return _ONLY_B
    return f"The Ladder blocks {move.option}. Talk the others into moving first."


def _has_no_vote(trip: Trip, phase: Voting, seat: Seat, presence: Presence) -> str | None:
    """The audience is anyone who isn't at the table, but for a Tripper who has left it."""
    if not trip.is_seated(seat):
        return _WATCHING if seat == phase.deal.tripper or seat in presence.computers else None
    if seat == phase.deal.tripper:
        return "The Tripper doesn't vote."
    if not can_vote(trip, seat, presence):
        return "You need a chip to vote. You can still argue."
    return None


def _has_voted(trip: Trip, phase: Voting, seat: Seat) -> bool:
    return seat in (phase.votes if trip.is_seated(seat) else phase.audience)


def _no_such(option: Option, deal: Deal) -> str:
    return f"This Question has no {option}. It has {listed(deal.answers)}."


def _replace(trip: Trip, phase: Answering, seat: Seat, presence: Presence) -> str | None:
    if not trip.plays(Rule.HEADMASTER):
        return "That needs the Headmaster house rule."
    if not trip.chips(seat) or trip.chips(seat) < max(map(trip.chips, trip.seated)):
        return "Only a player with the most chips is Headmaster."
    if trip.plays(Rule.HARDCORE) and trip.chips(seat) == 1:
        return "You can't spend your last chip this close to a volcano."
    if not voters(trip.paying(seat, -1), phase.deal.tripper, presence):
        return "That would leave nobody to vote."
    return None


def _give(trip: Trip, seat: Seat, move: Give, presence: Presence) -> str | None:
    phase = trip.phase
    if not trip.plays(Rule.ALTRUISM):
        return "That needs the Effective Altruism house rule."
    if isinstance(phase, Voting) and seat == phase.deal.tripper:
        return "No hints! You can give chips after the reveal."
    if isinstance(phase, Reveal) and phase.outcome:
        return "The game is decided."
    if move.seat not in trip.seated or trip.chips(move.seat) >= trip.chips(seat):
        return "You can only give to a player who has fewer chips than you."
    in_hand = trip.chips(seat) - (isinstance(phase, Voting) and seat in phase.votes)
    if not 1 <= move.chips <= in_hand:
        return f"You have {counted(in_hand, 'chip')} to give. One on the board doesn't count."
    if trip.plays(Rule.HARDCORE) and move.chips == trip.chips(seat):
        return "You can't give your last chip this close to a volcano."
    if isinstance(phase, Answering | Voting):
        given = trip.paying(seat, -move.chips).paying(move.seat, move.chips)
        if not voters(given, phase.deal.tripper, presence):
            return "That would leave nobody to vote."
    return None


def _boo(trip: Trip, phase: Over, seat: Seat, move: Boo) -> str | None:
    ranking = hardest(trip)
    if not 1 <= move.rank <= len(ranking):
        return "There is no such Head to boo."
    return "It heard you." if (ranking[move.rank - 1].serial, seat) in phase.boos else None
