"""The ways to play that change what a Head is, and which switches go together."""

from itertools import combinations

import pytest

from engine.headtrip.actions import Flag, Pick
from engine.model import Refused
from engine.rooms.actions import End
from tests.table import TripTable, small_library, trip_table

NEED_CHIPS = ("hipster", "altruism", "one-mind", "ladder", "headmaster", "hardcore", "platinum")
HOUSE_RULES = (*NEED_CHIPS, "chimera", "know-you", "break", "drugs", "malkovich", "wright")
CLASHES = [*(("casual", rule) for rule in NEED_CHIPS), ("know-you", "chimera")]
CLASHES += [("know-you", "headmaster")]


def test_every_house_rule_is_a_switch_that_starts_off_and_explains_itself():
    shown = {each.setting.name: each for each in TripTable("trip", "ana").view("ana").settings}
    for rule in (*HOUSE_RULES, "casual"):
        assert (shown[rule].value, shown[rule].values) == ("off", ("off", "on"))
        assert shown[rule].setting.about


@pytest.mark.parametrize(("first", "second"), CLASHES + [pair[::-1] for pair in CLASHES])
def test_a_combination_that_cannot_work_is_refused_with_the_reason(first, second):
    table = TripTable("trip", "ana", **{first: True})
    with pytest.raises(Refused, match=r"can't go with .*: there are no"):
        table.set(second, True)


def test_every_other_pair_of_switches_goes_together():
    table = TripTable("trip", "ana")
    for pair in combinations(("casual", *HOUSE_RULES), 2):
        if pair not in CLASHES and pair[::-1] not in CLASHES:
            for rule in pair:
                table.set(rule, True)
            assert [table.room.choices[rule] for rule in pair] == ["on", "on"]
            for rule in pair:
                table.set(rule, False)


def test_a_chimera_is_three_phrases_that_everyone_sees_and_the_tripper_picks_from():
    table = trip_table("ana", "bo", "cy", chimera=True)
    pile = table.view("bo").play.phase.deal.character.pile
    assert len(set(pile)) == 3
    with pytest.raises(Refused, match="Only the Tripper"):
        table.do("bo", Pick(number=1))
    with pytest.raises(Refused, match="First pick"):
        table.lock()
    table.do("ana", Pick(number=2))
    assert table.deal.character.card == pile[1]
    assert table.rooms.discards["heads"] == set()


@pytest.mark.parametrize("number", [0, 4, -1])
def test_there_are_only_three_phrases_to_pick(number):
    with pytest.raises(Refused, match="1, 2 or 3"):
        trip_table("ana", "bo", chimera=True).do("ana", Pick(number=number))


def test_a_picked_phrase_stays_until_it_is_defeated():
    table = trip_table("ana", "bo", "cy", chimera=True)
    table.do("ana", Pick(number=3))
    phrase = table.deal.character.card
    table.play_round(bo="B", cy="B")
    assert table.deal.character.card == phrase
    with pytest.raises(Refused):
        table.do("bo", Pick(number=1))
    table.play_round()
    assert table.deal.character.is_unpicked


def test_a_pile_is_three_different_phrases_even_when_the_game_has_met_them_all():
    table = trip_table("ana", "bo", chimera=True, library=small_library(phrases=21))
    while table.head_number < 7:
        table.do(table.tripper, Pick(number=1))
        table.play_round()
    for _ in range(30):
        table.do("ana", Flag(card="head"))
        table.do("bo", Flag(card="head"))
        assert len(set(table.deal.character.pile)) == 3


def test_getting_to_know_you_deals_no_heads_and_warns_everyone():
    table = trip_table("ana", "bo", "cy", know_you=True)
    assert (table.name(table.deal.character.person), table.deal.character.card) == ("ana", None)
    assert table.rooms.discards["heads"] == set()
    assert "Warning" in table.news


def test_an_undefeated_tripper_stays_with_a_new_question():
    table = trip_table("ana", "bo", "cy", know_you=True)
    question = table.deal.question
    table.play_round(bo="B", cy="B")
    assert (table.tripper, table.head_number) == ("ana", 1)
    assert table.deal.question != question
    table.play_round(bo="B")
    assert (table.name(table.deal.character.person), table.head_number) == ("bo", 2)


def test_the_next_player_takes_the_place_of_a_tripper_who_has_the_only_chips():
    table = trip_table("ana", "bo", "cy", know_you=True)
    table.rig_chips(bo=1, cy=1)
    table.play_round(bo="B", cy="B")
    assert (table.name(table.deal.character.person), table.head_number) == ("bo", 1)


def test_the_next_player_takes_the_place_of_a_tripper_whose_round_was_void():
    table = trip_table("ana", "bo", "cy", know_you=True, timer="brisk")
    table.wait(30)
    assert (table.name(table.deal.character.person), table.head_number) == ("bo", 1)


def test_the_bonus_comes_with_the_fifth_tripper_and_the_seventh_needs_everyone():
    table = trip_table("ana", "bo", "cy", know_you=True)
    table.reach_head(4, ana=3, bo=3, cy=3)
    table.play_round(bo="B")
    assert table.chips == {"ana": 4, "bo": 3, "cy": 4}
    table.reach_head(7)
    table.play_round(bo="B")
    assert (table.tripper, table.head_number) == ("ana", 7)
    table.play_round()
    assert table.phase.outcome == "won"


def test_a_tripper_redraws_a_personal_question_alone_and_others_need_a_majority():
    table = trip_table("ana", "bo", "cy", know_you=True)
    questions = [table.deal.question]
    for name in ("ana", "bo", "cy"):
        table.do(name, Flag())
        questions.append(table.deal.question)
    assert questions[0] != questions[1] == questions[2] != questions[3]


def test_a_person_cannot_be_redrawn():
    with pytest.raises(Refused, match="no Head card"):
        trip_table("ana", "bo", know_you=True).do("bo", Flag(card="head"))


def test_in_casual_mode_everyone_but_the_tripper_votes_and_nobody_has_chips():
    table = trip_table("ana", "bo", "cy", casual=True)
    table.reveal()
    assert table.names(table.phase.round.right) == ["bo", "cy"]
    assert not table.phase.prize_open
    table.go_on()
    table.join("dee")
    table.play_round(ana="B", cy="B")
    assert table.chips == {"ana": 0, "bo": 0, "cy": 0, "dee": 0}
    table.lock()
    assert table.voters == ["ana", "bo", "dee"]


@pytest.mark.parametrize("vote", ["A", "B"], ids=["all right", "all wrong"])
def test_casual_mode_deals_new_cards_each_round_until_the_leader_ends_it(vote):
    table = trip_table("ana", "bo", casual=True)
    heads, questions = set(), set()
    for _ in range(9):
        heads.add(table.deal.character.card)
        questions.add(table.deal.question)
        table.play_round(**{"bo" if table.tripper == "ana" else "ana": vote})
    assert (len(heads), len(questions)) == (9, 9)
    table.do("ana", End())
    assert (table.phase.outcome, table.phase.mvps) == ("ended", ())


def test_casual_chimera_deals_a_new_pile_each_round():
    table = trip_table("ana", "bo", casual=True, chimera=True)
    pile = table.deal.character.pile
    table.do("ana", Pick(number=1))
    table.play_round(bo="B")
    assert set(table.deal.character.pile).isdisjoint(pile)


def test_casual_getting_to_know_you_has_a_new_tripper_each_round():
    table = trip_table("ana", "bo", casual=True, know_you=True)
    table.play_round(bo="B")
    assert table.name(table.deal.character.person) == "bo"
