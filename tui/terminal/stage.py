"""The table, with its header, prompt and keys: one Line API surface, laid out only on a resize."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from textual.geometry import NULL_REGION, Offset, Region
from textual.screen import Screen
from textual.strip import Strip

from tui.look import Look
from tui.profile import Send
from tui.terminal.drawing import ansi
from tui.terminal.drawing.canvas import Canvas, Place
from tui.terminal.ui import Picture

if TYPE_CHECKING:
    from tui.terminal.dialog import DialogScreen


class Stage(Screen[None], inherit_css=False):
    """It stays live under a dialog."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.canvas, self.look = Canvas(0, 0), look
        self.dialog: DialogScreen | None = None
        """The screen that is over it."""
        self.write_through: Callable[[str], None] | None = None
        """Where to send changed cells directly, which spares them the wait for Textual's frame."""
        self._body: Place | None = None

    @property
    def covered(self) -> Region:
        return dialog.box.region if (dialog := self.dialog) else NULL_REGION

    @property
    def room(self) -> Region:
        """Where a dialog may go. Empty in a tiny window."""
        return Region(*self._body) if self._body else NULL_REGION

    def show(self, picture: Picture) -> Send | None:
        """Returns how to send what has changed, unless Textual is to."""
        old, new, look = self.canvas, picture.canvas, picture.look
        same_shape = old.width == new.width and old.height == new.height and self.look == look
        self.canvas, self.look, self._body = new, look, picture.body
        if not (same_shape and self.write_through):
            self.repaint()
            return None
        if self.dialog:
            old, new = self._around_dialog(old), self._around_dialog(new)
        changes = ansi.changes(old, new, look)
        return partial(_send, self.write_through, changes, old) if changes else None

    def repaint(self) -> None:
        if not self.dialog:
            self.app.cursor_position = Offset(*self.canvas.caret or (0, 0))
        self.app.screen.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        # In mid-resize the canvas can be a size behind. The next paint puts that right.
        return [
            ansi.strip(self.canvas, y, self.look).crop_extend(crop.x, crop.right, None)
            if y < self.canvas.height
            else Strip.blank(crop.width)
            for y in crop.line_range
        ]

    def _around_dialog(self, canvas: Canvas) -> Canvas:
        around = Canvas(canvas.width, canvas.height, rows=canvas.seen())
        around.area().part(*self.covered).fill(0)
        around.caret = self.app.cursor_position
        return around


def _send(write: Callable[[str], None], changes: str, _replaced: Canvas) -> None:
    """The old picture is held until now, so that freeing it delays nobody's frame."""
    write(changes)
