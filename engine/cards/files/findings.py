"""What the readers pass along: rows, drafts of cards, and things to tell the host."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.text import clean

MAX_QUOTE = 40


class Row(NamedTuple):
    """A line or a spreadsheet row that isn't empty. Its cells are already clean."""

    number: int
    cells: tuple[str, ...]
    problem: str | None = None
    """Why the line couldn't be split into cells."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def column(rows: Sequence[Row], index: int) -> list[str]:
    """The cells of a column that aren't empty."""
    return [cell for row in rows if (cell := row.cell(index))]


class Sheet(NamedTuple):
    rows: Sequence[Row]
    unit: str = "line"
    """What goes before a row's number in a message."""
    typed: bool = False
    """A list that someone typed, which is less likely than a table to have a header."""
    bare_numbers: bool = False
    """Its numbers came without their formats, so "50%" is 0.5."""

    def place(self, row: Row) -> str:
        return f"{self.unit} {row.number}"


class Draft(NamedTuple):
    """The makings of one card, not yet checked."""

    place: str
    texts: Sequence[str]
    traits: Sequence[str] = ()
    """One cell for a Head, or one for each answer."""
    translations: Sequence[str] = ()
    other_names: Sequence[str] = ()
    problem: str | None = None
    """Why the row makes no card. It travels with the rest, to be reported in the file's order."""
    named: bool = False
    """It stood under a header that names its kind, so even a number is meant as a card."""


class Unreadable(Exception):
    """A file that can't be read at all."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(cause)
        self.place = place


@dataclass
class Findings:
    """What there is to say about one file. Any problem refuses it; a note doesn't."""

    file: str
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def note(self, text: str, place: str = "") -> None:
        self.notes.append(self._line(text, place))

    def problem(self, cause: str, place: str = "") -> None:
        self.problems.append(self._line(cause, place))

    def _line(self, text: str, place: str) -> str:
        return clean(f"{self.file}, {place}: {text}" if place else f"{self.file}: {text}")


def quoted(text: str, limit: int = MAX_QUOTE) -> str:
    """Enough of a text to recognise it by."""
    text = clean(text)
    return f'"{text[: limit - 3]}..."' if len(text) > limit else f'"{text}"'
