"""`headgames play` when its port or its folder is taken."""

import contextlib
import os
import re
import socket

import pytest

from sshd.cli import commands, main, play_folder
from sshd.host import system
from sshd.host.config import CannotHost
from tests.clients import run_to_end
from tests.hosts import HEADGAMES


@pytest.mark.parametrize(
    ("words", "any_port"), [("play", True), ("play --port 2222", False), ("serve", False)]
)
def test_only_play_with_no_port_asked_for_takes_any(monkeypatch, words, any_port):
    asked = []
    monkeypatch.setattr(commands, words.split()[0], lambda config, *_: config)
    monkeypatch.setattr(main, "_run", asked.append)
    monkeypatch.setattr(main, "prepare_process", lambda: None)
    main.app(words.split(), standalone_mode=False)
    assert [(each.port, each.any_port) for each in asked] == [(2222, any_port)]


async def test_a_host_that_may_take_any_port_passes_over_a_busy_one(unstarted):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        party = await unstarted.start(port=port, any_port=True, web_port=0)
    assert party.port != port
    assert f"Port {port} is in use" in party.log
    await (await party.guest("ana", "new trip")).room_code()


def test_going_back_finds_the_folder_last_played_in(tmp_path):
    assert play_folder.choose(tmp_path, going_back=True) == tmp_path
    with system.exclusively(tmp_path / "lock"):
        spare = play_folder.choose(tmp_path, going_back=True)
    assert spare == tmp_path / "play-1"
    for order in ((tmp_path, spare), (spare, tmp_path)):
        for when, folder in enumerate(order, 1):
            play_folder.open_log(folder).close()
            os.utime(folder / play_folder.LOG_FILE, (when, when))
        assert play_folder.choose(tmp_path, going_back=True) == order[-1]
        assert play_folder.choose(tmp_path, going_back=False) == tmp_path


def test_with_every_folder_taken_the_cause_is_named(tmp_path):
    with contextlib.ExitStack() as stack:
        for _ in range(1 + play_folder.SPARE_FOLDERS):
            folder = play_folder.choose(tmp_path, going_back=False)
            folder.mkdir(exist_ok=True)
            stack.enter_context(system.exclusively(folder / "lock"))
        with pytest.raises(CannotHost, match="Too many games are using"):
            play_folder.choose(tmp_path, going_back=False)


@pytest.mark.soak
async def test_play_runs_beside_a_host_and_goes_back_to_its_room_afterwards(host):
    async def play(*words):
        places = ("--keys", host.folder / "keys", "--data", host.folder / "data")
        status, said = await run_to_end(*HEADGAMES, "play", *words, *places, stdin=b"start\n")
        assert status == 0, said
        return re.search(r"seat in room ([A-Z]{4})", said)[1]

    await host.start()
    (ana,) = await host.room("trip", "ana")
    code = await play("hackers")
    assert await play() == code
    assert (await ana.do())["code"] == host.code
    await host.kill()
    assert await play("--port", "0") == code
