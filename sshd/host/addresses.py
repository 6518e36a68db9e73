"""The lines that guests type, worked out from the machine's interfaces. Nothing is probed."""

import ipaddress
import socket
from collections.abc import Iterable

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


def join_line(address: str, port: int) -> str:
    return f"ssh -p {port} yourname@{address}"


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
