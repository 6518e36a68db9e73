"""Who pays, which Heads fall, and how a game of Head Trip ends."""

import pytest

from engine.headtrip.actions import Award, Boo, Flag
from engine.model import Refused
from engine.rooms.actions import End
from tests.table import trip_table


def test_one_right_vote_defeats_a_head_and_each_wrong_voter_pays():
    table = trip_table("ana", "bo", "cy", "dee")
    head = table.deal.character.card
    table.play_round(answer="A", bo="A", cy="B", dee="C")
    assert table.chips == {"ana": 3, "bo": 3, "cy": 2, "dee": 2}
    assert table.head_number == 2
    assert table.deal.character.card != head


def test_the_tripper_pays_too_when_everyone_is_wrong():
    table = trip_table("ana", "bo", "cy")
    table.play_round(answer="A", bo="B", cy="C")
    assert table.chips == {"ana": 2, "bo": 2, "cy": 2}


def test_a_tripper_with_no_chips_pays_nothing():
    table = trip_table("ana", "bo", "cy")
    table.rig_chips(ana=0)
    table.play_round(bo="B", cy="C")
    assert table.chips == {"ana": 0, "bo": 2, "cy": 2}


def test_an_undefeated_head_stays_for_the_next_tripper_with_a_new_question():
    table = trip_table("ana", "bo", "cy")
    first = table.deal
    table.play_round(bo="B", cy="C")
    assert (table.tripper, table.head_number) == ("bo", 1)
    assert table.deal.character.card == first.character.card
    assert table.deal.question != first.question


@pytest.mark.parametrize("lucky", ["ana", "bo", "dee"])
def test_when_all_are_right_the_tripper_gives_a_chip_to_any_player(lucky):
    table = trip_table("ana", "bo", "cy", "dee")
    table.rig_chips(dee=0)
    before = table.chips
    table.play_round(award=lucky)
    assert table.chips == {**before, lucky: before[lucky] + 1}


@pytest.mark.parametrize(("giver", "taker"), [("bo", "bo"), ("ana", "sam")])
def test_only_the_tripper_awards_the_chip_and_only_to_a_player(giver, taker):
    table = trip_table("ana", "bo", "cy")
    table.join("sam", watch=True)
    table.reveal()
    with pytest.raises(Refused):
        table.do(giver, Award(seat=table.seat(taker)))


def test_the_chip_is_awarded_only_once():
    table = trip_table("ana", "bo", "cy")
    table.reveal()
    table.do("ana", Award(seat=table.seat("bo")))
    with pytest.raises(Refused):
        table.do("ana", Award(seat=table.seat("bo")))


def test_a_tripper_who_just_goes_on_keeps_the_chip():
    table = trip_table("ana", "bo", "cy")
    table.reveal()
    table.go_on()
    assert (table.chips["ana"], table.tripper) == (4, "bo")


def test_one_right_vote_is_still_enough_on_the_sixth_head():
    table = trip_table("ana", "bo", "cy")
    table.reach_head(6)
    table.play_round(ana="B")
    assert table.head_number == 7


def test_a_split_vote_leaves_the_final_head_and_costs_only_the_wrong_voters():
    table = trip_table("ana", "bo", "cy")
    table.reach_head(7, ana=3, bo=3, cy=3)
    table.play_round(bo="A", cy="B")
    assert table.chips == {"ana": 3, "bo": 3, "cy": 2}
    assert table.head_number == 7


def test_a_player_with_no_chips_still_takes_a_turn_as_tripper():
    table = trip_table("ana", "bo", "cy")
    table.rig_chips(bo=0)
    table.play_round()
    assert table.tripper == "bo"


def test_the_only_player_with_chips_is_skipped_as_tripper():
    table = trip_table("ana", "bo", "cy")
    table.rig_chips(ana=0, cy=1)
    table.play_round(cy="B")
    assert table.chips == {"ana": 0, "bo": 3, "cy": 0}
    assert table.tripper == "cy"


def test_a_lone_voter_who_is_right_counts_as_everyone():
    table = trip_table("ana", "bo", "cy")
    table.rig_chips(ana=0, cy=0)
    table.play_round(award="cy")
    assert table.chips == {"ana": 0, "bo": 3, "cy": 1}


