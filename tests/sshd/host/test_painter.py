"""A host that is behind skips frames, in order of urgency, and says so."""

import asyncio
from functools import partial

import pytest

from sshd.host import painter
from sshd.host.painter import Painter
from tests.clients import eventually


class Studio:
    """A painter whose frames each take a set time on a made-up clock."""

    def __init__(self, cost=0.001):
        self.now, self.cost, self.painted = 0.0, cost, []
        self.painter = Painter(lambda: self.now)
        self._screens = {}

    def ask(self, name, cause, again=lambda: False):
        def paint():
            self.now += self.cost
            self.painted.append(name)
            if again():
                self.ask(name, cause)

        self.painter.soon(self._screens.setdefault(name, paint), cause)

    async def finish(self):
        count = None
        while count != (count := len(self.painted)):  # noqa: ASYNC110
            await asyncio.sleep(0)
        return self.painted


async def test_a_key_is_answered_first_and_animation_is_drawn_last():
    studio = Studio()
    for name, cause in (("die", "time"), ("bo", "news"), ("cy", "news"), ("ana", "key")):
        studio.ask(name, cause)
    assert await studio.finish() == ["ana", "bo", "cy", "die"]


async def test_a_screen_waits_once_and_for_its_most_urgent_cause():
    studio = Studio()
    studio.ask("bo", "news")
    for cause in ("time", "news", "key", "news", "time"):
        studio.ask("ana", cause)
    assert await studio.finish() == ["ana", "bo"]


async def test_a_key_that_arrives_meanwhile_goes_ahead_of_a_crowd():
    studio = Studio()
    for number in range(200):
        studio.ask(number, "news")
    asyncio.get_running_loop().call_soon(studio.ask, "ana", "key")
    assert (await studio.finish()).index("ana") <= painter.TURN_SECONDS / studio.cost + 1


async def test_endless_keys_hold_no_screen_up_for_more_than_its_patience():
    studio = Studio(cost=0.01)
    studio.ask("reveal", "time")
    studio.ask("ana", "key", again=lambda: studio.now < 3)
    waited = (await studio.finish()).index("reveal") * studio.cost
    assert waited == pytest.approx(painter.PATIENCE["time"], abs=0.02)


@pytest.mark.parametrize(("screens", "seconds", "lines"), [(5, 60, 0), (30, 3, 0), (30, 60, 1)])
async def test_the_log_says_once_that_the_machine_is_too_slow(caplog, screens, seconds, lines):
    studio = Studio(cost=0.01)
    for number in range(screens):
        studio.ask(number, "news", again=lambda: studio.now < seconds)
    await studio.finish()
    assert caplog.messages == [painter.TOO_SLOW] * lines
    assert studio.now <= seconds + screens * studio.cost  # one frame each, and it has caught up


async def test_a_key_is_answered_at_once_and_other_frames_are_sent_together():
    steps, artist = [], Painter(lambda: 0.0)

    def paint(name):
        steps.append(f"draw {name}")
        return lambda: steps.append(f"send {name}")

    for name, cause in (("bo", "news"), ("cy", "news"), ("ana", "key")):
        artist.soon(partial(paint, name), cause)
    await eventually(lambda: len(steps) == 6)
    assert steps == ["draw ana", "send ana", "draw bo", "draw cy", "send bo", "send cy"]


async def test_keys_are_taken_to_be_late_for_a_while_after_the_loop_was_slow():
    studio = Studio()
    studio.now = 100.0
    studio.ask("ana", "key")
    studio.now += 0.3  # with other people's input
    await studio.finish()
    studio.ask("ana", "key")
    await studio.finish()
    assert studio.painter.lag() == pytest.approx(0.6, abs=0.01)
    studio.now += 3
    assert studio.painter.lag() == 0


async def test_a_bug_in_one_frame_stops_no_other(caplog):
    studio = Studio()
    studio.painter.soon(lambda: 1 / 0, "key")
    studio.painter.soon(lambda: lambda: 1 / 0, "key")
    studio.ask("bo", "news")
    assert await studio.finish() == ["bo"]
    assert caplog.text.count("Bug in a frame") == 2


async def test_screens_that_are_kept_waiting_miss_no_move_and_show_the_newest(party, monkeypatch):
    ana, bo = await party.room("trip", "ana", "bo", size=(80, 24))
    cy = await party.browser("cy", f"/{party.code}")
    await cy.room_code()
    soon, held = Painter._ask_for_turn, []  # noqa: SLF001
    monkeypatch.setattr(Painter, "_ask_for_turn", lambda self: held.append(self))
    dee = await party.guest("dee", f"join {party.code}")
    for line in range(3):
        await dee.do(f"say line {line}")
    bo.press("tab", *"mine", "enter")
    await eventually(lambda: party.rooms[party.code].chat[-1].text == "mine")
    assert "line 0" not in ana.text + cy.words
    monkeypatch.setattr(Painter, "_ask_for_turn", soon)
    soon(held[0])
    await ana.sees("bo: mine")
    said = [line.text for line in party.rooms[party.code].chat if line.kind == "said"]
    assert said == ["line 0", "line 1", "line 2", "mine"]
    await eventually(lambda: "line 2" in "".join(cy.frames))
