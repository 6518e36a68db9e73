"""Where each key, click and paste goes."""

import math
from functools import partial

from tui.player.keymap import Keymap
from tui.player.loose_typing import LooseTyping, say, stray_note
from tui.player.ui import PlayerUI
from tui.scene.controls import Run, Trigger, find, nothing
from tui.scene.dialogs import Inlet
from tui.scene.editor import TextBox, moves_by_word
from tui.scene.events import Alt, Click, Event, Key, Paste, Typed, Wheel

TYPING_PAUSE = 1.0
"""When there is nowhere left for someone's typing to go, it is ignored until they pause."""


class Router:
    """Input acts on the view that was last drawn, which its phase number then vouches for."""

    def __init__(self, ui: PlayerUI, keymap: Keymap) -> None:
        self._ui, self._keymap = ui, keymap
        self._loose = LooseTyping(ui, keymap)
        self._typing_in: TextBox | None = None
        self._typed_at = -math.inf

    @property
    def due(self) -> float | None:
        """When `tick` has something to do."""
        return self._loose.due

    def tick(self) -> None:
        if self.due is not None and self._ui.profile.now() >= self.due:
            self._loose.is_running()
            self._loose.settle()

    def handle(self, event: Event, pointed: Run = nothing) -> None:
        """`pointed` does what a click or the wheel means, which only a renderer knows."""
        ui = self._ui
        self.tick()
        if self._is_left_over(event):
            return
        only_skips = ui.in_suspense and event in (Key.ENTER, Typed(" ")) and not ui.focus
        ui.skip_animation()
        if event is not Key.CTRL_X:  # which shows a hidden refusal
            ui.notice = None
        if not only_skips:
            self._route(event, pointed)

    def trigger(self, trigger: Trigger) -> None:
        """Run a control, as a click on its place does. It never types."""
        self._end_typing()
        keymap = self._keymap
        control = find(keymap.front(), trigger) or find(keymap.anywhere(), trigger)
        if control is None and not self._ui.dialog and trigger not in set(Key):
            control = find(keymap.of_page(), trigger)  # the page is in reach past the chat box
        if control:
            self._ui.attempt(control.run)

    def run(self, run: Run) -> None:
        """Do what a browser's button says."""
        self._end_typing()
        self._ui.skip_animation()
        self._ui.notice = None
        self._ui.attempt(run)

    def typing_in(self, box: TextBox) -> None:
        self._typing_in, self._typed_at = box, self._ui.profile.now()

    def _end_typing(self) -> None:
        self._loose.end()
        self._typing_in = None

    def _route(self, event: Event, pointed: Run) -> None:
        ui = self._ui
        if not (ui.focus or isinstance(event, Typed)) and self._loose.is_running():
            allowed = self._loose.settle(event)
            self._loose.end()
            if not allowed:
                return
        if isinstance(event, Paste) and isinstance(ui.dialog, Inlet):
            ui.attempt(partial(ui.dialog.take, "", event.whole))
            return
        if self._edits(event):
            return
        match event:
            case Typed(text=char):
                self._press(char)
            case Key():
                self.trigger(event)
            case Alt(key=key) if ui.dialog or not moves_by_word(event):
                self._route(Key.ESCAPE, pointed)
                self._route(key, pointed)
            case Paste(text=text) if self._may_type_loosely():
                ui.attempt(partial(say, ui, text))
            case Click() | Wheel():
                pointed()

    def _edits(self, event: Event) -> bool:
        ui, box = self._ui, self._ui.focus
        on_page = box is ui.page.box()
        if box is None or (on_page and event == Typed("?")):
            return False
        if on_page:
            ui.update()  # someone who shares the page may have written there since it was drawn
            if ui.focus is not box:
                self.typing_in(box)
                return True
        self._loose.typed_in(box, event)
        box = ui.focus or box
        before = box.text
        if not box.edit(event):
            return False
        self.typing_in(box)
        if on_page and box.text != before:
            ui.attempt(ui.page.edited)
        return True

    def _press(self, char: str) -> None:
        ui = self._ui
        if self._loose.is_running() or (char != " " and self._may_type_loosely()):
            allowed = self._loose.add(char)
            if not allowed or ui.focus:
                self.typing_in(ui.focus or _NOWHERE)
        elif control := find(self._keymap.front(), char):
            ui.attempt(control.run)
        elif char != " " and not ui.dialog:
            ui.tell(stray_note(char, self._keymap.front()))

    def _may_type_loosely(self) -> bool:
        ui = self._ui
        return bool(ui.room and ui.room.you and not ui.dialog and not ui.focus)

    def _is_left_over(self, event: Event) -> bool:
        """The rest of a line whose box has gone, as when time runs out, is not for commands."""
        now = self._ui.profile.now()
        box, self._typing_in = self._typing_in, None
        if box is None or box is self._ui.focus or now - self._typed_at >= TYPING_PAUSE:
            return False
        if isinstance(event, Typed):
            self._typing_in, self._typed_at = box, now
        return isinstance(event, Typed) or event is Key.ENTER


_NOWHERE = TextBox("", 0)
