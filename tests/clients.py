"""Guests for tests: real SSH connections, read through a terminal emulator or line by line."""

import asyncio
import codecs
import contextlib
import fcntl
import json
import os
import re
import shutil
import signal
import struct
import termios
import threading

import asyncssh
import pyte
import pytest

PATIENCE = 30
"""Seconds after which a condition is taken never to come. No test waits this long to pass."""

KEYS = {"enter": "\r", "esc": "\x1b", "tab": "\t", "up": "\x1b[A", "down": "\x1b[B",
        "right": "\x1b[C", "left": "\x1b[D", "ctrl+c": "\x03", "ctrl+r": "\x12"}  # fmt: skip


async def eventually(condition, describe=lambda: ""):
    """Wait for a condition, and return its value."""
    deadline = asyncio.get_running_loop().time() + PATIENCE
    while not (value := condition()):
        assert asyncio.get_running_loop().time() < deadline, f"It never happened.\n{describe()}"
        await asyncio.sleep(0.005)
    return value


class Client:
    """What a guest has been sent. With a size it has a screen, and without it is in line mode."""

    def __init__(self, name, size):
        self.name = name
        self.received = b""
        self.status = None
        self.screen = pyte.Screen(*size) if size else None
        self._stream = pyte.Stream(self.screen) if size else None
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._fed = 0
        self._text = ""

    @property
    def text(self):
        """The screen now, or else every line so far."""
        if self._fed < len(self.received):
            unread = self.received[self._fed :]
            self._fed += len(unread)
            fresh = self._decoder.decode(unread)
            if self.screen:
                self._stream.feed(fresh)
                rows = (self.screen.buffer[y] for y in range(self.screen.lines))
                columns = range(self.screen.columns)
                self._text = "\n".join("".join(row[x].data for x in columns) for row in rows)
            else:
                self._text += fresh
        return self._text

    @property
    def words(self):
        """The text with its line breaks and frames taken out."""
        return " ".join(re.sub("[│║►·]", " ", self.text).split())

    async def sees(self, pattern):
        return await eventually(
            lambda: re.search(pattern, self.words), lambda: f"{self.name}: {pattern}\n{self.text}"
        )

    async def room_code(self):
        return (await self.sees(r"Room ([A-Z]{4})\b"))[1]

    async def rejoin_code(self):
        found = await eventually(lambda: re.search(rb"rejoin code is (\S{9})", self.received))
        return found[1].decode()

    async def ended(self):
        await eventually(lambda: self.status is not None, lambda: self.text)
        return self.status

    def press(self, *keys):
        self.send("".join(KEYS.get(key, key) for key in keys).encode())

    async def do(self, command=""):
        """Line mode: type a command, and return the view after it."""
        start = len(self.text)
        self.send(f"{command}\njson\n".encode() if command else b"json\n")
        found = await eventually(
            lambda: re.search(r'^\{"kind".*\}\r?\n', self.text[start:], re.MULTILINE),
            lambda: self.text[-2000:],
        )
        self.reply = self.text[start : start + found.start()]
        return json.loads(found[0])


class LibraryClient(Client, asyncssh.SSHClientSession):
    """Quick to start, and able to misbehave in ways that OpenSSH won't."""

    @classmethod
    async def connect(
        cls, port, name, command=None, *, size=None, key=None, term="xterm-256color", env=(),
        window=2**21, **options,
    ):  # fmt: skip
        client = cls(name, size)
        client.connection = await connect(port, name, key, **options)
        pty = {"term_type": term, "term_size": size} if size else {}
        client.channel, _ = await client.connection.create_session(
            lambda: client, command, encoding=None, env=env, window=window, **pty
        )
        return client

    def data_received(self, data, datatype):
        self.received += data

    def connection_lost(self, exc):
        status = self.channel.get_exit_status()
        self.status = -1 if status is None else status

    def send(self, data):
        self.channel.write(data)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self._text = ""
        self.channel.change_terminal_size(columns, rows)

    def vanish(self):
        self.connection.abort()


