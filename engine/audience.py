"""Spectators play along in secret, for an honour. Nothing that they do changes a game."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine.model import Frozen, Seat


class Call(Frozen):
    """A spectator's vote or guess, once the round is revealed."""

    seat: Seat
    right: bool
    option: str = ""
    """Only for a vote. A guess is free text, which the room isn't shown."""


class Fan(Frozen):
    """How one spectator did over a game."""

    seat: Seat
    right: int
    calls: int


def best_fan(rounds: Iterable[Sequence[Call]]) -> Fan | None:
    """Whoever was right most often, and in the fewest tries."""
    calls = [call for round_ in rounds for call in round_]
    made = Counter(call.seat for call in calls)
    right = Counter(call.seat for call in calls if call.right)
    if not right:
        return None
    seat = max(right, key=lambda each: (right[each], -made[each]))
    return Fan(seat=seat, right=right[seat], calls=made[seat])
