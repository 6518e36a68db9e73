"""Each main screen at three sizes, drawn by the real Textual app.

After a change, look at snapshot_report.html, then: make test ARGS=--snapshot-update
"""

import pytest

from tests.tui.scenes import SCENES
from tests.tui.seats import event, profile_at, settled, strips
from tui.terminal.app import HeadGames

MAIN = (
    "hall", "trip_lobby", "trip_voting", "trip_reveal", "trip_recap", "trip_big_screen",
    "hackers_rival", "hackers_guessing", "hackers_reveal",
)  # fmt: skip
DIALOGS = {
    "menu": (("m", "down"), "add bot"),
    "confirmation": (("ctrl+c",), "Leave?"),
    "form": (("w", "2", *"Why?", "enter", *"yes"), "Why?"),
    "reader": (("?", "down"), "more lines"),
    "invitation": (("i",), "▄"),
}


@pytest.mark.parametrize(
    "size", [(40, 20), (80, 24), (160, 48)], ids=lambda size: f"{size[0]}x{size[1]}"
)
@pytest.mark.parametrize("scene", MAIN)
def test_screen(snap_compare, scene, size):
    assert looks_the_same(snap_compare, scene, size, (), "ana" if scene == "hall" else "Room")


@pytest.mark.parametrize("size", [(40, 20), (80, 24)], ids=lambda size: f"{size[0]}x{size[1]}")
@pytest.mark.parametrize("dialog", DIALOGS)
def test_dialog(snap_compare, dialog, size):
    assert looks_the_same(snap_compare, "trip_lobby", size, *DIALOGS[dialog])


def looks_the_same(snap_compare, scene, size, keys, words):
    link = SCENES[scene]()
    app = HeadGames(link, profile_at(getattr(link, "table", None)))

    async def press(pilot):
        for key in keys:
            app.call_later(app.receive, event(key))
        await settled(app)
        assert any(words in strip.text for strip in strips(app))  # a blank would match a blank

    return snap_compare(app, terminal_size=size, run_before=press)
