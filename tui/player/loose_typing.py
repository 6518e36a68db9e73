"""Telling a sentence from single keys, when somebody types with no text box open.

The first key of a run acts at once, if it can be taken back. Any other letter waits a moment.
When the run turns out to be words, what it did is undone and all of it goes in the chat box.
"""

import contextlib
import math
import re
import unicodedata
from dataclasses import dataclass, field

from engine import words
from engine.model import Refused
from tui.player.keymap import TALK, Keymap
from tui.player.ui import PlayerUI
from tui.toolkit.controls import Control, Run, find
from tui.toolkit.events import Key
from tui.toolkit.textbox import TextBox

RUN_GAP = 0.7
"""Keys that are closer together than this belong to one run."""
WAIT = 0.4
"""How long a letter waits for the next."""

_CHOOSING = set("abcd")
# Words that are all keys, or whose rest is a word too, as "hat" is after the t that opens chat.
_COMMON = frozenset(
    re.findall(
        r"\w+",
        """ah at be btw eh gg ha he hi hm lol me oh so um we
        take talk tbh tell than thanks that the them then there these they think this tho those thx
        time to told too true trust try two ty
        wait was well what when where which who why will with would wow""",
    )
)


@dataclass
class _Run:
    """Keys in quick succession, and what they have done so far."""

    page: object
    text: str = ""
    waiting: str = ""
    undos: list[Run] = field(default_factory=list)
    stray: bool = False
    """Its first key does nothing."""
    opened: TextBox | None = None
    quick: bool = True
    """The typing went straight on in the box that it opened."""


class LooseTyping:
    """Takes each character that a player in a room types outside any box or dialog."""

    def __init__(self, ui: PlayerUI, keymap: Keymap) -> None:
        self._ui, self._keymap = ui, keymap
        self._last = -math.inf
        self._run = _Run(ui.page)

    @property
    def due(self) -> float | None:
        """When the letters that are waiting will act."""
        return self._last + WAIT if self._run.waiting else None

    def is_running(self) -> bool:
        if self._ui.page is not self._run.page or self._ui.profile.now() - self._last >= RUN_GAP:
            self.end()
        return bool(self._run.text)

    def add(self, char: str) -> bool:
        """False if the run is a sentence that this seat isn't allowed to say."""
        if char.isdigit() and (self._run.waiting or self._run.stray):
            self.end()  # a digit picks from a menu far oftener than it goes on a word
        first, control = not self.is_running(), self._control(char)
        if first:
            self._reset()
        run, self._last = self._run, self._ui.profile.now()
        run.text += char
        talks = control is not None and control.trigger == TALK
        if first and control is None:
            run.stray = True
            self._ui.tell(stray_note(char, self._keymap.front()))
        elif control is None or run.stray or char == " " or (talks and run.waiting):
            return self._to_chat(run.text)
        elif char.isdigit() or (control.undo and (talks or set(run.text) == {char})):
            self._act(control)
        else:
            run.waiting += char
        return True

    def settle(self, *, enter: bool = False) -> bool:
        """No more letters are coming. False as for `add`."""
        text = self._run.text.lower()
        if len(text) > 1 and (text in _COMMON or (len(text) > 2 and words.is_known(text))):
            only_choosing = set(text) <= _CHOOSING
            if not only_choosing or (enter and self._control(Key.ENTER) is None):
                return self._to_chat(self._run.text)
        waiting, self._run.waiting = self._run.waiting, ""
        for char in waiting:
            if control := self._control(char):
                self._act(control)
        return True

    def end(self) -> None:
        """Whatever comes next is no part of this run."""
        if self._run.waiting and self._ui.page is self._run.page:
            self.settle()
        self._reset()

    def typed_in(self, box: TextBox, *, ends_word: bool) -> None:
        """The key that opened a box may have been the first letter of the first word in it."""
        if self._run.opened is not box:
            return
        if not box.text:
            self._run.quick = self._ui.profile.now() - self._last < WAIT
        if not ends_word:
            return
        rest = re.split(r"[^\w]", box.text)[0]
        for start in dict.fromkeys((self._run.text, self._run.text[-1:])):
            if self._is_one_word(start, rest, in_chat=box is self._ui.composer.box):
                text, self._run.undos = start + box.text, self._run.undos[-len(start) :]
                box.set("")
                self._to_chat(text)
                break
        self._reset()

    def _is_one_word(self, start: str, rest: str, *, in_chat: bool) -> bool:
        whole, rest_is_word = (start + rest).lower(), bool(rest) and words.is_known(rest)
        if whole in _COMMON:
            return self._run.quick or not rest_is_word
        return in_chat and len(rest) > 2 and not rest_is_word and words.is_known(whole)

    def _control(self, trigger: Key | str) -> Control | None:
        return find(self._keymap.front(), trigger)

    def _act(self, control: Control) -> None:
        done = self._ui.attempt(control.run)
        if control.undo is None:
            self._reset()
        elif done:
            self._run.undos.append(control.undo)
            if (box := self._ui.focus) and not box.text:
                self._run.opened = box

    def _to_chat(self, text: str) -> bool:
        ui, undos = self._ui, self._run.undos
        self._reset()
        ui.dialog = None
        for undo in reversed(undos):
            with contextlib.suppress(Refused):
                undo()
            ui.update()
        return ui.attempt(lambda: say(ui, text))

    def _reset(self) -> None:
        self._run = _Run(self._ui.page)


def say(ui: PlayerUI, text: str) -> None:
    """Open the chat box with some text in it, after any draft."""
    assert ui.room is not None
    if ui.composer.draft(ui.room) is None and ui.page.take_sentence(text):
        return
    box = ui.composer.open(ui.room)
    box.set(f"{box.text.rstrip()} ".lstrip())
    box.insert(text)


def stray_note(char: str, controls: list[Control]) -> str:
    """For a key that does nothing, as letters don't in another keyboard layout."""
    keys = [f"{each.cap} ({each.label})" for each in controls if each.label and each.shown != ""]
    talks = any(each.trigger == TALK and each.label for each in controls)
    shown = char if unicodedata.category(char)[0] in "LNPS" else "That key"
    return f"{shown} does nothing here. Press {keys[0]}{', or type on to talk' if talks else ''}."
