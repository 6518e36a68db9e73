"""What is on one player's screen: a page, what is open over it, and any notice.

Nothing here knows a terminal, a browser or a size.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from engine.cards.files import Upload
from engine.cards.models import FileKind
from engine.link import HallAction, HallView, Link, View
from engine.model import Refused
from engine.recap import Evening
from engine.rooms.actions import Action, Play
from engine.rooms.views import RoomView
from tui.games import GAMES
from tui.pages import write_ins
from tui.pages.composer import Composer
from tui.pages.context import FRAME_SECONDS
from tui.pages.evening import NOTHING_YET
from tui.pages.hall import HallPage, QuestionPage
from tui.pages.lesson import LessonPage
from tui.pages.lobby import LobbyPage
from tui.pages.page import Page, PageHost
from tui.pages.sentences import room_prompt
from tui.pages.stalled import StalledPage
from tui.pages.standby import StandbyPage
from tui.profile import Profile
from tui.repeating import RepeatToConfirm
from tui.scene.controls import Prompt, Run
from tui.scene.dialogs import Dialog
from tui.scene.editor import TextBox

NOTICE_SECONDS = 6.0
READING_SECONDS = 3.0
_LESSON = "lesson"

Exit = Literal["quit", "plain"]


class Notice(NamedTuple):
    """Something said in the prompt's place for a while."""

    text: str
    until: float
    bad: bool = False
    private: bool = False
    about_table: bool = False
    """It goes when anything but the chat changes, since that may have been its cause."""


