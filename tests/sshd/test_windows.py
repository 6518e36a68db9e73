"""The command on Python for Windows under Wine, with guests on this side of it.

WINDOWS_PYTHON names a program that runs that Python, with the dependencies installed.
"""

import asyncio
import json
import os
import re
import signal
import socket

import pytest

from tests.clients import Client, Program, eventually, run_to_end
from tests.hosts import flags
from tests.phones import Phone, chromium
from tests.sshd.web.chromium.test_party import Table

PYTHON = os.environ.get("WINDOWS_PYTHON", "")
HEADGAMES = (PYTHON, "-m", "sshd")

pytestmark = [pytest.mark.soak, pytest.mark.skipif(not PYTHON, reason="needs WINDOWS_PYTHON")]

# Wine has no window to close. Windows does it by running CtrlRoutine in a new thread.
CLOSING = """
import ctypes, os, threading, sshd.cli.main
def close():
    while not os.path.exists(os.environ["CLOSE"]):
        threading.Event().wait(0.02)
    ctypes.WinDLL("kernelbase").CtrlRoutine(2)
    os._exit(1)
threading.Thread(target=close, daemon=True).start()
sshd.cli.main.main()
"""

# Wine's console doesn't obey escape codes, so a copy of what it is sent goes to an emulator.
COPYING_OUTPUT = """
import os, sshd.cli.main, sshd.host.system as system
copy, write = open(os.environ["COPY"], "ab", buffering=0), system.write_output
system.write_output = lambda data: (write(data), copy.write(data))
sshd.cli.main.main()
"""


async def test_ssh_clients_and_a_browser_finish_a_game_on_a_host_that_is_killed(host):
    async with chromium() as browser:
        await host.start("--seed", "3", command=HEADGAMES)
        ana = await Phone.open(browser, host.url, "ana")
        await ana.tap("New Head Trip")
        code = await ana.room_code()
        bo = await Phone.open(browser, f"{host.url}/{code}", "bo")
        await bo.room_code()
        cy = await host.openssh("cy", code)
        await cy.room_code()
        cy.press("s", "2", "esc", "t", "héllo", "enter")  # reduced motion
        dee = await host.guest("dee", f"join {code}")
        await dee.sees("cy says: héllo")
        await ana.tap("Options", "Starting chips", "2", "First Tripper", "Ana", "Back", "Start")
        await dee.sees("The game begins")
        table = Table(ana, bo, cy, dee)
        await table.trip_round(await table.phase("answering"))
        before = await table.phase("answering")

        status, said = await run_to_end(*HEADGAMES, *flags(host.folder))
        assert status == 1
        assert "Another host is using" in said

        await host.kill()
        await cy.ended()
        ports = ("--port", str(host.port), "--web-port", host.url.rpartition(":")[2])
        await host.start(*ports, command=HEADGAMES)
        for phone in (ana, bo):
            await phone.comes_back_after("reload")
        cy, dee = await host.openssh("cy"), await host.guest("dee")
        await cy.room_code()
        table = Table(ana, bo, cy, dee)
        assert (await table.phase("answering"))["deal"] == before["deal"]
        while (phase := await table.phase("answering", "over"))["kind"] != "over":
            await table.trip_round(phase)
        for guest in (ana, bo, dee):
            await guest.sees("The Heads win")
        await cy.sees("0 of 7")
        assert ana.errors == bo.errors == []
    assert "█" in host.log  # the QR code, which the ANSI code page lacks


async def test_ctrl_c_says_goodbye(host):
    await host.start(command=HEADGAMES)
    (ana,) = await host.room("trip", "ana")
    host.process.send_signal(signal.SIGINT)  # which Wine turns into CTRL_C_EVENT
    await ana.sees("Games are saved")
    assert await host.process.wait() == 0


async def test_closing_the_window_says_goodbye(host):
    signal_file = host.folder / "close"
    await host.start(command=(PYTHON, "-c", CLOSING), env=os.environ | {"CLOSE": str(signal_file)})
    (ana,) = await host.room("trip", "ana")
    signal_file.touch()
    await ana.sees("Games are saved")
    assert await host.process.wait() == 0


async def test_more_sockets_than_select_takes(host):
    await host.start("--max-connections", "700", "--max-per-address", "700", command=HEADGAMES)
    crowd = [await asyncio.open_connection("127.0.0.1", host.port) for _ in range(600)]
    for reader, _ in crowd:
        assert b"HeadGames" in await reader.readline()
    (ana,) = await host.room("trip", "ana")
    assert (await ana.do("bot"))["code"] == host.code
    for _, writer in crowd:
        writer.close()


async def test_play_from_a_pipe_and_back_to_its_room(tmp_path):
    moves = "say żółw\nset first-team Red\nstart\nwrite\nclues seldom hardly perhaps\n"
    line = (*HEADGAMES, "play", *flags(tmp_path))
    status, said = await run_to_end(*line, "hackers", stdin=moves.encode())
    assert status == 0
    assert "Red has locked" in said
    assert "żółw" in said
    _, again = await run_to_end(*line)
    assert re.search(r"Room [A-Z]{4}", said)[0] in again


async def test_play_in_a_console_draws_the_game_and_takes_single_keys(tmp_path):
    copy = tmp_path / "screen"
    copy.touch()
    screen = Client("me", (80, 24))

    async def shows(text):
        def look():
            screen.received = copy.read_bytes()
            return text in screen.words

        await eventually(look, lambda: screen.text)

    line = [PYTHON, "-c", COPYING_OUTPUT, "play", "hackers", *flags(tmp_path)]
    me = await Program.run("me", line, LANG="C.UTF-8", COPY=str(copy))
    try:
        await shows("Players 4 of 13")
        me.press("t", "żółw", "enter")
        await shows(": żółw")
        me.press("enter")
        await shows("has the hat")
        me.press("ctrl+c")  # which Wine makes a signal, even in raw mode
        assert await me.ended() == 0
        await shows("Games are saved")
    finally:
        me.vanish()
    assert "Bug in" not in (tmp_path / "data" / "headgames.log").read_text()


async def test_card_files_in_a_variable_and_their_letters_in_a_pipe(tmp_path):
    for name, head in (("one", "Żółw"), ("two", "Дед Мороз")):
        (tmp_path / f"{name}.txt").write_text(head)
    env = os.environ | {"HEADGAMES_HEADS": f"Z:{tmp_path}/one.txt;Z:{tmp_path}/two.txt"}
    _, said = await run_to_end(*HEADGAMES, "cards", "--json", env=env)
    assert json.loads(said[said.index("{") :])["heads"] == ["Żółw", "Дед Мороз"]
    assert "Дед Мороз" in said[: said.index("{")]


async def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, said = await run_to_end(*HEADGAMES, *flags(tmp_path, port))
    assert status == 1
    assert f"Port {port} is already in use" in said
