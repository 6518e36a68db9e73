"""A view is the table's part, which a room shares, and the seat's own."""

import pytest

from engine.headtrip._rules import legal
from engine.headtrip.actions import Flip, Vote, Why, Withdraw
from engine.model import Frozen
from tests.table import Table, hackers_table, trip_table


def voting(**rules):
    table = trip_table("ana", "bo", "cy", **rules)
    table.join("fay", watch=True)
    table.lock()
    return table


def writing():
    table = hackers_table("ana bo", "cy di")
    table.turn_card()
    return table


@pytest.mark.parametrize("make", [voting, writing, lambda: Table("trip", "ana", "bo", "cy")])
def test_every_seat_has_the_big_screens_view_as_its_table(make):
    table = make()
    big_screen = table.view()
    assert big_screen.table is big_screen
    for name in ("ana", "bo", "cy"):
        view = table.view(name)
        assert view.table is view.but(chat=()).table is big_screen
        assert "table" not in view.model_dump()


def test_a_secret_move_leaves_the_table_the_very_same_and_an_open_one_does_not():
    table = voting()
    before = table.view("bo")
    table.do("fay", Vote(option="B"))
    assert table.view("bo") == before
    assert table.view("fay").table is before.table
    table.vote(cy="C")
    assert table.view("bo").table != before.table


@pytest.mark.parametrize("rules", [{}, {"altruism": True}, {"ladder": True}], ids=str)
def test_everyone_is_offered_just_the_votes_that_the_rules_allow(rules):
    table = voting(**rules)
    phase = table.room.play.phase
    table.rig(phase=phase.but(deal=phase.deal.but(head_number=6)))  # where the Ladder blocks
    tries = [*(Vote(option=each) for each in "ABCD"), Withdraw(), Why(), Flip()]
    for voter in ("fay", "bo", "cy"):
        for seat, member in table.room.members.items():
            trip, presence = table.room.play, table.room.presence()
            allowed = [move for move in tries if not legal.problem(trip, seat, move, presence)]
            assert [move for move in table.view(member.name).play.moves if move in tries] == allowed
        table.do(voter, table.view(voter).offers(Vote)[-1])


class Counted(int):
    hashed = 0

    def __hash__(self):
        self.hashed += 1
        return int(self)


class Box(Frozen):
    holds: object


def test_a_value_is_hashed_once_and_its_copy_afresh():
    box = Box(holds=Counted(1))
    assert hash(box) == hash(box) == hash(Box(holds=1))
    assert box.holds.hashed == 1
    assert box == Box(holds=1)
    assert hash(box.but(holds=2)) == hash(Box(holds=2)) != hash(box)
    assert box.but(holds=2).model_dump() == {"holds": 2}
