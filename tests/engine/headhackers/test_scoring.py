"""Points, the track, and who wins Head Hackers."""

import pytest

from engine.model import Refused
from engine.rooms.actions import End, Leave
from tests.table import HackersTable, hackers_table

TEAMS = ("ana bo", "cy dee", "eli fay", "gus hal", "ivy jo", "kit lu")
SKELETON = (
    "Femur Halloween Skinny",
    "Bones Scary Halloween",
    "Skinny Old Halloween",
    "White Dead Human",
)


def test_the_rulebooks_skeleton_round():
    table = hackers_table(*TEAMS[:4])
    table.play_round(*SKELETON, secret="Skeleton", guess="Skeleton")
    assert table.moved == [3, 1, 2, 0]


@pytest.mark.parametrize("guess", ["ghost", None], ids=["wrong", "gives up"])
def test_without_the_word_the_hat_team_scores_nothing_and_rivals_two_plus_their_hacks(guess):
    table = hackers_table(*TEAMS[:4])
    table.play_round(*SKELETON, guess=guess)
    assert table.moved == [0, 3, 4, 2]


@pytest.mark.parametrize(
    ("hack", "points"), [("white dead human", [5, 0]), ("skinny femur halloween", [2, 3])]
)
def test_a_right_guess_is_worth_two_and_one_for_each_unhacked_clue(hack, points):
    table = hackers_table(*TEAMS[:2])
    table.reveal("femur halloween skinny", hack)
    assert table.points == points


def test_words_with_one_root_are_paired_at_the_reveal():
    table = hackers_table(*TEAMS[:2])
    table.reveal("sitting house mouse", "mice sat home")
    assert table.phase.round.hacks[0].pairs == ((0, 1), (2, 0))


def test_one_word_takes_at_most_one_clue():
    table = hackers_table(*TEAMS[:2])
    table.reveal("cart card femur", "carf white dead")
    assert len(table.phase.round.hacks[0].matches) == 2
    assert table.points == [4, 1]


def test_one_clue_pays_a_team_at_most_once():
    table = hackers_table(*TEAMS[:2])
    table.reveal("carf femur skinny", "cart card dead")
    assert len(table.phase.round.hacks[0].matches) == 2
    assert table.points == [4, 1]


def test_the_pairing_that_pays_most_is_used():
    table = hackers_table(*TEAMS[:2])
    table.reveal("cart card femur", "carf carts dead")
    assert table.points == [3, 2]


@pytest.mark.parametrize(
    ("teams", "track", "homes"),
    [(2, 24, [0, 12]), (3, 12, [0, 4, 8]), (6, 48, [0, 8, 16, 24, 32, 40])],
)
def test_home_squares_are_spaced_evenly_round_the_track(teams, track, homes):
    table = hackers_table(*TEAMS[:teams], track=track)
    assert [team.home for team in table.game.teams] == homes


def test_the_track_has_twenty_four_squares_unless_the_leader_chooses():
    assert hackers_table(*TEAMS[:2]).game.track == 24
    for squares in (11, 49):
        with pytest.raises(Refused, match="12 to 48"):
            hackers_table(*TEAMS[:2], track=squares)


def test_the_hat_starts_with_the_leaders_pick_and_passes_in_order():
    table = hackers_table(*TEAMS[:3], first_team="Blue")
    hats = []
    for _ in range(4):
        hats.append(table.game.hat)
        table.play_round()
    assert hats == [2, 3, 1, 2]


def test_with_no_pick_either_team_may_start():
    names = ("ana", "bo", "cy", "dee")
    tables = (HackersTable("hackers", *names, seed=str(seed)) for seed in range(12))
    assert {table.start().game.hat for table in tables} == {1, 2}


@pytest.mark.parametrize(("start", "kind"), [(18, "choosing"), (19, "over"), (23, "over")])
def test_a_team_wins_by_reaching_or_passing_home(start, kind):
    table = hackers_table(*TEAMS[:2])
    table.rig_moved(start, 0)
    table.play_round()
    assert table.phase.kind == kind


@pytest.mark.parametrize(("starts", "winners"), [((21, 22, 23), (3,)), ((22, 23, 21), (1, 2, 3))])
def test_of_teams_home_together_the_furthest_wins_and_level_teams_share(starts, winners):
    table = hackers_table(*TEAMS[:3])
    table.rig_moved(*starts)
    table.play_round("femur halloween skinny", "femur white dead", "femur halloween skinny")
    assert table.moved == [starts[0] + 2, starts[1] + 1, starts[2] + 3]
    assert table.phase.winners == winners


def test_equal_turns_lets_the_hat_finish_its_circuit():
    table = hackers_table(*TEAMS[:3], equal_turns=True, first_team="Blue")
    table.rig_moved(21, 20, 0)
    table.play_round()
    table.play_round()
    assert (table.phase.kind, table.game.hat) == ("choosing", 1)
    table.play_round()
    assert (table.moved, table.phase.winners) == ([26, 25, 5], (1,))


def test_equal_turns_ends_the_game_when_the_team_owed_a_turn_breaks_up():
    table = hackers_table(*TEAMS[:2], equal_turns=True)
    table.rig_moved(20, 0)
    table.play_round()
    table.do("dee", Leave())
    assert table.phase.winners == (1,)


def test_a_game_ended_early_has_no_winner():
    table = hackers_table(*TEAMS[:2])
    table.play_round()
    table.do("ana", End())
    assert table.phase.winners == ()


@pytest.mark.parametrize(("rounds", "first"), [(1, 2), (2, 3), (3, 2)])
def test_a_rematch_passes_the_hat_on_but_not_to_the_team_that_went_first(rounds, first):
    table = hackers_table(*TEAMS[:3])
    for _ in range(rounds - 1):
        table.play_round()
    table.rig_moved(23, 23, 23)
    table.play_round()
    table.start()
    assert (table.game.hat, table.moved) == (first, [0, 0, 0])
