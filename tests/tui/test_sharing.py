"""A shared page or a kept footer is exactly what the player would have been painted alone."""

import pytest

from tests.engine.random_play import NEUTRAL, Monkeys, outcome, started_table
from tests.table import trip_table
from tests.tui.seats import Seat, TableLink
from tui.headtrip.page import RoundPage


class SeatLink(TableLink):
    """By seat, since the monkeys change their names."""

    def view(self):
        return self.table.rooms.views(self.table.code).of(self.name)


@pytest.mark.parametrize("seed", range(3))
def test_sharing_changes_no_screen(seed, monkeypatch):
    table, monkeys = started_table("trip", seed, ("ladder",)), Monkeys(seed, NEUTRAL)
    seats = {
        seat: Seat(table, None, link=SeatLink(table, seat), motion="full")
        for seat in (None, *table.room.members)
    }
    kinds = set()
    for _ in range(120):
        outcome(monkeys.event(table)[1], table)
        if not table.room.running:
            break
        here = [each for seat, each in seats.items() if seat in (None, *table.room.members)]
        shared = [(canvas.chars, canvas.inks) for canvas in (each.canvas for each in here)]
        with monkeypatch.context() as alone:
            alone.setattr(RoundPage, "likeness", lambda *_: None)
            alone.setattr(RoundPage, "offer", lambda _: None)
            assert [(c.chars, c.inks) for c in (each.canvas for each in here)] == shared
        kinds.add(table.phase.kind)
    assert "voting" in kinds


def test_the_marks_on_a_shared_board_are_each_players_own():
    table = trip_table("ana", "bo", "cy")
    table.lock()
    seats = {name: Seat(table, name) for name in ("ana", "bo", "cy")}
    seats["bo"].press("a")
    screens = {name: "".join(seat.canvas.lines()) for name, seat in seats.items()}
    assert [name for name in seats if " hush " in screens[name]] == ["ana"]
    assert [name for name in seats if " your vote " in screens[name]] == ["bo"]
