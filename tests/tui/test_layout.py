"""How the terminal lays parts out, whatever page they come from."""

from tests.table import trip_table
from tests.tui.seats import Seat
from tui.scene.parts import Card, Part, Token, box, column, row, text
from tui.terminal.drawing import layout, screen
from tui.terminal.drawing.canvas import Canvas


def lines(part, width, height):
    canvas = Canvas(width, height)
    layout.place(canvas.area(), part)
    return [line.rstrip() for line in canvas.lines()]


def test_weights_share_the_room_that_is_left():
    shown = lines(column(text("top"), text("one", grow=1), text("two", grow=3)), 10, 9)
    assert [shown.index(each) for each in ("top", "one", "two")] == [0, 1, 3]


def test_the_highest_drop_goes_first_and_none_that_has_no_drop():
    parts = text("spare", drop=2), text("needed"), text("nice", drop=1)
    assert lines(column(*parts), 10, 2) == ["needed", "nice"]
    assert lines(row(*parts), 12, 1) == ["needed nice"]
    assert lines(column(*parts), 10, 1) == ["needed"]


def test_a_loose_card_gives_up_its_frame_before_its_words():
    card = Card(body=text("one two three"), loose=True)
    assert lines(card, 11, 4)[1:3] == ["│ one two │", "│ three   │"]
    assert lines(card, 11, 2) == [" one two", " three"]


def test_names_are_shortened_before_anyone_is_left_out():
    tokens = box("wrap", *(Token(symbol, "Bartholomew") for symbol in "●▲■"))
    assert lines(tokens, 24, 1) == ["● Bar…  ▲ Bar…  ■ Bar…"]
    assert lines(tokens, 8, 1) == ["●  ▲  ■"]


def test_text_that_does_not_fit_says_so():
    canvas = Canvas(9, 1)
    layout.place(canvas.area(), column(text("far too many words")))
    assert (canvas.lines(), canvas.has_overflow) == (["far too …"], True)


def test_the_innermost_part_takes_a_click():
    canvas = Canvas(12, 4)
    inner = column(text("plain"), text("button", action="inner"))
    layout.place(canvas.area(), Card(body=inner, action="outer"))
    assert [canvas.zone_at(3, y).action for y in (1, 2)] == ["outer", "inner"]


def test_a_vote_draws_the_cards_and_the_row_that_it_changed_once_for_the_room():
    table = trip_table("ana", "bo", "cy", "dee", seed="cards that no other test has drawn")
    table.lock()
    table.vote(bo="A", cy="C", dee="C")
    seats = [Seat(table, name) for name in ("ana", "cy", "dee")]
    layout.on_show.clear()  # or another test's screens could be holding the next pictures
    assert all(seat.canvas for seat in seats)
    before = set(layout.on_show)
    table.vote(bo="B")
    assert all("bo" in seat.canvas.lines()[9] for seat in seats)
    keys = [part.key for part, *_ in set(layout.on_show) - before if isinstance(part, Part)]
    changed = [key for key in keys if key.startswith(("answer", "player ", "head", "question"))]
    assert sorted(changed) == ["answer A", "answer B", f"player {table.seat('bo')}"]


def test_a_screen_has_a_shape_for_its_size():
    sizes = (40, 20), (50, 40), (80, 24), (120, 40)
    shapes = [screen.shape_of(*size, big_screen=False) for size in sizes]
    assert shapes == ["narrow", "tall", "wide", "large"]
