"""The Textual app: it passes events to a player's screen, and shows what that has open."""

import asyncio
import contextvars
from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.filter import LineFilter
from textual.screen import Screen

from engine.link import Link
from tui.player import pace
from tui.player.ui import Exit
from tui.profile import Cause, Profile, Send
from tui.scene.controls import nothing
from tui.scene.dialogs import Dialog, Form, Menu, Reader
from tui.scene.events import Click, Event
from tui.terminal import themes
from tui.terminal.dialog import DialogScreen
from tui.terminal.form import FormScreen
from tui.terminal.keys import INPUT, from_textual, press_of, to_textual
from tui.terminal.menu import MenuScreen
from tui.terminal.reader import ReaderScreen
from tui.terminal.stage import Stage
from tui.terminal.ui import TerminalUI

_SCREENS = ((Menu, MenuScreen), (Form, FormScreen), (Reader, ReaderScreen))


class HeadGames(App[Exit], inherit_bindings=False):
    """One player's app. `PlayerUI.dialog` says what is open, and the screen stack follows it."""

    ENABLE_COMMAND_PALETTE: ClassVar[bool] = False  # its Screenshot writes a file on the host
    ALLOW_SELECT: ClassVar[bool] = False

    def __init__(self, link: Link, profile: Profile) -> None:
        super().__init__()
        self.ui = TerminalUI(link, profile, self.exit)
        self.stage = Stage(pace.look(self.ui.ui))
        self.animation_level = "none"
        for theme in themes.THEMES.values():
            self.register_theme(theme)
        self.set_reactive(App.theme, self.stage.look.theme)
        self.stylesheet = themes.stylesheet(self.theme)
        self._link, self._paint_soon = link, profile.paint_soon
        self._own_context: contextvars.Context | None = None
        self._events: deque[Event] = deque()
        self._stale = self._held = False
        self._alarm: asyncio.TimerHandle | None = None

    def get_default_screen(self) -> Screen[None]:
        return self.stage

    def get_css_variables(self) -> dict[str, str]:
        return {}  # each theme's stylesheet has its own

    def refresh_css(self, animate: bool = True) -> None:
        self.stylesheet = themes.stylesheet(self.theme)
        self.stylesheet.update(self)
        self.screen.refresh()

    def update_styles(self, node: DOMNode, animate: bool = True) -> None:
        """No rule in the stylesheet depends on a state, such as having the focus."""

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [themes.look_filter(self.stage.look)]

    def copy_to_clipboard(self, text: str) -> None:
        """Textual's would send the terminal an OSC sequence."""

    def on_mount(self) -> None:
        self._own_context = contextvars.copy_context()
        self._link.subscribe(partial(self._queue_paint, "news"))
        self._paint()  # Textual sends the first picture, whole
        if self._events:
            self._queue_paint()

    def on_unmount(self) -> None:
        self._link.subscribe(lambda: None)
        self._own_context = None
        if self._alarm:
            self._alarm.cancel()

    def on_resize(self) -> None:
        self._queue_paint()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, INPUT) and not event.is_forwarded:
            self.receive(from_textual(event))
        else:
            await super().on_event(event)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """Pilot's clicks go straight to a screen, and bubble up to here."""
        if not self.stage.covered.contains(*event.screen_offset):
            self.receive(from_textual(event))

    def on_dialog_screen_acted(self, message: DialogScreen.Acted) -> None:
        if message.dialog is self.ui.ui.dialog:
            self.ui.router.run(message.run)
            self._queue_paint()

    def receive(self, event: Event | None) -> None:
        """All input. The router sees it first, so a widget gets only what a dialog passes on."""
        if event:
            self._events.append(event)
            if self._own_context:
                # Not with the next frame: a wait would change the pace that tells keys from words.
                asyncio.get_running_loop().call_soon(self._obey, context=self._own_context)
            self._queue_paint()

    def repaint(self) -> None:
        """For the driver, which calls from outside the app's context."""
        self.call_later(self.stage.repaint)

    @property
    def is_busy(self) -> bool:
        return self._stale or self._held

    def paint_if_stale(self) -> Send | None:
        try:
            if self._stale and self.is_running:
                self._obey()
                self._stale = False
                return self._paint()
        except Exception as error:
            self.call_later(_raise, error)
        return None

    def _obey(self) -> None:
        while self._events and self.is_running and not (self._held or self._needs_widgets()):
            try:
                self.ui.handle(self._events.popleft())
            except Exception as error:
                self.call_later(_raise, error)

    def _queue_paint(self, cause: Cause = "key") -> None:
        if self._own_context:
            self._stale = True
            self._paint_soon(self._paint_as_itself, cause)

    def _paint_as_itself(self) -> Send | None:
        """The host calls this where no app is the active one."""
        return self._own_context.run(self.paint_if_stale) if self._own_context else None

    def _paint(self) -> Send | None:
        picture = self.ui.picture(*self.size)
        if picture.look.theme != self.stage.look.theme:
            self.theme = picture.look.theme
        send = self.stage.show(picture)
        if picture.ring:
            self.bell()
        if self._alarm:
            self._alarm.cancel()
        if picture.wait is not None:
            cause: Cause = "time" if self.ui.router.due is None else "key"
            loop = asyncio.get_running_loop()
            self._alarm = loop.call_later(picture.wait, self._queue_paint, cause)
        if self.ui.ui.dialog or self.stage.dialog:
            self._follow_dialog()
        return send

    def _follow_dialog(self) -> None:
        if (shown := self.stage.dialog) and shown.dialog is self._wanted() and shown.is_mounted:
            shown.follow()
        if not self._held and (self._shows_another() or self._needs_widgets()):
            self._held = True
            self.run_worker(self._tend_dialog)  # type: ignore[arg-type]

    def _wanted(self) -> Dialog | None:
        dialog = self.ui.ui.dialog
        return dialog if dialog and self.stage.room else None

    def _shows_another(self) -> bool:
        shown = self.stage.dialog
        return self._wanted() is not (shown.dialog if shown else None)

    def _needs_widgets(self) -> bool:
        dialog = self.ui.ui.dialog
        clicked = self._events and isinstance(self._events[0], Click)
        return bool(dialog and (dialog.passed or clicked))

    async def _tend_dialog(self) -> None:
        """Later input is held meanwhile, so keys that came together act as if typed slowly."""
        try:
            screen, dialog = await self._mirror(), self.ui.ui.dialog
            if dialog and dialog.passed:
                key = dialog.passed.pop(0)
                if screen and isinstance(key, int):
                    screen.go_to(key)
                elif screen and not isinstance(key, int):
                    await self._give(to_textual(key))
            elif self._events and isinstance(click := self._events[0], Click):
                await self._click(click)
        except Exception as error:
            self.call_later(_raise, error)
        else:
            self._held = False
            if self._events or self._shows_another() or self._needs_widgets():
                self._queue_paint()

    async def _mirror(self) -> DialogScreen | None:
        stage = self.stage
        while self._shows_another():
            if (wanted := self._wanted()) is None:
                with self.batch_update():  # or the table would be sent twice
                    stage.dialog = None
                    await self.pop_screen()
                    await self._settle()
                stage.repaint()
                continue
            make = next(make for kind, make in _SCREENS if isinstance(wanted, kind))
            show = self.switch_screen if stage.dialog else self.push_screen
            screen = stage.dialog = make(wanted, self.ui.ui, stage)
            await show(screen)
            await self._settle()
            screen.reveal()
        return stage.dialog

    async def _click(self, click: Click) -> None:
        await self.screen.wait_for_refresh()  # so that everything is where it will be seen
        self._events.popleft()
        if not self.stage.covered.contains(click.x, click.y):
            self.ui.handle(click)
        else:
            self.ui.router.run(nothing)
            await self._give(press := press_of(click))
            await self._give(events.MouseUp.from_event(self.screen, press))  # none is reported
        self._queue_paint()

    async def _give(self, event: events.Event) -> None:
        """Textual's own way to the focus or the pointer."""
        await super().on_event(event)
        await self._settle()

    async def _settle(self) -> None:
        """Until no message is left. That is far sooner than the next frame."""
        nodes = [self, *self.screen.walk_children(with_self=True)]
        while any(node.message_queue_size and node.is_running for node in nodes):  # noqa: ASYNC110
            await asyncio.sleep(0)


def _raise(error: Exception) -> None:
    """Inside Textual, which then ends this app alone."""
    raise error
