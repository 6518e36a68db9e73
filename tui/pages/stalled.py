"""The screen for a game that can't deal its next round."""

from engine.rooms.views import RoomView
from tui.pages.chat import chat
from tui.pages.context import SceneContext
from tui.pages.page import PageHost, RoomPage
from tui.pages.sentences import stalled_prompt
from tui.scene.controls import Control, Prompt
from tui.scene.parts import Part, Span, bold, column, text


class StalledPage(RoomPage):
    """Says why, and how to invite somebody."""

    def __init__(self, host: PageHost, view: RoomView, why: str) -> None:
        super().__init__(host, view)
        self._why = why

    def prompt(self) -> Prompt:
        return stalled_prompt(self.view, self._why)

    def controls(self) -> list[Control]:
        return []

    def scene(self, context: SceneContext) -> Part:
        profile = self.host.profile
        way = f"Friends type {profile.join_line} and join {self.view.code}."
        if link := self.view.code and profile.link_to(self.view.code):
            way += f" Or they open {link}"
        invitation = text(Span(way, "cyan"), align="centre", grow=1)
        return column(
            text(bold("On hold", "accent"), align="centre", large=1, grow=1),
            invitation if profile.invites and self.view.code else None,
            chat(self.view, context, grow=3),
            role="sheet",
        )
