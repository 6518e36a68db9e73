"""Screens on a `Table`, with no terminal: press keys and read what is shown."""

import asyncio
import contextlib
import contextvars
from unittest.mock import patch

from textual.events import Resize

from engine.cards.uploads import preview
from engine.link import HallView
from tui.look import Preferences
from tui.player.loose_typing import RUN_GAP
from tui.profile import Profile
from tui.scene.events import Click, Key, Typed
from tui.terminal.app import HeadGames
from tui.terminal.drawing.cells import width
from tui.terminal.ui import TerminalUI

JOIN_LINE = "ssh -p 2222 yourname@192.168.1.20"
WEB_ADDRESS = "http://192.168.1.20:2280"


class TableLink:
    def __init__(self, table, name):
        self.table, self.name = table, name

    def view(self):
        return self.table.view(self.name)

    def recap(self):
        return self.table.rooms.recap(self.table.code)

    def send(self, action):
        self.table.do(self.name, action)

    def read_cards(self, kind, name, content, then):
        then(preview(kind, name, content))

    def subscribe(self, on_change):
        pass


class HallLink:
    def __init__(self, **view):
        self.hall = HallView(**{"name": "ana", "rooms": (), **view})
        self.sent = []

    def view(self):
        return self.hall

    def send(self, action):
        self.sent.append(action)

    def look_at(self, codes):
        pass

    def subscribe(self, on_change):
        pass


def profile_at(table=None, **preferences):
    return Profile(
        join_line=JOIN_LINE,
        web_address=WEB_ADDRESS,
        rejoin_code="ABCD-2345",
        preferences=Preferences(**{"motion": "reduced", **preferences}),
        now=lambda: table.now if table else 0.0,
    )


def event(key):
    """From a character, or a key's name such as "enter" or "ctrl+x"."""
    if isinstance(key, Key) or not isinstance(key, str):
        return key
    return Typed(key) if len(key) == 1 else Key[key.upper().replace("+", "_")]


async def settled(app):
    """Once the app has taken all its input, and drawn the result."""
    drawn = False
    while True:
        await asyncio.sleep(0)
        await app.workers.wait_for_complete()
        assert not app.return_code, "The app crashed"
        nodes = [app, *app.screen.walk_children(with_self=True)]
        if app.is_busy or any(node.message_queue_size for node in nodes):
            drawn = False
        elif (drawn and not is_dirty(app.screen)) or app.return_code is not None:
            return
        else:
            drawn = await app.screen.wait_for_refresh()


def is_dirty(screen):
    """A frame can leave work for the next, as when a box learns that it has more to scroll."""
    return bool(screen._dirty_widgets)  # noqa: SLF001


def strips(app):
    return app.screen._compositor.render_strips()  # noqa: SLF001


class Running:
    """The real app around a seat's screen, on an event loop that runs only when asked."""

    all = contextlib.ExitStack()
    """Closed after each test."""

    def __init__(self, seat):
        self.app = HeadGames(seat.link, seat.screen.ui.profile)
        self.app.ui, self.app.bell = seat.screen, seat.ring
        loop, test = asyncio.new_event_loop(), self.app.run_test(size=seat.size)
        context = contextvars.copy_context()
        self._run = lambda work: loop.run_until_complete(loop.create_task(work, context=context))
        self.all.enter_context(patch("textual.screen.UPDATE_PERIOD", 0.0005))
        self.all.callback(loop.close)
        self._run(test.__aenter__())
        self.all.callback(lambda: self._run(test.__aexit__(None, None, None)))

    def show(self, size, *keys):
        async def catch_up():
            self.app.post_message(Resize.from_dimensions(size, None))
            for key in keys:
                self.app.call_later(self.app.receive, event(key))
            await settled(self.app)

        self._run(catch_up())

    @property
    def strips(self):
        async def read():
            return strips(self.app)

        return self._run(read())


class Seat:
    """One player's screen. With no name it is the big screen. Dialogs are the real app's."""

    def __init__(self, table, name, size=(80, 24), link=None, **preferences):
        self.size = size
        self.left = []
        self.rings = 0
        self.link = link or TableLink(table, name)
        self._dawdled = 0.0
        profile = profile_at(table, **preferences)
        clock = profile.now
        profile.now = lambda: clock() + self._dawdled
        self.screen = TerminalUI(self.link, profile, self.left.append)
        self._running = None

    def ring(self):
        self.rings += 1

    @property
    def running(self):
        self._running = self._running or Running(self)
        return self._running

    @property
    def picture(self):
        picture = self.screen.picture(*self.size)
        self.rings += picture.ring
        return picture

    @property
    def canvas(self):
        return self.picture.canvas

    @property
    def lines(self):
        canvas = self.canvas
        if not self.screen.ui.dialog:
            return canvas.lines()
        self.running.show(self.size)
        return [strip.text for strip in self.running.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    def pause(self, seconds):
        self._dawdled += seconds
        assert self.picture
        return self

    def press(self, *keys):
        """One at a time, with a pause after each that is typed outside a box."""
        for key in keys:
            loose = self.picture and not self.screen.ui.focus
            self.type([key])
            if loose and isinstance(event(key), Typed):
                self.pause(RUN_GAP + 0.01)
        return self

    def type(self, keys, gap=0.0):
        """In one run."""
        for key in keys:
            ui, key = self.pause(gap).screen.ui, event(key)
            if ui.dialog and isinstance(key, Click):
                self.burst(key)
                continue
            self.screen.handle(key)  # as the app does first, which spares most tests starting it
            if ui.dialog and ui.dialog.passed:
                self.burst()
        return self

    def burst(self, *keys):
        """In one packet."""
        self.running.show(self.size, *keys)
        return self

    def click(self, text, offset=0):
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        return self.press(Click(width(line[: line.index(text)]) + offset, y))
