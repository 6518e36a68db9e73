"""The host's own key, in the keys folder."""

import os
import tempfile
from pathlib import Path

import asyncssh

from sshd.host import system
from sshd.host.config import CannotHost

HOST_KEY = "ssh_host_ed25519_key"


def host_key(folder: Path) -> asyncssh.SSHKey:
    """Made on first run. One that can't be read is never replaced: guests have trusted it."""
    path = folder / HOST_KEY
    try:
        if not path.exists():
            _make_key(path)
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise CannotHost(f"Can't use the host key {path}: {error.strerror}.") from None
    except ValueError:
        raise CannotHost(
            f"Can't read the host key {path}: it is damaged or has a passphrase."
            " Move it away to get a new one."
        ) from None


def _make_key(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Owner-only from the first byte, and whole or not at all.
    descriptor, draft = tempfile.mkstemp(dir=path.parent)
    with os.fdopen(descriptor, "wb") as file:
        system.keep_private(Path(draft))
        file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
    Path(draft).replace(path)
