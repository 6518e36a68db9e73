"""Starting the host, and stopping it."""

import asyncio
import contextlib
import errno
import gc
import os
import socket
from collections.abc import AsyncIterator
from typing import Any

import asyncssh

from engine import words
from engine.cards.builtin import builtin_packs
from engine.cards.files import BadCards, read_packs
from engine.cards.library import Library
from sshd.host import addresses, limits, unix
from sshd.host.admission import Admission
from sshd.host.config import CannotHost, Config
from sshd.host.host import Host
from sshd.host.identity import Identity
from sshd.host.log import log, log_bug
from sshd.host.store import open_store
from sshd.ssh.auth import GuestConnection, SSHDoor
from sshd.ssh.channel import Channel
from sshd.ssh.host_key import host_key
from sshd.terminal.connection import serve_terminal

GOODBYE_SECONDS = 0.6

# AES-GCM costs a fraction of asyncssh's ChaCha20, which OpenSSH would otherwise choose.
CIPHERS = (
    "aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes192-ctr", "aes256-ctr",
)  # fmt: skip
# Dropbear guesses this exchange and starts on it. If the host's first choice is another, Dropbear
# starts again while asyncssh goes on with the guess. Other clients get their own first choice.
KEY_EXCHANGES = "^curve25519-sha256"


class Server:
    """A host that is listening."""

    def __init__(self, config: Config, host: Host, key: asyncssh.SSHKey) -> None:
        self.host = host
        self.admission = Admission(config)
        self.door = SSHDoor(config, self.admission, self._welcome)
        self.fingerprint = key.get_fingerprint()
        self.addresses: list[tuple[str, int]] = []
        self._config = config
        self._key = key
        self._acceptors: list[asyncssh.SSHAcceptor] = []

    async def listen(self) -> None:
        config = self._config
        try:
            sockets = _bind(config.listen, config.port)
        except socket.gaierror:
            raise CannotHost(f"Can't listen on {config.listen}: no such address.") from None
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise CannotHost(
                    f"Port {config.port} is already in use. Choose another with --port."
                ) from None
            place = f"{config.listen or 'every interface'}, port {config.port}"
            raise CannotHost(f"Can't listen on {place}: {os.strerror(error.errno or 0)}.") from None
        self.addresses = addresses.reachable(sockets)
        for each in sockets:
            self._acceptors.append(await asyncssh.listen(sock=each, **self._options()))

    async def stop(self) -> None:
        goodbye = self.host.close()
        for acceptor in self._acceptors:
            acceptor.close()
        for channel in list(self.door.channels):
            channel.close(goodbye)
        # Clients hang up once they have read that. One that doesn't is not waited for.
        if closing := [asyncio.create_task(each.wait_closed()) for each in self.door.connections]:
            await asyncio.wait(closing, timeout=GOODBYE_SECONDS)
        for connection in list(self.door.connections):
            connection.abort()

    def _options(self) -> dict[str, Any]:
        return {
            "server_factory": lambda: GuestConnection(self.door),
            "server_host_keys": [self._key],
            "server_version": "HeadGames",
            "backlog": self._config.max_connections,
            "config": None,
            "encoding": None,
            "line_editor": False,
            "agent_forwarding": False,
            "x11_forwarding": False,
            "gss_host": None,
            "x509_trusted_certs": None,
            "kex_algs": KEY_EXCHANGES,
            "encryption_algs": CIPHERS,
            "compression_algs": None,
            "window": 64 * 1024,
            "login_timeout": limits.LOGIN_SECONDS,
            "keepalive_interval": limits.KEEPALIVE_SECONDS,
            "keepalive_count_max": limits.KEEPALIVES_MISSED,
        }

    async def _welcome(self, channel: Channel, identity: Identity) -> None:
        address, port = self.addresses[0]
        if not addresses.is_loopback(channel.reached_at):
            address = channel.reached_at
        join_line = addresses.join_line(address, port)
        await serve_terminal(
            channel, self.host, identity, command=channel.command, join_line=join_line
        )


@contextlib.asynccontextmanager
async def hosting(config: Config) -> AsyncIterator[Server]:
    library = _library(config)
    key = host_key(config.keys)
    unix.allow_open_files(config.max_connections + 256)
    with open_store(config.data) as (store, saved):
        server = Server(config, Host(library, store, saved, config.seed), key)
        try:
            await server.listen()
            yield server
        finally:
            await server.stop()


async def settle_in() -> None:
    """Work that a process does once, after it is listening."""
    asyncio.get_running_loop().set_exception_handler(_log_stray_error)
    await asyncio.to_thread(words.load)
    # What is loaded by now lives for ever, and need not slow each collection.
    gc.freeze()


def _log_stray_error(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if error := context.get("exception"):
        log_bug("the event loop", error)


def _library(config: Config) -> Library:
    try:
        reading = read_packs(config.card_files)
    except BadCards as bad:
        raise CannotHost("\n".join(bad.problems)) from None
    for note in reading.notes:
        log.info("%s", note)
    return Library((*builtin_packs(), *reading.packs))


def _bind(address: str, port: int) -> list[socket.socket]:
    """One socket for each address family, all on one port, even when that is picked for us."""
    found = socket.getaddrinfo(
        address or None, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE
    )
    sockets: list[socket.socket] = []
    places = sorted({(family, place[:1], place[2:]) for family, _, _, _, place in found})
    for family, host, scope in places:
        try:
            sockets.append(socket.create_server((*host, port, *scope), family=family))
        except OSError as error:
            no_ipv6 = sockets and error.errno in (errno.EAFNOSUPPORT, errno.EADDRNOTAVAIL)
            if not no_ipv6:
                for each in sockets:
                    each.close()
                raise
        port = sockets[0].getsockname()[1]
    return sockets
