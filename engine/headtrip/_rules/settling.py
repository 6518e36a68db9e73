"""Turning the token over, and who pays for it.

The order matters: losses, extra chips, the stack on the fifth Head, the volcano, win or loss.
"""

from engine.audience import Call
from engine.game import Context, Presence
from engine.headtrip._rules.seating import after, voters
from engine.headtrip._rules.state import Reveal, Trip, Voting
from engine.headtrip.rule import Rule
from engine.headtrip.views import BONUS_HEAD, HEADS, Ballot, Outcome, Round
from engine.model import Seat
from engine.ready_check import ReadyCheck

ROUNDS_KEPT = 100  # Casual Mode has no end, and the state is saved on every move


def reveal(trip: Trip, phase: Voting, context: Context) -> Trip:
    deal = phase.deal
    ballots = tuple(
        Ballot(seat=seat, option=phase.votes.get(seat))
        for seat in voters(trip, deal.tripper, context.presence)
    )
    round_ = Round(
        number=trip.rounds_played + 1,
        deal=deal,
        answer=phase.answer,
        ballots=ballots,
        defeated=False,
        reason=phase.reason,
        audience=tuple(
            Call(seat=seat, option=option, right=option == phase.answer)
            for seat, option in phase.audience.items()
        ),
    )
    round_ = round_.but(defeated=round_.all_right if deal.needs_all else bool(round_.right))
    casual = trip.plays(Rule.CASUAL)
    if not casual:
        trip, round_ = _losses(trip, round_, context.presence)
        for step in (_hipster, _stack, _volcano):
            trip, round_ = step(trip, round_)

    stays = not (round_.defeated or casual)
    trip = trip.but(
        history=(*trip.history[-ROUNDS_KEPT + 1 :], round_),
        defeated=trip.defeated + (round_.defeated and not casual),
        character=round_.deal.character if stays else None,
        up_next=deal.tripper if stays and trip.plays(Rule.KNOW_YOU) else after(trip, deal.tripper),
    )
    return trip.entering(
        Reveal(
            onward=ReadyCheck.starting(context.now),
            prize_open=round_.all_right and not casual,
            outcome=None if casual else _outcome(trip, round_),
        )
    )


def award(trip: Trip, phase: Reveal, seat: Seat) -> Trip:
    """Hand out the chip that a unanimous vote won. It is lost if its winner has left."""
    if seat in trip.seated:
        trip = amend(trip.paying(seat, 1), prize_to=seat)
    return trip.but(phase=phase.but(prize_open=False))


def amend(trip: Trip, **changes: object) -> Trip:
    """Add to the round on show."""
    return trip.but(history=(*trip.history[:-1], trip.history[-1].but(**changes)))


def mvps(trip: Trip, outcome: Outcome | None) -> tuple[Seat, ...]:
    if outcome != "won":
        return ()
    most = max((trip.chips(seat) for seat in trip.seated), default=0)
    return tuple(seat for seat in trip.seated if trip.chips(seat) == most)


def _losses(trip: Trip, round_: Round, presence: Presence) -> tuple[Trip, Round]:
    deal = round_.deal
    late = (b.seat for b in round_.ballots if b.option is None and not presence.is_away(b.seat))
    paid = (*round_.wrong, *late)
    if not round_.right and trip.chips(deal.tripper):
        paid = (*paid, deal.tripper)
    for seat in paid:
        trip = trip.paying(seat, -1)
    character = deal.character.but(lost=deal.character.lost + len(paid))
    return trip, round_.but(paid=paid, deal=deal.but(character=character))


def _hipster(trip: Trip, round_: Round) -> tuple[Trip, Round]:
    if not (trip.plays(Rule.HIPSTER) and len(round_.right) == 1 and len(round_.wrong) >= 2):
        return trip, round_
    return trip.paying(round_.right[0], 1), round_.but(hipster=round_.right[0])


def _stack(trip: Trip, round_: Round) -> tuple[Trip, Round]:
    if not (round_.defeated and round_.deal.head_number == BONUS_HEAD - 1):
        return trip, round_
    for seat in trip.seated:
        trip = trip.paying(seat, 1)
    return trip, round_.but(bonus=True)


def _volcano(trip: Trip, round_: Round) -> tuple[Trip, Round]:
    if not trip.plays(Rule.HARDCORE):
        return trip, round_
    fallen = tuple(seat for seat in trip.seated if not trip.chips(seat))
    for seat in fallen:
        trip = trip.with_player(seat, status="fallen")
    return trip, round_.but(fallen=fallen)


def _outcome(trip: Trip, round_: Round) -> Outcome | None:
    if trip.defeated == HEADS:
        return "won"
    broke = not any(trip.chips(seat) for seat in trip.seated)
    return "lost" if broke or (round_.fallen and len(trip.seated) < 2) else None
