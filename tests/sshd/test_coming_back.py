"""A seat outlives its connection, and goes only to its owner."""

import asyncio

import pytest

from sshd import limits
from tests.clients import eventually
from tests.sshd import playing


def role_and_phase(view):
    phase, you = view["play"]["phase"], view["you"]
    public = phase.get("round", phase)
    deal, turn = public.get("deal", {}), public.get("turn") or public.get("offer") or {}
    roles = {
        "tripper": you == deal.get("tripper"),
        "guesser": you == turn.get("guesser"),
        "writer": you in turn.get("writers", ()),
        "other": True,
    }
    return next(role for role, mine in roles.items() if mine), phase["kind"]


@pytest.mark.parametrize("key", [True, None], ids=["by key", "by rejoin code"])
@pytest.mark.parametrize(
    ("game", "roles", "phases"),
    [
        ("trip", ["tripper", "other"], ["answering", "voting", "reveal"]),
        ("hackers", ["writer", "guesser", "other"], ["choosing", "writing", "guessing", "reveal"]),
    ],
)
async def test_each_role_in_each_phase_drops_and_finds_everything_as_it_was(
    party, key, game, roles, phases
):
    guests = await party.room(game, "ana", "bo", "cy", "dee", key=key)
    await guests[0].do("start")
    wanted, met = {(role, phase) for role in roles for phase in phases}, set()
    async for _ in playing.steps(guests):
        for number, guest in enumerate(guests):
            await guest.do("clue 2 halfway")
            before = await guest.do()
            if role_and_phase(before) in met or before["play"]["phase"].get("still") is False:
                continue
            met.add(role_and_phase(before))
            command = None if key else f"rejoin {await guest.rejoin_code()}"
            guest.vanish()
            await eventually(lambda: len(party.rooms[party.code].people) == 3)
            guests[number] = await party.guest(guest.name, command, key=key)
            assert await guests[number].do() == before
        if met >= wanted:
            break
    assert met >= wanted


async def test_a_screen_comes_back_to_its_half_written_pad(party):
    guests = await party.room("hackers", "ana", "bo", "cy", "dee", size=(80, 24))
    guests[0].press("enter")
    writer, _, secret = await playing.open_hackers_round(guests)
    writer.press("seldom", "enter", "hard")
    await writer.sees("2 hard")
    writer.vanish()
    await eventually(lambda: len(party.rooms[party.code].people) == 3)
    back = await party.guest(writer.name, size=(80, 24))
    await back.sees(f"Secret Word: {secret}")
    back.press("ly")
    await back.sees("seldom.*2 hardly")


async def test_a_keyless_guest_gets_the_code_in_their_scrollback_and_types_it_to_return(party):
    ana, bo = await party.room("trip", "ana", "bo", key=None, size=(80, 24))
    code = await bo.rejoin_code()
    assert bo.received.index(code.encode()) < bo.received.index(b"\x1b[?1049h")
    bo.press("i")
    await bo.sees(code)
    bo.vanish()
    await ana.sees("bo away")
    back = await party.guest("anyone", key=None, size=(80, 24))
    await back.sees("Join a room")
    back.press("r", code.lower(), "enter")
    await back.sees("you: . bo")


async def test_a_name_alone_gets_no_seat_until_the_leader_says_so_between_rounds(party):
    guests = await party.room("hackers", "ana", "bo", "cy", "dee", key=None)
    ana, bo, _, dee = guests
    for command in ("set first-team Red", "start", "write"):
        await ana.do(command)
    old_code, seat = await dee.rejoin_code(), (await dee.do())["you"]
    dee.vanish()
    await ana.sees("dee is away")

    asker = await party.guest("dee", f"join {party.code}", key=None)
    assert (await asker.do())["question"]["may_ask"]
    assert (await asker.do("ask"))["play"]["phase"]["insider"] is None
    await ana.do("admit newcomer 1")
    assert "only between rounds" in ana.reply
    for guest in (ana, guests[2]):
        await guest.do(f"clues {' '.join(playing.CLUES)}")
    await bo.do("pass")
    assert "Secret Word" not in asker.text.split("The guess is in")[0]
    await ana.do("admit dee?")
    assert (await asker.do())["you"] == seat

    thief = await party.guest("dee", f"rejoin {old_code}", key=None)
    assert (await thief.do())["kind"] == "hall"


async def test_wrong_rejoin_codes_are_rate_limited_across_connections(party):
    (ana,) = await party.room("trip", "ana", key=None)
    for _ in range(int(limits.WRONG_GUESSES.burst)):
        await (await party.guest("eve", "rejoin AAAA-AAAA", key=None)).sees("No seat has that")
    eve = await party.guest("eve", f"rejoin {await ana.rejoin_code()}", key=None)
    await eve.sees("Too many wrong codes")


