"""What there is to say about a finished game of Head Trip."""

from collections import Counter

from engine.headtrip._rules.state import Trip
from engine.headtrip.views import Character, MindReader


def hardest(trip: Trip) -> list[Character]:
    """The Heads that took chips, the greediest first."""
    latest = {round_.deal.character.serial: round_.deal.character for round_ in trip.history}
    return sorted((each for each in latest.values() if each.lost), key=lambda each: -each.lost)


def mind_reader(trip: Trip) -> MindReader | None:
    """The voter who matched one Tripper most often, and in the fewest tries."""
    right = Counter((seat, r.deal.tripper) for r in trip.history for seat in r.right)
    votes = Counter((b.seat, r.deal.tripper) for r in trip.history for b in r.ballots)
    if not right:
        return None
    pair = max(right, key=lambda pair: (right[pair], -votes[pair]))
    return MindReader(reader=pair[0], tripper=pair[1], right=right[pair], votes=votes[pair])
