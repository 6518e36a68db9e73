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
from tui.toolkit.events import Event, Key
from tui.toolkit.textbox import TextBox

RUN_GAP = 0.7
"""Keys that are closer together than this belong to one run."""
WAIT = 0.4
"""How long a letter waits for the next."""

_CHOOSING, _VOWELS = set("abcd"), set("aeiou")
# A line begins with these far oftener than with the rarer word that the key before would make.
_OPENINGS = frozenset(
    re.findall(r"\w+", "a all am an and as at b c d i if in is it me my no oh ok on or so up us we")
)
# Words with no vowel, and common ones that begin with a key that opens a text box.
_COMMON = frozenset(
    re.findall(
        r"\w+",
        """at btw dw gg hm hmm pfft tv wtf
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
        run = self._run
        if char.isdigit() and (run.waiting or (run.stray and not run.text.isdigit())):
            self._flush()  # a digit picks from a menu far oftener than it goes on a word
            self._reset()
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

    def settle(self, key: Event | None = None) -> bool:
        """No more letters are coming, but perhaps this key. False as for `add`."""
        text = self._run.text
        if len(text) > 1 and (
            key is Key.BACKSPACE or _is_word(text.lower(), sent=key is Key.ENTER)
        ):
            return self._to_chat(text)
        self._flush()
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
            if self._is_one_word(start, rest):
                text, self._run.undos = start + box.text, self._run.undos[-len(start) :]
                box.set("")
                self._to_chat(text)
                break
        self._reset()

    def _is_one_word(self, start: str, rest: str) -> bool:
        whole, rest = (start + rest).lower(), rest.lower()
        if whole not in _COMMON and (rest in _OPENINGS or not words.is_known(whole)):
            return False
        return self._run.quick or not words.is_known(rest)

    def _flush(self) -> None:
        waiting, self._run.waiting = self._run.waiting, ""
        for char in waiting:
            if control := self._control(char):
                self._act(control)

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


def _is_word(text: str, *, sent: bool) -> bool:
    """For a run in which every letter is also a key."""
    if set(text) <= _CHOOSING:  # which may be someone making up their mind
        return sent and len(text) > 2 and words.is_known(text)
    return text in _COMMON or (len(set(text)) > 1 and not _VOWELS.isdisjoint(text))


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
