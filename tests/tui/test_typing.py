"""Sentences typed with no box open, editing, clicks and lists."""

import pytest

from engine.headtrip.actions import Vote
from engine.rooms.actions import End, Say, Start
from tests.table import HackersTable, TripTable, hackers_table, trip_table
from tests.tui.scenes import hall
from tests.tui.seats import Seat
from tui.scene.editor import Editor
from tui.scene.events import Alt, Key, Paste, Typed, Wheel
from tui.terminal.drawing import ansi

SENTENCES = (
    "bad idea", "a goose would", "I think so", "no way", "what? why", "so it's B", "maybe not",
    "hello all", "ok", "lol", "hi", "bad", "quite so", "please", "even so", "zzz no", "2 of us",
    "that is it", "The sandwich", "think about it", "totally", "they all lie", "at least",
    "let's go", "good game", "right then", "gg", "first!", "yes it is", "use C", "c for sure",
    "cat person", "when do we start", "haha", "ahh", "aww", "wtf", "go", "dad", "wait",
    "works for me", "tea anyone", "tv is off", "tripper", "привет всем", "你好",
)  # fmt: skip


def said(table):
    return [line.text for line in table.room.chat if line.kind == "said"]


def voting(vote="C"):
    table = trip_table("ana", "bo", "cy", "dee")
    table.lock()
    if vote:
        table.vote(bo=vote)
    return table, Seat(table, "bo")


def leading(table):
    return table, Seat(table, "ana")


def recap():
    table = trip_table("ana", "bo")
    table.do("ana", End())
    return leading(table)


def choosing():
    return leading(hackers_table("ana bo", "cy dee"))


PLACES = {
    "voted": voting,
    "not voted": lambda: voting(None),
    "trip lobby": lambda: leading(TripTable("trip", "ana", "bo")),
    "hackers lobby": lambda: leading(HackersTable("hackers", "ana", "bo")),
    "recap": recap,
    "choosing": choosing,
}


def standing(table):
    table.wait(2)  # for the chips to lie still
    view = table.view("bo")
    return view.game, view.phase, view.paused, view.settings, view.members, view.play


@pytest.mark.parametrize("gap", [0.0, 0.2])
@pytest.mark.parametrize("place", PLACES)
def test_a_sentence_becomes_chat_whole_and_changes_nothing_else(place, gap):
    for sentence in SENTENCES:
        if (place, sentence) == ("hackers lobby", "2 of us"):
            continue  # it joins team 2, and a team can be changed but not left
        table, seat = PLACES[place]()
        before = standing(table)
        seat.type([*sentence, "enter"], gap).pause(2)
        assert (said(table), standing(table)) == ([sentence], before), sentence
        assert not any([seat.screen.ui.dialog, seat.screen.ui.hidden, seat.left]), sentence


def test_a_single_key_is_instant_and_a_quick_second_thought_follows():
    table, bo = voting()
    bo.type("b")
    assert table.phase.ballots[0].option == "B"
    bo.type("d").pause(0.5)
    assert (table.phase.ballots[0].option, said(table)) == ("D", [])


@pytest.mark.parametrize("line", ["hello", "it's C", "a bad idea", "I agree", "ok", "all in"])
@pytest.mark.parametrize("first", ["t", "bt"])
def test_t_still_opens_chat_however_fast_the_line_follows(first, line):
    table, bo = voting()
    bo.type([*first, *line, "enter"])
    assert (said(table), table.phase.ballots[0].option) == ([line], "C" if first == "t" else "B")


@pytest.mark.parametrize("line", ["one", "he would", "his is it", "hx", "o be fair", "zzq", ""])
@pytest.mark.parametrize("first", ["t", "bt"])
def test_after_t_and_a_quarter_of_a_second_the_box_holds_only_what_follows(first, line):
    table, bo = voting()
    bo.type(first).pause(0.25).type([*line, "enter"])
    assert said(table) == ([line] if line else [])


