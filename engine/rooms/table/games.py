"""The games that a room can play."""

from collections.abc import Mapping
from typing import Any

from engine.game import Game
from engine.headhackers.table.game import HEAD_HACKERS
from engine.headhackers.table.state import Hackers
from engine.headtrip.table.game import HEAD_TRIP
from engine.headtrip.table.state import Trip
from engine.rooms.actions import GameName

AnyGame = Game[Any, Any, Any]
GameState = Trip | Hackers

GAMES: Mapping[GameName, AnyGame] = {"trip": HEAD_TRIP, "hackers": HEAD_HACKERS}
