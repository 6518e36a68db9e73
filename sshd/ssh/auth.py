"""Logging in over SSH: who may come in, and who they have proved to be.

Whichever of asyncssh's callbacks run, and in whatever order, a login succeeds only in
`_finish_login`, on the strength of a `_Proof`, and a session opens only if it has.
"""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass

import asyncssh

from sshd.host import limits
from sshd.host.admission import HOST_FULL, Admission
from sshd.host.config import Config
from sshd.host.identity import Identity
from sshd.host.log import log, log_bug
from sshd.host.sources import Source
from sshd.ssh import asyncssh_private
from sshd.ssh.asyncssh_private import OfferedKey
from sshd.ssh.authorized_keys import AuthorizedKeys
from sshd.ssh.channel import Channel

Welcome = Callable[[Channel, Identity], Coroutine[None, None, None]]

BANNER = "Head Games. If ssh asks for a key's passphrase, Enter goes on without the key.\n"


class Logins:
    """What all SSH connections share."""

    def __init__(
        self,
        config: Config,
        admission: Admission,
        authorized_keys: AuthorizedKeys,
        welcome: Welcome,
    ) -> None:
        self.admission = admission
        self.authorized_keys = authorized_keys
        self.welcome = welcome
        self.max_sessions = config.max_connections
        self.connections: set[asyncssh.SSHServerConnection] = set()
        self.refused: set[asyncssh.SSHServerConnection] = set()
        self.channels: set[Channel] = set()
        self.failures_logged = limits.ByAddress(limits.WRONG_GUESSES)
        asyncssh_private.accept_any_text()


@dataclass
class _Proof:
    """What a client has shown so far under one login name."""

    login: str
    key: str | None = None
    is_enough: bool = False
    allows_pty: bool = True


class GuestConnection(asyncssh.SSHServer):
    """Shells, file transfer and forwarding are refused by not being offered."""

    def __init__(self, logins: Logins, relayed_from: Source | None = None) -> None:
        self._logins, self._relayed_from = logins, relayed_from
        self._channels: set[Channel] = set()
        self._greeted = False
        self._proof = _Proof(login="")
        self._admitted: _Proof | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._source = self._relayed_from or Source((conn.get_extra_info("peername") or (None,))[0])
        self._address = self._source.address
        self._refusal = self._logins.admission.add(conn, self._address)
        asyncssh_private.ration(conn)
        asyncssh_private.send_leanly(conn)
        asyncssh_private.keep_alive_leanly(conn)
        asyncssh_private.begin_auth_for_any_name(conn)
        asyncssh_private.allow_repeated_service_requests(conn)
        asyncssh_private.check_keys(conn, self._wants_key, self._key_proved)
        asyncssh_private.guard_success(conn, self._finish_login)
        if self._refusal:
            self._wait_to_refuse()
        else:
            self._logins.connections.add(conn)

    def connection_lost(self, exc: Exception | None) -> None:
        self._logins.admission.discard(self._connection)
        self._logins.connections.discard(self._connection)
        self._logins.refused.discard(self._connection)
        if exc:
            self._log_failure(exc)

    def begin_auth(self, username: str) -> bool:
        self._proof = _Proof(username)
        if self._refusal:
            self._refuse(self._refusal)
        elif not self._greeted:
            self._greeted = True
            self._connection.send_auth_banner(BANNER)
        return True  # even on an open host: a client that got in now would never show its key

    def public_key_auth_supported(self) -> bool:
        return True

    def password_auth_supported(self) -> bool:
        return self._has_password() or self._is_open()

    def validate_password(self, username: str, password: str) -> bool:
        accepted = self._is_open() or self._logins.admission.check_password(self._source, password)
        self._proof_for(username).is_enough = accepted
        return accepted

    def kbdint_auth_supported(self) -> bool:
        return self.password_auth_supported()

    def get_kbdint_challenge(
        self, username: str, lang: str, submethods: str
    ) -> bool | tuple[str, str, str, list[tuple[str, bool]]]:
        if self._is_open():
            return self.validate_password(username, "")  # so a keyless guest is asked nothing
        return "", "", "", [("Host password: ", False)]

    def validate_kbdint_response(self, username: str, responses: Sequence[str]) -> bool:
        return len(responses) == 1 and self.validate_password(username, responses[0])

    def session_requested(self) -> Channel:
        logins, proof = self._logins, self._admitted
        if proof is None:
            raise asyncssh.ChannelOpenError(
                asyncssh.OPEN_ADMINISTRATIVELY_PROHIBITED, self._refusal or "Log in first."
            )
        if len(self._channels) >= limits.MAX_CHANNELS:
            raise _no_more("Too many sessions on one connection.")
        if len(logins.channels) >= logins.max_sessions:
            raise _no_more(HOST_FULL)
        identity = Identity(proof.login, self._source, proof.key)
        return Channel(
            lambda channel: logins.welcome(channel, identity),
            self._channels,
            logins.channels,
            allows_pty=proof.allows_pty,
        )

    def _is_open(self) -> bool:
        return self._logins.admission.is_open(relayed=self._source.relayed)

    def _has_password(self) -> bool:
        return self._logins.admission.has_password(relayed=self._source.relayed)

    def _wants_key(self, login: str, offer: OfferedKey) -> bool:
        """An unlisted key can't get in alone, but the first tells us who gives the password."""
        if self._is_open() or self._logins.authorized_keys.find(offer, login, self._source.seen_ip):
            return True
        return self._has_password() and self._proof_for(login).key is None

    def _key_proved(self, login: str, offer: OfferedKey) -> None:
        listed = self._logins.authorized_keys.find(offer, login, self._source.seen_ip)
        self._proof = _Proof(
            login,
            key=offer.key.get_fingerprint(),
            is_enough=listed is not None or self._is_open(),
            allows_pty=listed is None or listed.allows_pty,
        )

    def _proof_for(self, login: str) -> _Proof:
        """A client may change its login name between tries, and then starts again."""
        if self._proof.login != login:
            self._proof = _Proof(login)
        return self._proof

    def _finish_login(self, login: str) -> bool:
        if self._refusal:
            self._refuse(self._refusal)
        elif (proof := self._proof_for(login)).is_enough:
            self._admitted = proof
        return self._admitted is not None

    def _log_failure(self, error: Exception) -> None:
        """asyncssh hangs up at any exception, and tells only this. Its text may quote the guest."""
        is_bug = not isinstance(error, asyncssh.Error | OSError)
        hung_up = isinstance(error, asyncssh.ConnectionLost | ConnectionError)
        if not is_bug and (hung_up or self._admitted):
            return
        if not self._logins.failures_logged[self._address].take():
            return
        if is_bug:
            log_bug(f"the {'connection' if self._admitted else 'login'} of {self._address}", error)
        else:
            log.warning("A login from %s failed: %s", self._address, type(error).__name__)

    def _wait_to_refuse(self) -> None:
        """The reason waits for the login. Sooner, it is lost if the client is still writing."""
        refused = self._logins.refused
        refused.add(self._connection)
        patience = limits.REFUSAL_SECONDS if len(refused) <= limits.MAX_REFUSALS else 0
        asyncio.get_running_loop().call_later(patience, self._connection.abort)

    def _refuse(self, reason: str) -> None:
        self._connection.send_auth_banner(f"{reason}\n")  # Dropbear shows no disconnect's reason
        self._connection.disconnect(asyncssh.DISC_TOO_MANY_CONNECTIONS, reason)


def _no_more(reason: str) -> asyncssh.ChannelOpenError:
    return asyncssh.ChannelOpenError(asyncssh.OPEN_RESOURCE_SHORTAGE, reason)
