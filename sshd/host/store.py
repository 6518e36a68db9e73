"""The copy on disk that lets a restarted host carry on."""

import asyncio
import contextlib
import contextvars
import json
import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic_core import to_json

from engine.cards.dealer import Discards, no_discards
from engine.cards.models import Kind
from engine.rooms._rules.rooms import Change
from engine.rooms._rules.state import Room
from sshd.host import system
from sshd.host.config import CannotHost
from sshd.host.log import log
from tui.toolkit.look import Preferences

FORMAT = 2
FILE_NAME = "headgames.db"
RETRY_SECONDS = 2.0
LOCK_SECONDS = 2.0
"""How long another program's lock is waited for, and then only as the host starts or stops."""

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

# What takes each format to the next, from a blank file on.
_STEPS = (
    """
CREATE TABLE rooms (code TEXT PRIMARY KEY, state TEXT NOT NULL);
CREATE TABLE discards (kind TEXT, card TEXT, PRIMARY KEY (kind, card)) WITHOUT ROWID;
CREATE TABLE people (person TEXT PRIMARY KEY, preferences TEXT NOT NULL);
""",
    # A game's past rounds move out of its state as it is next saved, since they rarely change.
    "CREATE TABLE histories (code TEXT PRIMARY KEY, rounds TEXT NOT NULL);",
)


@dataclass
class Saved:
    """What the last host left."""

    rooms: list[Room] = field(default_factory=list)
    discards: Discards = field(default_factory=no_discards)
    preferences: dict[str, Preferences] = field(default_factory=dict)


class Store:
    """Writes each change in one transaction. What can't be written is kept for the next try."""

    def __init__(self, database: sqlite3.Connection, path: Path) -> None:
        self.database = database
        self._path = path
        self._rooms: dict[str, Room | None] = {}
        self._histories: dict[str, object] = {}
        """Those that are on the disk."""
        self._discards: dict[tuple[Kind, str], bool] = {}
        self._preferences: dict[str, Preferences] = {}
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

    def finish(self) -> bool:
        """One last try. True if nothing is lost."""
        self.database.execute(f"PRAGMA busy_timeout = {LOCK_SECONDS * 1000:.0f}")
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
                self._write()
        except sqlite3.Error as error:
            if not was_failing:
                log.error("Games are not being saved: %s. Play goes on.", _cause(error, self._path))
            self._retry = asyncio.get_running_loop().call_later(
                RETRY_SECONDS, self._flush, context=contextvars.Context()
            )
            return
        if was_failing:
            log.info("Games are being saved again.")
        for code, room in self._rooms.items():
            self._histories[code] = _history(room)
            if room is None:
                del self._histories[code]
        self._rooms, self._discards, self._preferences = {}, {}, {}

    def _write(self) -> None:
        run = self.database.execute
        for code, room in self._rooms.items():
            if room is None:
                run("DELETE FROM rooms WHERE code = ?", (code,))
                run("DELETE FROM histories WHERE code = ?", (code,))
                continue
            run(
                "INSERT INTO rooms VALUES (?, ?)"
                " ON CONFLICT (code) DO UPDATE SET state = excluded.state",
                (code, room.model_dump_json(exclude={"play": {"history"}})),
            )
            if (history := _history(room)) is not self._histories.get(code):
                run("REPLACE INTO histories VALUES (?, ?)", (code, to_json(history).decode()))
        for card, discarded in self._discards.items():
            if discarded:
                run("INSERT OR IGNORE INTO discards VALUES (?, ?)", card)
            else:
                run("DELETE FROM discards WHERE kind = ? AND card = ?", card)
        for person, preferences in self._preferences.items():
            run("REPLACE INTO people VALUES (?, ?)", (person, preferences.model_dump_json()))


@contextlib.contextmanager
def open_store(folder: Path) -> Iterator[tuple[Store, Saved]]:
    path = folder / FILE_NAME
    with contextlib.ExitStack() as stack:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            stack.enter_context(system.exclusively(folder / "lock"))
            saved = _read(path) if path.exists() else None
            # SQLite gives its journal files the mode of this one.
            if not path.exists():
                path.touch(mode=0o600)
            path.chmod(0o600)
            database = stack.enter_context(contextlib.closing(sqlite3.connect(path, LOCK_SECONDS)))
            # With these two a commit survives the death of the process, and waits for no disk.
            database.execute("PRAGMA journal_mode = WAL")
            database.execute("PRAGMA synchronous = NORMAL")
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if steps := "".join(_STEPS[version:]):
                database.executescript(f"BEGIN; {steps} PRAGMA user_version = {FORMAT}; COMMIT;")
            for file in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
                if file.exists():  # on Windows they take their permissions from the folder
                    system.keep_private(file)
        except BlockingIOError:
            raise CannotHost(
                f"Another host is using {folder}. Stop it, or give this one its own --data."
            ) from None
        except (OSError, sqlite3.Error) as error:
            raise CannotHost(f"Can't save games in {folder}: {_cause(error, path)}.") from None
        yield Store(database, path), saved or Saved()


def _cause(error: OSError | sqlite3.Error, path: Path) -> str:
    """SQLite says only "disk I/O error" or "unable to open" for several, so ask the system."""
    if isinstance(error, OSError):
        return str(error.strerror)
    if _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return f"another program has {path.name} locked"
    try:
        with tempfile.TemporaryFile(buffering=0, dir=path.parent) as probe:
            for _ in range(16):  # more than SQLite's shared memory file
                probe.write(bytes(4096))
    except OSError as refusal:
        return str(refusal.strerror)
    return str(error)


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF


def _read(path: Path) -> Saved | None:
    """Read-only, so that a file that can't be used is left as it is. None if it is still blank."""
    try:
        uri = f"{path.resolve().as_uri()}?mode=ro"
        with contextlib.closing(sqlite3.connect(uri, LOCK_SECONDS, uri=True)) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise CannotHost(
                    f"{path} was saved by a newer Head Games (format {version}) and has been left"
                    " alone. Upgrade, or use another --data."
                )
            if version == 0 and not database.execute("SELECT 1 FROM sqlite_master").fetchone():
                return None
            if version > 0 and database.execute("PRAGMA quick_check").fetchone() == ("ok",):
                return _contents(database, version)
    except sqlite3.Error as error:
        if _code(error) not in _DAMAGE:
            raise
    except (ValueError, KeyError, TypeError):
        pass  # the error could quote a game's secrets
    raise CannotHost(
        f"{path} is damaged, and has been left alone."
        " Move it away to start afresh, or use another --data."
    )


def _history(room: Room | None) -> Sequence[object]:
    return room.play.history if room and room.play else ()


def _contents(database: sqlite3.Connection, version: int) -> Saved:
    saved = Saved()
    histories = dict(database.execute("SELECT code, rounds FROM histories") if version > 1 else ())
    for code, state in database.execute("SELECT code, state FROM rooms"):
        room = json.loads(state)
        if room["play"] and "history" not in room["play"]:
            room["play"]["history"] = json.loads(histories[code])
        saved.rooms.append(Room.model_validate(room))
    for kind, card in database.execute("SELECT kind, card FROM discards"):
        saved.discards[kind].add(card)
    for person, preferences in database.execute("SELECT person, preferences FROM people"):
        saved.preferences[person] = Preferences.model_validate_json(preferences)
    return saved
