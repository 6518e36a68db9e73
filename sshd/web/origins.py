"""Whether a request is meant for this host and made by its own page, and who sent it."""

import contextlib
import re
import socket
from ipaddress import ip_address

from websockets.datastructures import Headers

from sshd.host import addresses
from sshd.host.config import Config

_HOST = re.compile(r"(?:(?P<name>[a-z0-9.-]+)|\[(?P<ipv6>[0-9a-f:.]+)\])(?::\d{1,5})?")


def own_origin(headers: Headers, config: Config) -> str | None:
    """The origin that the Host header names, if it is ours. Another name may be DNS rebinding."""
    hosts = headers.get_all("Host")
    if len(hosts) != 1 or not (found := _HOST.fullmatch(host := hosts[0].lower())):
        return None
    if config.public_url and host == config.public_url.partition("://")[2]:
        return config.public_url
    name, machine = found["name"] or found["ipv6"], socket.gethostname().lower().partition(".")[0]
    if name in ("localhost", machine, f"{machine}.local"):
        return f"http://{host}"
    with contextlib.suppress(ValueError):
        if addresses.is_own(name):
            return f"http://{host}"
    return None


def is_from_own_page(headers: Headers, origin: str, config: Config) -> bool:
    """A proxy may rewrite Host, so the public URL counts whatever that says."""
    return headers.get_all("Origin") in ([origin], [config.public_url])


def guests_address(headers: Headers, peer: str, config: Config) -> str:
    """Each trusted proxy vouches for the last address in X-Forwarded-For, and no other."""
    hops = [each.strip() for line in headers.get_all("X-Forwarded-For") for each in line.split(",")]
    address = ip_address(peer)
    with contextlib.suppress(ValueError):
        while hops and any(address in proxy for proxy in config.trusted_proxies):
            address = ip_address(hops.pop())
    return str(address)
