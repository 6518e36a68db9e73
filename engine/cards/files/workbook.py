"""Excel workbooks: which sheets to read, and their rows."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import date
from io import BytesIO
from zipfile import ZipFile

from openpyxl import load_workbook

from engine.cards.files.card import NOUNS
from engine.cards.files.cells import shown
from engine.cards.files.columns import kinds_named
from engine.cards.files.drafts import UNCALCULATED
from engine.cards.files.findings import Findings, Row, Sheet, Unreadable, quoted
from engine.cards.files.header import find_header
from engine.cards.files.limits import check_size
from engine.cards.models import Kind
from engine.text import listed


def workbook_sheets(kind: Kind, data: bytes, findings: Findings) -> list[Sheet]:
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions it drops
            sheets = _load(data, findings)
    except Unreadable:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        raise Unreadable("This workbook is damaged. Save it again as .xlsx or CSV.") from error
    chosen = _choose(kind, sheets)
    if others := [quoted(name) for name in sheets if name not in chosen]:
        findings.note(f"Left out sheet {listed(others)}: not named or headed for {NOUNS[kind]}s.")
    if len(chosen) > 1:
        findings.note(f"Read sheets {listed(map(quoted, chosen))}.")
    return [sheets[name] for name in chosen]


def _check_archive(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        # An entry can't outgrow the size it declares: zipfile stops reading there.
        check_size(sum(entry.file_size for entry in archive.infolist()), "Unpacked, the file")
        if "xl/workbook.xml" not in archive.namelist():
            raise Unreadable("This isn't an Excel workbook. Save it as .xlsx, CSV or plain text.")


def _choose(kind: Kind, sheets: dict[str, Sheet]) -> list[str]:
    """The sheets that are named or headed for this kind, or else all that aren't for another."""
    free = [name for name in sheets if not kinds_named([name])]
    named = [name for name in sheets if kind in kinds_named([name])]
    headed = [name for name in free if find_header(kind, sheets[name])]
    return list(sheets) if len(sheets) == 1 else named + headed or free


def _load(data: bytes, findings: Findings) -> dict[str, Sheet]:
    formulas = set(_formulas(data))
    sheets: dict[str, Sheet] = {}
    with closing(load_workbook(BytesIO(data), read_only=True, data_only=True)) as book:
        for page in book.worksheets:
            if page.sheet_state != "visible":
                findings.note(f"Left out the hidden sheet {quoted(page.title)}.")
                continue
            page.reset_dimensions()  # some programs declare a size that cuts rows off
            unit = f"sheet {quoted(page.title)}, row" if len(book.worksheets) > 1 else "row"
            rows: list[Row] = []
            dates: list[int] = []
            for number, cells in enumerate(page.iter_rows(), 1):
                texts = [shown(cell.value, cell.number_format or "") for cell in cells]
                for index, cell in enumerate(cells):
                    if isinstance(cell.value, date):
                        dates.append(number)
                    elif (page.title, number, index) in formulas and cell.data_type == "n":
                        texts[index] = texts[index] or UNCALCULATED
                if any(texts):
                    rows.append(Row(number, tuple(texts)))
            if dates:
                advice = "Dates are read as year-month-day. To keep one as typed, make it text."
                findings.note(advice, f"{unit} {dates[0]}")
            if rows:
                sheets[page.title] = Sheet(_padded(rows), unit)
    return sheets


def _formulas(data: bytes) -> Iterator[tuple[str, int, int]]:
    """Where the formulas are. One load shows formulas or their results, never both."""
    with closing(load_workbook(BytesIO(data), read_only=True)) as book:
        for page in book.worksheets:
            page.reset_dimensions()
            for number, cells in enumerate(page.iter_rows(), 1):
                for index, cell in enumerate(cells):
                    if cell.data_type == "f":
                        yield page.title, number, index


def _padded(rows: list[Row]) -> list[Row]:
    """Rows of one width, as they would be in the sheet's CSV."""
    width = max(len(row.cells) for row in rows)
    return [Row(number, cells + ("",) * (width - len(cells))) for number, cells in rows]
