"""A browser's buttons and dialogs as parts, made from what pages and dialogs already declare."""

from collections.abc import Sequence
from functools import lru_cache

from tui.pages.hall import QuestionPage
from tui.player.keymap import TALK, Keymap
from tui.player.ui import PlayerUI
from tui.scene.controls import Control, Run, Spot, Trigger, choice, find
from tui.scene.dialogs import Dialog, Form, Menu, Reader
from tui.scene.events import Key
from tui.scene.parts import Box, Button, Card, Field, Part, Span, column, row, text
from tui.scene.qr import qr_code

BUTTONS = 3
"""Beside the menu's, which has all the rest."""


class Controls:
    """One frame's. `runs` says what a tap on each action does."""

    def __init__(self, ui: PlayerUI, keymap: Keymap) -> None:
        self._ui, self._keymap = ui, keymap
        self._controls = controls = ui.dialog.controls() if ui.dialog else keymap.of_page()
        # What a player may do next can give a reveal away.
        if ui.in_suspense and not ui.dialog:
            self._controls = controls = []
        self.runs: dict[str, Run] = {
            str(t): c.run for c in reversed(controls) for t in (c.trigger, *c.also)
        }
        if Spot.CHAT in self.runs:
            self.runs[Spot.CHAT] = keymap.open_chat_log
        self.buttons = self._buttons(controls)

    @property
    def submit(self) -> str:
        """What the input's button says."""
        ui = self._ui
        typing = ui.focus is not None and ui.focus is not ui.composer.box
        enter = find(self._controls, Key.ENTER) if typing else None
        return _capital(enter.label) if enter else "Send"

    def _buttons(self, controls: Sequence[Control]) -> Box:
        ui, on_page = self._ui, self._ui.page.box() is not None
        if ui.dialog:
            both = (ui.dialog.main, Control(Key.ESCAPE, "back", ui.dialog.close))
            return row(*(self._button(each) for each in both if each), role="keys")
        asking = isinstance(ui.page, QuestionPage)
        elsewhere = (TALK, Key.ENTER if on_page else None, "s" if asking else None)
        listed = [c for c in controls if c.in_menu and c.shown != "" and c.trigger not in elsewhere]
        if on_page and ui.composer.box:
            listed = [Control(Key.ESCAPE, "back", ui.composer.close)]
        menu = [] if asking else [Control("m", "menu", self._keymap.open_menu)]
        return row(*map(self._button, [*listed[:BUTTONS], *menu]), role="keys")

    def _button(self, control: Control) -> Button:
        button = _button(control.trigger, control.label)
        self.runs[button.action] = control.run
        return button


@lru_cache(maxsize=256)
def _button(trigger: Trigger, label: str) -> Button:
    """A key may come to mean something else on the same page, and is then another action."""
    action, role = f"{trigger} to {label}", "main" if trigger == Key.ENTER else ""
    return Button(_capital(label), role=role, key=action, action=action)


def dialog_card(dialog: Dialog, *, hidden: bool) -> Card:
    """An item's action is its number, which it keeps for as long as its menu is open."""
    parts: list[Part] = [text(dialog.note, role="note")] if dialog.note else []
    if isinstance(dialog, Menu):
        parts += [
            Card(
                (Span(_capital(item.label)),),
                text(item.about) if item.about else None,
                role="item",
                key=choice(n),
                action=choice(n) if item.enabled else "",
            )
            for n, item in enumerate(dialog.items)
        ]
    elif isinstance(dialog, Form) and len(dialog.boxes) > 1:
        for n, box in enumerate(dialog.boxes):
            cursor = 0 if box is dialog.box() else None
            parts.append(Field(box.label, "" if hidden else box.text, cursor, action=choice(n)))
    elif isinstance(dialog, Reader):
        parts += [qr_code(dialog.link)] if dialog.link else []
        paragraphs = dialog.paragraphs("Hidden." if hidden else None)
        for words, heading in paragraphs:
            leads_in = dialog.link and words.startswith(("http", "ssh "))
            role = "heading" if heading else "link" if leads_in else ""
            parts += [text(words, role=role)] if words else []
    return Card((Span(dialog.title),), column(*parts), role="dialog", key=dialog.title)


def _capital(label: str) -> str:
    return label[:1].upper() + label[1:]
