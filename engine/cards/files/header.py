"""Recognising a header row, and the names that people give their columns."""

import re
from collections.abc import Sequence

from engine.cards.files.findings import Row, Sheet
from engine.cards.models import KINDS, Kind
from engine.text import fold

QUESTION_CELLS = 5
MAX_TITLE_ROWS = 8

_KIND_NAMES: dict[Kind, str] = {
    "questions": "question|prompt|q|pregunta|fragen?|domanda|pergunta",
    "heads": "head|character|persona|white",
    "phrases": "phrase|chimera|chimera phrase|you are|white",
    "words": "word|secret word|palabra|mot|wort|parola|palavra",
}
_GENERAL_NAMES = ("(card )?texts?", "cards?", "names?|terms?")  # the likeliest first
_ANSWER = r"(?:answer|ans|option|opt|choice|response|antwort|respuesta|réponse|risposta|resposta)"

ID = re.compile(r"|id|no|nr|num|number|index|row|.+ (id|no|number)|unnamed \d+")
TRAITS = re.compile(r"traits?")
TRANSLATIONS = re.compile(
    r"translations?|es|fr|de|it|pt|spanish|french|german|italian|portuguese"
    r"|español|français|deutsch|italiano|português"
)
_REMARKS = re.compile(r"(note|comment|author|tag|pack|source|type|theme)s?|category|difficulty")


def label(cell: str) -> str:
    """A column's name without its case, punctuation or aside: "Answer_A (short)" is "answer a"."""
    return " ".join(re.findall(r"[^\W\d_]+|\d+", re.sub(r"\(.{2,}\)$", "", fold(cell))))


def names_kind(kind: Kind, cell: str) -> bool:
    return bool(re.fullmatch(rf"({_KIND_NAMES[kind]})s?( cards?| text| list)?", label(cell)))


def kinds_named(cells: Sequence[str]) -> list[Kind]:
    return [kind for kind in KINDS if any(names_kind(kind, cell) for cell in cells)]


def text_column(kind: Kind, cells: Sequence[str]) -> int | None:
    found = [index for index, cell in enumerate(cells) if names_kind(kind, cell)]
    for name in _GENERAL_NAMES:
        found += columns(name, cells)
    return found[0] if found else None


def answer_columns(cells: Sequence[str]) -> list[int]:
    """Columns named as answers, in the order of their letters or numbers."""
    for pattern in (rf"{_ANSWER} [a-f1-6]", "[a-f]", "(a )?[1-6]", rf"{_ANSWER}s?"):
        found = columns(pattern, cells)
        if len(found) > 1:
            return sorted(found, key=lambda index: label(cells[index])[-1])
    return []


def columns(pattern: str | re.Pattern[str], cells: Sequence[str]) -> list[int]:
    return [index for index, cell in enumerate(cells) if re.fullmatch(pattern, label(cell))]


def is_aside(cell: str) -> bool:
    """Whether a column's name says that it holds something other than a card's text."""
    return any(each.fullmatch(label(cell)) for each in (ID, TRAITS, TRANSLATIONS, _REMARKS))


def find_header(kind: Kind, sheet: Sheet) -> Row | None:
    """The header row, if the sheet has one with nothing but a title above it."""
    for index, row in enumerate(sheet.rows[: MAX_TITLE_ROWS + 1]):
        if _is_header(kind, row, sheet) and _is_title(kind, sheet.rows[:index], row):
            return row
    return None


def _is_header(kind: Kind, row: Row, sheet: Sheet) -> bool:
    named = text_column(kind, row.cells)
    if kind == "questions":
        if named is not None:
            return len(row.filled) > 1
        # "Pick a number, 1, 2, 3, 4" is a Question, so bare letters and numbers aren't enough.
        return len(columns(rf"{_ANSWER}( .)?", row.cells)) >= QUESTION_CELLS - 1
    if named is None:
        return False
    if kind != "words":
        return True
    # "word", "card" and "name" are also fine Secret Words, so it takes more to make a header.
    others = [cell for index, cell in enumerate(row.cells) if cell and index != named]
    if any(is_aside(cell) or kinds_named([cell]) for cell in others):
        return True
    if sheet.typed:
        return not others and names_kind(kind, row.cells[named]) and row.cells[named][-1] in "sS:"
    return row is not sheet.rows[-1] or not others


def _is_title(kind: Kind, rows: Sequence[Row], header: Row) -> bool:
    """Whether the rows above a would-be header could be a title, rather than cards."""
    if not rows:
        return True
    if len(header.filled) > 1:
        return all(len(row.filled) < max(len(header.filled), 3) for row in rows)
    set_apart = header.number > rows[-1].number + 1
    return (set_apart or len(rows) <= 2) and (kind != "words" or " " in rows[0].filled[0])
