"""What every screen provides, and what it may ask of the desk that it is on."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from engine.link import HallAction, View
from engine.model import Seat
from engine.ready_check import Next
from engine.rooms.actions import Action, GameMove
from engine.rooms.views import RoomView
from tui.pages.frame import Frame
from tui.profile import Profile
from tui.toolkit.canvas import Area
from tui.toolkit.controls import Control, Prompt
from tui.toolkit.dialogs import Dialog
from tui.toolkit.ink import Span
from tui.toolkit.textbox import TextBox

Shown = TypeVar("Shown", bound=View)


class PageHost(Protocol):
    profile: Profile

    def send(self, action: Action | HallAction) -> None:
        """Raises `Refused`, which the desk shows to the player."""

    def open(self, dialog: Dialog) -> None: ...

    def tell(self, notice: str) -> None: ...


class Page(ABC, Generic[Shown]):
    """One screen. It is made afresh for each phase, so what it remembers goes with the phase."""

    suspense = 0.0
    """Seconds for which the prompt would spoil what is being revealed."""

    def __init__(self, host: PageHost, view: Shown) -> None:
        self.host = host
        self.view = view

    def show(self, view: Shown) -> None:
        self.view = view

    @abstractmethod
    def paint(self, area: Area, frame: Frame) -> None: ...

    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def controls(self) -> list[Control]: ...

    def status(self, frame: Frame) -> Sequence[Span]:
        """For the middle of the header."""
        return ()

    def box(self) -> TextBox | None:
        """The text box that has the focus."""
        return None

    def edited(self) -> None:
        pass

    @property
    def has_secrets(self) -> bool:
        return False

    @property
    def drifts(self) -> bool:
        return False


class RoomPage(Page[RoomView]):
    def play(self, move: GameMove) -> None:
        self.host.send(self.view.playing(move))

    def go_on(self, waiting_for: Sequence[Seat], *, may_hurry: bool) -> Control:
        hurries = may_hurry and any(seat != self.view.you for seat in waiting_for)
        return Control("enter", "go on for all" if hurries else "go on", lambda: self.play(Next()))
