"""The games that a room can play."""

from collections.abc import Mapping
from typing import Any

from engine.game import Game
from engine.headhackers._rules.game import HEAD_HACKERS
from engine.headhackers._rules.state import Hackers
from engine.headtrip._rules.game import HEAD_TRIP
from engine.headtrip._rules.state import Trip
from engine.rooms.actions import GameName

AnyGame = Game[Any, Any, Any]
GameState = Trip | Hackers

GAMES: Mapping[GameName, AnyGame] = {"trip": HEAD_TRIP, "hackers": HEAD_HACKERS}
