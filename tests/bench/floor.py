"""The floor: a bare asyncssh server that writes a ready-made line to the eight in a room."""

import asyncio
from collections import defaultdict

import asyncssh

from sshd.ssh.door import CIPHERS

SCREEN = b"\x1b[H" + (b"." * 80 + b"\r\n") * 23 + b"menu"
rooms = defaultdict(list)


class Session(asyncssh.SSHServerSession):
    typing = False

    def connection_made(self, chan):
        self.channel = chan
        name = chan.get_extra_info("username")
        self.room = rooms[name.partition("-")[0]]
        self.lines = {key.encode(): f"{name} {key.upper()}\r\n".encode() for key in "abcd"}

    def exec_requested(self, command):
        return True

    def shell_requested(self):
        return True

    def session_started(self):
        self.room.append(self.channel)
        self.channel.write(SCREEN)

    def data_received(self, data, datatype):
        for key in (data[n : n + 1] for n in range(len(data))):
            if key == b"\r" or (key in self.lines and not self.typing):
                for channel in self.room:
                    channel.write(self.lines.get(key, b"a line of chat\r\n"))
            elif not self.typing and key in b"wxyz\x7f":  # on a pad, shared with the next seat
                for channel in self.room[self.room.index(self.channel) :][:2]:
                    channel.write(b"a letter\r\n")
            else:
                self.channel.write(key + b"\r\n")
            self.typing = key != b"\r" and (self.typing or key == b"t")

    def connection_lost(self, exc):
        self.room.remove(self.channel)


class Server(asyncssh.SSHServer):
    def public_key_auth_supported(self):
        return True

    def validate_public_key(self, username, key):
        return True

    def session_requested(self):
        return Session()


async def serve():
    server = await asyncssh.listen(
        "127.0.0.1",
        0,
        server_factory=Server,
        server_host_keys=[asyncssh.generate_private_key("ssh-ed25519")],
        encryption_algs=CIPHERS,
        compression_algs=None,
        encoding=None,
        line_editor=False,
        backlog=512,
    )
    print(f"ssh -p {server.get_port()} yourname@127.0.0.1\nHost key: any", flush=True)
    await server.wait_closed()


asyncio.run(serve())
