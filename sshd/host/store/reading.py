"""What the last host left, brought up to today's format. A row that can't be read fails alone."""

import re
import sqlite3
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from pydantic_core import from_json

from engine.cards.builtin import builtin_packs
from engine.cards.dealer import Discards
from engine.cards.library import Library
from engine.rooms.hosting import Room, Rooms, no_discards
from sshd.host.store import memories, packs, writing
from sshd.host.store.formats import STEPS, Step, change_tables, format_of
from sshd.host.store.unreadable import set_aside
from tui.look import Preferences

_LAST_TIME = 2**36
"""The host's clock starts from the latest room's, and far beyond this it would stop ticking."""


@dataclass
class Saved:
    """What the last host left."""

    rooms: list[Room] = field(default_factory=list)
    discards: Discards = field(default_factory=no_discards)
    preferences: dict[str, Preferences] = field(default_factory=dict)


def read(database: sqlite3.Connection, folder: Path) -> Saved:
    """In one transaction, so that a kill leaves the old format whole or the new."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        format_ = format_of(database)
        change_tables(database, STEPS[format_:])
        memories.drop_old(database)
        saved = Saved(
            _rooms(database, format_, folder),
            _discards(database, format_, folder),
            _people(database, format_, folder),
        )
        if format_ < len(STEPS):
            for room in saved.rooms:
                packs.write(database, room.code, ())  # a step may have changed their cards
                writing.write_room(database, room)
            for person, preferences in saved.preferences.items():
                writing.write_preferences(database, person, preferences)
            database.execute(f"PRAGMA user_version = {len(STEPS)}")
    return saved


# Columns are read as bytes, since one that isn't UTF-8 would fail its whole query.
# No error from a row is passed on or logged: it could quote a game's secrets.


def _rooms(database: sqlite3.Connection, format_: int, folder: Path) -> list[Room]:
    rooms = []
    for row, history_row, evening_row, code, state, rounds, games in database.execute(
        "SELECT rooms.rowid, histories.rowid, evenings.rowid,"
        " CAST(code AS BLOB), CAST(state AS BLOB), CAST(rounds AS BLOB), CAST(games AS BLOB)"
        " FROM rooms LEFT JOIN histories USING (code) LEFT JOIN evenings USING (code)"
        " ORDER BY rooms.rowid"
    ).fetchall():
        owner = (code or b"").decode(errors="replace")
        cards = packs.read(database, owner)
        try:
            room = _room(state, rounds, games, cards, STEPS[format_:])
            _try_out(room, code.decode())
            rooms.append(room)
        except Exception:
            name = code.decode() if re.fullmatch(rb"[A-Z]{4}", code or b"") else "with no code"
            columns = {"state": state, "rounds": rounds, "games": games}
            columns |= {f"pack-{n}": each for n, each in enumerate(cards.values(), 1)}
            set_aside(folder, f"room {name}", format_, columns)
            database.execute("DELETE FROM rooms WHERE rowid = ?", (row,))
            database.execute("DELETE FROM histories WHERE rowid = ?", (history_row,))
            database.execute("DELETE FROM evenings WHERE rowid = ?", (evening_row,))
            packs.write(database, owner, ())
    return rooms


def _room(
    state: bytes, rounds: bytes, games: bytes | None, cards: dict[str, bytes], steps: list[Step]
) -> Room:
    room = from_json(state)
    if room["play"] and "history" not in room["play"]:  # format 1 kept it in the state
        room["play"]["history"] = from_json(rounds)
    room["evening"] = from_json(games) if games else []
    last_time = room.get("last_time") or {}
    packs.put_back([*room.get("packs", ()), *last_time.get("own_packs", ())], cards)
    for step in steps:
        step.room(room)
    return Room.model_validate(room)


def _try_out(room: Room, code: str) -> None:
    """Fields of the right types can still disagree, so do what the host is about to."""
    if room.code != code or not 0 <= room.touched < _LAST_TIME:
        raise ValueError("not this room, or not a time")
    alone = Rooms(_library(), "", [room])
    alone.deadline(code)
    for seat in (None, *room.members):
        alone.views(code).of(seat)


@cache
def _library() -> Library:
    """Any room can carry on with the built-in cards."""
    return Library(builtin_packs())


def _discards(database: sqlite3.Connection, format_: int, folder: Path) -> Discards:
    discards = no_discards()
    columns = "CAST(kind AS BLOB), CAST(card AS BLOB)"
    for kind, card in database.execute(f"SELECT {columns} FROM discards").fetchall():
        try:
            discards[kind.decode()].add(card.decode())
        except Exception:
            set_aside(folder, "discard", format_, {"kind": kind, "card": card})
            database.execute(f"DELETE FROM discards WHERE ({columns}) IS (?, ?)", (kind, card))
    return discards


def _people(database: sqlite3.Connection, format_: int, folder: Path) -> dict[str, Preferences]:
    people = {}
    for row, person, text in database.execute(
        "SELECT rowid, CAST(person AS BLOB), CAST(preferences AS BLOB) FROM people"
    ).fetchall():
        try:
            preferences = from_json(text)
            for step in STEPS[format_:]:
                step.preferences(preferences)
            people[person.decode()] = Preferences.model_validate(preferences)
        except Exception:
            columns = {"person": person, "preferences": text}
            set_aside(folder, "set of personal settings", format_, columns)
            database.execute("DELETE FROM people WHERE rowid = ?", (row,))
    return people
