"""For tests of who gets in: the host's list of keys, and clients that try whatever they're told."""

import asyncssh
from asyncssh.auth import lookup_client_auth

from tests.clients import connect, eventually

PASSWORD = "open sesame"


class Borrowed(asyncssh.SSHKeyPair):
    """Someone else's public key, signed for with the wrong private key."""

    def __init__(self, victim, own):
        public = victim.public_data
        algorithm = (b"ssh-ed25519",)
        super().__init__(algorithm[0], algorithm[0], algorithm, algorithm, public, None)
        self._own = own

    def sign(self, data):
        return self._own.sign(data, b"ssh-ed25519")


class _Scripted(asyncssh.SSHClient):
    """Makes the given tries in order, even with methods that the host doesn't offer."""

    def __init__(self, tries):
        self._tries = list(tries)

    def connection_made(self, conn):
        self._connection = conn
        conn.try_next_auth = self._try_next

    def _try_next(self, **_):
        connection = self._connection
        if not self._tries:
            raise asyncssh.PermissionDenied("Every try failed.")
        connection._username, method, self._secret = self._tries.pop(0)  # noqa: SLF001
        connection._auth = lookup_client_auth(connection, method.encode())  # noqa: SLF001

    def public_key_auth_requested(self):
        return [self._secret]

    def password_auth_requested(self):
        return self._secret

    def kbdint_auth_requested(self):
        return ""

    def kbdint_challenge_received(self, name, instructions, lang, prompts):
        return [self._secret for _ in prompts]


async def log_in(party, *tries, pty=False):
    """Each try is (login name, method, key or password).

    Returns the session's login name and key fingerprint, or else "denied", "no pty" or the
    host's reason for hanging up.
    """
    welcome, sessions = party.server.ssh.logins.welcome, record_sessions(party)
    options = {"client_factory": lambda: _Scripted(tries), "password": None, "client_keys": None}
    try:
        async with connect(party.port, "unused", **options) as connection:
            term = "dumb" if pty else None
            await connection.create_session(asyncssh.SSHClientSession, term_type=term)
            return (await eventually(lambda: sessions))[0]
    except asyncssh.PermissionDenied:
        return "denied"
    except asyncssh.ChannelOpenError as error:
        return "no pty" if "PTY" in error.reason else error.reason
    except asyncssh.DisconnectError as error:
        return error.reason.removesuffix(f" (error {error.code})")
    finally:
        party.server.ssh.logins.welcome = welcome


def public_line(key):
    return key.export_public_key().decode().strip()


def write_list(party, *lines):
    path = party.folder / "keys" / "authorized_keys"
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines))
    return path


def record_sessions(party):
    """From now on, each session's login name and key fingerprint, in order."""
    sessions, door = [], party.server.ssh.logins
    welcome = door.welcome

    def recording(channel, identity):
        sessions.append((identity.login, identity.key))
        return welcome(channel, identity)

    door.welcome = recording
    return sessions
