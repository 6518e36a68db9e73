"""The box in which a player types a line of chat, or the line that their page asks for."""

from engine.model import Refused
from engine.rooms.actions import MAX_CHAT, MUTED, Say
from engine.rooms.views import RoomView
from tui.pages.page import Asked, PageHost
from tui.scene.controls import Control, silent
from tui.scene.editor import TextBox
from tui.scene.events import Key
from tui.scene.parts import PRIVATE, Field


class Composer:
    """Keeps a draft for the table apart from a private one, so neither is sent to the other."""

    def __init__(self, host: PageHost) -> None:
        self.box: TextBox | None = None
        """None while it is closed."""
        self._host = host
        self._channel: str | None = None
        self._asked: Asked | None = None
        self._public = TextBox("Say", MAX_CHAT)
        self._private = TextBox("Private", MAX_CHAT, private=True)

    def draft(self, view: RoomView) -> TextBox | None:
        """The box that would open now, if this seat may talk."""
        return self._asked.box if self._asked else self._chat_box(view)

    def open(self, view: RoomView) -> TextBox:
        return self._open(self.draft(view), view)

    def open_chat(self, view: RoomView) -> TextBox:
        return self._open(self._chat_box(view), view)

    def close(self) -> None:
        self.box = None

    def follow(self, view: RoomView | None, asked: Asked | None) -> None:
        """Close if its audience has gone, or its page no longer asks."""
        if self._asked and self._asked != asked and self.box is self._asked.box:
            self.close()
        self._asked = asked
        if view is None or view.channel is None:
            self._private.set("")
        else:
            self._private.label = f"Private, to {view.channel}"
        if self.box and (view is None or Say(channel=self._channel) not in view.offers(Say)):
            self.close()

    def controls(self) -> list[Control]:
        return [
            Control(Key.ENTER, "send", self._send),
            Control(Key.ESCAPE, "back", self.close),
            silent(Key.TAB, self.close),
        ]

    def field(self) -> Field | None:
        if self.box is None:
            return None
        return self.box.field(role="bar", grow=1, hue=PRIVATE if self.box.private else "")

    def _send(self) -> None:
        if (box := self.box) and box.text.strip():
            if self._asked and box is self._asked.box:
                self._asked.send(box.text)
            else:
                self._host.send(Say(text=box.text, channel=self._channel))
            box.set("")
        self.close()

    def _chat_box(self, view: RoomView) -> TextBox | None:
        if not view.may(Say):
            return None
        return self._private if view.channel else self._public

    def _open(self, draft: TextBox | None, view: RoomView) -> TextBox:
        if draft is None:
            raise Refused(MUTED if view.channel else view.hush or MUTED)
        self.box, self._channel = draft, view.channel
        return draft