def test_everyone_gains_a_chip_when_the_fourth_head_falls():
    table = trip_table("ana", "bo", "cy")
    table.play_round()
    table.join("dee")
    table.reach_head(4, ana=2, bo=0, cy=1, dee=2)
    assert table.tripper == "dee"
    table.play_round(cy="B")
    assert table.chips == {"ana": 3, "bo": 1, "cy": 1, "dee": 3}


def test_surviving_on_the_fourth_head_brings_no_bonus():
    table = trip_table("ana", "bo", "cy")
    table.reach_head(4, ana=3, bo=3, cy=3)
    table.play_round(bo="B", cy="B")
    assert table.chips == {"ana": 2, "bo": 2, "cy": 2}


def test_the_bonus_is_paid_once_however_long_the_fifth_head_lasts():
    table = trip_table("ana", "bo", "cy")
    table.reach_head(5, ana=3, bo=3, cy=3)
    table.play_round(ana="B", cy="B")
    table.do("ana", Flag(card="head"))
    table.do("bo", Flag(card="head"))
    table.play_round(ana="B")
    assert table.head_number == 6
    assert table.chips == {"ana": 1, "bo": 2, "cy": 2}


def test_the_group_wins_when_the_final_head_falls_and_the_richest_is_mvp():
    table = trip_table("ana", "bo", "cy")
    table.reach_head(7, ana=1, bo=5, cy=0)
    table.play_round()
    assert table.phase.outcome == "won"
    assert table.names(table.phase.mvps) == ["bo"]


def test_the_last_prize_counts_towards_mvp_and_a_tie_shares_it():
    table = trip_table("ana", "bo", "cy")
    table.reach_head(7, ana=1, bo=3, cy=2)
    table.play_round(award="cy")
    assert table.names(table.phase.mvps) == ["bo", "cy"]


def test_the_group_loses_with_its_last_chip_and_has_no_mvp():
    table = trip_table("ana", "bo", "cy")
    table.rig_chips(ana=1, bo=1, cy=1)
    table.play_round(bo="B", cy="C")
    assert (table.phase.outcome, table.phase.mvps) == ("lost", ())


def test_a_chip_in_the_trippers_hand_keeps_the_game_alive():
    table = trip_table("ana", "bo", "cy")
    table.rig_chips(ana=2, bo=1, cy=1)
    table.play_round(bo="B", cy="C")
    assert (table.phase.kind, table.tripper) == ("answering", "bo")


def test_ending_the_game_on_the_winning_reveal_keeps_the_win():
    table = trip_table("ana", "bo", "cy")
    table.reach_head(7)
    table.reveal()
    table.do("ana", End())
    assert table.phase.outcome == "won"


def test_lost_chips_pile_up_on_their_head_and_the_recap_ranks_the_heads():
    table = trip_table("ana", "bo", "cy")
    mild = table.deal.character.card
    table.play_round(bo="B")
    cruel = table.deal.character.card
    table.play_round(ana="B", cy="B")
    assert table.deal.character.lost == 3
    table.play_round(ana="B")
    table.do("ana", End())
    ranking = [(each.character.card, each.character.lost) for each in table.phase.hardest]
    assert ranking == [(cruel, 4), (mild, 1)]
    assert table.phase.chips_lost == 5


def test_each_player_can_boo_a_head_once():
    table = trip_table("ana", "bo", "cy")
    table.play_round(bo="B")
    table.do("ana", End())
    table.do("bo", Boo(rank=1))
    table.do("cy", Boo(rank=1))
    for boo in (Boo(rank=1), Boo(rank=2), Boo(rank=0)):
        with pytest.raises(Refused):
            table.do("bo", boo)
    assert table.phase.hardest[0].boos == 2


def test_a_rematch_starts_with_the_player_after_the_last_tripper():
    table = trip_table("ana", "bo", "cy")
    table.reach_head(7)
    assert table.tripper == "ana"
    table.play_round()
    table.start()
    assert (table.tripper, table.head_number) == ("bo", 1)
    assert table.chips == {"ana": 3, "bo": 3, "cy": 3}