@pytest.mark.parametrize("line", ["tmrw maybe", "teh goose", "tall one"])
def test_typing_straight_on_from_t_keeps_it_whatever_the_word(line):
    table, bo = voting()
    bo.type([*line, "enter"], 0.1)
    assert said(table) == [line]


@pytest.mark.parametrize(
    ("typed", "gap", "meant"),
    [
        ("there it is", 0.3, "there it is"),  # typed steadily, and the second key came late
        ("i think so", 0.3, "i think so"),
        ("even so", 0.3, "even so"),
        ("tmrw maybe", 0.0, "tmrw maybe"),  # the first key came late
        ("tall one", 0.15, "tall one"),
        ("thello", 0.15, "hello"),  # t and a pause, which the link squeezed
        ("tall in", 0.3, "all in"),
        ("the would", 0.4, "he would"),
    ],
)
def test_on_a_slow_link_the_word_settles_what_the_pace_cannot(typed, gap, meant):
    table, bo = voting()
    bo.screen.ui.profile.slow_link = True
    bo.type(typed[0]).type(typed[1], gap).type([*typed[2:], "enter"], 0.1)
    assert said(table) == [meant]


@pytest.mark.parametrize("gap", [0.0, 0.05, 0.2])
def test_a_vote_stands_when_a_busy_host_reads_the_keys_after_it_late(gap):
    table, bo = voting()
    bo.screen.ui.profile.lag = lambda: 0.4
    bo.type("at", 0.1).type("s", gap).type([*"urely", "enter"], 0.1)
    assert said(table) == ["surely"]
    assert list(table.room.play.phase.votes.values()) == ["A"]
    bo.pause(1).type([*"think again", "enter"], 0.1)
    assert said(table) == ["surely", "think again"]


def test_a_busy_host_takes_a_pause_for_a_pause():
    table, bo = voting()
    bo.screen.ui.profile.lag = lambda: 2.0
    bo.type("t").type("h", 0.3).type([*"e would", "enter"], 0.1)
    assert said(table) == ["he would"]


def test_a_sentence_that_begins_with_t_goes_after_a_draft_whole():
    table, bo = voting()
    bo.press("t", *"well", "escape").type([*"that is it", "enter"], 0.1)
    assert said(table) == ["well that is it"]


def test_keys_sent_in_one_burst_still_work():
    table, ana = leading(TripTable("trip", "ana"))
    ana.type([*"bbbf", "enter"]).type([*"ad", "enter"])
    assert (len(table.room.players), table.room.play.phase.answer) == (4, "D")


def test_a_sentence_that_may_not_be_said_plays_nothing_and_says_why():
    table, ana = leading(trip_table("ana", "bo"))
    ana.press("c").type([*"bad question", "enter"], 0.1)
    assert "No talking" in ana.text
    ana.pause(2).press("enter")
    assert table.room.play.phase.answer == "C"


@pytest.mark.parametrize("word", ["haha", "dad", "Bad"])
def test_a_word_from_the_tripper_locks_and_reveals_nothing(word):
    table, ana = leading(trip_table("ana", "bo"))
    ana.type([*word, "enter"], 0.15).pause(2)
    table.lock()
    table.vote(bo="A")
    table.wait(2)
    ana.type([*word, "enter"], 0.15)
    assert (table.phase.kind, table.room.play.phase.reason) == ("voting", word)


def test_a_correction_or_a_number_goes_in_the_sentence():
    table, bo = voting()
    bo.type([*"ba", "backspace", *"et it is", "enter", *"70 to 1", "enter"], 0.15)
    assert (said(table), table.phase.ballots[0].option) == (["bet it is", "70 to 1"], "C")


def test_a_greeting_does_not_flash_what_is_hidden():
    _, ana = leading(TripTable("trip", "ana"))
    ana.press("h")
    assert not any("ABCD" in ana.type(key, 0.1).text for key in "hello")


@pytest.mark.parametrize("key", "Ｃ３")
def test_a_full_width_key_votes(key):
    table, bo = voting("A")
    bo.press(key)
    assert table.phase.ballots[0].option == "C"


