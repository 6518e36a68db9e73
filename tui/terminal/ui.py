"""A player's screen in a terminal: events in, and a canvas out. It doesn't know Textual."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from engine.link import Link
from tui.look import Look
from tui.player import pace
from tui.player.keymap import Keymap
from tui.player.router import Router
from tui.player.scenes import entry_of, scene_of
from tui.player.ui import Exit, PlayerUI
from tui.profile import Profile
from tui.scene.controls import Spot
from tui.scene.events import Click, CursorAt, Event, Key, Typed, Wheel
from tui.scene.parts import Scene
from tui.terminal.drawing.canvas import Canvas, Place, Zone
from tui.terminal.drawing.screen import draw_scene, fits, shape_of
from tui.terminal.drawing.words import TYPING, cursor_at

PROBE_ROW = 1
"""Where a symbol is drawn to measure it. On the top row, the answer could pass for Alt+F3."""


class Picture(Struct, frozen=True):
    """What to show now."""

    canvas: Canvas
    body: Place | None
    """Between the header and the prompt. A tiny window has none."""
    look: Look
    ring: bool
    wait: float | None
    """Seconds until there will be another, with no event and no new view."""


class TerminalUI:
    """Joins the state of a screen to its router, and to the drawing of its scenes."""

    def __init__(self, link: Link, profile: Profile, leave: Callable[[Exit], None]) -> None:
        self.ui = ui = PlayerUI(link, profile, leave)
        self._keymap = Keymap(ui)
        self.router = Router(ui, self._keymap)
        self._shown = Canvas(80, 24)
        self._body: Place | None = None
        self._still: tuple[Scene, object] | None = None
        """The last scene, for as long as nothing has happened but letters in the chat box."""

    def handle(self, event: Event) -> None:
        ui = self.ui
        if not (isinstance(event, Typed) and ui.composer.box):
            self._still = None
        if isinstance(event, CursorAt):
            if event.y == PROBE_ROW:
                ui.profile.abilities = ui.profile.abilities.measured(event.x)
        elif not fits(self._shown.width, self._shown.height):
            if event in (Typed("l"), Typed("L")):
                ui.leave("plain")
            elif event in (Typed("q"), Typed("Q"), Key.CTRL_C):
                ui.leave("quit")
        elif isinstance(event, Click | Wheel):
            self.router.handle(event, partial(self._point, event))
        else:
            self.router.handle(event)

    def picture(self, width: int, height: int) -> Picture:
        ui = self.ui
        self.router.tick()
        ui.update()
        around = (ui.view, ui.hidden, width, height)
        if self._still and self._still[1] == around:
            scene, wait = replace(self._still[0], entry=entry_of(ui)), None
        else:
            shape = shape_of(width, height, big_screen=ui.is_big_screen)
            scene, wait = scene_of(ui, self._keymap, shape)
        is_still = ui.composer.box and wait is None and not ui.dialog
        self._still = (scene, around) if is_still else None
        look = pace.look(ui)
        self._shown, self._body = draw_scene(scene, width, height, blocks=look.glyphs == "unicode")
        if ui.room is None:
            ui.look_at(zone.action for zone in self._shown.zones())
        wait = pace.sooner(wait, self.router.due, ui.profile.now())
        return Picture(self._shown, self._body, look, ui.should_ring(), wait)

    def _point(self, event: Click | Wheel) -> None:
        zone, box = self._shown.zone_at(event.x, event.y), self.ui.focus
        outside = self._body and Zone(*self._body, Spot.OUTSIDE)
        if self.ui.dialog and outside and outside.contains(event.x, event.y):
            zone = outside
        if isinstance(event, Wheel) and zone and zone.action == Spot.CHAT:
            self._keymap.scroll_chat(event.towards)
        elif isinstance(event, Wheel):
            self.router.trigger(event.towards)
        elif zone and zone.action == TYPING and box:
            box.cursor = cursor_at(box.text, box.cursor, event.x - zone.x, zone.width)
        elif zone:
            self.router.trigger(zone.action)
