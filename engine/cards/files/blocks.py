"""Questions with each answer on a line of its own, as typed, or as in Aiken and OpenTriviaQA."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from engine.cards.files.card import LETTERS
from engine.cards.files.findings import Draft, Findings, Row, Sheet, quoted
from engine.text import counted, fold

# The letters that can stand for each place: Latin, Cyrillic, Greek, Hebrew and Arabic.
_PLACES = ("aаαאأا", "bбβבب", "cвсγגج", "dгδדد", "eдεהه", "fеζוو", "g", "h")
_LETTERED = re.compile(
    r"(?:[-*•+] ?)?(?:(?i:option|answer|choice) (?=.[.):] ?\S))?"
    r"[(\[（]?([^\W\d])(?:( ?[.):\]、．）：]+| [-–] ) ?| )(.*)"
)
_BULLETED = re.compile(r"([-*•+]|\(?[1-4][.)]|(?i:option|answer|choice) [1-4][.):]) (\[[ xX]\] )?")
_NUMBERED = re.compile(
    r"#Q\b ?|(?:Q|Question) ?\d+\b ?[-.):]? ?|(?:Q|Question)[.:] ?"
    r"|[(#]?\d+ ?(?:[.):、．）](?!\d)|- ) ?",
    re.IGNORECASE,
)
_KEY = re.compile(
    r"\^|\d+[.):]? ?[A-D]$|((correct|right)( answer| option)?|answers?( key)?|ans|key|solution"
    r"|explanation|feedback|points?|antwort|lösung|respuesta|réponse|risposta|resposta|ответ|答案)"
    r" ?([:：=]|[-.]? \(?[A-D][.)]?$)",
    re.IGNORECASE,
)
_TICK = re.compile(r" ?([✓✔✅]|(?<= )\*|[(\[](correct|right)( answer)?[)\]])$", re.IGNORECASE)
_MARKDOWN = re.compile(r"^#+ |^[-=_*]{3,}$|^```\w*$")
_BOLD = re.compile(r"^\*\*(.+?)\*\*")
_ASKING = ("?", "？", "؟", ":", "…", "...")


class _Line(NamedTuple):
    row: Row
    text: str
    after_gap: bool
    place: int | None = None
    """0 if it starts with an A, 1 for a B, and so on."""
    answer: str = ""
    """What follows that letter."""
    punctuated: bool = False
    """As in "A. Sofa". A bare "A sofa" may as well be a sentence."""


@dataclass
class _Block:
    row: Row
    text: str
    numbered: bool
    answers: list[str] = field(default_factory=list)
    joined: bool = False


def block_drafts(sheet: Sheet, findings: Findings) -> list[Draft] | None:
    """None if the sheet isn't laid out this way."""
    lines = _lines(sheet.rows)
    if not (blocks := _lettered(lines) or _unlettered(lines)):
        return None
    headings = [b for b in blocks if not (b.answers or b.numbered or b.text.endswith("?"))]
    if headings:
        skipped = f"Skipped {counted(len(headings), 'line')} with no answers"
        first = headings[0]
        findings.note(f"{skipped}, starting with {quoted(first.text)}.", sheet.place(first.row))
    if joined := next((block for block in blocks if block.joined and block.answers), None):
        findings.note("Joined lines that seem to be one text.", sheet.place(joined.row))
    skip = {block.row.number for block in headings}
    blocks = [block for block in blocks if block.row.number not in skip]
    return [
        Draft(sheet.place(block.row), [text, *map(_unticked, block.answers)])
        for block, text in zip(blocks, _uncounted(blocks), strict=True)
    ]


def _uncounted(blocks: Sequence[_Block]) -> list[str]:
    """The Questions' texts. A bare number is part of one, unless they all count up from 1."""
    texts = [block.text for block in blocks]
    if len(texts) > 1 and all(text.startswith(f"{n} ") for n, text in enumerate(texts, 1)):
        return [text.partition(" ")[2] for text in texts]
    return texts


def has_lettered_answers(sheet: Sheet) -> bool:
    """Whether it is plainly a quiz, which a list of "A goose" and "B movies" is not."""
    lines = _lines(sheet.rows)
    places = "".join("-" if line.place is None else str(line.place) for line in lines)
    return places.count("0123") * len(LETTERS) > len(lines) / 3 and not places.startswith("0123")


