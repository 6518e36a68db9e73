"""Saving a file and reading it back, in one step."""

import csv
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any

import pytest
from openpyxl import Workbook

from engine.cards.files import BadCards, Reading, read_packs
from engine.cards.models import Card, Kind, Question

Table = Sequence[Sequence[object]]


@dataclass
class Folder:
    path: Path

    def save(self, name: str, content: str | bytes) -> Path:
        file = self.path / name
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return file

    def read(self, kind: Kind, name: str, content: str | bytes) -> Reading:
        return read_packs([(kind, self.save(name, content))])

    def cards(self, kind: Kind, name: str, content: str | bytes) -> list[str]:
        return texts(kind, self.read(kind, name, content))

    def problems(self, kind: Kind, name: str, content: str | bytes) -> list[str]:
        with pytest.raises(BadCards) as raised:
            self.read(kind, name, content)
        return [each.removeprefix(f"{self.path}/") for each in raised.value.problems]


def texts(kind: Kind, reading: Reading) -> list[str]:
    """Each card as one string, with bars between a Question and its answers."""
    return [_text(card) for pack in reading.packs for card in pack.cards(kind)]


def _text(card: Card) -> str:
    answers = card.options if isinstance(card, Question) else ()
    return "|".join([card.text, *(answer.text for answer in answers)])


def as_csv(table: Table, **dialect: Any) -> str:
    out = StringIO()
    csv.writer(out, **dialect).writerows(table)
    return out.getvalue()


def as_xlsx(sheets: Table | Mapping[str, Table]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    for name, table in (sheets if isinstance(sheets, Mapping) else {"Sheet1": sheets}).items():
        page = book.create_sheet(name)
        for row in table:
            page.append(list(row))
    return saved(book)


def saved(book: Workbook) -> bytes:
    out = BytesIO()
    book.save(out)
    return out.getvalue()
