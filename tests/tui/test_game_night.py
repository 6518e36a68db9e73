"""As last time, the record, the queue and two tables, on a screen and in line mode."""

import pytest

from engine.rooms.actions import End, ToLobby
from tests.engine.rooms.test_again import game_with_a_reason
from tests.engine.rooms.test_turns import office
from tests.table import TripTable, trip_table
from tests.tui.seats import Seat
from tests.tui.test_line_mode import Reader


def test_one_key_sets_the_room_up_as_last_time_and_the_lobby_shows_the_record():
    table = TripTable("trip", "ana", rooms=game_with_a_reason().rooms)
    ana = Seat(table, "ana")
    assert "a as last time" in ana.text
    assert "as last time" not in ana.press("a").lines[-1]
    for text in (ana.text, Seat(table, None).text, Reader(table, "ana").first):
        assert "The record: 1 game played" in text


def test_the_key_says_why_there_is_nothing_to_bring_back():
    table = TripTable("trip", "ana")
    table.lose_key("ana")
    assert "nothing to remember you by" in Seat(table, "ana").press("a").text


@pytest.mark.parametrize("size", [(40, 20), (80, 24)])
def test_everyone_is_told_who_sits_out_before_the_rematch(size):
    table = office(13).start()
    assert "Number 1 in the queue" in Seat(table, "p12", size).text
    table.do("p0", End())
    Seat(table, "p5", size).press("v")
    for _ in ("the finale", "the lobby"):
        for name in ("p0", "p12", None):
            assert "Sitting out next: p5." in Seat(table, name, size).text
        assert "You sit out next" in Seat(table, "p5", size).text
        assert "Sitting out next: p5." in Reader(table, "p1").first
        if table.room.play:
            table.do("p0", ToLobby(game="trip"))


def test_a_game_that_is_ended_before_any_reveal_is_not_counted():
    table = trip_table("ana", "bo")
    table.do("ana", End())
    assert "Tonight: No round has been" in Seat(table, "bo", (120, 40)).text


def test_the_big_screen_counts_whoever_is_in_the_queue_once():
    shown = Seat(office(14), None, (120, 40)).text
    assert "and 2 waiting to play" in shown
    assert "audience" not in shown


def test_one_key_splits_the_room_and_one_calls_it_back():
    table = office(20)
    leader = Seat(table, "p0")
    assert "n split in two" in leader.text
    assert "Players 10 of 12" in leader.press("n").text
    assert "Players 12 of 12" in leader.press("j").text
