"""A round of Head Trip, from the deal to the reveal."""

import pytest

from engine.headtrip.actions import Flip, Lock, Vote, Withdraw
from engine.model import Refused
from engine.ready_check import Next
from engine.rooms.actions import GoFirst, React, Rename, Say
from tests.table import TripTable, trip_table

TALK = (Say(text="psst"), React(), Rename(name="it is A"))


def test_a_game_opens_with_three_chips_each_and_only_the_first_head_turned_over():
    table = trip_table("ana", "bo", "cy")
    assert table.chips == {"ana": 3, "bo": 3, "cy": 3}
    assert table.deal.head_number == 1
    assert table.rooms.discards["heads"] == {table.deal.character.card.id}


@pytest.mark.parametrize("chips", [2, 4])
def test_the_leader_can_make_the_game_harder_or_easier(chips):
    assert trip_table("ana", "bo", chips=chips).chips == {"ana": chips, "bo": chips}


@pytest.mark.parametrize("chips", [1, 5])
def test_other_starting_stacks_are_refused(chips):
    with pytest.raises(Refused, match="2, 3 or 4"):
        trip_table("ana", "bo", chips=chips)


def test_the_last_to_claim_the_first_turn_gets_it():
    table = TripTable("trip", "ana", "bo", "cy")
    table.do("cy", GoFirst())
    table.do("bo", GoFirst())
    assert table.start().tripper == "bo"


def test_with_no_claim_anyone_may_be_the_first_tripper():
    tables = (TripTable("trip", "ana", "bo", "cy", seed=str(seed)) for seed in range(20))
    assert {table.start().tripper for table in tables} == {"ana", "bo", "cy"}


def test_the_turn_passes_round_the_table_whatever_the_result():
    table = trip_table("ana", "bo", "cy")
    table.play_round()
    assert table.tripper == "bo"
    table.play_round(ana="B", cy="B")
    assert table.tripper == "cy"
    table.play_round()
    assert table.tripper == "ana"


def test_everyone_sees_the_question_and_the_head_at_once():
    table = trip_table("ana", "bo", "cy")
    table.join("sam", watch=True)
    assert table.deal.question.text
    assert table.deal.character.card.text
    assert {table.view(name).play.phase.deal for name in ("ana", "bo", "sam")} == {table.deal}


@pytest.mark.parametrize("name", ["ana", "bo", "sam"])
def test_nobody_talks_before_the_lock(name):
    table = trip_table("ana", "bo", "cy")
    table.join("sam", watch=True)
    with pytest.raises(Refused, match="No talking"):
        table.do(name, Say(text="surely B"))


def test_nobody_votes_before_the_lock():
    with pytest.raises(Refused, match="hasn't locked"):
        trip_table("ana", "bo", "cy").vote(bo="A")


def test_only_the_tripper_answers():
    with pytest.raises(Refused, match="Only the Tripper"):
        trip_table("ana", "bo", "cy").do("bo", Lock(option="A"))


def test_a_locked_answer_cannot_change():
    table = trip_table("ana", "bo", "cy")
    table.lock("A")
    with pytest.raises(Refused, match="locked"):
        table.lock("B")


@pytest.mark.parametrize("action", TALK, ids=lambda action: action.verb)
def test_the_tripper_gives_no_hints_between_the_lock_and_the_reveal(action):
    table = trip_table("ana", "bo", "cy")
    table.lock()
    with pytest.raises(Refused, match="No hints"):
        table.do("ana", action)


def test_everyone_else_debates_with_or_without_chips():
    table = trip_table("ana", "bo", "cy")
    table.join("sam", watch=True)
    table.rig_chips(cy=0)
    table.lock()
    for name in ("bo", "cy", "sam"):
        table.do(name, Say(text="surely B"))
    assert [line.name for line in table.view("ana").chat[-3:]] == ["bo", "cy", "sam"]


def test_the_tripper_may_explain_after_the_reveal():
    table = trip_table("ana", "bo", "cy")
    table.reveal()
    table.do("ana", Say(text="hear me out"))
    assert table.view("bo").chat[-1].text == "hear me out"


def test_votes_are_public_and_can_be_moved_or_withdrawn():
    table = trip_table("ana", "bo", "cy")
    table.lock()

    def seen():
        return [ballot.option for ballot in table.view("ana").play.phase.ballots]

    table.vote(bo="B")
    assert seen() == ["B", None]
    table.vote(bo="D", cy="C")
    assert seen() == ["D", "C"]
    table.do("bo", Withdraw())
    assert seen() == [None, "C"]


def test_voting_for_the_same_option_again_changes_nothing():
    table = trip_table("ana", "bo", "cy")
    table.lock()
    table.vote(bo="B", cy="A")
    table.wait(2)
    before = table.view("ana")
    table.vote(bo="B")
    assert table.view("ana") == before
    assert before.offers(Flip)


def test_the_reveal_waits_for_every_voter():
    table = trip_table("ana", "bo", "cy")
    table.lock()
    table.vote(bo="A")
    table.wait(60)
    with pytest.raises(Refused, match="vote from cy"):
        table.do("ana", Flip())


def test_the_reveal_waits_until_no_chip_has_moved_for_two_seconds():
    table = trip_table("ana", "bo", "cy")
    table.lock()
    table.vote(bo="A", cy="A")
    table.wait(1.5)
    table.vote(cy="B")
    table.wait(1.5)
    with pytest.raises(Refused, match="two seconds"):
        table.do("ana", Flip())
    table.wait(0.5)
    table.do("ana", Flip())
    assert table.phase.round.answer == "A"


def test_only_the_tripper_reveals():
    table = trip_table("ana", "bo")
    table.lock()
    table.vote(bo="A")
    table.wait(2)
    with pytest.raises(Refused, match="Only the Tripper"):
        table.do("bo", Flip())


def test_a_vote_cannot_move_after_the_reveal():
    table = trip_table("ana", "bo", "cy")
    table.reveal(bo="B")
    with pytest.raises(Refused):
        table.vote(bo="A")


@pytest.mark.parametrize(("name", "why"), [("ana", "doesn't vote"), ("cy", "need a chip")])
def test_voters_are_the_seated_players_with_a_chip_other_than_the_tripper(name, why):
    table = trip_table("ana", "bo", "cy", "dee")
    table.join("sam", watch=True)
    table.rig_chips(cy=0)
    table.lock()
    assert table.voters == ["bo", "dee"]
    with pytest.raises(Refused, match=why):
        table.do(name, Vote(option="A"))


def test_play_goes_on_once_everyone_has_said_so():
    table = trip_table("ana", "bo", "cy")
    table.reveal(bo="B")
    table.do("bo", Next())
    table.do("ana", Next())
    table.wait(600)
    assert table.names(table.phase.waiting_for) == ["cy"]
    table.do("cy", Next())
    assert table.phase.kind == "answering"


def test_a_reveal_does_not_wait_for_someone_who_has_dropped():
    table = trip_table("ana", "bo", "cy")
    table.reveal(bo="B")
    table.do("ana", Next())
    table.do("bo", Next())
    table.drop("cy")
    assert table.phase.kind == "answering"


def test_the_leader_can_go_on_for_everyone_after_five_seconds():
    table = trip_table("ana", "bo", "cy")
    table.reveal(bo="B")
    table.wait(4.5)
    table.do("ana", Next())
    table.wait(0.5)
    assert table.names(table.phase.waiting_for) == ["bo", "cy"]
    table.do("bo", Next())
    assert table.phase.kind == "reveal"
    table.do("ana", Next())
    assert table.phase.kind == "answering"
