"""A round of Head Hackers, from the hat to the guess."""

import pytest

from engine.headhackers.actions import Clues, Guess, Listen, Pass, Redraw, Unlock, Write
from engine.model import Refused
from engine.ready_check import Next
from engine.rooms.actions import Pause, React, Rename, Say
from tests.table import hackers_table

TEAMS = ("ana bo", "cy dee", "eli fay")


def card_seen_by(table, name):
    insider = table.view(name).play.phase.insider
    return insider and insider.card


def test_the_hat_team_chooses_its_writer_before_any_card_is_drawn():
    table = hackers_table(*TEAMS)
    assert (table.phase.kind, table.rooms.discards["words"]) == ("choosing", set())
    with pytest.raises(Refused, match="Red has the hat"):
        table.do("cy", Write())
    table.do("bo", Write())
    assert (table.writer, table.guesser) == ("bo", "ana")


def test_choosing_to_guess_makes_the_partner_the_writer():
    table = hackers_table(*TEAMS)
    table.do("ana", Listen())
    assert (table.writer, table.guesser) == ("bo", "ana")


def test_the_offer_of_the_writers_role_alternates():
    table = hackers_table("ana bo", "cy dee")
    offered = []
    for _ in range(5):
        offered += table.names(table.phase.offer.writers)
        table.play_round()
    assert offered == ["ana", "cy", "bo", "dee", "ana"]


def test_in_a_trio_two_write_on_one_pad_and_each_guesses_in_turn():
    table = hackers_table("ana bo cy", "dee eli")
    guessers = set()
    for _ in range(3):
        table.turn_card("skeleton")
        first, second = table.names(table.turn.writers)
        guessers.add(table.guesser)
        table.write(first, "femur halloween skinny")
        assert table.view(second).play.phase.insider.pad.words == ("femur", "halloween", "skinny")
        assert card_seen_by(table, table.guesser) is None
        table.write("dee", "white dead human")
        table.do(table.guesser, Pass())
        table.go_on()
        table.play_round()
    assert guessers == {"ana", "bo", "cy"}


def test_every_player_but_the_guesser_sees_six_words_and_the_roll():
    table = hackers_table(*TEAMS)
    table.turn_card()
    (card,) = {card_seen_by(table, name) for name in ("ana", "cy", "dee", "eli", "fay")}
    assert len(set(card.words)) == 6
    assert card.words[card.roll - 1] == table.secret


def test_the_die_can_land_on_any_of_the_six_words():
    table = hackers_table("ana bo", "cy dee", timer="brisk", track=48)
    rolls = set()
    while len(rolls) < 6 and table.phase.kind != "over":
        table.turn_card()
        rolls.add(card_seen_by(table, table.writer).roll)
        table.wait(60)
        table.go_on()
    assert rolls == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("name", ["bo", "sam", None], ids=["guesser", "spectator", "big screen"])
def test_outsiders_get_no_card_until_the_guess_is_in(name):
    table = hackers_table(*TEAMS)
    table.join("sam", watch=True)
    table.turn_card("skeleton")
    assert card_seen_by(table, name) is None
    table.write_pads()
    assert "skeleton" not in table.view(name).model_dump_json()
    table.do("bo", Guess(word="ghost"))
    assert table.view(name).play.phase.round.card.secret == "skeleton"


def test_the_writer_may_redraw_once_a_turn():
    table = hackers_table(*TEAMS)
    table.turn_card()
    first = table.secret
    table.do("ana", Redraw())
    assert table.secret != first
    with pytest.raises(Refused, match="only once"):
        table.do("ana", Redraw())


@pytest.mark.parametrize("name", ["bo", "cy"])
def test_nobody_else_may_redraw(name):
    table = hackers_table(*TEAMS)
    table.turn_card()
    with pytest.raises(Refused, match="Only the Writer"):
        table.do(name, Redraw())


def test_it_is_too_late_to_redraw_once_a_pad_is_locked():
    table = hackers_table(*TEAMS)
    table.turn_card("skeleton")
    table.write("cy", "white dead human")
    with pytest.raises(Refused, match="Too late"):
        table.do("ana", Redraw())


