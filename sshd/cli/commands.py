"""What `headgames serve` and `headgames play` do."""

import asyncio
import getpass
import os
import sys

from engine.link import HallView, New
from engine.play import GameName
from engine.rooms._rules.games import GAMES
from engine.rooms.actions import AddBot
from sshd.cli.server import hosting, settle_in
from sshd.cli.welcome import welcome
from sshd.host import addresses, unix
from sshd.host.config import CannotHost, Config
from sshd.host.identity import Identity
from sshd.host.log import log, logging_to
from sshd.host.visit import Visit
from sshd.terminal.connection import serve_terminal
from sshd.terminal.local import LocalTerminal

COMPUTER_FRIENDS = 3
LOG_FILE = "headgames.log"


async def serve(config: Config) -> None:
    stop = asyncio.Event()
    unix.on_stop(stop.set)
    with logging_to(sys.stdout):
        async with hosting(config) as server:
            print(welcome(server, config), flush=True)
            await settle_in(server.host)
            await stop.wait()
            log.info("Stopping")


async def play(config: Config, game: GameName | None) -> None:
    """With no game named, go back to one left unfinished, or else open the first."""

    def fill_table(visit: Visit) -> None:
        if isinstance(view := visit.view(), HallView) and view.question is None:
            visit.send(New(game=next(iter(GAMES))))
        if not isinstance(view := visit.view(), HallView) and len(view.members) == 1:
            for _ in range(COMPUTER_FRIENDS):
                visit.send(AddBot())

    try:
        config.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor = os.open(config.data / LOG_FILE, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
    except OSError as error:
        raise CannotHost(f"Can't write the log in {config.data}: {error.strerror}.") from None
    with os.fdopen(descriptor, "a", encoding="utf-8") as log_file, logging_to(log_file):
        async with hosting(config) as server:
            directions = server.host.directions
            directions.invites = not addresses.is_loopback(directions.ssh[0][0])
            settling = asyncio.create_task(settle_in(server.host))
            terminal = LocalTerminal()
            unix.on_stop(lambda: terminal.close(server.host.close()))
            with terminal.taken_over():
                await serve_terminal(
                    terminal,
                    server.host,
                    Identity(_login(), "this terminal", key="local"),
                    command=f"new {game}" if game else "",
                    reached_at="127.0.0.1",
                    prepare=fill_table,
                )
            await settling


def _login() -> str:
    try:
        return getpass.getuser()[:16]
    except (KeyError, OSError):
        return "host"
