"""Rounds with a table's own words: in other languages, and with other names."""

from random import Random

import pytest

from engine.bots.wordplay import hack_clues, write_clues
from engine.cards.library import Library
from engine.cards.models import Pack, Word
from engine.headhackers.actions import Challenge, Clue, Clues, Guess, Suggest
from engine.model import Refused
from engine.rooms.actions import AddBot, AddCard, PickTeam
from tests.table import HackersTable, hackers_table, small_library

MIXED = "кошка снег 火车 Hund Löwe トマト"
ENGLISH = "lantern volcano pillow trumpet dentist Zorblax"


def pack(name, words, **extras):
    cards = tuple(Word(id=word, text=word, **extras) for word in words.split())
    return Pack(name=name, words=cards)


def round_of(secret, *packs, **settings):
    """Ana writes for bo, and the card comes from the deck as in any game."""
    packs = packs or (pack("mixed", MIXED),)
    table = hackers_table("ana bo", "cy dee", library=Library(packs), **settings)
    table.rooms.discards["words"] |= {w.id for p in packs for w in p.words if w.text != secret}
    table.turn_card()
    assert table.secret == secret
    return table


def guessed(table, guess, clues="eins zwei drei", hack="vier fünf sechs"):
    table.write_pads(clues, hack)
    table.do("bo", Guess(word=guess))
    return table.phase.round


def stand_in(table, name):
    table.drop(name)
    table.order("standin", name)


@pytest.mark.parametrize(
    ("secret", "clue"),
    [
        ("кошка", "кошками"),
        ("снег", "снеговик"),
        ("снег", "снежный"),
        ("Hund", "Hundehütte"),
        ("火车", "火车站"),
        ("トマト", "とまと"),
    ],
)
def test_a_clue_that_holds_the_secret_word_or_is_a_form_of_it_is_refused(secret, clue):
    with pytest.raises(Refused, match="Secret Word"):
        round_of(secret).do("ana", Clue(text=clue))


@pytest.mark.parametrize("clue", ["Mund", "Knochen", "knochen"])
def test_a_fair_clue_is_taken_as_it_is_and_not_marked(clue):
    table = round_of("Hund")
    table.do("ana", Clue(text=clue))
    assert not guessed(table, "Hund", f"{clue} zwei drei").clues[0].unknown


@pytest.mark.parametrize(
    ("secret", "guess", "right"),
    [
        ("кошка", "мошка", False),
        ("Hund", "Mund", False),
        ("Hund", "der Hund", True),
        ("Löwe", "Loewe", True),
        ("トマト", "とまと", True),
    ],
)
def test_a_guess_may_be_spelled_another_way_but_not_be_a_letter_out(secret, guess, right):
    assert guessed(round_of(secret), guess).right == right


@pytest.mark.parametrize(
    ("secret", "clue", "hack", "points"),
    [("кошка", "дом", "дым", 0), ("снег", "зима", "зимой", 1), ("トマト", "火车站", "汽车站", 0)],
)
def test_forms_match_and_look_alikes_do_not(secret, clue, hack, points):
    assert guessed(round_of(secret), secret, f"{clue} 1 2", f"{hack} 3 4").points(2) == points


def test_look_alike_hacks_of_a_chinese_round_do_not_match():
    assert guessed(round_of("火车"), "火车", "汽车站 1 2", "公车站 3 4").points(2) == 0


@pytest.mark.parametrize(("secret", "language"), [("Hund", "German"), ("Zorblax", "English")])
def test_with_several_packs_on_each_word_has_the_language_of_its_own(secret, language):
    table = round_of(secret, pack("mixed", MIXED), pack("ours", ENGLISH))
    assert table.view("ana").play.phase.insider.card.language == language


def test_the_leader_may_name_the_language():
    words = pack("ours", "Hand Ball Arm Finger Winter Hotel")
    assert not guessed(round_of("Hand", words), "die Hände").right
    assert guessed(round_of("Hand", words, language="german"), "die Hände").right
    with pytest.raises(Refused, match="Did you mean"):
        round_of("Hund", language="English").do("ana", Clue(text="haloween"))


