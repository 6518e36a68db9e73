"""One player's screen as a whole: which page is up, what is open over it, where a key goes.

Nothing here knows Textual or a terminal. Keys come in as names, and a `Canvas` comes out.
"""

import math
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, Literal

from engine.link import HallAction, HallView, Link, View
from engine.model import Refused
from engine.rooms.actions import MAX_CHAT, Action, Leave, Say
from engine.rooms.views import RoomView
from engine.text import clean
from tui.games import GAMES, rules_for
from tui.guest import Guest
from tui.look import Look
from tui.paint import ink
from tui.paint.ansi import DRIFT_STEPS
from tui.paint.canvas import REST, Area, Canvas
from tui.screens.hall import HallPage, QuestionPage
from tui.screens.lobby import LobbyPage
from tui.screens.menus import RoomMenus, personal_settings
from tui.screens.sentences import room_prompt
from tui.widgets import chrome
from tui.widgets.controls import Control, Prompt, silent
from tui.widgets.dialogs import Dialog, Item, Menu, Reader
from tui.widgets.page import Page
from tui.widgets.scene import Scene
from tui.widgets.textbox import TextBox

MIN_WIDTH, MIN_HEIGHT = 40, 20
MAX_WIDTH, MAX_HEIGHT = 200, 60
FRAME_SECONDS = 1 / 12
NOTICE_SECONDS = 6.0
DRIFT_SECONDS = 2.0

Exit = Literal["quit", "plain"]