def connect(port, name, key=None, **options):
    defaults = {"client_keys": [key] if key else None, "kbdint_auth": True, "password": ""}
    return asyncssh.connect(
        "127.0.0.1", port, username=name, known_hosts=None, config=None, agent_path=None,
        x509_trusted_certs=None, gss_host=None, **defaults | options,
    )  # fmt: skip


def lacking(what):
    """A developer's machine may lack a client. In CI that would hide a test, so it fails."""
    stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    stop(f"needs {what}")


def need_program(program, package):
    if not shutil.which(program):
        lacking(f"{program}, from Debian's {package} or the like")


def ssh_line(port, name, key_file=None):
    need_program("ssh", "openssh-client")
    options = ("StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "IdentityAgent=none")
    options += ("IdentitiesOnly=yes",) if key_file else ("PubkeyAuthentication=no",)
    flags = [word for option in options for word in ("-o", option)]
    flags += ["-i", str(key_file)] if key_file else []
    return ["ssh", "-F", "/dev/null", *flags, "-p", str(port), "-l", name, "127.0.0.1"]


async def run_to_end(*line, stdin=b"", env=None):
    """Run a program with no terminal, and return its exit status and all that it printed."""
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        *line, stdin=pipe, stdout=pipe, stderr=asyncio.subprocess.STDOUT, env=env,
        start_new_session=True,
    )  # fmt: skip
    output, _ = await process.communicate(stdin)
    return process.returncode, output.decode()


class Program(Client):
    """A program on a pseudo-terminal of its own: an SSH client, or `headgames play`."""

    @classmethod
    async def run(cls, name, command, size=(80, 24), **environment):
        client = cls(name, size)
        client.terminal, inside = os.openpty()
        client._set_size(*size)
        client.process = await asyncio.create_subprocess_exec(
            *command, stdin=inside, stdout=inside, stderr=inside, start_new_session=True,
            env=os.environ | {"TERM": "xterm-256color"} | environment,
        )  # fmt: skip
        os.close(inside)
        asyncio.get_running_loop().add_reader(client.terminal, client._read)
        return client

    def _read(self):
        try:
            data = os.read(self.terminal, 65536)
        except OSError:
            data = b""
        self.received += data
        if not data:
            asyncio.get_running_loop().remove_reader(self.terminal)
            self._waiting = asyncio.create_task(self._note_status())

    async def _note_status(self):
        self.status = await self.process.wait()

    def _set_size(self, columns, rows):
        fcntl.ioctl(self.terminal, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def send(self, data):
        os.write(self.terminal, data)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self._text = ""
        self._set_size(columns, rows)
        self.process.send_signal(signal.SIGWINCH)

    def vanish(self):
        with contextlib.suppress(ProcessLookupError):
            self.process.kill()


class ParamikoClient(Client):
    """paramiko blocks, so it connects and reads in threads."""

    @classmethod
    async def connect(cls, port, name, command, size=(80, 24), **options):
        try:
            import paramiko
        except ImportError:
            lacking("paramiko, from the test extra")
        client = cls(name, size)
        client.connection = paramiko.SSHClient()
        client.connection.set_missing_host_key_policy(paramiko.AutoAddPolicy())
        try:
            await asyncio.to_thread(client._open, port, command, size, options)
        except BaseException:
            client.vanish()
            raise
        threading.Thread(target=client._read, daemon=True).start()
        return client

    def _open(self, port, command, size, options):
        self.connection.connect(
            "127.0.0.1", port, self.name, allow_agent=False, look_for_keys=False, **options
        )
        self.channel = self.connection.get_transport().open_session()
        self.channel.get_pty("xterm-256color", *size)
        self.channel.exec_command(command)

    def _read(self):
        while data := self.channel.recv(65536):
            self.received += data
        self.status = self.channel.recv_exit_status()

    def send(self, data):
        self.channel.sendall(data)

    def vanish(self):
        self.connection.close()
