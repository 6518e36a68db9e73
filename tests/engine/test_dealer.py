"""A card that was shown stays out until its deck is used up."""

from copy import deepcopy

import pytest

from engine.cards.builtin import builtin_packs
from engine.cards.dealer import Dealer
from engine.cards.library import Library
from engine.cards.models import Head, Pack
from engine.dice import Dice
from engine.headhackers.actions import Pass, Redraw
from engine.headtrip.actions import Flag
from engine.model import Refused
from engine.rooms._rules.rooms import GAME_KEPT, Rooms
from engine.rooms.actions import End, Leave
from engine.rooms.hosting import no_discards
from tests.table import builtin_library, hackers_table, small_library, trip_table, word_library

FRUIT = ("apple", "pear", "plum", "fig", "lime", "kiwi", "grape", "melon")


def pack(name, *texts):
    cards = tuple(Head(id=f"{name}-{text}", text=text) for text in texts)
    return Pack(name=name, heads=cards, phrases=cards)


def dealer(*packs, seed="0"):
    return Dealer(lambda: packs, no_discards(), Dice(seed), news=[])


def test_no_card_returns_across_rounds_rematches_rooms_and_restarts():
    library = small_library(heads=8, questions=8)
    deals = []

    def play_two_heads(table):
        deals.append(table.deal)
        table.play_round()
        deals.append(table.deal)
        table.do("ana", End())

    table = trip_table("ana", "bo", library=library)
    play_two_heads(table)
    play_two_heads(table.start())
    play_two_heads(trip_table("ana", "bo", rooms=table.rooms))
    restarted = Rooms(library, "0", discards=deepcopy(table.rooms.discards))
    play_two_heads(trip_table("ana", "bo", rooms=restarted))
    assert len({deal.character.card for deal in deals}) == 8
    assert len({deal.question for deal in deals}) == 8


def test_heads_that_were_never_turned_over_are_not_discarded():
    table = trip_table("ana", "bo")
    table.play_round()
    table.do("ana", End())
    assert len(table.rooms.discards["heads"]) == 2


def test_a_card_that_was_flagged_away_is_discarded_too():
    table = trip_table("ana", "bo")
    flagged = table.deal.question
    table.do("ana", Flag())
    table.do("bo", Flag())
    assert table.rooms.discards["questions"] == {flagged.id, table.deal.question.id}


def test_all_three_phrases_of_a_pile_are_discarded():
    table = trip_table("ana", "bo", chimera=True)
    assert table.rooms.discards["phrases"] == {card.id for card in table.deal.character.pile}


def test_a_deck_that_runs_out_is_reshuffled_and_says_so():
    table = trip_table("ana", "bo", casual=True, library=small_library(questions=7))
    questions = [table.deal.question]
    for _ in range(13):
        assert ("Questions ran out" in table.news) == (len(questions) > 7)
        table.play_round()
        questions.append(table.deal.question)
    assert len(set(questions[:7])) == len(set(questions[7:])) == 7
    assert questions[6] != questions[7]


def test_only_the_rolled_word_is_discarded_and_none_repeats_until_the_deck_is_used_up():
    table = hackers_table("ana bo", "cy dee", library=word_library(*FRUIT), timer="brisk")
    secrets = []
    for _ in FRUIT:
        table.turn_card()
        assert table.rooms.discards["words"] == set(secrets)
        secrets.append(table.secret)
        table.wait(60)
        assert table.rooms.discards["words"] == set(secrets)
        table.go_on()
    assert sorted(secrets) == sorted(FRUIT)
    assert "reshuffled" not in table.news
    table.turn_card()
    assert "Secret Words ran out" in table.news


def test_a_redrawn_word_is_discarded_as_well():
    table = hackers_table("ana bo", "cy dee", library=word_library(*FRUIT))
    table.turn_card()
    first = table.secret
    table.do("ana", Redraw())
    assert table.rooms.discards["words"] == {first}


@pytest.mark.parametrize("ending", ["guessed", "void", "ended", "abandoned"])
def test_the_word_is_discarded_however_its_round_ends(ending):
    table = hackers_table("ana bo", "cy dee", library=word_library(*FRUIT))
    table.turn_card()
    secret = table.secret
    table.write_pads("seldom hardly perhaps", "seldom hardly perhaps")
    assert table.rooms.discards["words"] == set()
    if ending == "abandoned":
        for name in ("ana", "bo", "cy", "dee"):
            table.drop(name)
        table.wait(GAME_KEPT)
    else:
        table.do(
            *{"guessed": ("bo", Pass()), "void": ("bo", Leave()), "ended": ("ana", End())}[ending]
        )
    assert table.rooms.discards["words"] == {secret}


def test_each_room_has_dice_of_its_own():
    rooms = Rooms(builtin_library(), "0")
    rooms = [trip_table("ana", "bo", rooms=rooms).room for _ in range(5)]
    assert len({room.seed for room in rooms} - {"0"}) == 5


def test_a_game_whose_only_pack_is_gone_says_so_and_its_computers_know_the_new_words():
    ours = word_library(*FRUIT).packs[0].but(name="ours")
    table = hackers_table("ana bo", "cy dee", library=Library([*builtin_packs(), ours]), core=False)
    table.rooms = Rooms(builtin_library(), "0", [table.room])
    assert "restarted without this game's cards. It now deals from: core." in table.news
    assert table.view().packs == ("core",)


def test_a_card_in_two_packs_is_dealt_once():
    packs = Library([pack("ours", "A goose", "A duck"), pack("theirs", "a GOOSE")]).packs
    deck = dealer(*packs)
    assert {deck.head().text.lower() for _ in range(2)} == {"a goose", "a duck"}
    deck.head()
    assert deck.news == ["The Heads ran out, so the deck was reshuffled."]


def test_a_hosts_own_pack_keeps_its_name_and_an_extra_pack_gives_way():
    packs = Library([*builtin_packs(), pack("Office", "A goose")]).packs
    starts_on = {each.name: each.starts_on for each in packs if "office" in each.name.lower()}
    assert starts_on == {"built-in-office": False, "Office": True}


def test_a_small_pack_is_not_drowned_by_a_large_one():
    deck = dealer(pack("big", *map(str, range(1000))), pack("ours", *"abcdefghijklmnopqrst"))
    assert sum(deck.head().id.startswith("ours") for _ in range(20)) >= 5


def test_a_reshuffle_leaves_the_discards_of_packs_that_are_not_in_play():
    deck = dealer(pack("ours", "A goose"))
    deck.discards["heads"] |= {"ours-A goose", "theirs-A duck"}
    deck.head()
    assert deck.returned["heads"] == {"ours-A goose"}


@pytest.mark.parametrize("seed", "012")
def test_when_every_card_is_to_be_avoided_the_first_named_come_back(seed):
    ours = pack("ours", *"abcdef")
    deck = dealer(ours, seed=seed)
    assert deck.phrases(3, avoid=[card.id for card in ours.phrases]) == ours.phrases[:3]
    assert len(deck.news) == 1


def test_drawing_from_no_cards_is_refused():
    with pytest.raises(Refused, match="no Questions"):
        dealer(pack("ours", "A goose")).question()
