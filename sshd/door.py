"""The SSH server's front door: how many may come in, and who they have proved to be."""

import asyncio
import hmac
import unicodedata
from collections import Counter
from collections.abc import Callable, Coroutine, Sequence

import asyncssh

from sshd import asyncssh_private, keys, limits
from sshd.channel import Channel
from sshd.config import CannotHost, Config
from sshd.identity import Identity
from sshd.log import log

Welcome = Callable[[Channel, Identity], Coroutine[None, None, None]]

BANNER = "Head Games. If ssh asks for a key's passphrase, Enter goes on without the key.\n"


class Door:
    """What all connections share."""

    def __init__(self, config: Config, welcome: Welcome) -> None:
        self.config = config
        self.welcome = welcome
        self.connections: set[asyncssh.SSHServerConnection] = set()
        self.turning_away: set[asyncssh.SSHServerConnection] = set()
        self.addresses: Counter[str] = Counter()
        self.channels: set[Channel] = set()
        self.wrong_passwords = limits.ByAddress(limits.WRONG_GUESSES)
        self.refusals_logged = limits.Allowance(limits.WRONG_GUESSES)

    def authorized(self) -> asyncssh.SSHAuthorizedKeys | None:
        """Read for each login, so that a friend's key can be added in mid-party."""
        try:
            return keys.authorized_keys(self.config.keys)
        except CannotHost as problem:
            log.warning("%s Until then no key is on the list.", problem)
            return asyncssh.SSHAuthorizedKeys()

    def refusal(self, address: str) -> str | None:
        if len(self.connections) >= self.config.max_connections:
            return "This host is full. Try again later."
        if self.addresses[address] >= self.config.max_per_address:
            return "Too many connections from your address."
        return None


class Doorman(asyncssh.SSHServer):
    """One connection. Shells, file transfer and forwarding are refused by not being offered."""

    def __init__(self, door: Door) -> None:
        self._door = door
        self._password = door.config.password
        self._channels: set[Channel] = set()
        self._greeted = False
        self._login = ""
        self._listed: asyncssh.SSHAuthorizedKeys | None = asyncssh.SSHAuthorizedKeys()
        self._offered: asyncssh.SSHKey | None = None
        self._proven: asyncssh.SSHKey | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._address = (conn.get_extra_info("peername") or ("unknown",))[0]
        self._refusal = self._door.refusal(self._address)
        asyncssh_private.ration(conn)
        if self._refusal:
            self._turn_away()
            return
        self._door.connections.add(conn)
        self._door.addresses[self._address] += 1
        asyncssh_private.ask_for_more(conn, self._still_needs_password)

    def connection_lost(self, exc: Exception | None) -> None:
        self._door.turning_away.discard(self._connection)
        if self._connection in self._door.connections:
            self._door.connections.remove(self._connection)
            self._door.addresses -= Counter([self._address])

    def begin_auth(self, username: str) -> bool:
        self._start_over(username)
        if self._refusal:
            self._connection.disconnect(asyncssh.DISC_TOO_MANY_CONNECTIONS, self._refusal)
        elif not self._greeted:
            self._greeted = True
            self._connection.send_auth_banner(BANNER)
        return True

    def public_key_auth_supported(self) -> bool:
        return self._proven is None

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        # Called before the signature is checked: anyone can offer anyone's public key.
        self._offered = key
        return self._listed is None or self._password is not None or self._is_listed(key)

    def kbdint_auth_supported(self) -> bool:
        return self._listed is None or self._password is not None

    def get_kbdint_challenge(
        self, username: str, lang: str, submethods: str
    ) -> bool | tuple[str, str, str, list[tuple[str, bool]]]:
        self._offered = None
        return True if self._password is None else ("", "", "", [("Host password: ", False)])

    def validate_kbdint_response(self, username: str, responses: Sequence[str]) -> bool:
        return len(responses) == 1 and self.validate_password(username, responses[0])

    def password_auth_supported(self) -> bool:
        return self._password is not None

    def validate_password(self, username: str, password: str) -> bool:
        self._offered = None
        tries = self._door.wrong_passwords[self._address]
        if self._password is None or tries.left() < 1:
            return False
        if hmac.compare_digest(_comparable(password), _comparable(self._password)):
            return True
        tries.take()
        log.warning("Wrong password from %s", self._address)
        return False

    def session_requested(self) -> Channel:
        door = self._door
        if len(self._channels) >= limits.MAX_CHANNELS:
            raise _no_more("Too many sessions on one connection.")
        if len(door.channels) >= door.config.max_connections:
            raise _no_more("This host is full. Try again later.")
        key = self._proven.get_fingerprint() if self._proven else None
        identity = Identity(self._login, self._address, key)
        return Channel(
            lambda channel: door.welcome(channel, identity), self._channels, door.channels
        )

    def _turn_away(self) -> None:
        """The reason waits for the login. Sooner, it is lost if the client is still writing."""
        door = self._door
        if door.refusals_logged.take():
            log.warning("Turned away %s: %s", self._address, self._refusal)
        door.turning_away.add(self._connection)
        patience = limits.REFUSAL_SECONDS if len(door.turning_away) <= limits.MAX_REFUSALS else 0
        asyncio.get_running_loop().call_later(patience, self._connection.abort)

    def _start_over(self, login: str) -> None:
        """A client may change its login name between tries. Nothing proved so far carries over."""
        self._login = login
        self._listed = self._door.authorized()
        self._offered = self._proven = None

    def _still_needs_password(self) -> bool:
        """Called when a method succeeds. A key is still on offer only if it was that method."""
        key, self._offered = self._offered, None
        if key is None:
            return False
        self._proven = key
        return self._password is not None and not self._is_listed(key)

    def _is_listed(self, key: asyncssh.SSHKey) -> bool:
        address = self._address
        return self._listed is not None and self._listed.validate(key, address, address) is not None


def _comparable(password: str) -> bytes:
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


def _no_more(reason: str) -> asyncssh.ChannelOpenError:
    return asyncssh.ChannelOpenError(asyncssh.OPEN_RESOURCE_SHORTAGE, reason)
