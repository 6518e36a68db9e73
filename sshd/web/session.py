"""One browser's visit and screen, which outlast its socket, since phones sleep."""

import asyncio
import contextlib
import json
from collections.abc import Callable
from functools import partial

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed

from engine.link import Enter, Follow
from sshd.host import lag, limits
from sshd.host.host import Host
from sshd.host.identity import Identity
from sshd.host.log import log, log_bug
from sshd.host.visit import Visit
from tui.browser.messages import Hello, Message
from tui.browser.ui import BrowserUI
from tui.look import Abilities
from tui.profile import Cause, Send

CATCH_UP_SECONDS = 0.25
DISPLACED = "You are playing in another tab."
GOODBYE = "Thanks for playing. If you had a seat, it is kept."
SORRY = "Something went wrong on the host, sorry. Your seat is safe."

Command = Enter | Follow | None
"""What a page's path asks for."""


def tell(socket: ServerConnection, **fields: object) -> None:
    broadcast([socket], json.dumps(fields))


class Session:
    """While it has no socket it draws nothing, and its seat is asleep."""

    def __init__(
        self,
        host: Host,
        identity: Identity,
        command: Command,
        reached_at: str,
        on_end: Callable[[], None],
    ) -> None:
        self.address = identity.address
        self.socket: ServerConnection | None = None
        self._on_end, self._command = on_end, command
        self._visit = visit = Visit(host, identity)
        visit.arrive(command)
        profile = visit.profile(reached_at, Abilities())
        self._screen = BrowserUI(visit, profile, lambda _: self.end(GOODBYE))
        self._heard = 0
        self._paint_soon, self._ended = profile.paint_soon, False
        self._timer: asyncio.TimerHandle | None = None
        visit.subscribe(partial(self._queue_frame, "news"))
        log.info("A browser (%s) connected", self.address)

    @property
    def name(self) -> str:
        return self._visit.name

    def is_for(self, command: Command) -> bool:
        """Whether opening that path means coming back to this."""
        if isinstance(command, Follow):
            return self._visit.is_following
        on_the_way = self._visit.is_being_asked and command == self._command
        return command is None or self._visit.room_code == command.code or on_the_way

    def attach(self, socket: ServerConnection, hello: Hello, heard: int) -> None:
        self._dismiss(DISPLACED)
        self.socket, self._heard = socket, heard
        self._visit.wake()
        self._screen.start_again(hello)
        self._queue_frame()

    def detach(self, socket: ServerConnection) -> None:
        if self.socket is socket:
            self.socket = None
            self._after(limits.SLEEP_SECONDS, self.end)
            self._visit.fall_asleep()

    async def watch_link(self, socket: ServerConnection) -> None:
        """Runs until cancelled, or until the socket closes."""

        async def round_trip() -> None:
            await (await socket.ping())

        def report(slow: bool) -> None:
            if self.socket is socket:
                self._visit.note_link(slow)

        with contextlib.suppress(ConnectionClosed):
            await lag.watch(round_trip, report)

    def handle(self, message: Message) -> None:
        self._heard += 1
        self._screen.handle(message)
        self._queue_frame()

    def end(self, why: str = "") -> None:
        if not self._ended:
            self._ended = True
            self._dismiss(why)
            self._visit.end()
            self._on_end()
            log.info("A browser (%s) disconnected", self.address)

    def fail(self, error: Exception) -> None:
        """A bug ends this session and no other."""
        log_bug(f"the browser at {self.address}", error)
        self.end(SORRY)

    def _dismiss(self, why: str) -> None:
        """The page then hangs up, and doesn't try again until it is asked to."""
        if self._timer:
            self._timer.cancel()
        if socket := self.socket:
            self.socket = None
            tell(socket, goodbye=why)
            asyncio.get_running_loop().call_later(limits.GOODBYE_SECONDS, socket.transport.abort)

    def _queue_frame(self, cause: Cause = "key") -> None:
        if self.socket:
            self._paint_soon(self._draw_frame, cause)

    def _draw_frame(self) -> Send | None:
        if (socket := self.socket) is None:
            return None
        if socket.transport.get_write_buffer_size() > limits.OUTPUT_BEHIND:
            self._after(CATCH_UP_SECONDS, self._queue_frame)
            return None
        try:
            frame, wait = self._screen.frame(self._heard)
        except Exception as error:
            self.fail(error)
            return None
        self._after(wait, partial(self._queue_frame, "time"))
        return partial(broadcast, [socket], frame) if frame else None

    def _after(self, seconds: float | None, callback: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        if seconds is not None:
            self._timer = asyncio.get_running_loop().call_later(seconds, callback)
