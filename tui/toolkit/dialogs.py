"""Boxes that open over a screen: a menu, a form, and something to read."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace

from engine.text import counted
from tui.toolkit import ink
from tui.toolkit.canvas import REST, Area
from tui.toolkit.cells import shorten, width, wrap
from tui.toolkit.textbox import TextBox

WIDTH = 66


class Dialog(ABC):
    title: str
    keys: Sequence[tuple[str, str]]
    """For the footer."""
    closes_with_phase: bool = False
    """It is about this phase of the game, and closes when that ends."""
    box: TextBox | None = None

    @abstractmethod
    def paint(self, area: Area, *, hidden: bool) -> None:
        """`hidden` covers whatever in it is private."""

    @abstractmethod
    def press(self, key: str) -> bool:
        """True when the dialog is done. A refusal leaves it open, with its text."""

    def _frame(self, area: Area, rows: int, wide: int = WIDTH) -> tuple[Area, Area]:
        outer = area.middle(wide, rows + 2)
        outer.on_click("inside")
        title = (shorten(self.title, outer.width - 6), ink.ACCENT | ink.BOLD)
        return outer, outer.box(title, edge=ink.ACCENT, ground=ink.PANEL, thick=True)


@dataclass(frozen=True)
class Item:
    label: str
    run: Callable[[], object] = lambda: None
    key: str = ""
    """Its own key. With "" it is numbered, and with " " it has none."""
    stay: bool = False
    enabled: bool = True
    id: Hashable = None
    """Needed if its label can change while the menu is open."""

    @property
    def identity(self) -> Hashable:
        return self.label if self.id is None else self.id


class Menu(Dialog):
    keys = (("↑↓", "move"), ("enter", "choose"), ("esc", "back"))

    def __init__(
        self,
        title: str,
        items: Callable[[], Sequence[Item]],
        note: str = "",
        *,
        closes_with_phase: bool = False,
    ) -> None:
        self.title, self.closes_with_phase = title, closes_with_phase
        self._items, self._note = items, note
        self._shown = items()
        self._cursor = next((n for n, item in enumerate(self._shown) if item.enabled), 0)

    def paint(self, area: Area, *, hidden: bool) -> None:
        self._refresh()
        room = min(WIDTH, area.width) - 4
        note = [*wrap(self._note, room), ""] if self._note else []
        keys = self._keys()
        indent = max(map(width, keys), default=0) + 2
        rows = [
            (number, key if first == 0 else "", line)
            for number, (key, item) in enumerate(zip(keys, self._shown, strict=True))
            for first, line in enumerate(wrap(item.label, room - indent))
        ]
        outer, inner = self._frame(area, len(note) + len(rows))
        for y, line in enumerate(note):
            inner.put(0, y, line)
        inner = inner.part(0, len(note))
        last = max((y for y, row in enumerate(rows) if row[0] == self._cursor), default=0)
        top = max(last + 1 - inner.height, 0)
        for y, (number, key, line) in enumerate(rows[top : top + inner.height]):
            chosen = number == self._cursor
            row = inner.part(0, y, REST, 1).fill(ink.ACCENT if chosen else ink.PANEL)
            enabled = self._shown[number].enabled
            row.put(
                0,
                0,
                key if enabled else "",
                ink.pill(ink.ACCENT) if chosen else ink.GOLD | ink.BOLD,
            )
            row.put(
                indent,
                0,
                line,
                ink.pill(ink.ACCENT) if chosen else ink.TEXT if enabled else ink.DIM,
            )
            row.on_click(f"item {number}")
        if top + inner.height < len(rows):
            outer.foot(("↓ more", ink.DIM), ground=ink.PANEL)

    def press(self, key: str) -> bool:
        keys = self._keys()
        if key in ("up", "down", "tab") and keys:
            self._cursor = (self._cursor + (-1 if key == "up" else 1)) % len(keys)
            return False
        if key.startswith("item "):
            self._cursor = int(key.removeprefix("item "))
        elif key in keys and key not in ("enter", " "):
            self._cursor = keys.index(key)
        elif key not in ("enter", " "):
            return False
        if self._cursor >= len(keys):
            return True
        item = self._shown[self._cursor]
        if not item.enabled:
            return False
        item.run()
        return not item.stay

    def _refresh(self) -> None:
        """An item keeps its place and number, even once it can't be chosen. New ones go last."""
        now = {item.identity: item for item in self._items()}
        kept = [now.pop(item.identity, replace(item, enabled=False)) for item in self._shown]
        self._shown = [*kept, *now.values()]

    def _keys(self) -> list[str]:
        return [each.key or (str(n) if n <= 9 else "") for n, each in enumerate(self._shown, 1)]


