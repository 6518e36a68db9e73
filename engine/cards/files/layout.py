"""Which rows and columns of a sheet hold the cards, by its header or else by its looks."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.cards.files import header as names
from engine.cards.files.card import LETTERS, NOUNS
from engine.cards.files.findings import Findings, Row, Sheet, Unreadable, quoted
from engine.cards.models import Kind
from engine.text import listed

_NUMBER = re.compile(r"[#-]?\d[\d.,:/ -]*\)?|[A-Za-z]{1,4}[-_]?\d+|TRUE|FALSE")


class Layout(NamedTuple):
    body: Sequence[Row]
    texts: Sequence[int]
    width: int
    """A row with text past this many cells has a separator where none was meant."""
    header: Row | None = None
    traits: Sequence[int | None] = ()
    translations: Sequence[int] = ()


def layout_of(kind: Kind, sheet: Sheet, findings: Findings) -> Layout:
    header = names.find_header(kind, sheet)
    layout = _named(kind, sheet, header) if header else _guessed(kind, sheet, findings)
    for row in sheet.rows[: len(sheet.rows) - len(layout.body)]:
        if row is not header:
            taken = f"Took {quoted(' '.join(row.filled))} as a heading, not a card."
            findings.note(taken, sheet.place(row))
        elif len(row.filled) == 1:
            findings.note(f"Took {quoted(row.filled[0])} as the header.", sheet.place(row))
    return layout


def _named(kind: Kind, sheet: Sheet, header: Row) -> Layout:
    cells = header.cells
    body = [row for row in sheet.rows if row.number > header.number]
    text = names.text_column(kind, cells) or 0
    if kind != "questions":
        traits = names.columns(names.TRAITS, cells)[:1]
        translations = names.columns(names.TRANSLATIONS, cells)
        return Layout(body, [text], len(cells), header, traits, translations)
    answers = names.answer_columns(cells)
    free = [index for index, cell in enumerate(cells) if not names.is_aside(cell)]
    if names.text_column(kind, cells) is None:
        text = next((index for index in free if index not in answers), 0)
    if not answers:  # named in some other way, or by one cell merged across all four
        answers = [index for index in free if index > text][: len(LETTERS)]
        if len(answers) == 1:
            answers = list(range(answers[0], answers[0] + len(LETTERS)))
    if len(answers) < len(LETTERS):
        cause = "The header needs four answer columns, such as A, B, C and D."
        raise Unreadable(cause, sheet.place(header))
    answer_traits = [
        next(iter(names.columns(f"{names.label(cells[index])} traits?", cells)), None)
        for index in answers
        if index < len(cells)
    ]
    return Layout(body, [text, *answers], max(len(cells), max(answers) + 1), header, answer_traits)


def _guessed(kind: Kind, sheet: Sheet, findings: Findings) -> Layout:
    _refuse_another_kind(kind, sheet)
    body = sheet.rows[_heading_rows(kind, sheet.rows) :]
    needed = names.QUESTION_CELLS if kind == "questions" else 1
    widths = Counter(len(row.cells) for row in body if len(row.cells) >= needed)
    width = max(sorted(widths), key=widths.__getitem__, default=needed)
    if kind == "words":
        width = max(widths)
    used = [index for index in range(width) if any(row.cell(index) for row in body)]
    texts = list(used)
    while len(texts) > needed and _is_label(kind, [row.cell(texts[0]) for row in body]):
        del texts[0]
    if kind == "words":
        texts[1:] = [index for index in texts[1:] if not _is_numbering(body, index)]
        if len(texts) > 1 and len(body) > 1 and not sheet.typed:
            findings.note('Took every column as Secret Words. To use only one, head it "word".')
    elif len(texts) < needed:
        texts = list(range(needed))
    else:
        texts = texts[:needed]
    if ignored := [_column(index, body) for index in used if index not in texts]:
        findings.note(f"Ignored column {listed(ignored)}. A header row can name the ones to use.")
    return Layout(body, texts, width)


def _refuse_another_kind(kind: Kind, sheet: Sheet) -> None:
    top = sheet.rows[0]
    for_questions = names.names_kind("questions", top.filled[0]) and names.answer_columns(top.cells)
    if for_questions and kind != "questions":
        raise Unreadable(f"This is a header for Questions, not {NOUNS[kind]}s.", sheet.place(top))


def _heading_rows(kind: Kind, rows: Sequence[Row]) -> int:
    """How many rows at the top are a title, or a header with names that we don't know."""
    for count, row in enumerate(rows[: names.MAX_TITLE_ROWS]):
        rest = rows[count:]
        if _is_numbering(rest, 0) and len(row.filled) > 1:
            alone = all(len(each.filled) == 1 for each in rows[: max(count - 1, 0)])
            return count if alone else 0
    if kind != "questions":
        return 0
    titles = 0
    while (
        titles < len(rows) and len(rows[titles].filled) == 1 and "?" not in rows[titles].filled[0]
    ):
        titles += 1
    return titles if titles < min(len(rows), names.MAX_TITLE_ROWS) else 0


def _is_numbering(rows: Sequence[Row], column: int) -> bool:
    return len(rows) > 1 and all(_NUMBER.fullmatch(row.cell(column)) for row in rows)


def _is_label(kind: Kind, cells: Sequence[str]) -> bool:
    """Whether a column holds ids, or a few categories over and over, rather than cards."""
    if kind == "words" and len(cells) == 1:
        return False
    filled = [cell for cell in cells if cell]
    if all(_NUMBER.fullmatch(cell) for cell in filled):
        return True
    short = all(" " not in cell for cell in filled)
    return kind != "words" and short and len(set(filled)) <= len(filled) / 2


def _column(index: int, rows: Sequence[Row]) -> str:
    example = next(row.cell(index) for row in rows if row.cell(index))
    return f"{index + 1} ({quoted(example)})"
