"""The house rules that change how chips move and how Heads fall."""

import pytest

from engine.headtrip.actions import Award, Flip, Give, Replace, Withdraw
from engine.headtrip.rule import Rule
from engine.model import Refused
from engine.rooms.actions import Agree, Leave, Say
from tests.table import TripTable, trip_table

FIVE = ("ana", "bo", "cy", "dee", "eli")


def give(table, giver, taker, chips=1):
    table.do(giver, Give(seat=table.seat(taker), chips=chips))


def test_the_only_right_voter_against_two_wrong_is_the_hipster():
    table = trip_table("ana", "bo", "cy", "dee", hipster=True)
    table.play_round(cy="B", dee="C")
    assert table.chips == {"ana": 3, "bo": 4, "cy": 2, "dee": 2}


@pytest.mark.parametrize(
    ("names", "wrong", "rule"),
    [(FIVE[:3], ["cy"], True), (FIVE, ["dee", "eli"], True), (FIVE[:4], ["cy", "dee"], False)],
    ids=["one wrong", "two right", "rule off"],
)
def test_otherwise_there_is_no_hipster(names, wrong, rule):
    table = trip_table(*names, hipster=rule)
    table.play_round(**dict.fromkeys(wrong, "B"))
    assert table.chips["bo"] == 3


def test_the_hipster_gains_even_where_the_head_survives():
    table = trip_table("ana", "bo", "cy", "dee", hipster=True, one_mind=True)
    table.play_round(cy="B", dee="C")
    assert (table.head_number, table.chips["bo"]) == (1, 6)


def test_an_altruist_gives_at_any_point_in_a_round():
    table = trip_table("ana", "bo", "cy", altruism=True)
    table.rig_chips(bo=9, cy=0)
    give(table, "bo", "cy", 2)
    table.lock()
    give(table, "bo", "cy")
    table.vote(bo="A", cy="B")
    table.wait(2)
    table.do("ana", Flip())
    give(table, "ana", "cy")
    assert table.chips == {"ana": 2, "bo": 6, "cy": 3}


@pytest.mark.parametrize(
    ("taker", "chips"), [("ana", 1), ("dee", 1), ("bo", 1), ("cy", 4), ("cy", 0), ("cy", -1)]
)
def test_a_gift_goes_to_someone_poorer_and_comes_from_the_givers_own_stack(taker, chips):
    table = trip_table("ana", "bo", "cy", "dee", altruism=True)
    table.rig_chips(cy=1, dee=4)
    with pytest.raises(Refused):
        give(table, "bo", taker, chips)


def test_a_chip_on_the_board_cannot_be_given():
    table = trip_table("ana", "bo", "cy", altruism=True)
    table.rig_chips(bo=1, cy=0)
    table.lock()
    table.vote(bo="A")
    with pytest.raises(Refused, match="on the board"):
        give(table, "bo", "cy")
    table.do("bo", Withdraw())
    give(table, "bo", "cy")
    assert table.voters == ["cy"]


def test_a_first_chip_in_mid_vote_makes_a_voter_whom_the_reveal_waits_for():
    table = trip_table("ana", "bo", "cy", altruism=True)
    table.rig_chips(cy=0)
    table.lock()
    table.vote(bo="A")
    give(table, "bo", "cy")
    table.wait(2)
    with pytest.raises(Refused, match="vote from cy"):
        table.do("ana", Flip())


def test_a_gift_that_would_leave_no_voter_is_refused():
    table = trip_table("ana", "bo", altruism=True)
    table.rig_chips(ana=0)
    with pytest.raises(Refused, match="nobody to vote"):
        give(table, "bo", "ana", 3)


def test_the_tripper_cannot_give_between_the_lock_and_the_reveal():
    table = trip_table("ana", "bo", "cy", altruism=True)
    table.rig_chips(cy=0)
    table.lock()
    with pytest.raises(Refused, match="No hints"):
        give(table, "ana", "cy")


def test_nobody_gives_without_the_house_rule():
    table = trip_table("ana", "bo", "cy")
    table.rig_chips(cy=0)
    with pytest.raises(Refused, match="house rule"):
        give(table, "bo", "cy")


def test_one_mind_starts_with_five_chips_and_needs_everyone_right():
    table = trip_table("ana", "bo", "cy", one_mind=True)
    table.play_round(cy="B")
    assert (table.head_number, table.chips) == (1, {"ana": 5, "bo": 5, "cy": 4})
    table.play_round()
    assert table.head_number == 2


def test_the_leader_can_pick_another_stack_after_turning_one_mind_on():
    assert trip_table("ana", "bo", one_mind=True, chips=2).chips["ana"] == 2
    assert trip_table("ana", "bo", chips=2, one_mind=True).chips["ana"] == 5


def test_turning_one_mind_off_takes_its_five_chips_away():
    table = TripTable("trip", "ana", "bo", one_mind=True)
    table.set("one-mind", False)
    assert table.start().chips["ana"] == 3