def test_a_write_in_is_in_the_language_of_the_packs():
    table = HackersTable("hackers", "ana", "bo", "cy", "dee", library=Library([pack("m", MIXED)]))
    for name, team in {"ana": 1, "bo": 1, "cy": 2, "dee": 2}.items():
        table.do(name, PickTeam(team=team))
    table.set("first-team", "Red")
    table.do("cy", AddCard(kind="words", texts=("Igel",)))
    table.start().turn_card()
    assert (table.secret, table.room.play.phase.card.language) == ("Igel", "German")


def caveats(table):
    return [line.kind for line in table.view("ana").chat if "don't know" in line.text]


def test_a_computer_player_says_once_in_the_lobby_that_it_does_not_know_the_words():
    table = HackersTable("hackers", "ana", library=Library([pack("mixed", MIXED)]))
    assert caveats(table) == ["news"]
    table.do("ana", AddBot())
    table.do("ana", AddBot())
    assert caveats(table) == ["news", "said"]


def test_it_says_nothing_of_english_words_until_the_leader_names_another_language():
    table = HackersTable("hackers", "ana", library=small_library(words=20))
    table.do("ana", AddBot())
    assert caveats(table) == []
    table.set("language", "French")
    assert caveats(table) == ["said"]


def test_a_computers_words_in_another_language_match_nothing():
    table = round_of("Hund")
    stand_in(table, "cy")
    round_ = guessed(table, "Hund", "tricky blank Hotel", "tricky blank Hotel")
    assert table.points == [5, 0]
    assert {each.verdict.kind for each in table.view("dee").offers(Challenge)} == {"guess", "clue"}
    assert all(word.filler for word in round_.hacks[0].words)


def test_a_computer_writers_filler_earns_nothing_in_english_either():
    table = round_of("Zorblax", pack("ours", ENGLISH))
    stand_in(table, "ana")
    clues, hack = (" ".join(think("Zorblax", Random(0))) for think in (write_clues, hack_clues))
    guessed(table, "Zorblax", clues, hack)
    assert table.points == [2, 0]


def test_a_word_that_could_be_filler_scores_as_a_real_clue():
    table = round_of("lantern", pack("ours", ENGLISH))
    stand_in(table, "cy")
    guessed(table, "lantern", "mystery glow paper", "mystery candle night")
    assert table.points == [4, 1]


def test_a_computer_partner_suggests_no_filler():
    table = round_of("Hund")
    stand_in(table, "cy")
    table.do("cy", Suggest(words=("tricky", "blank", "sorry")))
    assert table.view("dee").play.phase.insider.pad.ideas == ()


def test_a_cards_other_name_is_no_clue_and_a_right_guess_and_hidden_from_the_guesser():
    table = round_of("lantern", pack("ours", ENGLISH, other_names=("hurricane lamp", "glim")))
    with pytest.raises(Refused, match="another name"):
        table.do("cy", Clue(text="glim"))
    assert "glim" in table.view("ana").model_dump_json()
    assert "glim" not in table.view("bo").model_dump_json() + table.view().model_dump_json()
    assert guessed(table, "a hurricane lamp").right


def test_a_computer_that_writes_another_name_does_not_hold_up_the_round():
    table = round_of("lantern", pack("ours", ENGLISH, other_names=("lamp",)))
    stand_in(table, "cy")
    table.do("cy", Clues(words=("lamp", "candle", "night")))
    pad = table.view("dee").play.phase.insider.pad
    assert pad.locked
    assert [line.filler for line in pad.lines] == [True, False, False]


def test_another_word_of_the_deck_is_a_wrong_guess():
    words = pack("ours", f"{ENGLISH} trumpeting")
    assert not guessed(round_of("trumpet", words), "trumpeting").right
