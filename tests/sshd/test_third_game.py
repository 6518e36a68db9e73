"""A third game needs nothing but a line in each registry."""

import pytest

from engine.rooms._rules import games as rules
from tests.coins.game import RULES, SCREENS
from tests.tui.scenes import hall
from tests.tui.seats import Seat
from tui import games as screens


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(rules.GAMES, "coins", RULES)
    monkeypatch.setitem(screens.GAMES, "coins", SCREENS)


@pytest.mark.parametrize("size", [(40, 20), (80, 24), (160, 48)], ids=str)
def test_it_is_listed_with_its_rules(size):
    seat = Seat(None, None, size, hall())
    assert all(title in seat.text for title in ("New Head Trip", "New Odd Coin Out", "KQZT"))
    assert "The fewer win" in seat.press("?", "end").text


async def test_it_is_switched_to_played_on_a_screen_and_in_line_mode_and_saved(party):
    (ana,) = await party.room("trip", "ana", size=(80, 24))
    bo = await party.guest("bo", f"join {party.code}")
    ana.press("g")
    await ana.sees("2 Odd Coin Out")
    ana.press("2")
    await ana.sees("Be in the minority")
    ana.press("b", "enter")
    await ana.sees("Heads or tails")
    ana.press("1")
    await bo.sees("Type: vote SIDE")
    await bo.do("vote tails")
    for guest in (ana, bo):
        await guest.sees("The odd one out: bo")
    await party.stop()
    await party.start()
    view = await (await party.guest("bo")).do()
    assert view["play"] == {"game": "coins", "moves": [], "winners": [view["you"]]}


async def test_line_mode_starts_it_and_switches_round_all_three(party):
    ana = await party.guest("ana", "new coins")
    games = [(await ana.do(line))["game"] for line in ("", "switch", "switch", "switch hackers")]
    assert games == ["coins", "trip", "hackers", "hackers"]
    assert (await ana.do("switch"))["game"] == "coins"