async def test_one_key_with_two_logins_is_two_people(party):
    ana, bo = await party.room("trip", "ana", "bo", key=party.key("laptop"))
    assert (await ana.do())["you"] != (await bo.do())["you"]


async def test_four_panes_with_one_login_are_asked_and_all_get_seats(party):
    (first,) = await party.room("hackers", "ana", size=(80, 24))
    for name in ("bo", "cy", "dee"):
        pane = await party.guest("ana", size=(80, 24))
        await pane.sees("Move here, or join as another player")
        pane.press("a")
        await pane.sees("Join a room")
        pane.press("enter")
        await pane.sees("Someone in the room is called ana")
        pane.press(name, "enter")
        await pane.sees(f"you: . {name}")
    await first.sees("Players 4 of 13")


async def test_moving_a_seat_to_a_new_terminal_takes_it_from_the_old(party):
    (old,) = await party.room("trip", "ana")
    new = await party.guest("ana")
    assert (await new.do("move"))["code"] == party.code
    await old.sees("moved to another terminal")
    assert (await old.do())["kind"] == "hall"


async def test_yourname_is_asked_for_a_name(party):
    guest = await party.guest("yourname", "new trip")
    view = await guest.do("Zoë B")
    assert [member["name"] for member in view["members"]] == ["Zoë B"]


async def test_a_silent_connection_is_noticed_by_keepalives(unstarted, monkeypatch):
    assert limits.KEEPALIVE_SECONDS * (limits.KEEPALIVES_MISSED + 1) < 30
    monkeypatch.setattr(limits, "KEEPALIVE_SECONDS", 0.3)
    party = await unstarted.start()
    ana, bo = await party.room("trip", "ana", "bo")
    bo.connection._transport.pause_reading()  # noqa: SLF001 (as if its Wi-Fi had gone)
    await ana.sees("bo is away")


@pytest.mark.parametrize("game", ["trip", "hackers"])
async def test_computers_stand_in_for_an_away_leader_and_the_game_finishes(party, game):
    ana, bo = await party.room(game, "ana", "bo")
    for command in ("bot", "bot", "set track 12", "start"):
        await ana.do(command)
    ana.vanish()
    await bo.sees("The leader is bo")
    await bo.do("standin ana")
    while (view := await bo.do())["play"]["phase"]["kind"] != "over":
        await bo.do(playing.next_command(view) or "")
        await asyncio.sleep(0)
    assert "refused" not in party.log
    back = await (await party.guest("ana")).do()
    assert back["leader"] == back["you"]
    assert not back["members"][0]["computer"]


async def returned(party, guest, name, command=None, **options):
    guest.vanish()
    await eventually(lambda: any(m.away for m in party.rooms[party.code].members.values()))
    back = await party.guest(name, command, **options)
    return back, await back.do()


async def test_a_rejoin_code_on_a_friends_laptop_leaves_the_seat_with_its_own_key(party):
    _, cy = await party.room("trip", "ana", "cy")
    await cy.do("code")
    borrowed, view = await returned(party, cy, "dee", f"rejoin {await cy.rejoin_code()}")
    assert view["you"] == "s2"
    assert (await returned(party, borrowed, "dee"))[1]["kind"] == "hall"
    assert (await (await party.guest("cy")).do())["you"] == "s2"


async def test_a_rejoin_code_works_however_often_it_is_used(party):
    _, bo = await party.room("trip", "ana", "bo", key=None)
    bo, _ = await returned(party, bo, "bo", f"rejoin {await bo.rejoin_code()}", key=None)
    second = f"rejoin {await bo.rejoin_code()}"
    for _ in range(8):
        bo, view = await returned(party, bo, "bo", second, key=None)
        assert view["you"] == "s2"


async def test_a_seat_can_be_asked_for_again_and_in_a_locked_room(party):
    ana, bo = await party.room("trip", "ana", "bo", key=None)
    await ana.do("set locked on")
    asker, _ = await returned(party, bo, "bo", f"join {party.code}", key=None)
    await asker.do("name eve")
    assert "is locked" in asker.reply
    await asker.do(f"name bo\njoin {party.code}\nask")
    asker.vanish()
    await eventually(lambda: len(party.rooms[party.code].members) == 2)
    asker = await party.guest("bo", f"join {party.code}", key=None)
    await asker.do("ask")
    await ana.do("admit bo?")
    assert (await asker.do("rooms"))["you"] == "s2"
    assert f"Room {party.code}: Head Trip, in the lobby, locked" in asker.reply


async def test_backing_out_of_being_another_player_keeps_the_right_to_the_seat(party):
    (first,) = await party.room("trip", "ana")
    second = await party.guest("ana")
    await second.do(f"join {party.code}\ncancel")
    assert (await second.do(f"join {party.code}"))["question"]["kind"] == "seat"
    assert (await first.do())["kind"] == "room"
