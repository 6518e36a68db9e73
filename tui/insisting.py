"""Entering the same thing again keeps a word that the referee queried."""

from engine.link import HallAction, Link
from engine.rooms.actions import Action, Play


class Insisting:
    """Sends actions, and insists on a move that was also the last to be refused."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._refused: Action | HallAction | None = None

    def send(self, action: Action | HallAction) -> None:
        again, self._refused = action == self._refused, action
        if again and isinstance(action, Play):
            action = action.but(move=action.move.insisted())
        self._link.send(action)
        self._refused = None
