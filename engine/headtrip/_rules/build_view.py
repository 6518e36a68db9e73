"""Building the table's view of Head Trip, and adding to it what one seat may know."""

from functools import lru_cache

from engine.game import Presence
from engine.headtrip._rules import dealing, legal, recap, settling
from engine.headtrip._rules.house_rules import SWITCHES
from engine.headtrip._rules.seating import next_tripper, onlookers, playing, voters
from engine.headtrip._rules.state import Answering, Over, Paused, Reveal, Trip, Voting
from engine.headtrip.actions import Flagged
from engine.headtrip.rule import Rule
from engine.headtrip.views import (
    AnsweringView,
    Ballot,
    Flags,
    HardHead,
    OverView,
    PausedView,
    PhaseView,
    PlayerView,
    RevealView,
    TripView,
    VotingView,
)
from engine.model import Seat

_FLAGGABLE: tuple[Flagged, ...] = ("question", "head")

# The same few are in every view, and are quicker to compare when they are the very same objects.
_player = lru_cache(maxsize=1024)(PlayerView)
_ballot = lru_cache(maxsize=1024)(Ballot)


def table_view(trip: Trip, presence: Presence) -> TripView:
    narrator = trip.narrator if trip.narrator in presence.people else presence.leader
    deal = trip.phase.deal if isinstance(trip.phase, Answering | Voting) else None
    return TripView(
        round_number=trip.round_number,
        defeated=trip.defeated,
        rules=tuple(rule for rule in SWITCHES if rule.name in trip.rules) if trip.rules else (),
        narrator=narrator if trip.plays(Rule.WRIGHT) else None,
        beaten=tuple(r.deal.character for r in trip.history if r.defeated) if trip.defeated else (),
        ladder_limit=legal.ladder_limit(trip, deal) if deal else None,
        players=tuple(
            _player(seat=each, chips=player.chips, status=player.status)
            for each, player in trip.players.items()
            if player.status != "gone"
        ),
        phase=_phase(trip, presence),
        moves=(),
    )


def own_view(table: TripView, trip: Trip, seat: Seat, presence: Presence) -> TripView:
    phase, own = trip.phase, table.phase
    if isinstance(phase, Voting):
        own = own.but(
            blocked=legal.blocked(trip, phase, seat),
            has_reason=seat == phase.deal.tripper and bool(phase.reason),
            audience_vote=phase.audience.get(seat),
        )
    elif isinstance(phase, Reveal) and not phase.prize_open:
        own = own.but(may_hurry=phase.onward.may_hurry(seat, presence.leader))
    return table.but(moves=legal.moves(trip, seat, presence), phase=own)


def _phase(trip: Trip, presence: Presence) -> PhaseView:
    match phase := trip.phase:
        case Answering():
            flags = (
                Flags(card=card, raised=raised, needed=dealing.flags_needed(trip, card, presence))
                for card in _FLAGGABLE
                if (raised := dealing.flags_raised(trip, phase, card, presence))
            )
            last = trip.history[-1] if trip.history else None
            return AnsweringView(deal=phase.deal, flags=tuple(flags), last=last)
        case Voting():
            return VotingView(
                deal=phase.deal,
                ballots=tuple(
                    _ballot(seat=voter, option=phase.votes.get(voter))
                    for voter in voters(trip, phase.deal.tripper, presence)
                ),
                blocked=legal.blocked(trip, phase, None),
                still=phase.still_at is None,
            )
        case Reveal():
            return RevealView(
                round=trip.history[-1],
                prize_open=phase.prize_open,
                outcome=phase.outcome,
                mvps=() if phase.prize_open else settling.mvps(trip, phase.outcome),
                waiting_for=tuple(
                    each for each in onlookers(trip, presence) if each not in phase.onward.ready
                ),
                may_hurry=False,
            )
        case Paused() if next_tripper(trip, presence):
            return PausedView(why="The cards name more players than are left.")
        case Paused():
            alone = len(playing(trip, presence)) < 2
            return PausedView(
                why="Too few players are left." if alone else "Nobody here has a chip."
            )
        case Over():
            boos = [serial for serial, _ in phase.boos]
            return OverView(
                outcome=phase.outcome,
                mvps=phase.mvps,
                rounds=trip.history,
                hardest=tuple(
                    HardHead(character=each, boos=boos.count(each.serial))
                    for each in recap.hardest(trip)
                ),
                mind_reader=recap.mind_reader(trip),
                chips_lost=sum(len(round_.paid) for round_ in trip.history),
            )
