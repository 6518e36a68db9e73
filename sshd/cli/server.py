"""Putting a host together with its doors, and stopping it."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from threading import Thread
from typing import Any, NamedTuple

from engine import words
from engine.cards.builtin import builtin_packs
from engine.cards.family import for_family
from engine.cards.files import BadCards, read_packs
from engine.cards.library import Library
from engine.model import drop_attribute_hook
from sshd.cli.cards_report import show_reading
from sshd.host import system
from sshd.host.addresses import Directions, Place
from sshd.host.admission import Admission
from sshd.host.config import CannotHost, Config
from sshd.host.host import Host
from sshd.host.log import log_bug
from sshd.host.relay_password import RelayPassword, relay_password
from sshd.host.store import open_store
from sshd.ssh.authorized_keys import AuthorizedKeys
from sshd.ssh.door import SSHDoor
from sshd.ssh.host_key import host_keys
from sshd.ssh.relay.keeper import Relay, WebForward, host_name
from sshd.web.door import DEFAULT_PORT, WebDoor


class Server(NamedTuple):
    """A host that is listening."""

    host: Host
    ssh: SSHDoor
    web: WebDoor
    fingerprint: str
    relay_password: RelayPassword | None


@contextlib.asynccontextmanager
async def hosting(
    config: Config, moved: Callable[[Directions], None] = lambda _: None
) -> AsyncIterator[Server]:
    """`moved` is called when a change of network gives guests another address to use."""
    library = _library(config)
    keys = host_keys(config.keys)
    key = keys[0]  # the one that guests are told of, and that signs browsers' cookies
    files_each = 2 if config.relay else 1  # a relayed guest has both ends of a socket here
    system.allow_open_files(files_each * config.max_connections + 256)
    with open_store(config.data) as (store, saved):
        host = Host(library, store, saved, config.seed)
        authorized_keys = AuthorizedKeys(config.keys)
        is_shut = config.password is not None or authorized_keys.in_force()
        needs_password = config.relay and not (is_shut or config.open_relay)
        made_up = relay_password(config.keys) if needs_password else None
        admission = Admission(config, authorized_keys.in_force, made_up.text if made_up else None)
        ssh = SSHDoor(config, host, admission, authorized_keys, keys)
        web = WebDoor(config, host, admission, secret=key.export_private_key("pkcs8-der"))
        errands: list[asyncio.Task[None]] = []
        try:
            await ssh.open()
            await web.open()
            public = host.directions.public_ssh = _public_place(config, host.directions)
            if config.relay and public:
                relay = Relay(config.relay, public, ssh.take_relayed)
                forward = await _web_forward(config, host.directions, web, relay)
                errands.append(asyncio.create_task(relay.keep_up(forward)))
            errands.append(asyncio.create_task(host.directions.follow_network(moved)))
            yield Server(host, ssh, web, key.get_fingerprint(), made_up)
        finally:
            goodbye = host.close()
            await asyncio.gather(ssh.close(goodbye), web.close(goodbye))
            for errand in errands:  # only now, as the goodbye goes out through the relay
                errand.cancel()
            await asyncio.gather(*errands, return_exceptions=True)


def _public_place(config: Config, directions: Directions) -> Place | None:
    port = config.port or directions.ssh[0].port
    if public := config.public_ssh:
        return Place(public.host, public.port or port)
    return Place(host_name(config.relay), port) if config.relay else None


async def _web_forward(
    config: Config, directions: Directions, web: WebDoor, relay: Relay
) -> WebForward | None:
    if directions.web_port is None or not config.has_https:
        return None
    # The proxy is set up for the usual port, even if that was busy on this machine.
    usual = config.port and config.web_port is None
    port = DEFAULT_PORT if usual else directions.web_port
    return WebForward(port, await web.open_to_relay(relay.source_of))


async def settle_in(host: Host) -> None:
    """Work that a process does once, after it is listening."""
    asyncio.get_running_loop().set_exception_handler(_log_stray_error)
    host.awake.start()
    await asyncio.to_thread(words.load)
    # Big card files take long to check for rude words, and stopping mustn't wait for that.
    Thread(target=lambda: list(map(for_family, host.rooms.library.packs)), daemon=True).start()
    host.collector.start()
    drop_attribute_hook()


def _log_stray_error(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if error := context.get("exception"):
        log_bug("the event loop", error)


def _library(config: Config) -> Library:
    try:
        reading = read_packs(config.card_files, skip_bad=config.skip_bad, encoding=config.encoding)
    except BadCards as bad:
        raise CannotHost(str(bad)) from None
    show_reading(reading)
    return Library((*builtin_packs(), *reading.packs))
