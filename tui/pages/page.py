"""What every page provides, what it may ask for, and what a game brings to the screens."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Generic, NamedTuple, Protocol, TypeVar

from engine.cards.files import Upload
from engine.cards.models import FileKind
from engine.link import HallAction, View
from engine.model import Seat
from engine.play import GameName, Move
from engine.ready_check import Next
from engine.recap import Evening
from engine.rooms.actions import Action
from engine.rooms.views import RoomView
from engine.settings import ON
from tui.pages.awards import Story
from tui.pages.command import Command
from tui.pages.context import SceneContext
from tui.profile import Profile
from tui.scene.controls import Control, Prompt
from tui.scene.dialogs import Dialog
from tui.scene.editor import TextBox
from tui.scene.events import Key
from tui.scene.parts import Cue, Hue, Marks, Part, Span

Shown = TypeVar("Shown", bound=View)


class PageHost(Protocol):
    """The player's screen, as a page may use it."""

    profile: Profile
    games: Mapping[GameName, "GameUI"]
    hidden: bool
    view: View
    drafts: dict[Hashable, Sequence[TextBox]]
    """What was left unfinished in each form. It outlasts the page."""

    def send(self, action: Action | HallAction) -> None:
        """Raises `Refused`, which is then shown to the player."""

    def recap(self) -> Evening: ...

    def read_cards(
        self, kind: FileKind, name: str, content: bytes | str, then: Callable[[Upload], None]
    ) -> None: ...

    def save_recap(self) -> None:
        """Only a browser can."""

    def open(self, dialog: Dialog) -> None: ...

    def tell(self, notice: str) -> None: ...


class Asked(NamedTuple):
    """A line that a page wants from its player, and how to send it."""

    box: TextBox
    send: Callable[[str], None]


class Page(ABC, Generic[Shown]):
    """One screen. It is made afresh for each phase, so what it remembers goes with the phase."""

    suspense = 0.0
    """Seconds for which the prompt would spoil what is being revealed."""
    continues = False
    """Its animation is the last page's, so it doesn't start again."""
    drifts = False
    """Its colours wander."""

    def __init__(self, host: PageHost, view: Shown) -> None:
        self.host = host
        self.view = view

    def show(self, view: Shown) -> None:
        self.view = view

    @abstractmethod
    def scene(self, context: SceneContext) -> Part:
        """What is on the table. Asking changes nothing."""

    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def controls(self) -> list[Control]: ...

    def status(self, context: SceneContext) -> Sequence[Span]:
        """For the middle of the header."""
        return ()

    def marks(self) -> Marks:
        """What this player alone has put on the scene's cards."""
        return ()

    def cues(self, context: SceneContext) -> Iterable[Cue]:
        """For the big screen: the sound of all that its scene has shown by now."""
        return ()

    def box(self) -> TextBox | None:
        """The text box that has the focus."""
        return None

    def take_sentence(self, text: str) -> bool:
        """For one typed while this seat may not chat. True if the page has a use for it."""
        return False

    def asked(self) -> Asked | None:
        """What a sentence is for, in place of chat, unless the player opens chat themself."""
        return None

    def must_be_read(self, age: float) -> str:
        """Words that show at this age, which the player gets time to read before the page goes."""
        return ""

    def overtaken_by(self, view: Shown) -> None:
        """The next phase has begun, and its view may have last words for this one."""

    def reminder(self) -> str:
        """What the player must still see when a phone's keyboard covers the page."""
        return ""

    def edited(self) -> None:
        """The text in the box has changed."""

    @property
    def has_secrets(self) -> bool:
        return False


class RoomPage(Page[RoomView]):
    """A page of a room, which can make a move in its game."""

    def play(self, move: Move) -> None:
        self.host.send(self.view.playing(move))

    def go_on(self, waiting_for: Sequence[Seat], *, may_hurry: bool) -> Control:
        hurries = may_hurry and any(seat != self.view.you for seat in waiting_for)
        return Control(
            Key.ENTER, "go on for all" if hurries else "go on", lambda: self.play(Next())
        )


class Slide(NamedTuple):
    """Its caption is read aloud, in about four seconds."""

    caption: str
    picture: Part | None = None


@dataclass(frozen=True, kw_only=True)
class GameUI:
    """All that the screens and line mode know of one game."""

    title: str
    motto: str
    pitch: str
    players: str
    steps: tuple[str, ...]
    """How a round goes, short enough for a phone's lobby."""
    lesson: Callable[[RoomView], Sequence[Slide]] | None = None
    """The same in pictures. With none, the big screen shows the steps."""
    hue: Hue
    package: str
    """Where its rules.txt is: a paragraph to a line, and `#` before a heading."""
    page: Callable[[PageHost, RoomView], RoomPage]
    prompt: Callable[[RoomView], Prompt]
    facts: Callable[[RoomView, bool], list[str]]
    """All that the screen shows, as sentences. The flag leaves out what is private."""
    story: Callable[[RoomView], Story] | None = None
    """Told in place of the facts once the game is over."""
    undone: Callable[[RoomView, RoomView], list[str]] = lambda _before, _now: []
    """Changes within a phase that leave no new fact behind."""
    commands: Mapping[str, Command]

    def rules(self) -> list[str]:
        return list(_rules(self.package))


@cache
def _rules(package: str) -> tuple[str, ...]:
    return tuple((files(package) / "rules.txt").read_text(encoding="utf-8").splitlines())


def rules_for(games: Mapping[GameName, GameUI], view: View) -> list[str]:
    """The rules of the room's game with its house rules, or outside a room, of every game."""
    if not isinstance(view, RoomView):
        return [line for game in games.values() for line in (*game.rules(), "")]
    chosen = (each.setting for each in view.settings if each.value == ON)
    house = view.play.house_rules if view.play else [s for s in chosen if s.group == "House rules"]
    extra = ["# At this table", *(f"{each.label}: {each.about}" for each in house), ""]
    return (extra if house else []) + games[view.game].rules()
