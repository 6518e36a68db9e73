"""From the rows of a sheet to drafts of cards."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.cards.files import columns
from engine.cards.files.findings import Draft, Findings, Row, Sheet, quoted
from engine.cards.files.header import QUESTION_CELLS
from engine.cards.files.layout import Layout, layout_of
from engine.cards.models import Kind
from engine.text import counted

UNCALCULATED = "#UNCALCULATED!"
"""Stands for a formula that was saved without its result."""

_ERRORS = {"#DIV/0!", "#ERROR!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"}
_BETWEEN_WORDS = re.compile(r"[,;|，、]")
_COMMENT = re.compile(r"#+ \w")
_DECORATION = re.compile(r"```\w*|[-=:]{3,}")  # of a list pasted from Markdown
_BULLET = re.compile(r"(\d+[.)]|[-*•]) (?=.)")


def drafts_in(kind: Kind, sheet: Sheet, findings: Findings) -> list[Draft]:
    sheet = _without_bullets(_without_comments(sheet, findings), findings)
    if not sheet.rows:
        return []
    layout = layout_of(kind, sheet, findings)
    if not layout.header:
        _note_doubtful_start(sheet, layout.body, findings)
    drafts: list[Draft] = []
    for row in layout.body:
        if layout.header and row.cells == layout.header.cells and len(row.filled) > 1:
            findings.note("Skipped a repeat of the header.", sheet.place(row))
        elif problem := _row_problem(row, layout):
            drafts.append(Draft(sheet.place(row), [], problem=problem))
        else:
            drafts += _drafts(kind, row, layout, sheet.place(row))
    return drafts


def _drafts(kind: Kind, row: Row, layout: Layout, place: str) -> Iterator[Draft]:
    texts = [row.cell(index) for index in layout.texts]
    if kind == "words" and not (layout.header and len(layout.header.filled) > 1) and any(texts):
        words = (word for text in texts for word in _BETWEEN_WORDS.split(text))
        yield from (Draft(place, [word]) for word in words if word.strip())
        return
    while len(texts) > 1 and not texts[-1]:  # "has 3 answers" says more than "D is blank"
        texts.pop()
    traits = ["" if index is None else row.cell(index) for index in layout.traits]
    yield Draft(place, texts, traits, [row.cell(index) for index in layout.translations])


def _row_problem(row: Row, layout: Layout) -> str | None:
    if any(row.cells[layout.width :]):
        return (
            f"This row has {len(row.cells)} cells where {layout.width} would fit. "
            "Remove the extra, or put quotation marks around a text that holds the separator."
        )
    for text in map(row.cell, layout.texts):
        if text == UNCALCULATED:
            return "A formula has no saved result. Open the file in a spreadsheet and save it."
        if text in _ERRORS:
            return f"{quoted(text)} is a spreadsheet's error, not a card."
        if "\ufffd" in text:
            return f"{quoted(text)} has a damaged character. Retype it and save as UTF-8."
    return None


def _without_comments(sheet: Sheet, findings: Findings) -> Sheet:
    comments = [row for row in sheet.rows if _is_comment(row)]
    if not comments:
        return sheet
    skipped = f"Skipped {counted(len(comments), 'line')} of comment or decoration."
    findings.note(skipped, sheet.place(comments[0]))
    numbers = {row.number for row in comments}
    return sheet._replace(rows=[row for row in sheet.rows if row.number not in numbers])


def _is_comment(row: Row) -> bool:
    return bool(_COMMENT.match(row.cells[0])) or all(map(_DECORATION.fullmatch, row.filled))


def _without_bullets(sheet: Sheet, findings: Findings) -> Sheet:
    if len(sheet.rows) < 2 or not all(_BULLET.match(row.cells[0]) for row in sheet.rows):
        return sheet
    findings.note("Left out the number or bullet that starts every line.")
    rows = [Row(number, (first.partition(" ")[2], *rest)) for number, (first, *rest) in sheet.rows]
    return sheet._replace(rows=rows)


def _note_doubtful_start(sheet: Sheet, body: Sequence[Row], findings: Findings) -> None:
    """Say so when the first card might have been meant as a title or a header."""
    first, *rest = body[:3]
    gaps = [below.number - above.number for above, below in pairwise(body[:3])]
    set_apart = len(gaps) == 2 and gaps[0] > gaps[1] and len(first.filled) == 1
    named = len(first.filled) < QUESTION_CELLS and any(map(columns.is_known, first.filled))
    if rest and (set_apart or named):
        kept = f"Took {quoted(first.filled[0])} as a card. If it is a heading, delete it."
        findings.note(kept, sheet.place(first))
