"""The games that a room can play."""

from typing import Any

from engine.game import Game
from engine.headhackers._rules.game import HEAD_HACKERS
from engine.headtrip._rules.game import HEAD_TRIP
from engine.play import GameName

AnyGame = Game[Any, Any, Any]

GAMES: dict[GameName, AnyGame] = {"trip": HEAD_TRIP, "hackers": HEAD_HACKERS}


def name_problem(game: GameName) -> str | None:
    return None if game in GAMES else f"The games are: {', '.join(GAMES)}."
