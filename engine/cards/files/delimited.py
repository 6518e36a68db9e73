"""Text lists, CSV and TSV: finding the separator, if there is one, and splitting into rows."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from engine.cards.files.findings import Findings, Row, Sheet
from engine.cards.files.header import QUESTION_CELLS, find_header
from engine.cards.models import Kind
from engine.text import clean

SEPARATORS = "\t|;,"  # the rarer in prose, the earlier
SAMPLE = 200

_WHOLE_LINE = "\x1f"  # a separator that no line holds
_DECLARED = re.compile(r'"?sep=(.)"?[\s,;]*', re.IGNORECASE)
_QUOTED = re.compile(r'"(?:[^"]|"")*"')


def text_sheet(kind: Kind, text: str, suffix: str, findings: Findings) -> Sheet:
    lines = re.split(r"\r*\n|\r", text)
    typed = suffix not in {".csv", ".tsv", ".tab"}
    if declared := _DECLARED.fullmatch(lines[0]):
        lines[0], separator, typed = "", declared[1], False
    else:
        separator = _separator(kind, lines, typed)
    if separator == _WHOLE_LINE and typed and not _quotes_like_a_spreadsheet(lines):
        rows = [Row(number, (clean(line),)) for number, line in enumerate(lines, 1)]
    else:
        rows = list(_rows(lines, separator, None if typed else findings))
    if separator == _WHOLE_LINE and suffix == ".csv" and kind in {"heads", "phrases"}:
        _note_loose_commas(lines, findings)
    return Sheet([row for row in rows if any(row.cells)], typed=typed)


def _separator(kind: Kind, lines: Sequence[str], typed: bool) -> str:
    sample = list(islice(filter(str.strip, lines), SAMPLE))
    splits = {each: list(_rows(sample, each)) for each in SEPARATORS}
    for separator, rows in splits.items():
        header = find_header(kind, Sheet([row for row in rows if any(row.cells)], typed=typed))
        if header and len(header.cells) > 1:
            return separator
    if kind == "questions":
        return max(splits, key=lambda each: _question_score(splits[each]))
    if find_header(kind, Sheet(list(_rows(sample, _WHOLE_LINE)), typed=typed)):
        return _WHOLE_LINE
    # Only a tab divides a typed Head: its commas and semicolons are punctuation.
    for separator in "\t" if typed and kind != "words" else SEPARATORS:
        if sum(_divides(separator, line) for line in sample) > len(splits[separator]) / 2:
            return separator
    return "\t" if not typed and any("\t" in line for line in sample) else _WHOLE_LINE


def _question_score(rows: Sequence[Row]) -> tuple[int, int]:
    """How many rows come out as whole Questions, and failing that, how many split at all."""
    widths = [len(row.cells) for row in rows]
    return sum(width >= QUESTION_CELLS for width in widths), sum(width > 1 for width in widths)


def _divides(separator: str, line: str) -> bool:
    """Whether a line has the separator as a program writes it, unlike "wet, cold" or "1,000"."""
    line = re.sub(r"(?<=\d),(?=\d{3}\b)", "", _QUOTED.sub("_", line))
    if separator in "\t|":
        return separator in line
    return bool(re.search(rf"{separator}(?! )|^(\d+|_){separator}", line))


def _quotes_like_a_spreadsheet(lines: Sequence[str]) -> bool:
    """Whether a list's quotation marks were added on export, to the cells that needed them."""
    text = "\n".join(lines)
    cell = re.compile(rf"^{_QUOTED.pattern}$", re.MULTILINE)
    inner = [each[1:-1] for each in cell.findall(text)]
    return '"' not in cell.sub("", text) and all(re.search(r'[,;"\n]', each) for each in inner)


def _rows(lines: Sequence[str], separator: str, findings: Findings | None = None) -> Iterator[Row]:
    """Rows by the rules of CSV, except that a line which breaks them keeps its quotation marks.

    Left to itself, `csv` drops the marks from `"Honest" Abe`, and lets an unclosed one swallow
    the lines below.
    """
    start = 0
    while start < len(lines):
        rest = (lines[index] + "\n" for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, used = next(reader), reader.line_num
        except csv.Error:
            cells, used = lines[start].split(separator), 1
            if findings and lines[start].count('"') % 2:
                findings.problem("A quotation mark is never closed.", f"line {start + 1}")
                cells = []
        yield Row(start + 1, tuple(map(clean, cells)))
        start += used


def _note_loose_commas(lines: Sequence[str], findings: Findings) -> None:
    for number, line in enumerate(lines, 1):
        if "," in line and '"' not in line:
            findings.note(
                "Read as one column, so commas are part of the cards. "
                "If there are more columns, name them in a header row.",
                f"line {number}",
            )
            return
