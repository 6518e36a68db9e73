"""The table outranks the referee."""

import re

import pytest

from engine.headhackers.actions import Challenge, Judge, Verdict
from engine.model import Refused
from engine.ready_check import Next
from tests.table import hackers_table

GUESS = Verdict(kind="guess")
FEMUR_IS_ILLEGAL = Verdict(kind="clue", clue=0)
HALLOWEEN_MATCHED = Verdict(kind="match", team=2, clue=1, line=2)
BONES_MISSED_FEMUR = Verdict(kind="miss", team=2, clue=0, line=0)


def revealed(*more_teams, guess="skeleton"):
    table = hackers_table("ana bo", "cy dee", "eli fay", *more_teams)
    table.reveal("femur halloween skinny", "bones scary halloween", guess=guess)
    return table


def challenge(table, challenger, verdict, **votes):
    table.do(challenger, Challenge(verdict=verdict))
    for name, overturn in votes.items():
        table.do(name, Judge(overturn=overturn))


@pytest.mark.parametrize(
    ("guess", "verdict", "points"),
    [
        ("skeleton", HALLOWEEN_MATCHED, [5, 0, 0]),
        ("skeleton", BONES_MISSED_FEMUR, [3, 2, 0]),
        ("skeleton", GUESS, [0, 3, 2]),
        ("bones", GUESS, [4, 1, 0]),
        ("skeleton", FEMUR_IS_ILLEGAL, [0, 1, 0]),
        ("bones", FEMUR_IS_ILLEGAL, [0, 1, 0]),
    ],
    ids=["match", "miss", "right guess", "wrong guess", "clue", "clue and wrong guess"],
)
def test_a_majority_of_teams_overturns_a_verdict_and_the_round_is_scored_afresh(
    guess, verdict, points
):
    table = revealed(guess=guess)
    challenge(table, "cy", verdict, eli=True)
    table.go_on()
    assert table.moved == points


def test_a_hack_of_a_struck_clue_still_pays():
    table = revealed()
    challenge(table, "cy", Verdict(kind="clue", clue=1), eli=True)
    assert table.points == [0, 1, 0]


def test_an_outvoted_challenge_changes_nothing():
    table = revealed()
    challenge(table, "cy", GUESS, ana=False, eli=False)
    assert (table.phase.dispute, table.points) == (None, [4, 1, 0])


def tied(*watchers, seed="0"):
    """Of two teams, the accused has voted no."""
    table = hackers_table("ana bo", "cy dee", seed=seed)
    for name in watchers:
        table.join(name, watch=True)
    table.reveal()
    challenge(table, "cy", GUESS, ana=False)
    return table


def die_roll(table):
    (roll,) = re.findall(r"rolls (\d)", table.news)
    return int(roll)


@pytest.mark.parametrize(("overturn", "points"), [(True, [0, 2]), (False, [5, 0])])
def test_a_tie_goes_to_the_audience(overturn, points):
    table = tied("sam", "tia", "uma")
    assert not table.view("ana").offers(Judge)
    table.do("sam", Judge(overturn=overturn))
    with pytest.raises(Refused, match="have voted"):
        table.do("sam", Judge(overturn=overturn))
    table.do("tia", Judge(overturn=overturn))
    assert (table.phase.dispute, table.points) == (None, points)
    assert "rolls" not in table.news


def test_the_audience_has_no_vote_until_the_teams_are_tied():
    table = revealed()
    table.join("sam", watch=True)
    challenge(table, "cy", GUESS)
    with pytest.raises(Refused, match="watching"):
        table.do("sam", Judge(overturn=True))


def test_a_slow_audience_is_counted_as_it_stands():
    table = tied("sam", "tia", "uma")
    table.do("sam", Judge(overturn=True))
    table.wait(15)
    assert (table.phase.dispute, table.points) == (None, [0, 2])


