"""Many Textual apps in one process: nothing shared, nothing left behind, nothing on the host."""

import asyncio
import gc
import io
import os
import re
import sys
import unicodedata
import webbrowser

import pytest
from textual._context import active_app
from textual._styles_cache import StylesCache

from sshd.terminal.driver import ENTER, LEAVE
from sshd.terminal.textual_private import GuestApp
from tests.clients import eventually
from tests.sshd import playing
from tests.sshd.terminal.wired import wired
from tests.tui.scenes import hall
from tui.terminal.reader import ReaderScreen
from tui.terminal.stage import Stage

SCREEN = {"size": (80, 24)}


def apps():
    gc.collect()
    return [each for each in gc.get_objects() if type(each) is GuestApp]


def colour_kinds(guest):
    codes = ";".join(re.findall(r"\x1b\[([\d;]*)m", guest.received.decode())) + ";"
    kinds = {"true": r"[34]8;2;\d+;\d+;\d+;", "256": r"[34]8;5;\d+;", "16": r"\b(3|4|9|10)[0-7];"}
    found = set()
    for kind, pattern in kinds.items():
        codes, count = re.subn(pattern, "", codes)
        found |= {kind} if count else set()
    return found


async def test_a_second_key_login_works_and_the_loop_keeps_its_task_factory(party):
    for name in ("ana", "bo"):
        await (await party.guest(name, **SCREEN)).sees(f"you: {name}")
    assert asyncio.get_running_loop().get_task_factory() is None


async def test_each_guest_gets_their_own_terminals_colours_whatever_the_hosts_are(
    party, monkeypatch
):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("TERM", "dumb")
    (first,) = await party.room("trip", "ana", env={"COLORTERM": "truecolor"}, **SCREEN)
    join = f"join {party.code}"
    guests = {
        "256": await party.guest("bo", join, **SCREEN),
        "16": await party.guest("cy", join, term="xterm", **SCREEN),
        "none": await party.guest("dee", join, env={"NO_COLOR": "1"}, **SCREEN),
        "true": first,
    }
    vt100 = await party.guest("eli", join, term="vt100", **SCREEN)
    for kind, guest in guests.items():
        await guest.sees("eli joins")
        guest.press("m")
        await guest.sees("change your name")
        assert colour_kinds(guest) == {kind} - {"none"}
    await vt100.sees("eli joins")
    vt100.press("m")
    await vt100.sees("change your name")
    assert vt100.received.isascii()


async def test_stdout_and_stderr_stay_the_hosts(party):
    streams = sys.stdout, sys.stderr
    await (await party.guest("ana", **SCREEN)).sees("Pick a game")
    assert (sys.stdout, sys.stderr) == streams


async def test_one_guests_change_is_painted_by_each_guests_own_app(party, monkeypatch):
    painters = set()
    paint = GuestApp.paint_if_stale

    def paint_if_stale(app):
        painters.add((app, active_app.get()))
        return paint(app)

    monkeypatch.setattr(GuestApp, "paint_if_stale", paint_if_stale)
    ana, bo = await party.room("trip", "ana", "bo", **SCREEN)
    ana.press("b")
    await bo.sees("Beep")
    assert len(painters) == 2
    assert all(app is active for app, active in painters)


async def test_no_app_is_left_alive_after_many_connections(party):
    (stayer,) = await party.room("trip", "stayer")
    for batch in range(4):
        names = [f"g{batch}-{n}" for n in range(10)]
        join = f"join {party.code}"
        guests = await asyncio.gather(
            *(party.guest(n, join, key=None, size=(40, 20)) for n in names)
        )
        for guest in guests:
            await eventually(lambda guest=guest: b"menu" in guest.received)
            guest.press("t", "half a line", "esc", "?")
        for guest in guests[:5]:
            guest.press("ctrl+c", "y")
            await guest.ended()
        for guest in guests[5:]:
            guest.vanish()
        await stayer.do("\n".join(f"kick {name}" for name in names))
    await eventually(lambda: party.log.count("disconnected") == 40)
    await eventually(lambda: not apps(), lambda: f"Still alive: {len(apps())}")


async def test_what_a_closed_dialog_drew_is_not_kept():
    async with wired(hall()) as guest:
        counts = []
        for _ in range(2):
            await guest.send(b"?")
            await guest.send(b"q")
            gc.collect()
            counts.append(sum(type(each) is StylesCache for each in gc.get_objects()))
    assert counts[1] <= counts[0]


