"""Whatever the machine's clocks do, no player loses time or has to wait for it."""

import time
from types import SimpleNamespace

import pytest

from sshd.host import clock
from tests.sshd import playing


@pytest.fixture
def machine(monkeypatch):
    """How far the wall clock and the monotonic clock have jumped."""
    jumped = SimpleNamespace(wall=0, monotonic=0)
    clocks = SimpleNamespace(
        time=lambda: time.time() + jumped.wall,
        monotonic=lambda: time.monotonic() + jumped.monotonic,
    )
    monkeypatch.setattr(clock, "time", clocks)
    return jumped


@pytest.mark.parametrize("restart", [False, True])
async def test_setting_the_clock_back_blocks_no_reveal(machine, party, restart):
    ana, bo = await party.room("trip", "ana", "bo")
    await ana.do("first\nstart\nanswer a")
    bo.send(b"vote a\n")
    await ana.sees("bo votes A")
    machine.wall -= 3600
    if restart:
        await party.stop()
        await party.start()
        ana = await party.guest("ana")
    await playing.whoever([ana], "Reveal your answer")


@pytest.mark.parametrize("monotonic", [0, 600], ids=["stops in sleep", "runs on in sleep"])
async def test_a_host_that_slept_wakes_with_the_time_that_was_left(machine, party, monotonic):
    ana, _ = await party.room("trip", "ana", "bo")
    before = await ana.do("set timer relaxed\nstart")
    machine.wall, machine.monotonic = 600, monotonic
    party.server.host.rooms.expire(party.code, party.server.host.now())
    assert await ana.do() == before
