"""The lines that guests type, worked out from the machine's interfaces. Nothing is probed."""

import ipaddress
import socket
from collections.abc import Iterable
from dataclasses import dataclass, field

import ifaddr


def reachable(sockets: Iterable[socket.socket]) -> list[tuple[str, int]]:
    """Each address listened on, with its port: IPv4 before IPv6, and loopback last."""
    found: dict[tuple[str, int], None] = {}
    for listener in sockets:
        address, port = listener.getsockname()[:2]
        bound = ipaddress.ip_address(address)
        for each in _interfaces(bound.version) if bound.is_unspecified else [address]:
            found[each, port] = None
    return sorted(found, key=lambda each: (is_loopback(each[0]), ":" in each[0]))


@dataclass
class Directions:
    """What guests are told to type or scan, filled in by each door as it opens."""

    ssh: list[tuple[str, int]] = field(default_factory=list)
    web_port: int | None = None
    public_url: str | None = None
    invites: bool = True

    def join_line(self, address: str = "") -> str:
        return f"ssh -p {self.ssh[0][1]} yourname@{address or self.ssh[0][0]}"

    def web_address(self, address: str = "") -> str | None:
        if self.web_port is None:
            return None
        address = address or self.ssh[0][0]
        host = f"[{address}]" if ":" in address else address
        return self.public_url or f"http://{host}:{self.web_port}"

    def for_guest(self, reached_at: str) -> tuple[str, str | None]:
        """The address that one guest reached is the likeliest to work for their friends."""
        address = "" if is_loopback(reached_at) else reached_at
        return self.join_line(address), self.web_address(address)


def is_own(address: str) -> bool:
    return is_loopback(address) or address in _interfaces(ipaddress.ip_address(address).version)


def is_loopback(address: str) -> bool:
    return ipaddress.ip_address(address).is_loopback


def _interfaces(version: int) -> list[str]:
    addresses = (
        ipaddress.ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    )
    # A link-local IPv6 address is no use without a zone, which differs on each guest's machine.
    return [
        str(each)
        for each in addresses
        if each.version == version and not (version == 6 and each.is_link_local)
    ]
