"""What keeps a crowd cheap must change nothing that anyone sees."""

import gc
import json
import weakref

import pytest

from engine.model import Frozen
from engine.rooms.hosting import Room
from sshd.host import collector, limits, room_list
from sshd.host.store import open_store
from sshd.host.store.writing import write_room
from tests.clients import eventually
from tests.engine.random_play import Monkeys, outcome, started_table


async def test_the_room_list_is_repainted_only_for_rooms_on_show(party, monkeypatch):
    monkeypatch.setattr(room_list, "GATHER_SECONDS", 0)
    leaders = [(await party.room("trip", f"lead{n}"))[0] for n in range(6)]
    ana = await party.guest("ana", size=(40, 20))
    await ana.sees("more")
    (visit,) = party.server.host._watchers[None]  # noqa: SLF001
    assert visit.shows(set(list(party.rooms)[:1]))
    assert not visit.shows({party.code})
    await leaders[-1].do("bot")
    await leaders[0].do("bot")
    await ana.sees("lead0, Beep")
    ana.press("up", "up", "up")
    await ana.sees("lead5, Beep")


async def test_adding_and_removing_computer_players_is_rate_limited(party, monkeypatch):
    monkeypatch.setattr(limits, "ORDERS", limits.Rate(3, 0.001))
    (ana,) = await party.room("trip", "ana")
    await ana.do("bot\nkick Beep\nbot\nkick Beep")
    assert ana.reply.count("Slow down") == 1


async def test_a_vote_does_not_save_the_past_rounds_again(party):
    ana, bo = await party.room("trip", "ana", "bo")
    await ana.do("first\nstart\nanswer A")
    statements = []
    party.server.host._store.database.set_trace_callback(statements.append)  # noqa: SLF001
    await bo.do("vote B")
    assert not any("histories" in each for each in statements)
    await ana.sees("Reveal your answer")
    await ana.do("reveal")
    await eventually(lambda: any("histories" in each for each in statements))


@pytest.mark.parametrize("game", ["trip", "hackers"])
def test_a_room_saved_a_field_at_a_time_is_the_whole_room(tmp_path, game):
    apart = {"play": {"history"}, "evening": True}
    table, monkeys, saved = started_table(game, 1), Monkeys(1), None
    with open_store(tmp_path) as (store, _):
        for _ in range(150):
            outcome(monkeys.event(table)[1], table)
            with store.database:
                saved = write_room(store.database, table.room, saved)
            (state,) = store.database.execute("SELECT state FROM rooms").fetchone()
            assert json.loads(state) == json.loads(table.room.model_dump_json(exclude=apart))


def test_no_model_needs_the_attribute_hook_that_a_host_drops():
    models = [Frozen]
    for model in models:
        models += model.__subclasses__()
        assert not model.__private_attributes__, model
        assert model.model_config["extra"] != "allow", model
    assert Room in models


def test_a_frozen_guest_is_collected_once_enough_have_left(monkeypatch):
    class Screen:
        def __init__(self):
            self.cycle = self

    monkeypatch.setattr(collector, "DEPARTURES", 1)
    tender, screen = collector.Collector(), Screen()
    alive, thresholds = weakref.ref(screen), gc.get_threshold()
    try:
        tender.arrived()
        tender.start()
        del screen
        tender.left()
        assert alive() is None
    finally:
        gc.unfreeze()
        gc.set_threshold(*thresholds)
