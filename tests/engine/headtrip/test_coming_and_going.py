"""Joining Head Trip late, leaving it early, and being away."""

import pytest

from engine.headtrip.actions import Flip
from engine.rooms.actions import AddBot, End, Leave, Sit, Stand
from tests.table import trip_table


def test_a_newcomer_is_seated_at_once_before_the_lock():
    table = trip_table("ana", "bo", "cy")
    table.join("dee")
    table.lock()
    assert (table.voters, table.chips["dee"]) == (["bo", "cy", "dee"], 3)


def test_after_the_lock_a_newcomer_watches_this_round_and_is_seated_at_the_next():
    table = trip_table("ana", "bo", "cy")
    table.lock()
    table.join("dee")
    table.vote(dee="A")
    assert table.voters == ["bo", "cy"]
    table.vote(bo="A", cy="B")
    table.wait(2)
    table.do("ana", Flip())
    table.go_on()
    assert table.chips == {"ana": 3, "bo": 3, "cy": 2, "dee": 2}


def test_a_newcomer_gets_at_least_one_chip():
    table = trip_table("ana", "bo", "cy")
    table.rig_chips(cy=0)
    table.join("dee")
    table.play_round()
    assert table.chips["dee"] == 1


def test_the_leader_can_set_what_newcomers_get():
    table = trip_table("ana", "bo", "cy", late_chips=5)
    table.join("dee")
    table.play_round()
    assert table.chips["dee"] == 5


@pytest.mark.parametrize(("left_with", "returns_with"), [(0, 0), (1, 1), (9, 3)])
def test_someone_who_left_gets_no_more_than_they_left_with(left_with, returns_with):
    table = trip_table("ana", "bo", "cy")
    table.rig_chips(cy=left_with)
    table.do("cy", Leave())
    table.join("cy")
    table.play_round()
    assert table.chips["cy"] == returns_with


def test_standing_up_twice_does_not_wash_a_poor_stack():
    table = trip_table("ana", "bo", "cy", late_chips=5)
    table.rig_chips(cy=1)
    for action in (Stand(), Sit(), Stand(), Sit()):
        table.do("cy", action)
    table.play_round()
    assert table.chips["cy"] == 1


def test_a_leaver_takes_their_chips_and_their_vote_with_them():
    table = trip_table("ana", "bo", "cy")
    table.lock()
    table.vote(bo="A", cy="B")
    table.do("cy", Leave())
    table.wait(2)
    table.do("ana", Flip())
    assert table.phase.round.all_right
    assert table.chips == {"ana": 3, "bo": 3}


def test_the_round_is_void_when_the_tripper_leaves_before_the_lock():
    table = trip_table("ana", "bo", "cy")
    first = table.deal
    table.do("ana", Leave())
    assert "void" in table.news
    assert (table.tripper, table.chips) == ("bo", {"bo": 3, "cy": 3})
    assert table.deal.character == first.character
    assert table.deal.question != first.question


def test_the_round_is_void_when_no_voter_remains():
    table = trip_table("ana", "bo", "cy")
    table.rig_chips(cy=0)
    table.lock()
    table.vote(bo="B")
    table.do("bo", Leave())
    assert (table.phase.kind, table.tripper) == ("answering", "cy")
    assert table.chips == {"ana": 3, "cy": 0}


def test_a_locked_answer_is_revealed_without_its_tripper():
    table = trip_table("ana", "bo", "cy")
    table.lock("C")
    table.do("ana", Leave())
    table.vote(bo="C", cy="D")
    table.wait(2)
    assert table.phase.round.answer == "C"
    assert table.chips == {"bo": 3, "cy": 2}


def test_the_table_goes_on_when_the_tripper_leaves_with_the_prize_unawarded():
    table = trip_table("ana", "bo", "cy")
    table.reveal()
    table.do("ana", Leave())
    table.go_on()
    assert (table.tripper, table.chips) == ("bo", {"bo": 3, "cy": 3})


def test_a_lone_player_waits_until_the_leader_adds_another():
    table = trip_table("ana", "bo")
    table.do("bo", Leave())
    assert table.phase.kind == "paused"
    table.do("ana", AddBot())
    assert table.phase.kind == "answering"


def test_the_game_pauses_rather_than_is_lost_when_the_last_chips_walk_out():
    table = trip_table("ana", "bo", "cy")
    table.rig_chips(ana=0, bo=0)
    table.do("cy", Leave())
    assert table.phase.kind == "paused"
    table.join("dee")
    assert table.phase.kind == "answering"
    assert table.chips == {"ana": 0, "bo": 0, "dee": 1}


def test_the_leader_can_end_a_game_that_is_short_of_players():
    table = trip_table("ana", "bo")
    table.do("bo", Leave())
    table.do("ana", End())
    assert (table.phase.outcome, table.phase.mvps) == ("ended", ())


def test_the_table_waits_for_an_absent_voter_until_the_leader_goes_on():
    table = trip_table("ana", "bo", "cy")
    table.lock()
    table.vote(bo="A")
    table.drop("cy")
    table.wait(60)
    assert not table.view("ana").offers(Flip)
    table.order("skip", "cy")
    table.do("ana", Flip())
    assert table.phase.round.all_right


def test_a_skipped_player_keeps_their_chips_and_sits_out_until_they_return():
    table = trip_table("ana", "bo", "cy")
    table.drop("bo")
    table.order("skip", "bo")
    table.play_round(cy="B")
    assert (table.tripper, table.chips["bo"]) == ("cy", 3)
    table.come_back("bo")
    table.lock()
    assert table.voters == ["ana", "bo"]


def test_going_on_without_the_tripper_voids_an_unlocked_round():
    table = trip_table("ana", "bo", "cy")
    table.drop("ana")
    table.order("skip", "ana")
    assert (table.tripper, table.chips) == ("bo", {"ana": 3, "bo": 3, "cy": 3})


def test_an_absent_tripper_keeps_the_chip_that_they_won():
    table = trip_table("ana", "bo", "cy")
    table.reveal()
    table.drop("ana")
    table.order("skip", "ana")
    table.go_on()
    assert (table.tripper, table.chips["ana"]) == ("bo", 4)


def test_an_absent_trippers_phrase_is_picked_at_random():
    table = trip_table("ana", "bo", "cy", chimera=True)
    pile = table.deal.character.pile
    table.drop("ana")
    table.order("skip", "ana")
    assert table.tripper == "bo"
    assert table.deal.character.card in pile
