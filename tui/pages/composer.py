"""The box in which a player types a line of chat."""

from engine.model import Refused
from engine.rooms.actions import MAX_CHAT, Say
from engine.rooms.views import RoomView
from tui.pages.page import PageHost
from tui.toolkit import ink
from tui.toolkit.canvas import Area
from tui.toolkit.textbox import TextBox


class Composer:
    """Keeps a draft for the table apart from a private one, so neither is sent to the other."""

    keys = (("enter", "send"), ("esc", "back"))

    def __init__(self, host: PageHost) -> None:
        self.box: TextBox | None = None
        """None while it is closed."""
        self._host = host
        self._channel: str | None = None
        self._public, self._private = TextBox(MAX_CHAT), TextBox(MAX_CHAT)

    def open(self, view: RoomView) -> None:
        if not (offers := view.offers(Say)):
            raise Refused(view.hush or "The leader has muted you.")
        self._channel = offers[0].channel
        self.box = self._private if self._channel else self._public

    def follow(self, view: RoomView | None) -> None:
        """Close if its audience has gone."""
        if view is None or view.channel is None:
            self._private.set("")
        if self.box and (view is None or Say(channel=self._channel) not in view.offers(Say)):
            self.box = None

    def press(self, key: str) -> None:
        assert self.box is not None
        if key == "enter" and self.box.text.strip():
            self._host.send(Say(text=self.box.text, channel=self._channel))
            self.box.set("")
        if key in ("enter", "escape", "tab"):
            self.box = None
        else:
            self.box.press(key)

    def paint(self, area: Area, *, hidden: bool) -> None:
        if self.box is None:
            return
        area = area.fill(ink.PANEL)
        label = f" Private, to {self._channel}: " if self._channel else " Say: "
        x = area.put(0, 0, label, ink.PRIVATE if self._channel else ink.GOLD)
        covered = hidden and self._channel
        (TextBox(MAX_CHAT, "•" * len(self.box.text)) if covered else self.box).paint(
            area.part(x, 0)
        )
