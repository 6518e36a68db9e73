"""Screens on a `Table`, with no terminal: press keys and read the canvas."""

from engine.link import HallView
from tui.player.ui import PlayerUI
from tui.profile import Profile
from tui.toolkit.look import Preferences

JOIN_LINE = "ssh -p 2222 yourname@192.168.1.20"


class TableLink:
    def __init__(self, table, name):
        self.table, self.name = table, name

    def view(self):
        return self.table.view(self.name)

    def send(self, action):
        self.table.do(self.name, action)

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

    def subscribe(self, on_change):
        pass


def profile_at(table=None, **preferences):
    return Profile(
        join_line=JOIN_LINE,
        rejoin_code="ABCD-2345",
        preferences=Preferences(**{"motion": "reduced", **preferences}),
        now=lambda: table.now if table else 0.0,
    )


class Seat:
    """One player's screen. With no name it is the big screen."""

    def __init__(self, table, name, size=(80, 24), link=None, **preferences):
        self.size = size
        self.left = []
        self.link = link or TableLink(table, name)
        self.ui = PlayerUI(self.link, profile_at(table, **preferences), self.left.append)

    @property
    def canvas(self):
        return self.ui.paint(*self.size)

    @property
    def text(self):
        return "\n".join(self.canvas.lines())

    def press(self, *keys):
        for key in keys:
            self.ui.paint(*self.size)
            self.ui.press(key)
        return self

    def type(self, text):
        return self.press(*text)

    def click(self, text):
        canvas = self.canvas
        y, line = next((y, line) for y, line in enumerate(canvas.lines()) if text in line)
        self.ui.press(canvas.key_at(line.index(text), y))
        return self
