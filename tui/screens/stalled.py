"""The screen for a game that can't deal its next round."""

from engine.rooms.views import RoomView
from tui.paint import ink, pixels
from tui.paint.canvas import REST, Area
from tui.screens.sentences import stalled_prompt
from tui.widgets.chat import paint_chat
from tui.widgets.controls import Control, Prompt
from tui.widgets.page import Clerk, RoomPage
from tui.widgets.scene import Scene


class StalledPage(RoomPage):
    def __init__(self, clerk: Clerk, view: RoomView, why: str) -> None:
        super().__init__(clerk, view)
        self._why = why

    def prompt(self) -> Prompt:
        return stalled_prompt(self.view, self._why)

    def controls(self) -> list[Control]:
        return []

    def paint(self, area: Area, scene: Scene) -> None:
        _, banner, invite, chat = area.middle(min(area.width, 80), 24).rows(1, 4, 4, REST)
        pixels.headline(banner, "On hold", ink.ACCENT | ink.BOLD)
        invite.inset(1).text(
            f"Friends type {scene.guest.join_line} and join {self.view.code}.",
            ink.CYAN,
            centred=True,
        )
        paint_chat(chat, self.view, scene)