class Form(Dialog):
    keys = (("enter", "go on"), ("esc", "back"))

    def __init__(
        self,
        title: str,
        fields: Sequence[str],
        submit: Callable[[list[str]], object],
        *,
        limit: int,
        note: str = "",
        closes_with_phase: bool = False,
        private: bool = False,
    ) -> None:
        self.title, self.closes_with_phase, self._private = title, closes_with_phase, private
        self._fields, self._submit, self._note = fields, submit, note
        self._boxes = [TextBox(limit) for _ in fields]
        self.box: TextBox = self._boxes[0]

    def paint(self, area: Area, *, hidden: bool) -> None:
        note = [*wrap(self._note, min(WIDTH, area.width) - 4), ""] if self._note else []
        _, inner = self._frame(area, len(note) + len(self._fields))
        for y, line in enumerate(note):
            inner.put(0, y, line)
        indent = max(map(width, self._fields)) + 1
        for number, (field, box) in enumerate(zip(self._fields, self._boxes, strict=True)):
            row = inner.part(0, len(note) + number, REST, 1)
            row.on_click(f"item {number}")
            row.put(0, 0, field, ink.GOLD | ink.BOLD)
            space = row.part(indent, 0).fill(ink.BAR)
            if hidden and self._private:
                space.put(0, 0, "Hidden. Ctrl+X shows it.", ink.DIM)
            elif box is self.box:
                box.paint(space)
            else:
                space.put(0, 0, shorten(box.text, space.width))

    def press(self, key: str) -> bool:
        number = self._boxes.index(self.box)
        if key == "enter" and self.box is self._boxes[-1]:
            self._submit([box.text for box in self._boxes])
            return True
        if key in ("enter", "tab", "down", "up"):
            self.box = self._boxes[(number + (-1 if key == "up" else 1)) % len(self._boxes)]
        elif key.startswith("item "):
            self.box = self._boxes[int(key.removeprefix("item ")) % len(self._boxes)]
        else:
            self.box.press(key)
        return False


class Reader(Dialog):
    """Paragraphs that scroll. `headings` stand out, and those in `private` can be hidden."""

    keys = (("↑↓", "scroll"), ("esc", "back"))

    def __init__(
        self,
        title: str,
        paragraphs: Callable[[], Sequence[str]],
        headings: Sequence[str] = (),
        *,
        private: Sequence[str] = (),
        closes_with_phase: bool = False,
    ) -> None:
        self.title, self.closes_with_phase, self._private = title, closes_with_phase, private
        self._paragraphs, self._headings = paragraphs, headings
        self._top = 0
        self._page = 1

    def paint(self, area: Area, *, hidden: bool) -> None:
        wide = min(WIDTH + 12, area.width)
        lines = [
            (line, ink.GOLD | ink.BOLD if paragraph in self._headings else ink.TEXT)
            for paragraph in self._paragraphs()
            for line in wrap(
                "Hidden. Ctrl+X shows it." if hidden and paragraph in self._private else paragraph,
                wide - 4,
            )
        ]
        outer, inner = self._frame(area, len(lines), wide)
        self._page = inner.height
        self._top = max(min(self._top, len(lines) - inner.height), 0)
        for y, (line, style) in enumerate(lines[self._top : self._top + inner.height]):
            inner.put(0, y, line, style)
        if (below := len(lines) - self._top - inner.height) > 0:
            outer.foot((f"↓ {counted(below, 'more line')}", ink.GOLD), ground=ink.PANEL)

    def press(self, key: str) -> bool:
        steps = {
            "up": -1,
            "down": 1,
            "pageup": -self._page,
            "pagedown": self._page,
            " ": self._page,
        }
        self._top = max(self._top + steps.get(key, 0), 0)
        return key in ("enter", "?", "q", "o")
