"""A seat outlives its connection, and goes only to its owner."""

import asyncio
import re

import pytest

from sshd.host import limits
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


@pytest.mark.parametrize("way", ["by key", "by rejoin code", "by asking"])
@pytest.mark.parametrize(
    ("game", "roles", "phases"),
    [
        ("trip", ["tripper", "other"], ["answering", "voting", "reveal"]),
        ("hackers", ["writer", "guesser", "other"], ["choosing", "writing", "guessing", "reveal"]),
    ],
)
async def test_each_role_in_each_phase_drops_and_finds_everything_as_it_was(
    party, way, game, roles, phases
):
    key = True if way == "by key" else None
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
            command = {"by key": None, "by asking": f"join {party.code}"}.get(way, "rejoin")
            if command == "rejoin":
                command += f" {await guest.rejoin_code()}"
            guest.vanish()
            await eventually(lambda: len(party.rooms[party.code].people) == 3)
            guests[number] = await party.guest(guest.name, command, key=key)
            if way == "by asking":
                await guests[number].do("ask")
                leader = guests[1 if number == 0 else 0]
                await leader.do(f"admit {guest.name}")
                assert "from the same address. Let them in?" in leader.text
                before["chat"] = (await leader.do())["chat"]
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
    await bo.sees(code)
    bo.vanish()
    await ana.sees("bo away")
    back = await party.guest("anyone", key=None, size=(80, 24))
    await back.sees("Join a room")
    back.press("r", code.lower(), "enter")
    await back.sees("you: . bo")


async def test_a_keyless_guest_is_let_back_to_their_pad_with_one_key_of_the_leaders(party):
    guests = await party.room("hackers", "ana", "bo", "cy", "dee", key=None, size=(80, 24))
    ana, *_, dee = guests
    await dee.sees(f"your rejoin code is {(old_code := await dee.rejoin_code())}")
    ana.press("down", "down", "right", "enter")  # Red goes first
    _, _, secret = await playing.open_hackers_round(guests)
    dee.vanish()
    await ana.sees("dee away")

    back = await party.guest("yourname", party.code.lower(), key=None, size=(80, 24))
    await back.sees("What shall we call you")
    back.press("dee", "enter")
    await back.sees("Is that you")
    back.press("enter")
    await back.sees("Waiting for ana to let you in as dee")
    await ana.sees(r"Someone says that they are dee, from the same address.*\^y let them in")
    assert secret.encode() not in back.received
    ana.send(b"\x19")
    await back.sees(f"you: . dee.*Secret Word: {secret}")
    assert not any(re.search(r"dee\?|newcomer", guest.words) for guest in guests)

    thief = await party.guest("dee", f"rejoin {old_code}", key=None)
    assert (await thief.do())["kind"] == "hall"


async def test_after_a_restart_the_first_back_needs_only_a_name_and_lets_the_others_in(party):
    ana, _ = await party.room("trip", "ana", "bo", key=None)
    before = await ana.do("start")
    await party.stop()
    await party.start()
    bo = await party.guest("bo", party.code, key=None)
    assert (await bo.do())["you"] == "s2"
    ana = await party.guest("ana", party.code, key=None)
    await ana.do("ask")
    await bo.do("admit")
    after = await ana.do()
    assert (after["leader"], after["you"], after["play"]) == ("s1", "s1", before["play"])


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
    await old.sees("moved to another screen")
    assert (await old.do())["kind"] == "hall"


@pytest.mark.parametrize("login", ["yourname", ""])
async def test_a_login_that_is_no_name_is_asked_for_one(party, login):
    guest = await party.guest(login, "new trip")
    view = await guest.do("Zoë B")
    assert [member["name"] for member in view["members"]] == ["Zoë B"]


async def test_a_silent_connection_is_noticed_by_keepalives(unstarted, monkeypatch):
    assert limits.KEEPALIVE_SECONDS * (limits.KEEPALIVES_MISSED + 1) < 30
    monkeypatch.setattr(limits, "KEEPALIVE_SECONDS", 0.3)
    party = await unstarted.start()
    ana, bo = await party.room("trip", "ana", "bo")
    bo.connection._transport.pause_reading()  # noqa: SLF001 (as if its Wi-Fi had gone)
    await ana.sees("bo is away")


async def test_input_puts_a_keepalive_off_only_once_some_of_the_wait_has_gone(party):
    ana = await party.guest("ana", "new trip")
    (connection,) = party.server.ssh.logins.connections
    loop, wait = asyncio.get_running_loop(), limits.KEEPALIVE_SECONDS
    for left, is_kept in ((10 * wait, True), (wait / 2, False)):
        connection._keepalive_timer = timer = loop.call_later(left, print)  # noqa: SLF001
        await ana.do("who")
        assert timer.cancelled() != is_kept
        timer.cancel()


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


async def test_a_seat_that_moves_to_a_new_key_is_no_longer_the_old_ones(party):
    _, cy = await party.room("trip", "ana", "cy")
    await cy.do("code")
    moved, view = await returned(party, cy, "dee", f"rejoin {await cy.rejoin_code()}")
    assert view["you"] == "s2"
    assert (await returned(party, moved, "cy"))[1]["kind"] == "hall"
    assert (await (await party.guest("dee")).do())["you"] == "s2"


async def test_a_rejoin_code_typed_with_no_key_leaves_the_seat_its_key(party):
    _, cy = await party.room("trip", "ana", "cy")
    await cy.do("code")
    keyless, view = await returned(party, cy, "cy", f"rejoin {await cy.rejoin_code()}", key=None)
    assert view["you"] == "s2"
    assert (await returned(party, keyless, "cy"))[1]["you"] == "s2"


async def test_a_rejoin_code_works_however_often_it_is_used(party):
    _, bo = await party.room("trip", "ana", "bo", key=None)
    bo, _ = await returned(party, bo, "bo", f"rejoin {await bo.rejoin_code()}", key=None)
    second = f"rejoin {await bo.rejoin_code()}"
    for _ in range(8):
        bo, view = await returned(party, bo, "bo", second, key=None)
        assert view["you"] == "s2"


async def test_a_locked_room_shows_an_asker_nothing_and_lets_them_do_nothing_but_wait(party):
    ana, bo = await party.room("trip", "ana", "bo", key=None)
    await ana.do("set locked on\nsay our little secret")
    eve, _ = await returned(party, bo, "eve", key=None)
    await eve.do(f"join {party.code}")
    assert "is locked" in eve.reply
    for command in ("name bo", f"join {party.code}", "ask", "sit", "name eve", "say hi"):
        assert (await eve.do(command))["kind"] == "hall"
    await ana.do("refuse bo")
    await eve.sees("You weren't given the seat of bo")
    await eve.do(f"join {party.code}\nask\ncancel")
    assert [member["name"] for member in (await ana.do())["members"]] == ["ana", "bo"]
    assert "little secret" not in eve.text


async def test_a_seat_can_be_asked_for_again_and_in_a_locked_room(party):
    ana, bo = await party.room("trip", "ana", "bo", key=None)
    await ana.do("set locked on")
    asker, _ = await returned(party, bo, "bo", f"join {party.code}", key=None)
    await asker.do("ask")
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