def test_with_no_audience_the_die_settles_a_tie():
    tables = [tied(seed=str(seed)) for seed in range(6)]
    assert all(table.phase.round.right == (die_roll(table) < 4) for table in tables)
    assert {table.phase.round.right for table in tables} == {True, False}


def test_the_die_settles_what_a_split_or_silent_audience_does_not():
    split, silent = tied("sam", "tia"), tied("sam")
    split.do("sam", Judge(overturn=True))
    split.do("tia", Judge(overturn=False))
    silent.wait(15)
    for table in (split, silent):
        assert table.phase.dispute is None
        assert table.phase.round.right == (die_roll(table) < 4)


def test_a_team_gets_the_die_once_a_game_and_then_a_tie_leaves_the_verdict():
    table = tied()
    table.go_on()
    table.reveal()
    challenge(table, "cy", GUESS, ana=False)
    assert table.phase.round.right
    assert "Blue has had its roll" in table.news
    challenge(table, "ana", GUESS, cy=False)
    assert "Red needs 4 or more" in table.news


def test_the_accused_cannot_veto_by_not_voting():
    table = hackers_table("ana bo", "cy dee")
    table.reveal()
    challenge(table, "cy", GUESS)
    table.wait(30)
    table.do("ana", Next())
    assert table.phase.round.right == (die_roll(table) < 4)


def test_four_teams_can_tie_too():
    table = revealed("gus hal")
    challenge(table, "cy", GUESS, eli=True, ana=False, gus=False)
    assert table.phase.round.right == (die_roll(table) < 4)


def test_a_team_has_one_vote():
    table = revealed()
    challenge(table, "cy", GUESS, ana=False)
    for name in ("dee", "bo"):
        with pytest.raises(Refused, match="has voted"):
            table.do(name, Judge(overturn=True))


def test_teams_with_no_person_in_them_have_no_vote():
    table = revealed()
    for name in ("cy", "dee", "eli", "fay"):
        table.drop(name)
        table.order("standin", name)
    challenge(table, "ana", HALLOWEEN_MATCHED)
    assert table.points == [5, 0, 0]


def test_each_team_has_one_challenge_a_round():
    table = revealed()
    challenge(table, "cy", GUESS, ana=False, eli=False)
    with pytest.raises(Refused, match="had its challenge"):
        challenge(table, "dee", FEMUR_IS_ILLEGAL)
    challenge(table, "ana", HALLOWEEN_MATCHED, eli=True)
    table.go_on()
    assert table.moved == [5, 0, 0]
    table.reveal()
    assert table.view("dee").offers(Challenge)


def test_challenges_are_settled_one_at_a_time_and_before_pieces_move():
    table = revealed()
    challenge(table, "cy", GUESS)
    with pytest.raises(Refused, match="Settle"):
        challenge(table, "eli", FEMUR_IS_ILLEGAL)
    table.wait(5)
    with pytest.raises(Refused, match="Settle"):
        table.do("ana", Next())


def test_the_leader_can_close_a_vote_that_drags_on():
    table = revealed()
    challenge(table, "cy", GUESS)
    table.wait(30)
    table.do("ana", Next())
    assert (table.phase.dispute, table.points) == (None, [4, 1, 0])


def test_it_is_too_late_to_challenge_once_the_pieces_have_moved():
    table = revealed()
    table.go_on()
    with pytest.raises(Refused):
        challenge(table, "cy", GUESS)


def test_a_spectator_cannot_challenge():
    table = revealed()
    table.join("sam", watch=True)
    with pytest.raises(Refused, match="watching"):
        challenge(table, "sam", GUESS)


@pytest.mark.parametrize(
    "verdict", [GUESS, Verdict(kind="clue", clue=7), HALLOWEEN_MATCHED.but(team=3)]
)
def test_a_call_that_the_referee_never_made_cannot_be_challenged(verdict):
    with pytest.raises(Refused, match="no such call"):
        challenge(revealed(guess=None), "cy", verdict)
