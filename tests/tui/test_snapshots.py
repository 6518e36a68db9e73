"""Each main screen at three sizes, drawn by the real Textual app.

After a change, look at snapshot_report.html, then: make test ARGS=--snapshot-update
"""

import pytest

from tests.tui.scenes import SCENES
from tests.tui.seats import profile_at
from tui.app import HeadGames

MAIN = (
    "hall", "trip_lobby", "trip_voting", "trip_reveal", "trip_recap", "trip_big_screen",
    "hackers_rival", "hackers_guessing", "hackers_reveal",
)  # fmt: skip


@pytest.mark.parametrize(
    "size", [(40, 20), (80, 24), (160, 48)], ids=lambda size: f"{size[0]}x{size[1]}"
)
@pytest.mark.parametrize("scene", MAIN)
def test_screen(snap_compare, scene, size):
    link = SCENES[scene]()
    app = HeadGames(link, profile_at(getattr(link, "table", None)))
    assert snap_compare(app, terminal_size=size)
