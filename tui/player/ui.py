"""One player's screen as a whole: which page is up, what is open over it, where a key goes.

Nothing here knows Textual or a terminal. Keys come in as names, and a `Canvas` comes out.
"""

import math
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, Literal

from engine.link import HallAction, HallView, Link, View
from engine.model import Refused
from engine.rooms.actions import Action, Say
from engine.rooms.views import RoomView
from engine.text import clean
from tui.games import GAMES
from tui.pages import chrome, common_dialogs
from tui.pages.composer import Composer
from tui.pages.frame import Frame
from tui.pages.hall import HallPage, QuestionPage
from tui.pages.lobby import LobbyPage
from tui.pages.menus import RoomMenus
from tui.pages.page import Page
from tui.pages.sentences import room_prompt
from tui.profile import Profile
from tui.toolkit.ansi import DRIFT_STEPS
from tui.toolkit.canvas import REST, Area, Canvas
from tui.toolkit.controls import Control, Prompt, silent
from tui.toolkit.dialogs import Dialog, Reader
from tui.toolkit.look import Look
from tui.toolkit.textbox import TextBox

MIN_WIDTH, MIN_HEIGHT = 40, 20
MAX_WIDTH, MAX_HEIGHT = 200, 60
FRAME_SECONDS = 1 / 12
NOTICE_SECONDS = 6.0
DRIFT_SECONDS = 2.0
TYPING_PAUSE = 1.0
"""When a text box is taken from under someone's fingers, keys are ignored until they pause."""

Exit = Literal["quit", "plain"]


