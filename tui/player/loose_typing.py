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
from tui.scene.controls import Control, Run, find
from tui.scene.editor import TextBox
from tui.scene.events import Event, Key, Typed

RUN_GAP = 0.7
"""Keys that are closer together than this belong to one run."""
WAIT = 0.4
"""How long a letter waits for the next."""
PAUSE = 0.22
"""After this long, a key that opened a box was only a key: a quarter second, less some jitter."""
BURST = 0.02
"""Keys that are closer together than this were sent at once, by a script or a slow link."""
JITTER = 0.12
"""How much a slow link may stretch or squeeze the gap between two keys."""

_CHOOSING, _VOWELS = set("abcd"), set("aeiou")
_VOWELLESS = frozenset(("btw", "dw", "gg", "hm", "hmm", "pfft", "wtf"))
# A line begins with these far oftener than with the rarer word that the key before would make.
_OPENINGS = frozenset(("a", "all", "an", "as", "b", "c", "d", "i", "in", "is", "it", "on", "up"))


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
    draft: str = ""
    """What was already in the box that it opened."""
    unsure: bool = False
    """The pace can't settle whether that key began a word, so the word must."""
    likely: bool = False
    """The pace suggests that it did."""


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

    def typed_in(self, box: TextBox, event: Event) -> None:
        """The key that opened a box began a word, if the typing goes straight on."""
        run = self._run
        if run.opened is not box:
            return
        typed = box.text.removeprefix(run.draft)
        if not typed:
            gap = self._ui.profile.now() - self._last
            jitter = JITTER if self._ui.profile.slow_link else 0
            if not _goes_on(run.text, event, gap - jitter):
                self._reset()
                return
            may_have_paused = gap + jitter + self._ui.profile.lag() > PAUSE
            # A form may be for a secret, which a quick hand mustn't put in the chat.
            run.unsure = gap < BURST or self._ui.dialog is not None or may_have_paused
            run.likely = bool(jitter) and gap < PAUSE and self._ui.dialog is None
        if run.unsure and event not in (Typed(" "), Key.ENTER):
            return
        if run.unsure and not _is_one_word(run.text, typed, likely=run.likely):
            self._reset()
            return
        box.set(run.draft)
        self._to_chat(run.text + typed)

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
            if box := self._ui.focus:
                self._run.opened, self._run.draft = box, box.text

    def _to_chat(self, text: str) -> bool:
        ui, undos = self._ui, self._run.undos
        self._reset()
        ui.dialog = None
        ui.composer.close()
        for undo in reversed(undos):
            with contextlib.suppress(Refused):
                undo()
            ui.update()
        return ui.attempt(lambda: say(ui, text))

    def _reset(self) -> None:
        self._run = _Run(self._ui.page)


def _goes_on(text: str, event: Event, gap: float) -> bool:
    if event == Typed(" "):  # as in "at least": no line starts with a space
        return len(text) > 1 and gap < RUN_GAP
    return isinstance(event, Typed) and event.text.isalpha() and gap < PAUSE


def _is_one_word(start: str, typed: str, *, likely: bool) -> bool:
    rest = re.split(r"\W", typed.lower())[0]
    if likely:
        return words.is_known(start + rest) or not words.is_known(rest)
    return rest not in _OPENINGS and words.is_known(start + rest)


def _is_word(text: str, *, sent: bool) -> bool:
    """For a run in which every letter is also a key."""
    if set(text) <= _CHOOSING:  # which may be someone making up their mind
        return sent and len(text) > 2 and words.is_known(text)
    return text in _VOWELLESS or (len(set(text)) > 1 and not _VOWELS.isdisjoint(text))


def say(ui: PlayerUI, text: str) -> None:
    """Open the box for a sentence, which is usually chat's, with some text after any draft."""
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
