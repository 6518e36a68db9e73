"""Everything fits, on every terminal, and what can't is never cut off unseen."""

from random import Random

import pyte
import pytest
from rich.cells import cell_len

from engine.cards.builtin import builtin_packs
from engine.cards.library import Library
from engine.cards.models import MAX_CARD, Answer, Head, Pack, Question
from engine.headtrip.actions import Pick
from tests.gallery import every_card
from tests.table import hackers_table, trip_table
from tests.tui.scenes import CROWD, SCENES
from tests.tui.seats import Seat
from tui.look import Look
from tui.scene.events import Click
from tui.terminal.drawing import ansi
from tui.terminal.drawing.canvas import Canvas

PACKS = builtin_packs()


def seat_at(scene, size=(80, 24), **preferences):
    link = SCENES[scene]()
    return Seat(getattr(link, "table", None), None, size, link, **preferences)


def whole(canvas, look):
    """What a terminal is sent to show a canvas from nothing."""
    nothing = Canvas(canvas.width, canvas.height)
    nothing.rows = (" \uffff" * canvas.width,) * canvas.height
    return "\x1b[?7l" + ansi.changes(nothing, canvas, look)


def dealt(table, **changes):
    phase = table.room.play.phase
    table.rig(phase=phase.but(deal=phase.deal.but(**changes)))


@pytest.mark.slow
@pytest.mark.parametrize("size", [(40, 20), (80, 24), (120, 40)], ids=str)
def test_every_built_in_question_and_head_fits_with_twelve_players(size):
    table = trip_table(*CROWD, hipster=True)
    table.lock()
    table.vote(**dict.fromkeys(CROWD[1:], "A"))
    seat, character = Seat(table, "bo", size), table.deal.character
    deals = [(character.but(card=head), question) for head, question in every_card()]
    phrases = (phrase for pack in PACKS for phrase in pack.phrases)
    deals += [
        (character.but(card=phrase, pile=(phrase,) * 3), question)
        for phrase, (_, question) in zip(phrases, deals, strict=False)
    ]
    for head, question in deals:
        dealt(table, character=head, question=question)
        assert not seat.canvas.has_overflow, seat.text


@pytest.mark.slow
def test_every_built_in_secret_word_is_shown_whole():
    table = hackers_table("ana bo", "cy dee")
    table.turn_card()
    seats = [Seat(table, "cy", size) for size in ((40, 20), (80, 24))]
    for word in (word for pack in PACKS for word in pack.words):
        table.rig_secret(word.text)
        assert all(f"Secret Word: {word.text.upper()}" in seat.text for seat in seats)


@pytest.mark.parametrize("scene", ["trip_crowd", "hackers_crowd"])
def test_twelve_players_are_all_on_an_ordinary_screen(scene):
    text = seat_at(scene).text
    assert all(name[:2] in text for name in CROWD)


@pytest.mark.parametrize("rules", [{}, {"chimera": True}], ids=["Head", "phrase"])
@pytest.mark.parametrize("size", [(40, 20), (80, 24)], ids=str)
def test_a_card_too_long_for_its_place_opens_in_full(size, rules):
    def long(ending):
        return f"{'[b]word* ' * 40}"[: MAX_CARD - 12] + f" {ending}"

    options = tuple(Answer(text=long(f"end{each}")) for each in "ABCD")
    heads = tuple(Head(id=str(n), text=long(f"{n} endHead")) for n in range(21))
    questions = tuple(
        Question(id=str(n), text=long(f"{n} endAsk"), options=options) for n in range(7)
    )
    pack = Pack(name="core", questions=questions, heads=heads, phrases=heads)
    table = trip_table("ana", "bo", library=Library([pack]), **rules)
    if rules:
        table.do("ana", Pick(number=1))
    seat = Seat(table, "ana", size)
    assert "o read in full" in seat.text
    read = "".join(seat.press(key).text for key in ("o", *["down"] * 60))
    assert all(f"end{each}" in read for each in ("Head", "Ask", *"ABCD"))


@pytest.mark.parametrize("scene", SCENES)
def test_every_screen_keeps_its_columns_straight_at_any_size_and_in_ascii(scene):
    seat, chance = seat_at(scene), Random(scene)
    sizes = [(chance.randint(40, 250), chance.randint(20, 80)) for _ in range(8)]
    for seat.size in [(1, 1), (39, 19), (40, 20), (71, 22), (72, 23), (110, 34), (250, 80), *sizes]:
        assert {cell_len(line) for line in seat.canvas.lines()} == {seat.size[0]}
    plain = seat_at(scene, glyphs="ascii", colours="none")
    sent = whole(plain.canvas, plain.picture.look)
    assert sent.isascii()
    assert "38;" not in sent


@pytest.mark.parametrize("steps", [50, pytest.param(400, marks=pytest.mark.soak)])
@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.slow
def test_random_keys_and_clicks_break_nothing_and_the_changes_add_up_to_the_screen(scene, steps):
    seat, chance = seat_at(scene, motion="full"), Random(scene)
    if getattr(seat.link, "name", "") is None:
        seat.link.send = lambda action: None  # the big screen has no seat to act from
    look, screen = Look("dark", "256", "unicode"), pyte.Screen(80, 24)
    stream, shown = pyte.Stream(screen), seat.canvas
    stream.feed(whole(shown, look))
    keys = [
        *"abcd1234efghimopstuwxyz? 花é",
        *["enter", "escape"] * 3,
        "up",
        "down",
        "left",
        "right",
        "tab",
        "backspace",
        "page_up",
        "end",
    ]
    for _ in range(steps):
        key = chance.choice(
            [
                chance.choice(keys),
                chance.choice(keys),
                Click(chance.randrange(80), chance.randrange(24)),
            ]
        )
        if key and "Leave?" not in seat.text:
            seat.type([key], gap=chance.choice([0.1, 1]))
        stream.feed(ansi.changes(shown, shown := seat.canvas, look))
    assert [
        "".join(screen.buffer[y][x].data for x in range(80)) for y in range(24)
    ] == shown.lines()
