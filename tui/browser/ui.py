"""A player's screen in a browser: messages in, and frames out. It knows no socket."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from msgspec.json import encode

from engine.link import Link, View
from engine.rooms.actions import Say
from tui.browser.changes import changes, marked
from tui.browser.controls import Controls, dialog_card
from tui.browser.field import Field
from tui.browser.keepsake import keepsake
from tui.browser.messages import Hello, Message, Nudge, Piece, Press, Size, Tap, Text
from tui.browser.upload import Upload
from tui.plain.narrator import Narrator
from tui.player import pace
from tui.player.keymap import Keymap
from tui.player.router import Router
from tui.player.scenes import scene_of
from tui.player.ui import Exit, PlayerUI
from tui.profile import Profile
from tui.scene.events import Key, Typed
from tui.scene.parts import Part, Shape

NO_COOKIES = "This browser blocks cookies, so your seat won't be kept if you reload or it sleeps."


class BrowserUI:
    """A frame holds only what differs from the one before: in its `state`, and in its `parts`."""

    def __init__(self, link: Link, profile: Profile, leave: Callable[[Exit], None]) -> None:
        self.ui = ui = PlayerUI(link, profile, leave)
        self._keymap = Keymap(ui)
        self._router, self._field = Router(ui, self._keymap), Field(ui)
        self._narrator, self._upload = Narrator(), Upload(ui)
        self._scene, self._scene_of = 0, (ui.page, ui.dialog)
        self._state: dict[str, Any] = {}
        self._parts: dict[str, Part | None] = {}
        self._narrated: tuple[View, bool] | None = None
        self._wide, self._keeps_cookies = False, True

    def start_again(self, hello: Hello) -> None:
        """A new socket knows nothing yet."""
        self._wide, self._keeps_cookies = hello.wide, hello.keeps_cookies
        self._state, self._parts, profile = {}, {}, self.ui.profile
        self.ui.hidden |= hello.hidden
        if hello.chatting and (room := self.ui.room) and room.channel and room.offers(Say):
            self.ui.composer.open_chat(room)  # as it was before the host restarted
        profile.preferences = profile.preferences.but(
            theme=hello.theme or profile.preferences.theme,
            motion="reduced" if hello.calm else "full",
        )

    def handle(self, message: Message) -> None:
        match message:
            case Size():
                self._wide = message.wide
            case Press(key=key):
                self._router.handle(key if isinstance(key, Key) else Typed(key))
            case Tap() if message.scene == self._current_scene():
                if run := Controls(self.ui, self._keymap).runs.get(message.action):
                    self._router.run(run)
            case Nudge(do="skip"):
                self.ui.skip_animation()
            case Text():
                self._type(message)
            case Piece():
                self._router.run(partial(self._upload.take, message))

    def frame(self, heard: int) -> tuple[str | None, float | None]:
        """The JSON to send, and the seconds until there will be more. `heard` counts messages."""
        ui = self.ui
        self._router.tick()
        ui.update()
        big_screen = ui.is_big_screen
        shape: Shape = "large" if big_screen or self._wide else "tall"
        (scene, wait), controls = scene_of(ui, self._keymap, shape), Controls(ui, self._keymap)
        ui.look_at(controls.runs)
        parts: dict[str, Part | None] = {
            "header": scene.header,
            "body": marked(scene.body, scene.marks),
            "prompt": scene.prompt,
            "keys": scene.keys if big_screen and not ui.dialog else controls.buttons,
            "dialog": dialog_card(ui.dialog, hidden=ui.hidden) if ui.dialog else None,
        }
        state = self._describe(controls, big_screen=big_screen) | {"heard": heard}
        state["cues"] = scene.cues if big_screen else None
        news = self._narrate(state)
        fresh = {name: each for name, each in state.items() if self._state.get(name, ...) != each}
        changed = {
            name: changes(self._parts.get(name), part)
            for name, part in parts.items()
            if self._parts.get(name, ...) != part
        }
        self._state, self._parts = state, parts
        if ui.dialog:
            ui.dialog.passed.clear()  # a browser keeps its own highlight and scrolling
        if news:
            fresh["news"] = news
        if ui.to_save and ui.room:
            fresh["file"], ui.to_save = keepsake(ui.to_save, ui.room.code, date.today()), None
        if ui.should_ring():
            fresh["ring"] = True
        wait = pace.sooner(wait, self._router.due, ui.profile.now())
        frame = encode({"state": fresh, "parts": changed}).decode() if fresh or changed else None
        return frame, wait

    def _describe(self, controls: Controls, *, big_screen: bool) -> dict[str, Any]:
        """All that isn't a part."""
        ui, room, liked = self.ui, self.ui.room, self.ui.profile.preferences
        return {
            "scene": self._current_scene(),
            "room": room and room.code,
            "hue": ui.games[room.game].hue if room else "accent",
            "tv": big_screen,
            "theme": liked.theme,
            "calm": liked.motion == "reduced",
            "bell": liked.bell == "on",
            "drifts": ui.page.drifts,
            "warning": "" if big_screen or self._keeps_cookies else self._cookie_warning(),
            "actions": list(controls.runs),
            "reminder": "" if ui.covers_secrets else ui.page.reminder(),
            "upload": (upload := self._upload.describe()),
            "field": None if upload else self._field.describe(controls.submit),
            "hush": (room and room.you and room.hush) or "",
        }

    def _cookie_warning(self) -> str:
        """A dialog may be the invitation, held up for a friend to scan."""
        ui = self.ui
        code = "hidden" if ui.hidden or ui.dialog else ui.profile.rejoin_code
        if ui.room:
            return f"{NO_COOKIES} Write down your rejoin code: {code}"
        return f"{NO_COOKIES} Had a seat? Use its rejoin code. For a new one, write down: {code}"

    def _type(self, message: Text) -> None:
        ui, box = self.ui, self._field.box()
        before = box and box.text
        if box is None or not self._field.take(message.edition, message.text):
            return
        ui.notice = None
        self._router.typing_in(box)
        if box is ui.page.box() and box.text != before:
            ui.attempt(ui.page.edited)
        if message.submit and box is self._field.box():
            if ui.room and ui.focus is None:
                ui.composer.open(ui.room)
            self._router.trigger(Key.ENTER)

    def _current_scene(self) -> int:
        now = (self.ui.page, self.ui.dialog)
        if now != self._scene_of:
            self._scene, self._scene_of = self._scene + 1, now
        return self._scene

    def _narrate(self, state: dict[str, Any]) -> list[str]:
        """Line mode's sentences, held back until the screen has shown as much."""
        ui, last = self.ui, self._narrated
        news = []
        if not ui.in_suspense and not (last and last[0] is ui.view and last[1] == ui.hidden):
            self._narrated = (ui.view, ui.hidden)
            news = self._narrator.news(ui.view, hidden=ui.hidden)
        state |= {"facts": self._narrator.facts, "hidden": ui.hidden}
        return news + self._narrator.warning(ui.view, ui.profile.now())
