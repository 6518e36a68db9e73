"""The games that the screens and line mode can show."""

from engine.play import GameName
from tui.headhackers.game import HEAD_HACKERS
from tui.headtrip.game import HEAD_TRIP
from tui.pages.page import GameUI

GAMES: dict[GameName, GameUI] = {"trip": HEAD_TRIP, "hackers": HEAD_HACKERS}
