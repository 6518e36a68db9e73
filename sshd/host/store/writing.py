"""Saving each change as it happens."""

import asyncio
import contextvars
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import to_json

from engine.cards.models import KindName
from engine.rooms.hosting import Change, Memory, OwnPack, Room
from sshd.host.log import log
from sshd.host.store import file, memories, packs
from tui.look import Preferences

RETRY_SECONDS = 2.0
_SAVED_APART: dict[str, Any] = {
    "play": {"history"},
    "packs": packs.CARDS,
    "last_time": {"own_packs": packs.CARDS},
}


class Encoded(NamedTuple):
    """A room, with the JSON of each field that goes in its row."""

    room: Room
    fields: dict[str, str]


class Store:
    """Writes each change in one transaction. What can't be written is kept for the next try."""

    def __init__(self, database: sqlite3.Connection, path: Path) -> None:
        self.database = database
        self._path = path
        self._rooms: dict[str, Room | None] = {}
        self._on_disk: dict[str, Encoded] = {}
        self._discards: dict[tuple[KindName, str], bool] = {}
        self._preferences: dict[str, Preferences] = {}
        self._memories: dict[str, Memory | None] = {}
        self._retry: asyncio.TimerHandle | None = None
        database.execute("PRAGMA busy_timeout = 0")  # every room would wait with it

    def save(self, change: Change) -> None:
        self._rooms[change.code] = change.after
        for cards, discarded in ((change.returned, False), (change.shown, True)):
            self._discards |= {(kind, id_): discarded for kind, ids in cards.items() for id_ in ids}
        self._flush_unless_failing()

    def save_preferences(self, person: str, preferences: Preferences) -> None:
        self._preferences[person] = preferences
        self._flush_unless_failing()

    def recall(self, person: str) -> Memory | None:
        if person in self._memories:
            return self._memories[person]
        return memories.read(self.database, person)

    def remember(self, person: str, memory: Memory | None) -> None:
        self._memories[person] = memory
        self._flush_unless_failing()

    def finish(self) -> bool:
        """One last try. True if nothing is lost."""
        self.database.execute(f"PRAGMA busy_timeout = {file.LOCK_SECONDS * 1000:.0f}")
        self._flush()
        if self._retry:
            self._retry.cancel()
        return self._retry is None

    def _flush_unless_failing(self) -> None:
        if self._retry is None:
            self._flush()

    def _flush(self) -> None:
        was_failing, self._retry = self._retry, None
        if was_failing:
            was_failing.cancel()
        try:
            with self.database:
                on_disk = self._write()
        except sqlite3.Error as error:
            if not was_failing:
                cause = file.cause(error, self._path)
                log.error("Games are not being saved: %s. Play goes on.", cause)
            self._retry = asyncio.get_running_loop().call_later(
                RETRY_SECONDS, self._flush, context=contextvars.Context()
            )
            return
        if was_failing:
            log.info("Games are being saved again.")
        self._on_disk = on_disk
        self._rooms, self._discards, self._preferences, self._memories = {}, {}, {}, {}

    def _write(self) -> dict[str, Encoded]:
        run, on_disk = self.database.execute, self._on_disk.copy()
        for code, room in self._rooms.items():
            before = on_disk.pop(code, None)
            if room:
                on_disk[code] = write_room(self.database, room, before)
                continue
            packs.write(self.database, code, ())
            for table in ("rooms", "histories", "evenings"):
                run(f"DELETE FROM {table} WHERE code = ?", (code,))
        for card, discarded in self._discards.items():
            if discarded:
                run("INSERT OR IGNORE INTO discards VALUES (?, ?)", card)
            else:
                run("DELETE FROM discards WHERE kind = ? AND card = ?", card)
        for person, preferences in self._preferences.items():
            write_preferences(self.database, person, preferences)
        for person, memory in self._memories.items():
            memories.write(self.database, person, memory)
        return on_disk


def write_room(database: sqlite3.Connection, room: Room, before: Encoded | None = None) -> Encoded:
    """Only what differs from `before` is encoded again, and what is saved apart is written then."""
    old, fields = (before.room, before.fields.copy()) if before else (None, {})
    was = vars(old) if old else {}
    for name, value in vars(room).items():
        if value is not was.get(name, ...) and name != "evening":
            fields[name] = f'"{name}":{to_json(value, exclude=_SAVED_APART.get(name)).decode()}'
    database.execute(
        "INSERT INTO rooms VALUES (?, ?) ON CONFLICT (code) DO UPDATE SET state = excluded.state",
        (room.code, f"{{{','.join(fields.values())}}}"),
    )
    if old is None or _packs(room) != _packs(old):
        packs.write(database, room.code, _packs(room))
    if old is None or _history(room) is not _history(old):
        rounds = to_json(_history(room)).decode()
        database.execute("REPLACE INTO histories VALUES (?, ?)", (room.code, rounds))
    if room.evening is not (old.evening if old else ()):
        games = to_json(room.evening).decode()
        database.execute("REPLACE INTO evenings VALUES (?, ?)", (room.code, games))
    return Encoded(room, fields)


def write_preferences(database: sqlite3.Connection, person: str, preferences: Preferences) -> None:
    database.execute("REPLACE INTO people VALUES (?, ?)", (person, preferences.model_dump_json()))


def _packs(room: Room) -> tuple[OwnPack, ...]:
    """With those that are on offer from last time."""
    return (*room.packs, *(room.last_time.own_packs if room.last_time else ()))


def _history(room: Room) -> Sequence[object]:
    return room.play.history if room.play else ()