@pytest.mark.parametrize(
    ("head", "open_options"), [(1, 4), (2, 4), (3, 3), (4, 3), (5, 2), (6, 2), (7, 4)]
)
def test_the_ladder_narrows_the_options_that_may_hold_votes(head, open_options):
    table = trip_table(*FIVE, ladder=True)
    table.reach_head(head)
    table.lock()
    votes = list(zip(table.voters, "ABCD", strict=True))
    table.vote(**dict(votes[:open_options]))
    for name, option in votes[open_options:]:
        assert table.view(name).play.phase.blocked == tuple("ABCD"[open_options:])
        with pytest.raises(Refused, match="Ladder"):
            table.vote(**{name: option})
    assert sum(ballot.option is not None for ballot in table.phase.ballots) == open_options


def test_the_ladder_counts_after_the_voters_own_chip_has_moved():
    table = trip_table(*FIVE, ladder=True)
    table.reach_head(5)
    table.lock()
    table.vote(ana="A", bo="B", cy="B")
    table.vote(ana="C")
    with pytest.raises(Refused, match="Ladder"):
        table.vote(bo="D")
    assert [ballot.option for ballot in table.phase.ballots] == ["C", "B", "B", None]


def test_on_the_ladder_only_the_final_head_needs_everyone_right():
    table = trip_table("ana", "bo", "cy", ladder=True)
    table.reach_head(6)
    table.play_round(ana="B")
    table.play_round(bo="B")
    assert (table.phase.kind, table.head_number) == ("answering", 7)


def test_losing_the_last_chip_in_hardcore_makes_a_spectator_for_good():
    table = trip_table("ana", "bo", "cy", hardcore=True)
    table.rig_chips(bo=1)
    table.play_round(bo="B")
    assert table.tripper == "cy"
    table.reveal()
    with pytest.raises(Refused):
        table.do("cy", Award(seat=table.seat("bo")))
    table.go_on()
    table.reach_head(5)
    assert [(p.chips, p.status) for p in table.game.players][1] == (0, "fallen")


def test_the_fallen_can_still_talk():
    table = trip_table("ana", "bo", "cy", hardcore=True)
    table.rig_chips(bo=1)
    table.play_round(bo="B")
    table.lock()
    table.do("bo", Say(text="warm in here"))
    assert table.view().chat[-1].text == "warm in here"


def test_leaving_and_joining_again_is_no_way_out_of_the_volcano():
    table = trip_table("ana", "bo", "cy", hardcore=True)
    table.rig_chips(bo=1)
    table.play_round(bo="B")
    table.do("bo", Leave())
    table.join("bo")
    table.play_round()
    assert "bo" not in table.chips


def test_the_bonus_on_the_fifth_head_comes_before_the_volcano():
    table = trip_table("ana", "bo", "cy", hardcore=True)
    table.reach_head(4, bo=1)
    table.play_round(bo="B")
    assert table.chips["bo"] == 1


def test_a_last_chip_cannot_be_spent_in_hardcore():
    table = trip_table("ana", "bo", "cy", hardcore=True, headmaster=True)
    table.rig_chips(ana=1, bo=1, cy=1)
    with pytest.raises(Refused, match="last chip"):
        table.do("bo", Replace())


def test_a_last_chip_cannot_be_given_in_hardcore():
    table = trip_table("ana", "bo", "cy", hardcore=True, altruism=True)
    table.rig_chips(cy=1)
    with pytest.raises(Refused, match="last chip"):
        give(table, "bo", "cy", 3)


def test_a_single_survivor_loses():
    table = trip_table("ana", "bo", "cy", hardcore=True)
    table.rig_chips(bo=1, cy=1)
    table.play_round(bo="B", cy="B")
    assert table.phase.outcome == "lost"


def test_a_single_survivor_wins_if_the_final_head_has_just_fallen():
    table = trip_table("ana", "bo", hardcore=True)
    table.reach_head(7)
    table.lock()
    table.do("ana", Leave())
    table.vote(bo="A")
    table.wait(2)
    assert table.phase.outcome == "won"


def test_breaking_the_game_takes_every_seated_persons_word():
    table = TripTable("trip", "ana", "bo", **{"break": True})
    table.join("sam", watch=True)
    table.do("ana", Agree())
    with pytest.raises(Refused, match="bo to agree"):
        table.start()
    table.do("bo", Agree())
    assert table.start().game.plays(Rule.BREAK)


@pytest.mark.parametrize("option", "ACD")
def test_in_a_broken_game_b_is_the_only_answer_and_the_only_vote(option):
    table = TripTable("trip", "ana", "bo", first="ana", **{"break": True})
    table.do("ana", Agree())
    table.do("bo", Agree())
    with pytest.raises(Refused, match="always B"):
        table.start().lock(option)
    table.lock("B")
    with pytest.raises(Refused, match="always B"):
        table.vote(bo=option)
    table.vote(bo="B")
    assert table.phase.ballots[0].option == "B"
