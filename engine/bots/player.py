"""A computer player. It gets its seat's view and nothing else, so it can't cheat."""

from random import Random

from engine.bots.intent import Intent
from engine.headhackers.computer import Hacker, Vocabulary
from engine.headhackers.views import HackersView
from engine.headtrip.computer import Tripper
from engine.headtrip.views import TripView
from engine.rooms.actions import Say
from engine.rooms.views import RoomView


class ComputerPlayer:
    def __init__(self, seed: str, vocabulary: Vocabulary) -> None:
        self._seed = seed
        self._tripper = Tripper()
        self._hacker = Hacker(vocabulary)
        self._phase = -1
        self._done: set[str] = set()
        self._remark = ""

    def decide(self, view: RoomView) -> Intent | None:
        """The same view gives the same intent until `did` is called. It may load word vectors."""
        if view.phase != self._phase:
            self._phase, self._done, self._remark = view.phase, set(), ""
        if view.paused or view.you is None:
            return None
        if self._remark and Say() in view.moves:
            return Intent(Say(text=self._remark), after=0.6)
        chance = Random(f"{self._seed}:{view.phase}")
        match view.play:
            case TripView() as trip:
                return self._tripper.decide(view, trip, chance, self._done)
            case HackersView() as hackers:
                return self._hacker.decide(view, hackers, chance, self._done)
        return None

    def did(self, intent: Intent) -> None:
        self._done.add(intent.once)
        self._remark = intent.then
