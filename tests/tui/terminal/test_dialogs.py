"""The stock screens that show a menu, a form and a reader."""

import gc
import weakref

import pytest
from textual import events
from textual.widgets import Input, OptionList

from engine.link import Enter
from engine.rooms.actions import Say
from tests.table import HackersTable, TripTable, trip_table
from tests.tui.scenes import hall, trip_lobby
from tests.tui.seats import Seat, profile_at, settled, strips
from tui.scene.dialogs import Form, Item, Menu, Reader
from tui.scene.events import Alt, Click, Key, Paste, Typed, Wheel
from tui.terminal.app import HeadGames
from tui.terminal.keys import from_textual, press_of, to_textual
from tui.terminal.menu import MenuScreen


def lobby(**preferences):
    return Seat(TripTable("trip", "ana", "bo"), "ana", **preferences)


def writing_in():
    seat = Seat(HackersTable("hackers", "ana", "bo"), "ana").press("w")
    return seat, seat.screen.ui.dialog.box()


def test_a_key_or_a_click_is_itself_after_being_textuals():
    assert [from_textual(to_textual(key)) for key in Key] == [*Key]
    assert from_textual(press_of(Click(3, 4))) == Click(3, 4)


def test_what_pilot_types_or_pastes_is_kept_as_it_is():
    for char in "a +花\u200d":
        assert from_textual(events.Key(char, char)) == Typed(char)
    assert from_textual(events.Paste("a\nb")) == Paste("a\nb")


async def test_pilot_works_a_menu_by_key_and_by_mouse():
    profile = profile_at()
    app = HeadGames(hall(), profile)
    async with app.run_test() as pilot:
        await pilot.press("ctrl+q", "ctrl+p", "s", "down", "down", "space")
        await settled(app)
        assert (type(app.screen), profile.preferences.bell) == (MenuScreen, "on")
        await pilot.click(OptionList, offset=(5, 0))
        await settled(app)
        assert (app.theme, app.screen.box.styles.background.hex) == ("light", "#EFEADF")
        await pilot.click(offset=(1, 2))
        await settled(app)
        assert app.screen is app.stage


async def test_pilot_fills_in_a_form():
    link = hall()
    app = HeadGames(link, profile_at())
    async with app.run_test() as pilot:
        await pilot.press("j", *"KZT")
        await settled(app)
        await pilot.click(Input, offset=(1, 0))
        await pilot.press("Q")
        await settled(app)
        assert (app.focused.value, app.focused.cursor_position) == ("KQZT", 2)
        await pilot.press("enter")
        await settled(app)
    assert link.sent == [Enter(verb="join", code="KQZT")]


@pytest.mark.parametrize("keys", ["m", "?", "w1"], ids=["menu", "reader", "form"])
async def test_closing_a_dialog_frees_its_widgets(keys):
    app = HeadGames(trip_lobby(), profile_at())
    async with app.run_test() as pilot:
        await pilot.press(*keys, "down")
        await settled(app)
        widgets = [weakref.ref(each) for each in app.screen.walk_children(with_self=True)]
        await pilot.press("escape")
        await settled(app)
        assert any("Players" in strip.text for strip in strips(app))
        gc.collect()
        assert len(widgets) > 2
        assert [each() for each in widgets if each()] == []


@pytest.mark.parametrize(
    "keys",
    [
        ("m", "down", "enter", "b"),
        ("s", "down", "down", "enter", "up", "up", " ", "escape", "b"),
        ("s", "3", "enter", "tab", "enter"),
        ("?", "down", "down", "down", "page_down", "up"),
        ("o", "end", "up", "enter"),
        ("p", "down", "enter", "enter", "down", "enter"),
        ("m", Click(20, 6), "escape", "w", "2", *"ab", "down", *"cd", "up", "e"),
    ],
    ids=str,
)
def test_keys_in_one_packet_act_as_if_typed_slowly(keys):
    quick, slow = lobby().burst(*keys), lobby()
    for key in keys:
        slow.burst(key)
    assert quick.text == slow.text != lobby().text