@pytest.mark.parametrize("key", "сé")
def test_a_letter_from_another_layout_is_told_what_to_press(key):
    assert f"{key} does nothing here. Press a-d (vote)" in voting()[1].press(key).text


def test_esc_and_t_in_quick_succession_close_a_dialog_and_open_chat():
    assert " Say: " in voting()[1].press("?", Alt(Typed("t"))).text


def test_option_with_an_arrow_adds_no_computer_player():
    table, ana = leading(TripTable("trip", "ana"))
    ana.press(Alt(Typed("b")))
    assert len(table.room.players) == 1


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ([Key.WORD_LEFT, Typed("_")], "one two _three"),
        ([Key.HOME, Alt(Typed("f")), Key.CTRL_K], "one"),
        ([Alt(Key.BACKSPACE), Key.CTRL_W], "one "),
        ([Key.CTRL_A, Key.CTRL_D, Alt(Typed("d"))], " two three"),
        ([Key.LEFT, Key.CTRL_U], "e"),
        ([Paste(" big\nworld ")], "one two three big world "),
        ([Key.CTRL_U, Paste("x🇫🇷कि"), Key.BACKSPACE, Key.LEFT, Key.DELETE], "x"),
        ([Key.CTRL_U, Typed("ก"), Typed("ิ"), Typed("น"), Key.HOME, Key.DELETE], "น"),
    ],
)
def test_the_usual_editing_keys(keys, result):
    editor = Editor(40, "one two three")
    assert all(editor.edit(key) for key in keys)
    assert editor.text == result


def test_a_click_acts_or_places_the_cursor_and_never_types():
    table, bo = voting()
    bo.press("t").type("花ac").click(" D ").click("Tripper").press("escape").click("花ac", 3).type(
        "b"
    )
    bo.press("enter")
    assert (said(table), table.phase.ballots[0].option) == (["花abc"], "D")


def test_a_click_on_the_teams_types_nothing_on_a_pad():
    table = hackers_table("ana bo", "cy dee")
    table.turn_card()
    assert "In this room" in Seat(table, "cy").type("bo").click("ana bo").text
    assert table.room.play.phase.pads[2].words == ("bo", "", "")


def test_the_terminals_cursor_stays_at_the_caret_when_someone_else_speaks():
    table, bo = voting()
    before = bo.press("t").type("ab").picture
    table.do("cy", Say(text="hm"))
    assert ansi.changes(before.canvas, bo.canvas, before.look).endswith("\x1b[24;10H")


def test_the_long_keys_work_in_every_list():
    _, ana = leading(TripTable("trip", "ana"))
    assert "►Locked" in ana.press("end").text
    assert "►In the room list" in ana.press("back_tab").text
    assert "►Hipster" in ana.press("home", "page_down").text
    assert "Characters: unicode" in ana.press("s", "end", "enter").text
    assert "more line" not in ana.press("escape", "?", "end").text
    assert "1 more line" in ana.press("up").text
    assert "► MBXW" in Seat(None, None, link=hall()).press("end").text


def test_the_chat_scrolls_and_keeps_its_place():
    table, bo = voting()
    for number in range(20):
        table.do("cy", Say(text=f"line {number}."))
    assert "line 19." not in bo.press("page_up").text
    table.do("cy", Say(text="line 20."))
    assert "3 newer" in bo.press(Wheel(60, 19, Key.UP), Wheel(60, 19, Key.DOWN)).text
    assert "The game begins" in bo.press("home").text
    assert "line 20." in bo.press("end").text


def test_a_refusal_goes_when_its_cause_does():
    table, _ = voting()
    ana = Seat(table, "ana").press("enter")
    table.do("cy", Say(text="hm"))
    assert "Still waiting for a vote from cy and dee" in ana.text
    table.do("cy", Vote(option="A"))
    assert "Still waiting" not in ana.text


def test_leaving_is_not_interrupted_by_the_next_phase():
    table = TripTable("trip", "ana", "bo", first="ana")
    bo = Seat(table, "bo").press("q")
    table.do("ana", Start())
    bo.press("l")
    table.lock()
    assert "Give up your place" in bo.text