class PlayerUI:
    def __init__(self, link: Link, profile: Profile, leave: Callable[[Exit], None]) -> None:
        self.profile = profile
        self.wake_in: float | None = None
        """Seconds until the screen would look different with no key and no new view."""
        self.ring = False
        self._link, self._leave = link, leave
        self._view = link.view()
        self._page = self._page_for(self._view)
        self._appeared = self._typed = self._interrupted = -math.inf
        self._dialog: Dialog | None = None
        self._composer = Composer(self)
        self._chatting_on: tuple[Canvas, View, Area] | None = None
        """While only the chat box changes: the last frame, its view, and the box's place."""
        self._hidden = self._too_small = self._was_mine = False
        self._notice, self._notice_is_bad, self._notice_at = "", False, 0.0
        self._menus = RoomMenus(self, self._room)
        self._announce(None, self._view)

    def send(self, action: Action | HallAction) -> None:
        self._link.send(action)

    def open(self, dialog: Dialog) -> None:
        self._dialog = dialog

    def tell(self, notice: str, *, bad: bool = False) -> None:
        self._notice, self._notice_is_bad, self._notice_at = notice, bad, self.profile.now()

    def press(self, key: str) -> None:
        """A key acts on the view that was last drawn, which its phase number then vouches for."""
        now = self.profile.now()
        if now - self._interrupted < TYPING_PAUSE and (len(key) == 1 or key == "enter"):
            self._interrupted = -math.inf if key == "enter" else now
            return
        self._typed = now if self._focus() and key not in ("enter", "escape") else -math.inf
        if self._notice or not (len(key) == 1 or key == "backspace"):
            self._chatting_on = None
        self._notice = ""
        only_skips = (
            self._age() < self._page.suspense and key in ("enter", " ") and not self._focus()
        )
        self._appeared = -math.inf
        try:
            if not only_skips:
                self._route(key)
            self._catch_up()
        except Refused as refusal:
            self._catch_up()
            # A refusal can quote a clue or the Secret Word.
            covered = self._hidden and self._page.has_secrets and self._focus()
            self.tell(
                "Refused. To see why, press Ctrl+X and try again." if covered else str(refusal),
                bad=True,
            )

    def paste(self, text: str) -> None:
        if box := self._focus():
            box.insert(clean(text))
            self.press("pasted")

    def look(self) -> Look:
        preferences = self.profile.preferences
        drifting = self._page.drifts and preferences.motion == "full"
        drift = int(self.profile.now() / DRIFT_SECONDS) % DRIFT_STEPS + 1 if drifting else 0
        return self.profile.abilities.look(preferences, drift)

    def paint(self, width: int, height: int) -> Canvas:
        self._catch_up()
        if canvas := self._repaint_chat_box(width, height):
            return canvas
        now, look = self.profile.now(), self.look()
        canvas = Canvas(width, height, blocks=look.glyphs == "unicode")
        self._too_small = width < MIN_WIDTH or height < MIN_HEIGHT
        if self._too_small:
            chrome.paint_too_small(canvas.area())
            self.wake_in = self._chatting_on = None
            return canvas
        area = canvas.area().middle(min(width, MAX_WIDTH), min(height, MAX_HEIGHT))
        frame = Frame(area.width, area.height, self._age(), self._hidden, self.profile)
        if now - self._notice_at >= NOTICE_SECONDS:
            self._notice = ""
        prompt = self._prompt(frame)
        prompt_rows = len(chrome.prompt_rows(prompt, area.width))
        header, body, line, chat, keys = area.rows(
            1, REST, prompt_rows, bool(self._composer.box), 1
        )
        chrome.paint_header(header, self._view, self._page.status(frame), frame, now)
        self._page.paint(body, frame)
        chrome.paint_prompt(line, prompt, notice=bool(self._notice) and self._notice_is_bad)
        self._composer.paint(chat, hidden=self._hidden)
        self._paint_keys(keys)
        if self._dialog:
            body.on_click("outside")
            self._dialog.paint(body, hidden=self._hidden)
        self.wake_in = self._next_change(frame, look, now)
        at_rest = self._composer.box and not self._dialog and self.wake_in is None
        self._chatting_on = (canvas, self._view, chat) if at_rest else None
        return canvas

    def _repaint_chat_box(self, width: int, height: int) -> Canvas | None:
        """Most keys at a party are letters of chat, which leave the rest of the frame as it was."""
        if self._chatting_on is None:
            return None
        last, view, box = self._chatting_on
        if view is not self._view or (last.width, last.height) != (width, height):
            return None
        canvas = last.copy()
        self._composer.paint(canvas.area().part(box.x, box.y, box.width, 1), hidden=self._hidden)
        return canvas

    def _focus(self) -> TextBox | None:
        return self._dialog.box if self._dialog else self._composer.box or self._page.box()

    def _route(self, key: str) -> None:
        if self._too_small:
            if key.lower() in ("l", "q", "ctrl+c"):
                self._leave("plain" if key.lower() == "l" else "quit")
        elif key == "ctrl+c":
            self._ask_before_leaving()
        elif key == "ctrl+y":
            self._run(key)
        elif key == "ctrl+x" or (key == "h" and isinstance(self._dialog, Reader)):
            self._toggle_hidden()
        elif dialog := self._dialog:
            if (key in ("escape", "outside") or dialog.press(key)) and self._dialog is dialog:
                self._dialog = None
        elif self._composer.box:
            self._composer.press(key)
        elif (box := self._page.box()) and key != "?" and (key == "pasted" or box.press(key)):
            self._page.edited()
        else:
            self._run(key.lower() if len(key) == 1 else key)

    def _run(self, key: str) -> None:
        if control := next((each for each in self._controls() if each.key == key), None):
            control.run()

    def _controls(self) -> list[Control]:
        """The most wanted first. Where two share a key, the earlier has it."""
        typing = self._page.box() is not None
        controls = self._page.controls()
        if isinstance(view := self._view, RoomView) and view.you:
            free = not (typing or any(each.key == "y" for each in controls))
            controls[1:1] = self._menus.urgent("y" if free else "ctrl+y")
            talk = partial(self._composer.open, view)
            if view.offers(Say):
                controls.append(
                    Control("tab" if typing else "t", "team chat" if view.channel else "talk", talk)
                )
            controls += [silent("t", talk), silent("tab", talk)]
            if self._page.has_secrets or self._hidden:
                label = "show" if self._hidden else "hide"
                controls.append(Control("ctrl+x" if typing else "h", label, self._toggle_hidden))
            controls += [silent("h", self._toggle_hidden), *self._menus.usual()]
        return [
            *controls,
            Control(
                "s", "settings", lambda: self.open(common_dialogs.personal_settings(self.profile))
            ),
            Control("?", "rules", lambda: self.open(common_dialogs.rules(self._view)), shown=""),
            *(silent(key, self._open_menu) for key in ("m", "escape")),
            Control("q", "leave", self._ask_before_leaving, shown=""),
        ]

    def _toggle_hidden(self) -> None:
        self._hidden = not self._hidden

    def _open_menu(self) -> None:
        in_room = isinstance(self._view, RoomView)
        self.open(common_dialogs.menu(self._controls, self._menus.rare if in_room else list))

    def _ask_before_leaving(self) -> None:
        disconnect, to_plain = partial(self._leave, "quit"), partial(self._leave, "plain")
        if self._dialog and self._dialog.title == common_dialogs.LEAVING:
            disconnect()  # asked twice
        self.open(common_dialogs.leaving(self, self._view, disconnect, to_plain))

    def _catch_up(self) -> None:
        before, view = self._view, self._link.view()
        if view is before:
            return
        focus, now = self._focus(), self.profile.now()
        self._view = view
        if _moment(view) == _moment(before):
            self._page.show(view)
        else:
            moved = _moment(view)[0] != _moment(before)[0]
            # Arriving in mid-game replays no moment.
            self._page, self._appeared = self._page_for(view), -math.inf if moved else now
            self._was_mine, self._notice = False, ""
            if moved or (self._dialog and self._dialog.closes_with_phase):
                self._dialog = None
        self._composer.follow(view if isinstance(view, RoomView) else None)
        if focus and self._focus() is not focus and now - self._typed < TYPING_PAUSE:
            self._interrupted = now
        self._announce(before, view)

    def _announce(self, before: View | None, view: View) -> None:
        if isinstance(view, HallView) and view.notice not in ("", getattr(before, "notice", "")):
            self.tell(view.notice, bad=True)

    def _page_for(self, view: View) -> Page[Any]:
        if isinstance(view, HallView):
            return QuestionPage(self, view) if view.question else HallPage(self, view)
        return GAMES[view.game].page(self, view) if view.play else LobbyPage(self, view)

    def _room(self) -> RoomView:
        assert isinstance(self._view, RoomView)
        return self._view

    def _age(self) -> float:
        reduced = self.profile.preferences.motion == "reduced"
        return math.inf if reduced else self.profile.now() - self._appeared

    def _prompt(self, frame: Frame) -> Prompt:
        prompt = self._page.prompt()
        if isinstance(self._view, RoomView):
            prompt = room_prompt(self._view, prompt)
            bell = self.profile.preferences.bell == "on" and self._view.play is not None
            self.ring |= bell and prompt.mine and not self._was_mine
        self._was_mine = prompt.mine
        if self._notice:
            return Prompt(self._notice, mine=True)
        if self._page.suspense and frame.progress(0, self._page.suspense) < 1:
            return Prompt("Here it comes…")
        return prompt

    def _paint_keys(self, area: Area) -> None:
        if self._dialog or self._composer.box:
            chrome.paint_own_keys(area, (self._dialog or self._composer).keys)
        elif isinstance(self._view, RoomView) and self._view.you is None:
            chrome.paint_invitation(area, self.profile.line_to("join", self._view.code))
        else:
            typing, has_menu = (
                self._page.box() is not None,
                not isinstance(self._page, QuestionPage),
            )
            chrome.paint_controls(area, self._controls(), typing=typing, has_menu=has_menu)

    def _next_change(self, frame: Frame, look: Look, now: float) -> float | None:
        clock = self._view.clock if isinstance(self._view, RoomView) else None
        waits = [FRAME_SECONDS] * frame.moving
        if self._notice:
            waits.append(self._notice_at + NOTICE_SECONDS - now)
        if clock and clock.ends_at is not None:
            waits.append(clock.remaining(now) % 1 or 1)
        if look.drift:
            waits.append(DRIFT_SECONDS - now % DRIFT_SECONDS)
        return min(waits) + 0.005 if waits else None


def _moment(view: View) -> tuple[Hashable, Hashable]:
    """Where the guest is, and what is happening there. A page lasts as long as this does."""
    if isinstance(view, HallView):
        return None, view.question and view.question.kind
    return view.code, (view.game, view.phase)
