"""The screen for a game that can't deal its next round."""

from engine.rooms.views import RoomView
from tui.pages.chat import paint_chat
from tui.pages.frame import Frame
from tui.pages.page import PageHost, RoomPage
from tui.pages.sentences import stalled_prompt
from tui.toolkit import ink, pixels
from tui.toolkit.canvas import REST, Area
from tui.toolkit.controls import Control, Prompt


class StalledPage(RoomPage):
    """Says why, and how to invite somebody."""

    def __init__(self, host: PageHost, view: RoomView, why: str) -> None:
        super().__init__(host, view)
        self._why = why

    def prompt(self) -> Prompt:
        return stalled_prompt(self.view, self._why)

    def controls(self) -> list[Control]:
        return []

    def paint(self, area: Area, frame: Frame) -> None:
        _, banner, invite, chat = area.middle(min(area.width, 80), 24).rows(1, 4, 4, REST)
        pixels.headline(banner, "On hold", ink.ACCENT | ink.BOLD)
        if frame.profile.invites:
            way = f"Friends type {frame.profile.join_line} and join {self.view.code}."
            invite.inset(1).text(way, ink.CYAN, centred=True)
        paint_chat(chat, self.view, frame)
