"""Head Trip's commands in line mode."""

from collections.abc import Mapping

from engine.headtrip import actions as trip
from engine.rooms.views import RoomView
from engine.text import fold
from tui.pages.command import NEXT, Command, just, seat_named


def _option(rest: str) -> trip.Option:
    keys = dict(zip("abcd1234", trip.OPTIONS * 2, strict=True))
    if fold(rest) not in keys:
        raise ValueError
    return keys[fold(rest)]


def _give(view: RoomView, rest: str) -> trip.Give:
    name, _, number = rest.rpartition(" ")
    if view.seat_named(rest) or not name:
        return trip.Give(seat=seat_named(view, rest))
    return trip.Give(seat=seat_named(view, name), chips=int(number))


COMMANDS: Mapping[str, Command] = {
    "answer": Command(
        "A|B|C|D", "lock in the Head's answer", lambda _, r: trip.Lock(option=_option(r))
    ),
    "pick": Command("N", "choose a phrase", lambda _, rest: trip.Pick(number=int(rest))),
    "vote": Command(
        "A|B|C|D", "place or move your chip", lambda _, r: trip.Vote(option=_option(r))
    ),
    "withdraw": just(trip.Withdraw(), "take your vote back"),
    "reveal": just(trip.Flip(), "show your answer"),
    "award": Command(
        "NAME", "hand out the chip you won", lambda v, r: trip.Award(seat=seat_named(v, r))
    ),
    "flag": Command(
        "[question|head]",
        "ask for a new card",
        lambda _, rest: trip.Flag.model_validate({"card": rest.lower() or "question"}),
    ),
    "give": Command("NAME N", "give chips to someone poorer", _give),
    "replace": just(trip.Replace(), "spend a chip on a new Head"),
    "boo": Command("N", "boo one of the hardest Heads", lambda _, r: trip.Boo(rank=int(r or 1))),
    "next": NEXT,
}
