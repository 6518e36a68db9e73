"""A one-line text box. Its cursor doesn't blink, so it costs nothing while it waits."""

from engine.text import clean
from tui.toolkit import ink
from tui.toolkit.canvas import Area
from tui.toolkit.cells import width


class TextBox:
    def __init__(self, limit: int, text: str = "") -> None:
        self.limit = limit
        self.set(text)

    def set(self, text: str) -> None:
        self.text, self.cursor = text, len(text)

    def insert(self, typed: str) -> None:
        typed = typed[: max(self.limit - len(self.text), 0)]
        self.text = self.text[: self.cursor] + typed + self.text[self.cursor :]
        self.cursor += len(typed)

    def press(self, key: str) -> bool:
        """False if the key isn't one for editing."""
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        match key:
            case "backspace":
                before = before[:-1]
            case "delete":
                after = after[1:]
            case "left":
                before, after = before[:-1], before[-1:] + after
            case "right":
                before, after = before + after[:1], after[1:]
            case "home" | "ctrl+a":
                before, after = "", self.text
            case "end" | "ctrl+e":
                before, after = self.text, ""
            case "ctrl+u":
                before = ""
            case "ctrl+w":
                before = before[: before.rstrip().rfind(" ") + 1]
            case _ if len(key) == 1:
                # A mark is cleaned on a letter, as it would be dropped on its own.
                self.insert(key if key == " " else key * (clean(f"0{key}") != "0"))
                return True
            case _:
                return False
        self.text, self.cursor = before + after, len(before)
        return True

    def paint(self, area: Area, style: int = ink.TEXT, hint: str = "") -> None:
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        while before and width(before) > area.width - 2:
            before = before[1:]
        x = area.put(0, 0, before, style)
        if not self.text:
            after, style = hint, ink.DIM
        x = area.put(x, 0, after[:1] or "_", ink.pill(ink.ACCENT))
        area.put(x, 0, after[1:], style)
