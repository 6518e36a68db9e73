"""Every use of asyncssh's private names, each with its reason.

Their tests are in tests/sshd/test_door.py and tests/sshd/test_rude_guests.py.
"""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from asyncssh import SSHServerConnection

from sshd import limits

READ_SIZE = 16 * 1024


def unsent(connection: SSHServerConnection) -> int:
    """Bytes waiting on the socket. A client with a huge window never fills the channel's buffer."""
    transport = connection._transport
    return transport.get_write_buffer_size() if transport else 0


def ration(connection: SSHServerConnection) -> None:
    """Keep one connection's packets, of whatever kind, to a small share of the event loop."""
    transport: Any = connection._transport
    transport.max_size = READ_SIZE  # asyncio's default is enough packets for a visible stall
    handle = connection.data_received
    allowance = limits.Allowance(limits.CPU_SECONDS)

    def data_received(data: bytes) -> None:
        began = time.thread_time()
        handle(data)
        if unsent(connection) > limits.OUTPUT_MAX:
            connection.abort()
        elif wait := allowance.borrow(time.thread_time() - began):
            transport.pause_reading()
            asyncio.get_running_loop().call_later(min(wait, 1), transport.resume_reading)

    connection.data_received = data_received  # type: ignore[assignment, method-assign]


def ask_for_more(connection: SSHServerConnection, needs_more: Callable[[], bool]) -> None:
    """Let a login need both a key and a password. asyncssh has no public partial success."""
    succeed = connection.send_userauth_success

    async def send_userauth_success() -> None:
        if needs_more():
            connection.send_userauth_failure(partial_success=True)
        else:
            await succeed()

    connection.send_userauth_success = send_userauth_success  # type: ignore[method-assign]