class PlayerUI(PageHost):
    """Follows one guest's view. The router changes it, and a scene only reads it."""

    def __init__(self, link: Link, profile: Profile, leave: Callable[[Exit], None]) -> None:
        self.profile, self.games, self.leave = profile, GAMES, leave
        self._link, self._send = link, RepeatToConfirm(link).send
        self._see(link.view())
        self._situation = situation(self.view)
        self.page = self._page_for(self.view)
        self.composer = Composer(self)
        self.dialog: Dialog | None = None
        self.notice: Notice | None = None
        self.hidden = False
        self.chat_at: int | None = None
        self.drafts: dict[Hashable, Sequence[TextBox]] = {}
        self.lingers_until: float | None = None
        """The table has gone on, but this screen keeps its page until then, to be read."""
        self.to_save: Evening | None = None
        """For a browser to take."""
        self._reading = ("", -math.inf)
        self._lesson_skipped: float | None = None
        self._appeared = -math.inf
        self._was_mine = False
        self._arrive(None, self.view)
        self._note_reading()

    @property
    def is_big_screen(self) -> bool:
        return self.view.following if isinstance(self.view, HallView) else self.view.you is None

    @property
    def focus(self) -> TextBox | None:
        return self.dialog.box() if self.dialog else self.composer.box or self.page.box()

    @property
    def covers_secrets(self) -> bool:
        return self.hidden or bool(self.dialog and self.dialog.held_up)

    @property
    def age(self) -> float:
        """Seconds since the page appeared. Infinite once skipped, or for reduced motion."""
        reduced = self.profile.preferences.motion == "reduced"
        return math.inf if reduced else self.profile.now() - self._appeared

    @property
    def frame_age(self) -> float:
        """The age in whole frames, so that a room's screens are in step and can share them."""
        age = self.age
        return age if age == math.inf else age // FRAME_SECONDS * FRAME_SECONDS

    @property
    def in_suspense(self) -> bool:
        return self.page.suspense > 0 and self.frame_age < self.page.suspense

    def send(self, action: Action | HallAction) -> None:
        if self.lingers_until is None or not isinstance(action, Play):
            self._send(action)

    def recap(self) -> Evening:
        return self._link.recap()

    def read_cards(
        self, kind: FileKind, name: str, content: bytes | str, then: Callable[[Upload], None]
    ) -> None:
        self._link.read_cards(kind, name, content, then)

    def save_recap(self) -> None:
        if not (evening := self.recap()):
            raise Refused(NOTHING_YET)
        self.to_save = evening

    def open(self, dialog: Dialog) -> None:
        self.dialog = dialog

    def tell(self, notice: str, *, bad: bool = False) -> None:
        self.notice = Notice(notice, self.profile.now() + NOTICE_SECONDS, bad)

    def look_at(self, actions: Iterable[str]) -> None:
        """Say which parts are on show, so that only changes to those are announced."""
        if isinstance(self.page, HallPage):
            self._link.look_at(self.page.rooms_among(actions))

    def toggle_hidden(self) -> None:
        self.hidden = not self.hidden

    def skip_animation(self) -> None:
        self._appeared = -math.inf
        if isinstance(self.page, LessonPage):
            self._lesson_skipped = self.page.view.lesson_ends

    def attempt(self, run: Run) -> bool:
        """Do something on the view that was last drawn. False, with a notice, if it is refused."""
        typing, secret = self.focus is not None, self.page.has_secrets
        try:
            run()
        except Refused as refusal:
            self.update()
            until = self.profile.now() + NOTICE_SECONDS
            self.notice = Notice(str(refusal), until, True, secret, about_table=not typing)
            return False
        self.update()
        return True

    def update(self) -> None:
        """Catch up with the view and the time."""
        view = self._link.view()
        if isinstance(view, RoomView) and view.lesson_ends == (self._lesson_skipped or math.inf):
            view = view.but(lesson_ends=None)
        self.lingers_until = None
        if view is not self.view:
            self._follow(view)
        self._note_reading()
        if self.notice and self.profile.now() >= self.notice.until:
            self.notice = None
        if self.dialog and self.dialog.closed:
            self.dialog = None
        if self.dialog:
            self.dialog.update()

    def prompt(self) -> Prompt:
        if self.notice and self.notice.private and self.covers_secrets:
            return Prompt("Refused. The reason is hidden too.", mine=True)
        if self.notice:
            return Prompt(self.notice.text, mine=True)
        if not self.in_suspense:
            return self._own_prompt()
        skip = "tap to skip" if self.profile.in_browser else "any key skips"
        return Prompt("Here it comes…" if self.is_big_screen else f"Here it comes… ({skip})")

    def should_ring(self) -> bool:
        """True once each time that it becomes this player's move, if they want a bell."""
        if self.profile.preferences.bell == "off":
            return False
        was_mine, self._was_mine = self._was_mine, self._own_prompt().mine
        return self._was_mine and not was_mine and bool(self.room and self.room.play)

    def _own_prompt(self) -> Prompt:
        if self.lingers_until is not None:
            return Prompt("Going on in a moment.")
        return room_prompt(self.room, self.page.prompt()) if self.room else self.page.prompt()

    def _linger_before(self, view: View) -> float | None:
        """Only the screen waits, never the game, so nobody else is held up."""
        self.page.overtaken_by(view)
        if not self.page.must_be_read(math.inf):
            return None
        self.skip_animation()
        until = self._note_reading() + READING_SECONDS
        return until if self.profile.now() < until else None

    def _note_reading(self) -> float:
        """Since when the words that must be read have been on show."""
        if (words := self.page.must_be_read(self.frame_age)) != self._reading[0]:
            self._reading = (words, self.profile.now())
        return self._reading[1]

    def _see(self, view: View) -> None:
        self.view, self.room = view, view if isinstance(view, RoomView) else None

    def _follow(self, view: View) -> None:
        before, was, now = self.view, self._situation, situation(view)
        moved = now[0] != was[0]
        if now != was and not moved and (until := self._linger_before(view)):
            self.lingers_until = until
            return
        self._see(view)
        if now == was:
            self.page.show(view)
            if self.notice and self.notice.about_table and _but_talk(view) != _but_talk(before):
                self.notice = None
        else:
            self._situation, self.page = now, self._page_for(view)
            if moved or not self.page.continues:
                self._appeared = -math.inf if moved else self.profile.now()  # no replay on arrival
            self._was_mine, self.notice, self.chat_at = False, None, None
            if moved or (self.dialog and self.dialog.closes_with_phase):
                self._take_dialog_away()
        self._arrive(before, view)

    def _take_dialog_away(self) -> None:
        box, self.dialog = self.dialog and self.dialog.box(), None
        if any(box in boxes and any(each.text for each in boxes) for boxes in self.drafts.values()):
            self.tell("What you were writing is kept for later.")

    def _arrive(self, before: View | None, view: View) -> None:
        self.composer.follow(self.room, self.page.asked())
        told = before.notice if isinstance(before, HallView) else ""
        if isinstance(view, HallView) and view.notice not in ("", told):
            self.tell(view.notice, bad=True)
        if isinstance(view, RoomView) and view.own_cards and isinstance(before, RoomView):
            for news in write_ins.waiting(view, but_for=before.own_cards):
                self.tell(news)

    def _page_for(self, view: View) -> Page[Any]:
        if isinstance(view, HallView):
            waiting = StandbyPage if view.following else HallPage
            return QuestionPage(self, view) if view.question else waiting(self, view)
        if situation(view)[1] == _LESSON:
            return LessonPage(self, view)
        if view.play is None:
            return LobbyPage(self, view)
        if why := view.play.stalled:
            return StalledPage(self, view, why)
        return self.games[view.game].page(self, view)


def situation(view: View) -> tuple[Hashable, Hashable]:
    """Where the guest is, and what is happening there. A page lasts as long as this does."""
    if isinstance(view, HallView):
        return None, (view.following, view.question and view.question.kind)
    return view.code, _LESSON if view.lesson_ends and not view.you else (view.game, view.phase)


def _but_talk(view: View) -> View | None:
    return view.but(chat=(), whispers=()) if isinstance(view, RoomView) else None