def test_a_dialog_can_be_opened_and_answered_in_one_packet():
    assert lobby().burst("ctrl+c", "y").left == ["quit"]
    assert lobby().burst("ctrl+c", "down", "enter").left == ["quit"]
    seat = Seat(None, None, link=hall()).burst("j", *"KQZT", "enter")
    assert seat.link.sent == [Enter(verb="join", code="KQZT")]


def test_a_sentence_takes_back_the_dialog_that_its_first_letter_opened():
    seat = lobby().burst("p")
    assert "In this room" in seat.text
    assert "In this room" not in seat.burst(*"lease", "enter").text
    assert seat.link.table.room.chat[-1].text == "please"


@pytest.mark.parametrize("text", ["[/oops]", "[@click=app.quit]x[/]", "[b]$accent"])
def test_peoples_text_is_never_markup(text):
    seat = lobby()
    form = Form(text, [text], print, limit=40, note=text)
    form.box().set(text)
    for dialog, places in (
        (Menu(text, lambda: [Item(text)], text), 3),
        (Reader(text, lambda: [text, f"{text}."], [text]), 3),
        (form, 4),
    ):
        seat.screen.ui.open(dialog)
        assert seat.text.count(text) == places
        assert seat.click(text, 1).screen.ui.dialog is dialog
    assert seat.running.app.return_code is None


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        (["ctrl+w"], "one two X"),
        ([Alt(Key.BACKSPACE)], "one two X"),
        ([Alt(Typed("b")), Key.WORD_LEFT], "one Xtwo three"),
        (["ctrl+a", Alt(Typed("f")), Alt(Typed("d"))], "oneX three"),
        (["home", "ctrl+d", "delete", "ctrl+e"], "e two threeX"),
        (["left", "left", "ctrl+u"], "Xee"),
        ([Key.WORD_LEFT, "ctrl+k"], "one two X"),
        ([Paste("\x1b[2J\x9b 🇳🇴"), "backspace"], "one two three X"),
    ],
)
def test_the_editing_keys_work_in_a_form(keys, shown):
    seat, box = writing_in()
    assert f": {shown} " in seat.burst(*"one two three", *keys, "X").text
    assert (box.text, seat.running.app.screen.focused.cursor_position) == (shown, box.cursor)


def test_a_refusal_shows_under_the_form_and_leaves_its_text():
    seat, _ = writing_in()
    lines = seat.burst(*"yak*", "enter").lines
    assert any("Secret Word: yak*" in line for line in lines)
    assert any(line.startswith(" ! ") for line in lines[-4:])


def test_hiding_takes_private_text_out_of_the_widget_and_typing_goes_on():
    seat, _ = writing_in()
    assert "Hidden" in seat.burst(*"yak", "ctrl+x", "s").text
    assert seat.running.app.screen.focused.value == ""
    assert "yaks" in seat.press("ctrl+x").text


def test_the_highlight_stays_on_an_item_that_has_gone():
    seat, chosen, names = lobby(), [], ["a", "b", "c"]
    seat.screen.ui.open(
        Menu("Names", lambda: [Item(n, lambda n=n: chosen.append(n)) for n in names])
    )
    seat.press("down")
    names.remove("b")
    seat.press("enter")
    assert chosen == []
    seat.press("down", "enter")
    assert chosen == ["c"]


def test_the_wheel_scrolls_and_a_reader_keeps_its_place_as_it_grows():
    table = trip_table("ana", "bo")
    table.lock()
    for number in range(30):
        table.do("bo", Say(text=f"line {number}."))
    seat = Seat(table, "bo").press("l", *[Wheel(40, 10, Key.DOWN)] * 3)
    assert "line 27." in seat.lines[2]
    table.do("bo", Say(text="more"))
    assert "line 28." in seat.lines[2]


def test_a_dialog_waits_out_a_window_that_is_too_small():
    seat, _ = writing_in()
    assert "yak" in seat.type("yak").text
    seat.size = (30, 10)
    assert "too small" in seat.text
    seat.size = (50, 22)
    assert "Secret Word: yak" in seat.text
