"""The selector that Windows uses, which runs anywhere."""

import contextlib
import select
import socket
from selectors import EVENT_READ, EVENT_WRITE

from sshd.host.system import batch_selector


def test_every_socket_is_heard_and_no_call_takes_more_than_a_batch(monkeypatch):
    sizes, real = [], select.select

    def counting(readers, writers, *rest):
        sizes.append(max(len(readers), len(writers)))
        return real(readers, writers, *rest)

    monkeypatch.setattr(batch_selector, "BATCH", 2)
    monkeypatch.setattr(select, "select", counting)
    with batch_selector.BatchSelector() as selector, contextlib.ExitStack() as stack:
        pairs = [[*map(stack.enter_context, socket.socketpair())] for _ in range(5)]
        for number, (ours, _) in enumerate(pairs):
            selector.register(ours, EVENT_READ, number)
        assert selector.select(0) == []
        selector.modify(pairs[4][0], EVENT_READ | EVENT_WRITE, 4)
        for number in (0, 4):
            pairs[number][1].send(b"x")
        ready = {key.data: events for key, events in selector.select(None)}
    assert ready == {0: EVENT_READ, 4: EVENT_READ | EVENT_WRITE}
    assert max(sizes) == 2
