"""Head Trip against the clock."""

import pytest

from tests.table import trip_table


def test_there_is_no_timer_unless_the_leader_sets_one():
    table = trip_table("ana", "bo", "cy")
    table.wait(10_000)
    assert (table.view().clock, table.tripper) == (None, "ana")


@pytest.mark.parametrize(
    ("timer", "seconds"), [("brisk", [30, 60, 20]), ("relaxed", [60, 120, 40])]
)
def test_the_time_allowed_to_answer_to_vote_and_to_award(timer, seconds):
    table = trip_table("ana", "bo", timer=timer)
    allowed = [table.view().clock.left]
    table.lock()
    allowed.append(table.view().clock.left)
    table.vote(bo="A")
    table.wait(allowed[-1])
    assert [*allowed, table.view().clock.left] == seconds


def test_a_tripper_who_does_not_lock_in_time_voids_the_round():
    table = trip_table("ana", "bo", "cy", timer="brisk")
    question = table.deal.question
    table.wait(29)
    assert table.tripper == "ana"
    table.wait(1)
    assert (table.tripper, table.chips) == ("bo", {"ana": 3, "bo": 3, "cy": 3})
    assert table.deal.question != question


def test_a_tripper_who_does_not_reveal_is_revealed():
    table = trip_table("ana", "bo", "cy", timer="brisk")
    table.lock("D")
    table.vote(bo="D", cy="A")
    table.wait(60)
    assert table.phase.round.answer == "D"
    assert table.chips == {"ana": 3, "bo": 3, "cy": 2}


def test_a_voter_out_of_time_spoils_the_prize_and_pays_unless_they_are_away():
    table = trip_table("ana", "bo", "cy", "dee", timer="brisk")
    table.drop("dee")
    table.lock()
    table.vote(bo="A")
    table.wait(60)
    table.go_on()
    assert (table.head_number, table.chips) == (2, {"ana": 3, "bo": 3, "cy": 2, "dee": 3})


def test_a_voter_out_of_time_saves_the_final_head():
    table = trip_table("ana", "bo", "cy", timer="brisk")
    table.reach_head(7)
    table.lock()
    table.vote(bo="A")
    table.wait(60)
    assert not table.phase.round.defeated


def test_the_tripper_pays_when_all_who_voted_in_time_are_wrong():
    table = trip_table("ana", "bo", "cy", timer="brisk")
    table.lock()
    table.vote(bo="B")
    table.wait(60)
    assert table.chips == {"ana": 2, "bo": 2, "cy": 2}


def test_a_round_with_no_votes_at_all_is_void():
    table = trip_table("ana", "bo", "cy", timer="brisk")
    table.lock()
    table.wait(60)
    assert (table.phase.kind, table.tripper) == ("answering", "bo")
    assert table.chips == {"ana": 3, "bo": 3, "cy": 3}


def test_a_tripper_who_does_not_award_in_time_keeps_the_chip():
    table = trip_table("ana", "bo", "cy", timer="brisk")
    table.reveal()
    table.wait(20)
    assert (table.phase.prize_open, table.chips["ana"]) == (False, 4)