async def test_no_key_link_or_download_does_anything_on_the_host(party, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    ana = await party.guest("ana", **SCREEN)
    await ana.sees("Pick a game")
    (app,) = [each for each in apps() if each.is_running]
    app.copy_to_clipboard("x")
    app.open_url("https://example.org")
    app.deliver_binary(io.BytesIO(b"x"), save_directory=party.folder, save_filename="leak")
    ana.send(b"\x10\x11?")  # Textual's keys for the command palette and for quitting
    await ana.sees("How to play")
    assert [type(each) for each in app.screen_stack] == [Stage, ReaderScreen]
    assert b"\x1b]" not in ana.received
    assert not opened
    assert not (party.folder / "leak").exists()


async def test_textual_variables_on_the_host_log_no_keys(host):
    log = host.folder / "textual.log"
    await host.start(env=os.environ | {"TEXTUAL_LOG": str(log), "TEXTUAL_DEBUG": "1"})
    ana = await host.guest("ana", **SCREEN)
    ana.press("?")
    await ana.sees("How to play")
    assert not log.exists()


@pytest.mark.parametrize("keys", [("ctrl+c", "y"), ("ctrl+c", "ctrl+c"), ("q", "p")])
async def test_leaving_undoes_every_mode_that_was_set(party, keys):
    (ana,) = await party.room("trip", "ana", **SCREEN)
    ana.press(*keys)
    await eventually(lambda: LEAVE.encode() in ana.received)
    during, after = ana.received.split(LEAVE.encode())
    modes = r"\x1b\[\?(\d+)([hl])"
    assert re.findall(modes, during.decode()) == re.findall(modes, ENTER)
    assert {(n, "lh"[s == "l"]) for n, s in re.findall(modes, ENTER)} == set(
        re.findall(modes, LEAVE)
    )
    assert LEAVE.index("\x1b[2J") < LEAVE.index("?1049l")  # for a terminal with one screen
    assert b"\x1b" not in after
    assert b"\x1b]" not in during  # such as a new shape for the mouse pointer
    assert b"$p" not in during  # a query that macOS Terminal prints


async def test_resizing_openssh_redraws_and_a_tiny_window_offers_line_mode(party):
    ana = await party.openssh("ana", "new trip")
    await ana.room_code()
    ana.resize(120, 40)
    await eventually(lambda: "menu" in "".join(ana.text.splitlines()[39:]), lambda: ana.text)
    ana.resize(30, 10)
    await ana.sees("too small.*line mode")
    ana.press("l")
    await eventually(lambda: b"in line mode" in ana.received)
    ana.press("bot", "x", "\x7f", "enter")
    await eventually(lambda: b"Beep, a computer player" in ana.received)


async def test_half_a_clue_sends_nothing_to_the_guesser(party):
    guests = await party.room("hackers", "ana", "bo", "cy", "dee", **SCREEN)
    guests[0].press("enter")
    writer, guesser, _ = await playing.open_hackers_round(guests)
    await guesser.sees("How many clues")
    before = len(guesser.received)
    writer.press("hard")
    await eventually(lambda: "hard" in str(party.rooms[party.code].play.phase.pads))
    guesser.press("j")  # whatever was sent before its answer has arrived by then
    await guesser.sees("j does nothing")
    assert guesser.received[before:].count(b"\x1b[0m") == 1  # which ends each update


async def test_a_screen_follows_its_terminal_down_as_well_as_up(party):
    (ana,) = await party.room("trip", "ana", **SCREEN)
    for columns, rows in ((79, 24), (79, 23), (120, 40), (40, 20), (300, 90), (80, 24)):
        ana.screen.reset()
        ana.resize(columns, rows)
        await eventually(lambda: "menu" in ana.text and "Room" in ana.text, lambda: ana.text)
        ana.press("down")


async def test_a_terminal_that_draws_our_symbols_wide_is_sent_none(party):
    (ana,) = await party.room("trip", "ana", **SCREEN)
    assert b"\x1b[6n" in ana.received
    ana.send(b"\x1b[2;3R")
    ana.press("t", "花 é", "enter")
    await ana.sees("ana: 花 e")
    assert not [char for char in ana.text if unicodedata.east_asian_width(char) == "A"]


async def test_line_mode_with_a_terminal_has_the_editing_keys(party):
    ana = await party.guest("ana", "plain new trip", **SCREEN)
    await ana.room_code()
    ana.send("wrong\x15say rit 花x oops\x17\x1bb\x1b[D\x1b[Dgh\x1b[F\x7f\x7f".encode())
    await eventually(lambda: "say right 花" in [row.strip() for row in ana.text.splitlines()])
    ana.send(b"\x1bOM")
    await ana.sees("ana says: right 花")
