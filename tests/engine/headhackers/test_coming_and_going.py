"""Empty seats, late pairs and absent players in Head Hackers."""

import pytest

from engine.headhackers.actions import Guess, Write
from engine.rooms.actions import Ask, Leave, Pause, Resume, Sit
from tests.table import hackers_table

TEAMS = ("ana bo", "cy dee", "eli fay")


def lineup(table):
    return [" ".join(table.names(team.seats)) for team in table.game.teams]


def test_a_spectator_takes_an_empty_seat_between_rounds_and_not_before():
    table = hackers_table(*TEAMS)
    table.join("sam", watch=True)
    table.turn_card("skeleton")
    table.do("dee", Leave())
    table.do("sam", Sit())
    assert lineup(table)[1] == "cy"
    assert table.view("sam").play.phase.insider is None
    table.write_pads()
    table.do("bo", Guess(word="skeleton"))
    table.go_on()
    assert (lineup(table)[1], table.game.hat) == ("cy sam", 2)


def test_a_late_pair_enters_as_a_new_team_level_with_the_last():
    table = hackers_table(*TEAMS[:2])
    table.rig_moved(9, 4)
    table.join("gus")
    assert table.names(table.game.waiting) == ["gus"]
    table.join("hal")
    assert (lineup(table)[2], table.moved) == ("gus hal", [9, 4, 4])
    assert len({team.home for team in table.game.teams}) == 3


def test_in_mid_round_a_seat_goes_to_a_spectator_who_asks():
    table = hackers_table(*TEAMS)
    table.turn_card()
    before = table.view("cy").play
    table.drop("cy")
    table.join("sam", watch=True)
    table.do("newcomer 1", Ask(seat=table.seat("cy")))
    table.order("admit", "newcomer 1")
    assert table.room.members[table.seat("cy")].connection == "line-sam"
    assert table.view("cy").play == before


def test_in_mid_round_a_seat_goes_to_a_computer_or_back_to_its_owner_with_the_pad():
    table = hackers_table(*TEAMS)
    table.turn_card("skeleton")
    table.write("cy", "bones scary closet")
    before = table.view("cy").play
    table.drop("cy")
    table.order("standin", "cy")
    assert table.view("cy").play.phase == before.phase
    table.come_back("cy")
    assert table.view("cy").play == before


@pytest.mark.parametrize("name", ["ana", "bo"], ids=["writer", "guesser"])
def test_a_round_that_loses_its_writer_or_guesser_is_void(name):
    table = hackers_table(*TEAMS)
    table.turn_card()
    table.do(name, Leave())
    assert "void" in table.news
    assert (table.phase.kind, table.game.hat, table.moved) == ("choosing", 2, [0, 0, 0])


def test_a_round_goes_on_without_a_writer_whose_clues_are_locked():
    table = hackers_table(*TEAMS)
    table.turn_card("skeleton")
    table.write_pads()
    table.do("ana", Leave())
    table.do("bo", Guess(word="skeleton"))
    assert table.points == [5, 0, 0]


def test_a_trio_goes_on_with_its_other_writer():
    table = hackers_table("ana bo gus", "cy dee")
    table.turn_card("skeleton")
    table.do("ana", Leave())
    table.write("gus", "femur halloween skinny")
    table.write("cy", "white dead human")
    assert table.phase.kind == "guessing"


def test_a_pad_with_nobody_left_to_lock_it_holds_nobody_up():
    table = hackers_table(*TEAMS)
    table.turn_card("skeleton")
    table.write("ana", "femur halloween skinny")
    table.write("cy", "white dead human")
    table.do("eli", Leave())
    table.drop("fay")
    assert table.phase.kind == "writing"
    table.order("skip", "fay")
    assert table.phase.kind == "guessing"


def test_a_team_of_one_still_hacks_but_is_skipped_for_the_hat():
    table = hackers_table(*TEAMS)
    table.do("dee", Leave())
    table.play_round("femur halloween skinny", "femur white dead")
    assert (table.moved, table.game.hat) == ([4, 1, 0], 3)


def test_a_skipped_player_keeps_their_seat_and_their_team_wears_the_hat_once_they_return():
    table = hackers_table(*TEAMS[:2])
    table.drop("dee")
    table.order("skip", "dee")
    table.play_round()
    assert (lineup(table)[1], table.game.hat) == ("cy dee", 1)
    table.come_back("dee")
    table.play_round()
    assert table.game.hat == 2


def test_the_game_waits_while_no_team_can_wear_the_hat():
    table = hackers_table(*TEAMS[:2])
    table.do("cy", Leave())
    table.do("dee", Leave())
    assert table.phase.kind == "paused"
    table.join("sam")
    assert (table.phase.kind, table.game.hat) == ("choosing", 1)


def test_the_whole_hat_team_can_leave_during_a_pause():
    table = hackers_table(*TEAMS, first_team="Blue")
    table.do("ana", Pause())
    table.do("cy", Leave())
    table.do("dee", Leave())
    assert table.view("ana").paused
    table.do("ana", Resume())
    assert table.view("eli").offers(Write)
