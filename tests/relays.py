"""A real OpenSSH server as a relay: on loopback, in a temporary folder, as the manual says."""

import asyncio
import contextlib
import os
import pwd
import re
import shutil
import signal
import socket
import tempfile
import textwrap
from functools import cache
from pathlib import Path
from subprocess import DEVNULL, PIPE, run

import asyncssh
import psutil

from sshd.host.config import Endpoint
from tests.clients import eventually, lacking

_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_PORTS = iter(range(20_000 + 500 * _WORKER, 32_000))
MANUAL = Path(__file__).parents[1] / "docs" / "relay.md"


def from_the_manual(language):
    return textwrap.dedent(re.search(rf"(?s)```{language}\n(.*?) *```", MANUAL.read_text())[1])


def free_port():
    """Below those that the system hands out, or another test's socket could be given it first."""
    for port in _PORTS:
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("No port is free.")


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


@cache
def _own_folders():
    """As root, sshd needs /run/sshd and records logins. Where it can, it gets private copies."""
    if os.getuid():
        return ()
    mounts = "mount -t tmpfs none /run && mount -t tmpfs none /var/log && mkdir /run/sshd"
    prefix = ("unshare", "--mount", "sh", "-c", f'{mounts} && exec "$@"', "sh")
    if shutil.which("unshare") and not run([*prefix, "true"], stderr=DEVNULL).returncode:
        return prefix
    return () if Path("/run/sshd").is_dir() else lacking("/run/sshd, to run sshd as root")


class OpenSSHRelay:
    """`home` is the host's, whose .ssh has a key for the relay and knows the relay's."""

    process = None
    log = ""

    def __init__(self, folder, address):
        self.program = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin:/usr/local/sbin")
        if not self.program:
            lacking("sshd, from Debian's openssh-server or the like")
        self.folder, self.home, self.address = folder, folder / "home", address
        self.port, self.guests_port, self.web_port = free_port(), free_port(), free_port()
        self.endpoint = Endpoint(address, self.port, pwd.getpwuid(os.getuid()).pw_name)
        self.key, self.hosts_key = new_key(), new_key()
        self.ssh = self.home / ".ssh"
        self.ssh.mkdir(parents=True)
        self.hosts_key.write_private_key(self.ssh / "id_ed25519")
        self.trust(self.key)
        self._write("authorized_keys", self.hosts_key.export_public_key().decode())
        self._write("host_key", self.key.export_private_key().decode())

    @property
    def flags(self):
        relay = f"{self.endpoint.user}@{self.address}:{self.port}"
        return ("--relay", relay, "--public-ssh", f"{self.address}:{self.guests_port}")

    @property
    def environment(self):
        return {"HOME": str(self.home), "SSH_AUTH_SOCK": ""}

    def trust(self, key):
        line = f"[{self.address}]:{self.port} {key.export_public_key().decode()}"
        (self.ssh / "known_hosts").write_text(line)

    async def start(self, *overrides):
        """The overrides outrank the manual's lines."""
        match, _, recipe = from_the_manual("sshd_config").partition("\n")
        ports = {"2222": self.guests_port, "2280": self.web_port}
        lines = (
            f"ListenAddress {self.address}:{self.port}",
            f"HostKey {self.folder}/host_key",
            f"AuthorizedKeysFile {self.folder}/authorized_keys",
            "PidFile none", "StrictModes no", "UsePAM no", "PermitUserRC no",
            "AuthenticationMethods publickey",
            match.replace("games", self.endpoint.user),
            *overrides,
            "ForceCommand true",
            re.sub("2222|2280", lambda found: str(ports[found[0]]), recipe),
        )  # fmt: skip
        self._write("sshd_config", "\n".join(lines))
        self.process = await asyncio.create_subprocess_exec(
            *_own_folders(), self.program, "-D", "-e", "-f", self.folder / "sshd_config",
            stdin=DEVNULL, stderr=PIPE, cwd="/",
        )  # fmt: skip
        self.log = ""
        self._reading = asyncio.create_task(self._read(self.process))
        await eventually(lambda: "Server listening" in self.log, lambda: self.log)
        return self

    def processes(self):
        """The server, and those that it has started for its links."""
        server = psutil.Process(self.process.pid)
        return [server, *server.children(recursive=True)]

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.send_signal(signal.SIGSTOP)  # so that it starts no more
            for each in self.processes():
                with contextlib.suppress(psutil.NoSuchProcess):
                    each.kill()
            await self.process.wait()
            await self._reading

    def _write(self, name, text):
        path = self.folder / name
        path.touch(0o600)
        path.write_text(text)

    async def _read(self, process):
        async for line in process.stderr:
            self.log += line.decode()


@contextlib.asynccontextmanager
async def openssh_relay(address="127.0.0.1"):
    """Not yet started."""
    with tempfile.TemporaryDirectory() as name:
        relay = OpenSSHRelay(Path(name), address)
        try:
            yield relay
        finally:
            await relay.kill()
