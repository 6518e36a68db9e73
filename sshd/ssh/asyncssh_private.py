"""Every use of asyncssh's private names, each with its reason.

Their tests are in tests/sshd/ssh: test_auth.py, test_authorized_keys.py, test_clients.py,
test_host_keys.py and test_rude_guests.py, and in tests/sshd/test_long_links.py and
tests/sshd/host/test_coming_back.py.
"""

import asyncio
import base64
import contextlib
from collections.abc import Callable, Sequence
from ipaddress import IPv4Network, IPv6Network
from typing import Any, NamedTuple

import asyncssh.auth
import asyncssh.connection
from asyncssh import SSHKey, SSHKeyPair, SSHServerConnection
from asyncssh.constants import MSG_IGNORE
from asyncssh.packet import SSHPacketLogger, String
from asyncssh.public_key import CERT_TYPE_USER, SSHOpenSSHCertificate
from asyncssh.saslprep import SASLPrepError, saslprep

from sshd.host.ration import rationed


class Certificate(NamedTuple):
    """What an authority has signed about a key. asyncssh has no public way to read one."""

    authority: SSHKey
    principals: Sequence[str]
    is_current: bool
    """It is a user's certificate rather than a host's, and is within its dates."""
    networks: Sequence[IPv4Network | IPv6Network] | None
    forces_command: bool
    allows_pty: bool


class OfferedKey(NamedTuple):
    key: SSHKey
    certificate: Certificate | None = None


def unsent(connection: SSHServerConnection) -> int:
    """Bytes waiting on the socket. A client with a huge window never fills the channel's buffer."""
    transport = connection._transport
    return transport.get_write_buffer_size() if transport else 0


def ration(connection: SSHServerConnection) -> None:
    """asyncssh has no public way to its transport, or to time its work."""
    handle = rationed(connection.data_received, connection._transport)
    connection.data_received = handle  # type: ignore[assignment, method-assign]


def send_leanly(connection: SSHServerConnection) -> None:
    """Halve the cost of a frame, by leaving out two things that asyncssh does for every packet.

    It sends an empty one first, which guards only CBC ciphers, and the host offers none. And it
    words a line for a log that is off. That is stopped for the whole process.
    """
    send = connection.send_packet

    def send_packet(pkttype: int, *args: bytes, handler: SSHPacketLogger | None = None) -> None:
        if pkttype != MSG_IGNORE:
            send(pkttype, *args, handler=handler)

    connection.send_packet = send_packet  # type: ignore[method-assign]
    for name in ("log_sent_packet", "log_received_packet"):
        setattr(SSHPacketLogger, name, lambda *_: None)


def keep_alive_leanly(connection: SSHServerConnection) -> None:
    """asyncssh sets its timer again at every key. It need not, while most of the wait is left."""
    reset, now = connection._reset_keepalive_timer, asyncio.get_running_loop().time

    def reset_if_due() -> None:
        timer = connection._keepalive_timer
        if timer is None or timer.when() - now() < 0.8 * connection._keepalive_interval:
            reset()

    connection._reset_keepalive_timer = reset_if_due  # type: ignore[method-assign]


async def round_trip(connection: SSHServerConnection) -> None:
    """asyncssh sends keepalives, but has no public way to time one. Any answer will do."""
    await connection._make_global_request(b"keepalive@openssh.com")


def without_sha1(key: SSHKey) -> SSHKeyPair:
    """A server has no option for its host keys' algorithms, and would sign with RSA and SHA-1."""
    (pair,) = asyncssh.load_keypairs([key])
    pair.host_key_algorithms = [each for each in pair.host_key_algorithms if each != b"ssh-rsa"]
    return pair


def accept_any_text() -> None:
    """Take login names and passwords that SASLprep forbids, for the whole process.

    asyncssh hangs up on anything newer than Unicode 3.2, such as most emoji, and on a Hebrew or
    Arabic name that ends in a digit.
    """

    def login_name(text: str) -> str:
        try:
            return "\u200c".join(map(saslprep, text.split("\u200c")))  # keep Persian's half-space
        except SASLPrepError:
            return "".join(filter(str.isprintable, text))

    vars(asyncssh.connection)["saslprep"] = login_name
    vars(asyncssh.auth)["saslprep"] = str  # passwords stay as typed, as in keyboard-interactive


def begin_auth_for_any_name(connection: SSHServerConnection) -> None:
    """asyncssh calls `begin_auth` when the name changes, and starts from "", which is a name."""
    connection._username = "\0"  # which no login name can hold


def allow_repeated_service_requests(connection: SSHServerConnection) -> None:
    """paramiko asks for the login service again before each try, and asyncssh would hang up."""
    fail = connection.send_userauth_failure

    def send_userauth_failure(partial_success: bool) -> None:
        connection._next_service = b"ssh-userauth"
        fail(partial_success)

    connection.send_userauth_failure = send_userauth_failure  # type: ignore[method-assign]


def guard_success(connection: SSHServerConnection, may_enter: Callable[[str], bool]) -> None:
    """Have the last word on every login, given its name. With no, the client is asked for more.

    asyncssh has no public partial success, which a key followed by a password needs.
    """
    succeed = connection.send_userauth_success

    async def send_userauth_success() -> None:
        if may_enter(connection._username):
            await succeed()
        else:
            connection.send_userauth_failure(partial_success=True)

    connection.send_userauth_success = send_userauth_success  # type: ignore[method-assign]


def check_keys(
    connection: SSHServerConnection,
    wanted: Callable[[str, OfferedKey], bool],
    proved: Callable[[str, OfferedKey], None],
) -> None:
    """Ask whether each key is `wanted` for a login name, and say when one has been `proved`.

    asyncssh's own callbacks run before the signature is checked, when anyone can offer anyone's
    key, and are never shown a certificate.
    """

    async def validate_public_key(
        username: str, key_data: bytes, msg: bytes, signature: bytes
    ) -> bool:
        offer = _decode_offer(key_data)
        if offer is None or not wanted(username, offer):
            return False
        if not msg:  # the client is only asking whether to sign
            return True
        offer.key.set_touch_required(True)  # as sshd does for a hardware key
        if not offer.key.verify(String(connection._session_id) + msg, signature):
            return False
        proved(username, offer)
        return True

    connection.validate_public_key = validate_public_key  # type: ignore[method-assign]


def _decode_offer(data: bytes) -> OfferedKey | None:
    # The one public format that needn't name the key's type.
    block = b"---- BEGIN SSH2 PUBLIC KEY ----\n%s---- END SSH2 PUBLIC KEY ----\n"
    block %= base64.encodebytes(data)
    with contextlib.suppress(ValueError):
        return OfferedKey(asyncssh.import_public_key(block))
    with contextlib.suppress(ValueError):
        decoded = asyncssh.import_certificate(block)  # which checks the authority's signature
        if isinstance(decoded, SSHOpenSSHCertificate):
            return OfferedKey(decoded.key, _describe(decoded))
    return None


def _describe(certificate: SSHOpenSSHCertificate) -> Certificate:
    options: dict[str, Any] = certificate.options
    return Certificate(
        authority=certificate.signing_key,
        principals=certificate.principals,
        is_current=_is_current(certificate),
        networks=options.get("source-address"),
        forces_command="force-command" in options,
        allows_pty="permit-pty" in options,
    )


def _is_current(certificate: SSHOpenSSHCertificate) -> bool:
    try:
        certificate.validate(CERT_TYPE_USER, principal=None)
    except ValueError:
        return False
    return True