class Desk:
    def __init__(self, link: Link, guest: Guest, leave: Callable[[Exit], None]) -> None:
        self.guest = guest
        self.wake_in: float | None = None
        """Seconds until the screen would look different with no key and no new view."""
        self.ring = False
        self._link, self._leave = link, leave
        self._view = link.view()
        self._page = self._page_for(self._view)
        self._appeared = -math.inf  # arriving in mid-game replays no moment
        self._dialog: Dialog | None = None
        self._chat = TextBox(MAX_CHAT)
        self._chatting: Say | None = None
        self._hidden = self._too_small = self._cut = self._was_mine = False
        self._notice, self._notice_is_bad, self._notice_at = "", False, 0.0
        self._menus = RoomMenus(self, self._room)
        self._announce(None, self._view)

    # What pages may ask for

    def send(self, action: Action | HallAction) -> None:
        self._link.send(action)

    def open(self, dialog: Dialog) -> None:
        self._dialog = dialog

    def tell(self, notice: str, *, bad: bool = False) -> None:
        self._notice, self._notice_is_bad, self._notice_at = notice, bad, self.guest.now()

    # Input

    def press(self, key: str) -> None:
        """A key acts on the view that was last drawn, which its phase number then vouches for."""
        self._notice = ""
        in_suspense = self._age() < self._page.suspense
        self._appeared = -math.inf
        try:
            if self._too_small:
                if key.lower() in ("l", "q", "ctrl+c"):
                    self._leave("plain" if key.lower() == "l" else "quit")
            elif not (in_suspense and key in ("enter", " ") and not self._chatting):
                self._route(key)
        except Refused as refusal:
            self.tell(str(refusal), bad=True)
        self._catch_up()

    def paste(self, text: str) -> None:
        box = (
            self._dialog.box if self._dialog else self._chat if self._chatting else self._page.box()
        )
        if box:
            box.insert(clean(text))
            self.press("pasted")

    def _route(self, key: str) -> None:
        if key == "ctrl+c":
            self._ask_before_leaving()
        elif key == "ctrl+x":
            self._toggle_hidden()
        elif dialog := self._dialog:
            if (key in ("escape", "outside") or dialog.press(key)) and self._dialog is dialog:
                self._dialog = None
        elif self._chatting:
            self._type_chat(key, self._chatting)
        elif (box := self._page.box()) and key != "?" and (key == "pasted" or box.press(key)):
            self._page.edited()
        else:
            key = key.lower() if len(key) == 1 else key
            if control := next((each for each in self._controls() if each.key == key), None):
                control.run()

    def _type_chat(self, key: str, say: Say) -> None:
        if key == "enter" and self._chat.text.strip():
            self.send(Say(text=self._chat.text, channel=say.channel))
            self._chat.set("")
        if key in ("enter", "escape", "tab"):
            self._chatting = None
        else:
            self._chat.press(key)

    def _controls(self) -> list[Control]:
        typing = self._page.box() is not None
        controls = self._page.controls()
        if isinstance(view := self._view, RoomView) and view.you:
            talk = "team chat" if view.channel else "talk"
            shown = None if view.offers(Say) else ""
            controls = [
                *controls[:1],
                *self._menus.urgent(),
                *controls[1:],
                Control("tab" if typing else "t", talk, self._open_chat, shown, shown is None),
                silent("tab", self._open_chat),
            ]
            if self._page.has_secrets or self._hidden:
                label = "show" if self._hidden else "hide"
                controls.append(Control("ctrl+x" if typing else "h", label, self._toggle_hidden))
            controls += self._menus.usual()
        return [
            *controls,
            Control("s", "settings", lambda: self.open(personal_settings(self))),
            Control("?", "rules", self._read_rules, shown=""),
            *(silent(key, self._open_menu) for key in ("m", "escape")),
            Control("q", "leave", self._ask_before_leaving, shown=""),
        ]

    def _open_chat(self) -> None:
        view = self._room()
        if not (offers := view.offers(Say)):
            raise Refused(view.hush or "The leader has muted you.")
        self._chatting = offers[0]

    def _toggle_hidden(self) -> None:
        self._hidden = not self._hidden

    def _open_menu(self) -> None:
        def items() -> list[Item]:
            keys: dict[str, Item] = {}
            for each in self._controls():
                if each.in_menu:
                    keys.setdefault(each.key, Item(each.label, each.run, each.key))
            rare = self._menus.rare() if isinstance(self._view, RoomView) else []
            return [*keys.values(), *rare]

        self.open(Menu("Menu", items))

    def _read_rules(self) -> None:
        lines = rules_for(self._view if isinstance(self._view, RoomView) else None)
        headings = [line.removeprefix("# ") for line in lines if line.startswith("# ")]
        paragraphs = [line.removeprefix("# ") for line in lines]
        self.open(Reader("How to play", lambda: paragraphs, headings))

    def _ask_before_leaving(self) -> None:
        if self._dialog and self._dialog.title == "Leave?":
            self._leave("quit")  # asked twice
        items = [Item("Stay", key="n"), Item("Disconnect", partial(self._leave, "quit"), "y")]
        if isinstance(self._view, RoomView):
            if self._view.you:
                items[1] = Item("Disconnect, and keep my seat", items[1].run, "y")
            items.append(Item("Leave the room for good", partial(self.send, Leave()), "l"))
        items.append(Item("Switch to line mode", partial(self._leave, "plain"), "p"))
        self.open(Menu("Leave?", lambda: items))

    # Following the view

    def _catch_up(self) -> None:
        before, view = self._view, self._link.view()
        if view is before:
            return
        self._view = view
        if _moment(view) == _moment(before):
            self._page.show(view)
        else:
            self._page, self._appeared = self._page_for(view), self.guest.now()
            self._was_mine, self._notice = False, ""
            moved = _moment(view)[0] != _moment(before)[0]
            if moved or (self._dialog and self._dialog.fleeting):
                self._dialog = None
            if moved:
                self._chatting = None
            elif isinstance(view, RoomView) and isinstance(before, RoomView) and before.channel:
                # A half-typed private line must not wait in the box for the whole table.
                self._chat.set(self._chat.text if view.channel or self._chatting else "")
        self._announce(before, view)

    def _announce(self, before: View | None, view: View) -> None:
        if isinstance(view, HallView) and view.notice != getattr(before, "notice", ""):
            self.tell(view.notice, bad=True)

    def _page_for(self, view: View) -> Page[Any]:
        if isinstance(view, HallView):
            return QuestionPage(self, view) if view.question else HallPage(self, view)
        return GAMES[view.game].page(self, view) if view.play else LobbyPage(self, view)

    def _room(self) -> RoomView:
        assert isinstance(self._view, RoomView)
        return self._view

    def _age(self) -> float:
        reduced = self.guest.preferences.motion == "reduced"
        return math.inf if reduced else self.guest.now() - self._appeared

    # Output

    def look(self) -> Look:
        preferences = self.guest.preferences
        drifting = self._page.drifts and preferences.motion == "full"
        drift = int(self.guest.now() / DRIFT_SECONDS) % DRIFT_STEPS + 1 if drifting else 0
        return self.guest.abilities.look(preferences, drift)

    def paint(self, width: int, height: int) -> Canvas:
        self._catch_up()
        now, look = self.guest.now(), self.look()
        canvas = Canvas(width, height, blocks=look.glyphs == "unicode")
        self._too_small = width < MIN_WIDTH or height < MIN_HEIGHT
        if self._too_small:
            chrome.paint_too_small(canvas.area())
            self.wake_in = None
            return canvas
        area = canvas.area().middle(min(width, MAX_WIDTH), min(height, MAX_HEIGHT))
        scene = Scene(area.width, area.height, self._age(), self._hidden, self.guest.join_line)
        if self._notice and now - self._notice_at >= NOTICE_SECONDS:
            self._notice = ""
        prompt = self._prompt(scene)
        prompt_rows = len(chrome.prompt_rows(prompt, area.width))
        header, body, line, chat, keys = area.rows(1, REST, prompt_rows, bool(self._chatting), 1)
        chrome.paint_header(header, self._view, self._page.status(scene), scene, now)
        self._page.paint(body, scene)
        chrome.paint_prompt(line, prompt, notice=bool(self._notice) and self._notice_is_bad)
        self._paint_keys(keys, chat, cut=canvas.cut)
        if self._dialog:
            body.on_click("outside")
            self._dialog.paint(body)
        self.wake_in = self._next_change(scene, look, now)
        return canvas

    def _prompt(self, scene: Scene) -> Prompt:
        prompt = self._page.prompt()
        if isinstance(self._view, RoomView):
            prompt = room_prompt(self._view, prompt)
            bell = self.guest.preferences.bell == "on" and self._view.play is not None
            self.ring |= bell and prompt.mine and not self._was_mine
        self._was_mine = prompt.mine
        if self._notice:
            return Prompt(self._notice, mine=True)
        if self._page.suspense and scene.progress(0, self._page.suspense) < 1:
            return Prompt("Here it comes…")
        return prompt

    def _paint_keys(self, area: Area, chat: Area, *, cut: bool) -> None:
        view = self._view
        if self._chatting:
            channel = self._chatting.channel
            label = f" Private, to {channel}: " if channel else " Say: "
            x = chat.fill(ink.PANEL).put(0, 0, label, ink.PRIVATE if channel else ink.GOLD)
            covered = TextBox(MAX_CHAT, "•" * len(self._chat.text))
            box = covered if channel and self._hidden else self._chat
            box.paint(chat.part(x, 0).fill(ink.PANEL))
        if self._dialog or self._chatting:
            own = self._dialog.keys if self._dialog else (("enter", "send"), ("esc", "back"))
            presses = {"↑↓": "down", "esc": "escape"}
            chrome.paint_keys(area, [(cap, does, presses.get(cap, cap)) for cap, does in own], ())
        elif isinstance(view, RoomView) and view.you is None:
            line = self.guest.join_line.replace("ssh", "ssh -t", 1)
            area.centre(
                0, ("Join in:  ", ink.DIM), (f"{line} join {view.code}", ink.CYAN | ink.BOLD)
            )
        else:
            typing = self._page.box() is not None
            usable = [c for c in self._controls() if not (typing and len(c.key) == 1)]
            keys = [(c.cap, c.label, c.key) for c in usable if c.shown != ""]
            if cut and any(c.key == "o" and c.label for c in usable):
                keys.insert(1, ("o", "read in full", "o"))
            always = [("?", "rules", "?"), ("esc" if typing else "m", "menu", "escape")]
            if isinstance(self._page, QuestionPage):
                always = []
            chrome.paint_keys(area, keys, always[area.width < 60 :])

    def _next_change(self, scene: Scene, look: Look, now: float) -> float | None:
        clock = self._view.clock if isinstance(self._view, RoomView) else None
        waits = [FRAME_SECONDS] * scene.moving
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