def _lines(rows: Sequence[Row]) -> list[_Line]:
    lines: list[_Line] = []
    for row in rows:
        text = _BOLD.sub(r"\1", _MARKDOWN.sub("", " ".join(row.filled)))
        if not text:
            continue
        line = _Line(row, text, not lines or row.number > lines[-1].row.number + 1)
        if (found := _LETTERED.fullmatch(text)) and (place := _place(found[1])) is not None:
            line = line._replace(place=place, answer=found[3], punctuated=bool(found[2]))
        lines.append(line)
    return lines


def _place(letter: str) -> int | None:
    return next((at for at, letters in enumerate(_PLACES) if fold(letter) in letters), None)


def _lettered(lines: Sequence[_Line]) -> list[_Block]:
    starts = {at for at, (a, b) in enumerate(pairwise(lines)) if (a.place, b.place) == (0, 1)}
    lettered = sum(line.place is not None for line in lines)
    if not starts - {0} or lettered < len(lines) / 4 or _is_table(lines):
        return []
    blocks: list[_Block] = []
    for at, line in enumerate(lines):
        last = blocks[-1] if blocks else None
        if last and _is_answer(line, last, at in starts, at + 1 in starts):
            last.answers.append(line.answer)
        elif _KEY.match(line.text) and not (at + 1 in starts and (not last or last.answers)):
            continue
        elif last and last.answers and _is_wrapped(line, last, lines[at + 1 : at + 2]):
            last.answers[-1] += f" {line.text}"
            last.joined = True
        elif last and not last.answers and _goes_on(line, last):
            last.joined = last.joined or bool(last.text)
            last.text += f" {line.text}"
        else:
            blocks.append(_block(line))
    return blocks


def _is_table(lines: Sequence[_Line]) -> bool:
    """Whether the rows are whole Questions, some of which happen to start with a letter."""
    fields = (
        max(len(line.row.filled), *(line.text.count(each) + 1 for each in "|;,")) for line in lines
    )
    return sum(count > len(LETTERS) for count in fields) > len(lines) / 2


def _is_answer(line: _Line, block: _Block, is_start: bool, before_start: bool) -> bool:
    """A Question may begin with "A goose" or "C. S. Lewis", so the lines around it decide."""
    is_next = line.place == len(block.answers)
    if line.place is None or (before_start and not (is_next and 0 < line.place < len(LETTERS))):
        return False
    return line.punctuated or (is_next and (is_start or line.place > 0))


def _is_wrapped(line: _Line, block: _Block, following: Sequence[_Line]) -> bool:
    """Whether a line is the rest of the answer above it."""
    if line.after_gap or _NUMBERED.match(line.text):
        return False
    if following and following[0].place == len(block.answers) and following[0].punctuated:
        return True
    return line.text[0].islower() and (not following or following[0].place != 0)


def _goes_on(line: _Line, block: _Block) -> bool:
    """Whether a line is the rest of the Question above it."""
    if block.row.cells[0].startswith("#Q"):
        return not line.text.startswith("#Q")
    if _NUMBERED.match(line.text) or (block.text.endswith("?") and line.text.endswith("?")):
        return False
    return not block.text or not (line.after_gap or block.row.cells[0].startswith("#"))


def _block(line: _Line) -> _Block:
    number = _NUMBERED.match(line.text)
    if number:
        return _Block(line.row, _BOLD.sub(r"\1", line.text[number.end() :]), numbered=True)
    first, *rest = line.row.filled
    in_own_cell = first.isdigit() and bool(rest)
    return _Block(line.row, " ".join(rest) if in_own_cell else line.text, in_own_cell)


def _unlettered(lines: Sequence[_Line]) -> list[_Block]:
    """With bullets, numbers or nothing before the answers, the question marks must show the way."""
    blocks: list[_Block] = []
    for line in lines:
        if _KEY.match(line.text):
            continue
        bullet = _BULLETED.match(line.text)
        is_full = bool(blocks) and len(blocks[-1].answers) >= len(LETTERS)
        asks = line.text.endswith(_ASKING) and (is_full or line.after_gap or not bullet)
        if not blocks or asks or (line.after_gap and is_full):
            blocks.append(_block(line))
        else:
            blocks[-1].answers.append(line.text[bullet.end() if bullet else 0 :])
    whole = sum(len(b.answers) == len(LETTERS) and b.text.endswith(_ASKING) for b in blocks)
    is_plain = not any(len(line.row.filled) > 1 or "|" in line.text for line in lines)
    is_most = whole * (len(LETTERS) + 1) > len(lines) / 2
    return blocks if is_most and is_plain and not _is_table(lines) else []


def _unticked(answer: str) -> str:
    return _BOLD.sub(r"\1", _TICK.sub("", answer))
