"""The controls that a player has now: the page's, the room's, and those that work anywhere."""

from functools import partial

from engine.rooms.actions import Say
from engine.rooms.views import RoomView
from tui.pages import chat, common_dialogs
from tui.pages.menus import RoomMenus
from tui.player.ui import PlayerUI
from tui.scene.controls import Control, Spot, find, nothing, opener, silent, step
from tui.scene.dialogs import Reader
from tui.scene.events import Key

TALK = "t"
CHAT_PAGE = 2
"""Lines of chat to a page, since the smallest chat panel shows no more."""


class Keymap:
    """Lists the most wanted first."""

    def __init__(self, ui: PlayerUI) -> None:
        self._ui = ui
        self._menus = RoomMenus(ui, self._room)
        self._talking = silent(TALK, self._open_chat, nothing, Key.TAB, Spot.CHAT)
        self._always = [
            opener("s", "settings", self._open_settings),
            opener("?", "rules", self._open_rules, "", Spot.RULES),
            silent("m", self.open_menu, nothing, Key.ESCAPE),
            opener("q", "leave", self._ask_before_leaving, shown=""),
        ]

    def front(self) -> list[Control]:
        """Those of whatever is in front: a dialog, the chat box, or else the page."""
        ui = self._ui
        if isinstance(ui.dialog, Reader):
            return [*ui.dialog.controls(), silent("h", ui.toggle_hidden)]
        if ui.dialog:
            return ui.dialog.controls()
        return ui.composer.controls() if ui.composer.box else self.of_page()

    def anywhere(self) -> list[Control]:
        """Those that work whatever is in front, unless it has its own use for the key."""
        ui = self._ui
        controls = [
            silent(Key.CTRL_C, self._ask_before_leaving),
            silent(Key.CTRL_X, ui.toggle_hidden),
        ]
        if ui.room:
            controls += [
                each for each in self._menus.urgent(Key.CTRL_Y) if each.trigger is Key.CTRL_Y
            ]
        if ui.room and not ui.dialog:
            keys = (Key.PAGE_UP, Key.PAGE_DOWN, Key.HOME, Key.END)
            controls += [silent(key, partial(self.scroll_chat, key)) for key in keys]
        return controls

    def of_page(self) -> list[Control]:
        ui, room = self._ui, self._ui.room
        controls = ui.page.controls()
        if room and room.you:
            typing = ui.page.box() is not None
            taken = typing or (room.requests and find(controls, "y"))
            controls[1:1] = self._menus.urgent(Key.CTRL_Y if taken else "y")
            if room.may(Say):
                label = "team chat" if room.channel else "talk"
                controls.append(opener(Key.TAB if typing else TALK, label, self._open_chat))
            controls.append(self._talking)
            controls += self._hide(typing=typing)
            controls += self._menus.usual()
        return controls + self._always

    def open_menu(self) -> None:
        rare = self._menus.rare if self._ui.room else list
        self._ui.open(common_dialogs.menu(self.of_page, rare))

    def open_chat_log(self) -> None:
        self._menus.chat_log()

    def scroll_chat(self, key: Key) -> None:
        if lines := chat.heard(self._room()):
            at, last = self._ui.chat_at, len(lines) - 1
            place = last if at is None else sum(line.number < at for line in lines)
            place = step(key, place, len(lines), CHAT_PAGE, wrap=False)
            self._ui.chat_at = None if place == last else lines[place].number

    def _open_chat(self) -> None:
        self._ui.composer.open_chat(self._room())

    def _hide(self, *, typing: bool) -> list[Control]:
        ui = self._ui
        undo = None if ui.hidden else ui.toggle_hidden  # "hello" mustn't flash what is hidden
        controls = [silent("h", ui.toggle_hidden, undo)]
        if ui.page.has_secrets or ui.hidden:
            key, label = Key.CTRL_X if typing else "h", "show" if ui.hidden else "hide"
            controls.insert(0, Control(key, label, ui.toggle_hidden, undo=undo))
        return controls

    def _open_settings(self) -> None:
        self._ui.open(common_dialogs.personal_settings(self._ui.profile))

    def _open_rules(self) -> None:
        self._ui.open(common_dialogs.rules(self._ui, self._ui.view))

    def _ask_before_leaving(self) -> None:
        ui = self._ui
        disconnect, to_plain = partial(ui.leave, "quit"), partial(ui.leave, "plain")
        if ui.dialog and ui.dialog.title == common_dialogs.LEAVING:
            disconnect()  # asked twice
        ui.open(common_dialogs.leaving(ui, lambda: ui.view, disconnect, to_plain))

    def _room(self) -> RoomView:
        assert self._ui.room is not None
        return self._ui.room
