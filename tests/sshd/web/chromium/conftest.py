import socket

import pytest

from tests.phones import NAME, Phone, chromium


@pytest.fixture
async def phones(host):
    """Starts the real command, and opens pages on it."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    host.web_flags = ("--web-port", str(port), "--public-url", f"http://{NAME}:{port}")
    opened = []

    async def open_page(path, *args, **options):
        opened.append(await Phone.open(browser, host.url + path, *args, **options))
        return opened[-1]

    async with chromium() as browser:
        await host.start("--seed", "3", *host.web_flags)
        yield open_page
    assert [error for phone in opened for error in phone.errors] == []
