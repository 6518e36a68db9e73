"""A player's own marks lie over a board that the whole room shares."""

import gc

import pyte
import pytest

from tests.table import trip_table
from tests.tui.seats import Seat
from tests.tui.test_fit import whole
from tui.browser.changes import marked
from tui.headtrip.cards import BLOCKED, CHOSEN, MINE, answer_key
from tui.player.keymap import Keymap
from tui.player.scenes import scene_of
from tui.scene.parts import Card, column, text
from tui.terminal.drawing import ansi, ink, layout
from tui.terminal.drawing.screen import shape_of

SIZES = [(40, 20), (50, 40), (80, 24), (120, 40)]


def voting():
    table = trip_table("ana", "bo", "cy", "dee")
    table.lock()
    table.vote(bo="A", cy="C", dee="C")
    return table


def scene(seat):
    ui = seat.screen.ui
    ui.update()
    return scene_of(ui, Keymap(ui), shape_of(*seat.size, big_screen=False))[0]


def drawn(part, size):
    return layout.picture(part, *size, ink.PAGE, True, layout.FREE)


def test_voters_share_one_body_and_differ_in_their_marks():
    table = voting()
    bo, cy = (scene(Seat(table, name)) for name in ("bo", "cy"))
    assert bo.body is cy.body
    assert (bo.marks, cy.marks) == (((answer_key("A"), MINE),), ((answer_key("C"), MINE),))


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("mark", [MINE, CHOSEN, BLOCKED], ids=lambda mark: mark.role)
def test_marking_a_picture_gives_what_drawing_the_marked_cards_would(size, mark):
    body = scene(Seat(voting(), "bo", size)).body
    marks = ((answer_key("B"), BLOCKED), (answer_key("C"), mark))
    plain = drawn(body, size)
    before = plain.seen()
    over, afresh = layout.marked(plain, marks), drawn(marked(body, marks), size)
    assert over.seen() == afresh.seen() != before
    assert [*over.zones()] == [*afresh.zones()]
    assert plain.seen() == before


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_each_terminal_follows_the_votes_by_their_changes_alone(size):
    def shown(*frames):
        screen = pyte.Screen(*size)
        pyte.Stream(screen).feed("".join(frames))
        return [[screen.buffer[y][x] for x in range(size[0])] for y in range(size[1])]

    table = voting()
    seats = [Seat(table, name, size) for name in ("ana", "bo", "cy", "dee")]
    look, last = seats[0].picture.look, [seat.canvas for seat in seats]
    sent = [[whole(canvas, look)] for canvas in last]
    for vote in ({"bo": "C"}, {"cy": "B"}, {"dee": "A"}, {"bo": "B", "dee": "B"}):
        table.vote(**vote)
        now = [seat.canvas for seat in seats]
        for frames, old, new in zip(sent, last, now, strict=True):
            frames.append(ansi.changes(old, new, look))
        last = now
    for frames, canvas in zip(sent, last, strict=True):
        assert shown(*frames) == shown(whole(canvas, look))


def test_hiding_takes_a_private_mark_out_of_the_scene():
    ana = Seat(trip_table("ana", "bo", "cy"), "ana").press("b")
    assert scene(ana).marks == ((answer_key("B"), CHOSEN),)
    assert scene(ana.press("h")).marks == ()


@pytest.mark.parametrize("key", ["here", "not on the table"])
def test_a_marked_picture_goes_when_nobody_shows_it(key):
    body = column(Card(body=text(f"a card that no other test draws, {key}"), key="here"))
    picture = layout.marked(drawn(body, (60, 5)), ((key, MINE),))
    assert any(body in each for each in layout.on_show)
    del picture
    gc.collect()
    assert not any(body in each for each in layout.on_show)
