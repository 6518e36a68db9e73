"""Keeping one connection's packets, of whatever kind, to a small share of the event loop."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from sshd.host import limits

READ_SIZE = 16 * 1024


def rationed(handle: Callable[[bytes], None], transport: Any) -> Callable[[bytes], None]:
    """Wrap a protocol's `data_received`."""
    transport.max_size = READ_SIZE  # asyncio's default is enough packets for a visible stall
    allowance = limits.Allowance(limits.CPU_SECONDS)

    def data_received(data: bytes) -> None:
        began = time.thread_time()
        handle(data)
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > limits.OUTPUT_MAX:
            transport.abort()
        elif wait := allowance.borrow(time.thread_time() - began):
            transport.pause_reading()
            asyncio.get_running_loop().call_later(min(wait, 1), transport.resume_reading)

    return data_received