def test_the_clues_are_shown_to_everyone_when_the_last_pad_locks():
    table = hackers_table(*TEAMS)
    table.turn_card("skeleton")
    table.write("ana", "femur halloween skinny")
    table.write("cy", "white dead human")
    assert "femur" not in table.view("bo").model_dump_json()
    with pytest.raises(Refused, match="aren't ready"):
        table.do("bo", Guess(word="skeleton"))
    table.write("fay", "white dead human")
    for name in ("bo", "cy", None):
        assert table.view(name).play.phase.clues == ("femur", "halloween", "skinny")
    with pytest.raises(Refused):
        table.do("cy", Unlock())


def test_only_the_guesser_guesses_and_only_once():
    table = hackers_table(*TEAMS)
    table.turn_card("skeleton")
    table.write_pads()
    with pytest.raises(Refused, match="Only the Guesser"):
        table.do("ana", Guess(word="skeleton"))
    table.do("bo", Guess(word="ghost"))
    with pytest.raises(Refused):
        table.do("bo", Guess(word="skeleton"))
    assert not table.phase.round.right


def test_a_blank_guess_does_not_use_up_the_guess():
    table = hackers_table(*TEAMS)
    table.turn_card("skeleton")
    table.write_pads()
    with pytest.raises(Refused, match="Type a guess"):
        table.do("bo", Guess(word="  "))
    table.do("bo", Guess(word="Skeletons"))
    assert table.phase.round.right


@pytest.mark.parametrize("action", [Say(text="boo"), React(), Rename(name="bones")])
@pytest.mark.parametrize("clues_are_out", [False, True])
def test_the_table_is_silent_from_the_card_to_the_guess(action, clues_are_out):
    table = hackers_table(*TEAMS)
    table.join("sam", watch=True)
    table.turn_card("skeleton")
    if clues_are_out:
        table.write_pads()
    for name in ("ana", "bo", "cy", "sam"):
        with pytest.raises(Refused, match="closed"):
            table.do(name, action)


def test_the_table_talks_before_the_card_and_after_the_guess():
    table = hackers_table(*TEAMS)
    table.do("ana", Say(text="ready?"))
    table.reveal()
    table.do("bo", Say(text="easy"))
    assert [line.text for line in table.view().chat if line.kind == "said"] == ["ready?", "easy"]


def test_asking_for_a_pause_works_in_the_silence():
    table = hackers_table(*TEAMS)
    table.turn_card()
    table.do("bo", Pause())
    assert "bo asks for a pause" in table.news


def test_each_hacking_team_has_a_chat_that_nobody_else_reads_or_writes():
    table = hackers_table(*TEAMS)
    table.turn_card()
    table.do("cy", Say(text="try ribcage", channel="Blue"))
    assert [line.text for line in table.view("dee").whispers] == ["try ribcage"]
    for name in ("ana", "bo", "eli"):
        assert "try ribcage" not in table.view(name).model_dump_json()
        with pytest.raises(Refused):
            table.do(name, Say(text="hello", channel="Blue"))


@pytest.mark.parametrize("hat_team", ["ana bo", "ana bo gus"])
def test_the_writer_has_no_chat_that_reaches_the_guesser(hat_team):
    table = hackers_table(hat_team, "cy dee")
    table.turn_card()
    before = table.view("bo")
    for say in table.view("ana").offers(Say):
        table.do("ana", say.but(text="it rattles"))
    with pytest.raises(Refused):
        table.do("ana", Say(text="it rattles", channel="Red"))
    assert table.view("bo") == before


def test_a_private_line_sent_too_late_is_not_said_to_the_table():
    table = hackers_table(*TEAMS)
    table.reveal()
    with pytest.raises(Refused, match="has closed"):
        table.do("cy", Say(text="ana is so obvious", channel="Blue"))


def test_the_guesser_and_spectators_have_no_pad():
    table = hackers_table(*TEAMS)
    table.join("sam", watch=True)
    table.turn_card("skeleton")
    with pytest.raises(Refused, match="no pad"):
        table.do("bo", Clues(words=("skeleton", "ghost", "zombie")))
    with pytest.raises(Refused, match="watching"):
        table.do("sam", Clues(words=("skeleton", "ghost", "zombie")))


def test_pieces_move_when_everyone_has_said_so_or_the_leader_does_after_five_seconds():
    table = hackers_table(*TEAMS)
    table.reveal()
    table.do("ana", Next())
    table.wait(5)
    table.do("cy", Next())
    assert table.moved == [0, 0, 0]
    table.do("ana", Next())
    assert table.moved == [5, 0, 0]
