"""Opening a port, for any door."""

import errno
import socket

from sshd.host.config import CannotHost


class PortInUse(CannotHost):
    """Another program has it, or the system keeps it."""


def listen(address: str, port: int, flag: str) -> list[socket.socket]:
    """`flag` is the one that chooses this port."""
    try:
        return _bind(address, port)
    except socket.gaierror:
        raise CannotHost(f"Can't listen on {address}: no such address.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortInUse(f"Port {port} is already in use. Choose another with {flag}.") from None
        # Not os.strerror, which doesn't know Windows' socket errors.
        cause = str(error.strerror).partition(" (while attempting")[0].rstrip(".")
        problem = f"Can't listen on {address or 'every interface'}, port {port}: {cause}."
        if error.errno == errno.EACCES:  # as for the ranges that Hyper-V reserves
            raise PortInUse(f"{problem} Choose another with {flag}.") from None
        raise CannotHost(problem) from None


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
