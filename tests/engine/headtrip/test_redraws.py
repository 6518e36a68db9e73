"""Getting rid of a card: by a majority's flags, or by the Headmaster's chip."""

import pytest

from engine.headtrip.actions import Flag, Pick, Replace
from engine.model import Refused
from engine.rooms.actions import AddBot
from tests.table import TripTable, small_library, trip_table


def flag(table, card, *names):
    for name in names:
        table.do(name, Flag(card=card))


def test_a_majority_replaces_the_question_for_nothing():
    table = trip_table("ana", "bo", "cy", "dee")
    first = table.deal
    flag(table, "question", "bo", "cy")
    assert table.deal == first
    flag(table, "question", "ana")
    assert table.deal.question != first.question
    assert table.deal.but(question=first.question) == first
    assert set(table.chips.values()) == {3}
    assert table.phase.flags == ()


def test_a_majority_replaces_the_head_and_the_question_stays():
    table = trip_table("ana", "bo", "cy")
    first = table.deal
    flag(table, "head", "bo", "cy")
    assert table.deal.character.card != first.character.card
    assert table.deal.but(character=first.character) == first


def test_flags_on_different_cards_do_not_add_up():
    table = trip_table("ana", "bo", "cy")
    first = table.deal
    flag(table, "head", "bo")
    flag(table, "question", "cy")
    assert table.deal == first


def test_one_player_cannot_flag_twice():
    with pytest.raises(Refused, match="already"):
        flag(trip_table("ana", "bo", "cy"), "head", "bo", "bo")


def test_computer_players_do_not_count_towards_the_majority():
    table = TripTable("trip", "ana")
    table.do("ana", AddBot())
    table.do("ana", AddBot())
    question = table.start().deal.question
    flag(table, "question", "ana")
    assert table.deal.question != question


def test_a_card_cannot_be_flagged_after_the_lock():
    table = trip_table("ana", "bo", "cy")
    table.lock()
    with pytest.raises(Refused, match="Too late"):
        flag(table, "question", "bo")


def test_with_a_headmaster_a_free_head_takes_everyone_but_a_question_does_not():
    table = trip_table("ana", "bo", "cy", headmaster=True)
    first = table.deal
    flag(table, "question", "bo", "cy")
    flag(table, "head", "bo", "cy")
    assert table.deal.question != first.question
    assert table.deal.character == first.character
    flag(table, "head", "ana")
    assert table.deal.character.card != first.character.card


@pytest.mark.parametrize("name", ["ana", "bo"])
def test_whoever_shares_the_most_chips_can_spend_one_on_a_new_head(name):
    table = trip_table("ana", "bo", "cy", headmaster=True)
    table.rig_chips(cy=2)
    first = table.deal
    table.do(name, Replace())
    assert table.chips[name] == 2
    assert table.deal.character.card != first.character.card
    assert table.deal.but(character=first.character) == first


def test_a_poorer_player_is_not_headmaster():
    table = trip_table("ana", "bo", "cy", headmaster=True)
    table.rig_chips(cy=2)
    with pytest.raises(Refused, match="most chips"):
        table.do("cy", Replace())


def test_the_headmaster_is_too_late_after_the_lock():
    table = trip_table("ana", "bo", "cy", headmaster=True)
    table.lock()
    with pytest.raises(Refused, match="Too late"):
        table.do("bo", Replace())


def test_the_headmaster_cannot_spend_the_last_voters_last_chip():
    table = trip_table("ana", "bo", "cy", headmaster=True)
    table.rig_chips(ana=1, bo=1, cy=0)
    with pytest.raises(Refused, match="nobody to vote"):
        table.do("bo", Replace())


def test_the_headmaster_replaces_a_whole_chimera_pile():
    table = trip_table("ana", "bo", "cy", headmaster=True, chimera=True)
    pile = table.deal.character.pile
    table.do("ana", Pick(number=1))
    table.do("bo", Replace())
    assert table.deal.character.is_unpicked
    assert set(table.deal.character.pile).isdisjoint(pile)


def test_there_is_no_headmaster_without_the_house_rule():
    with pytest.raises(Refused, match="house rule"):
        trip_table("ana", "bo", "cy").do("bo", Replace())


def test_a_replaced_head_is_never_itself_even_when_the_game_has_met_the_whole_deck():
    table = trip_table("ana", "bo", library=small_library(heads=7))
    table.reach_head(7)
    for _ in range(30):
        head = table.deal.character.card
        flag(table, "head", "ana", "bo")
        assert table.deal.character.card != head
