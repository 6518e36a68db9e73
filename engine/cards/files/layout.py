"""Which rows and columns of a sheet hold the cards, by its header or else by its looks."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.cards.files import columns
from engine.cards.files.card import LETTERS, NOUNS
from engine.cards.files.findings import Findings, Row, Sheet, Unreadable, column, quoted
from engine.cards.files.header import QUESTION_CELLS, find_header, heading_rows
from engine.cards.models import Kind


class Layout(NamedTuple):
    body: Sequence[Row]
    texts: Sequence[int]
    width: int
    """A row with text past this many cells has a separator where none was meant."""
    header: Row | None = None
    traits: Sequence[int | None] = ()
    translations: Sequence[int] = ()


def layout_of(kind: Kind, sheet: Sheet, findings: Findings) -> Layout:
    header = find_header(kind, sheet)
    layout = _by_header(kind, sheet, header) if header else _by_looks(kind, sheet)
    _note_guesses(kind, sheet, layout, findings)
    return layout


def _by_header(kind: Kind, sheet: Sheet, header: Row) -> Layout:
    cells = header.cells
    body = [row for row in sheet.rows if row.number > header.number]
    text = columns.text_column(kind, cells)
    if kind != "questions":
        traits = columns.named(columns.TRAITS, cells)
        translations = columns.named(columns.TRANSLATIONS, cells)
        return Layout(body, [text or 0], len(cells), header, traits, translations)
    answers = columns.answer_columns(cells)
    free = [index for index, cell in enumerate(cells) if not columns.is_aside(cell)]
    if text is None:
        text = next((index for index in free if index not in answers), 0)
    if not answers:  # named in some other way, or by one cell merged across all four
        answers = [index for index in free if index > text][: len(LETTERS)]
        if len(answers) == 1:
            answers = list(range(answers[0], answers[0] + len(LETTERS)))
    if len(answers) < len(LETTERS):
        cause = "The header needs four answer columns, such as A, B, C and D."
        raise Unreadable(cause, sheet.place(header))
    answer_traits = [
        next(iter(columns.named(f"{columns.label(header.cell(index))} traits?", cells)), None)
        for index in answers
    ]
    return Layout(body, [text, *answers], max(len(cells), max(answers) + 1), header, answer_traits)


def _by_looks(kind: Kind, sheet: Sheet) -> Layout:
    top = sheet.rows[0]
    if kind != "questions" and find_header("questions", Sheet([top])):
        raise Unreadable(f"This is a header for Questions, not {NOUNS[kind]}s.", sheet.place(top))
    body = sheet.rows[heading_rows(kind, sheet.rows) :]
    needed = QUESTION_CELLS if kind == "questions" else 1
    widths = Counter(len(row.cells) for row in body if len(row.cells) >= needed)
    if kind == "words":
        return Layout(body, _word_columns(body, max(widths)), max(widths))
    width = max(sorted(widths), key=widths.__getitem__, default=needed)
    texts = [index for index in range(width) if column(body, index)]
    while len(texts) > needed and _holds_labels(column(body, texts[0])):
        del texts[0]
    if len(texts) < needed:  # leave the gaps in, for each row to report
        return Layout(body, range(needed), width)
    if kind == "questions":
        if sheet.typed:  # a typed list has no spare columns, only slips
            texts, width = texts[:needed], texts[needed - 1] + 1
        texts = _question_first(body, texts)
    return Layout(body, texts[:needed], width)


def _holds_labels(cells: Sequence[str]) -> bool:
    return columns.are_numbers(cells) or columns.are_categories(cells)


def _word_columns(body: Sequence[Row], width: int) -> list[int]:
    """Every column but those that number or score all of the rows."""
    return [
        index
        for index in range(width)
        if len(body) == 1 or not columns.are_numbers([row.cell(index) for row in body])
    ] or list(range(width))


def _question_first(body: Sequence[Row], texts: list[int]) -> list[int]:
    """The columns, led by the one that asks if the first never does."""
    asks = [sum(cell.endswith("?") for cell in column(body, index)) for index in texts]
    if asks[0] or max(asks) <= max(len(body) / 2, 1):
        return texts
    at = asks.index(max(asks))
    if len(texts) - at >= QUESTION_CELLS:
        return texts[at:]
    return [texts[at], *texts[:at], *texts[at + 1 :]]


def _note_guesses(kind: Kind, sheet: Sheet, layout: Layout, findings: Findings) -> None:
    header, body = layout.header, layout.body
    for row in sheet.rows[: len(sheet.rows) - len(body)]:
        taken = quoted(", ".join(row.filled))
        if row is not header:
            findings.note(f"Took {taken} as a heading, not a card.", sheet.place(row))
        elif kind != "questions" and sum(map(columns.is_known, row.filled)) < 2:
            findings.note(f"Took {taken} as the header.", sheet.place(row))
    if not header and layout.texts[0] != min(layout.texts):
        findings.note(f"Took column {layout.texts[0] + 1} as the Question, for its question marks.")
    used = [index for index in range(layout.width) if column(body, index)]
    for index in used:
        if index not in layout.texts and not (header and header.cell(index)):
            example = quoted(column(body, index)[0])
            findings.note(f"Ignored column {index + 1} ({example}), which has no header.")
    words_in_a_grid = kind == "words" and len(set(used) & set(layout.texts)) > 1 and len(body) > 1
    if words_in_a_grid and not sheet.typed:
        findings.note('Took Secret Words from several columns. To use only one, head it "word".')
