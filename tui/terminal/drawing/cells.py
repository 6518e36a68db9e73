"""Measuring and wrapping text in terminal cells.

A row of cells is a string with one character to a cell, which makes rows quick to splice and to
compare. A wide character is followed by TAIL. A letter with marks on it is stood in for by one
private-use character, which cleaned text never holds.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from rich.cells import get_character_cell_size

from tui.terminal.drawing.ink import GROUND_MASK, PAD, PAGE, Run, on

TAIL = "\0"

_STAND_INS = range(0xF0000, 0xF4000)
_stand_in_for: dict[str, str] = {}
_spelling: dict[int, str] = {ord(TAIL): ""}


def cells(text: str) -> str:
    return text if text.isascii() else _cells(text)


def to_text(row: str) -> str:
    """Cells as text again."""
    return row.translate(_spelling)


@lru_cache(maxsize=4096)
def _cells(text: str) -> str:
    row: list[str] = []
    for char in text.replace(PAD, " "):
        size = get_character_cell_size(char)
        if size:
            row += (char, TAIL)[:size]
        elif row:
            row[-2 if row[-1] == TAIL else -1] += char
    return "".join(cell if len(cell) == 1 else _stand_in(cell) for cell in row)


def _stand_in(cluster: str) -> str:
    """Once someone has typed enough kinds to use them all up, new kinds lose their marks."""
    if cluster not in _stand_in_for and len(_stand_in_for) < len(_STAND_INS):
        code = _STAND_INS[len(_stand_in_for)]
        _stand_in_for[cluster], _spelling[code] = chr(code), cluster
    return _stand_in_for.get(cluster, cluster[0])


def width(text: str) -> int:
    return len(cells(text))


@lru_cache(maxsize=1024)
def inked(runs: tuple[Run, ...], ground: int) -> str:
    """Their cells, each followed by a character whose code is its ink."""
    row = ""
    for text, style in runs:
        ink = chr(style if style & GROUND_MASK else style | on(ground))
        row += ink.join([*cells(text), ""])
    return row


def run_width(runs: Iterable[Run]) -> int:
    return len(inked(tuple(runs), PAGE)) // 2


def crop(text: str, room: int) -> str:
    row = cells(text)
    split_wide = 0 < room < len(row) and row[room] == TAIL
    return to_text(row[: max(room - split_wide, 0)])


def shorten(text: str, room: int) -> str:
    return text if width(text) <= room else crop(text, room - 1) + "…"


@lru_cache(maxsize=4096)
def wrap(text: str, room: int) -> tuple[str, ...]:
    room = max(room, 2)
    lines = [""]
    for word in text.split(" "):
        joined = f"{lines[-1]} {word}" if lines[-1] else word
        if width(joined) <= room:
            lines[-1] = joined
            continue
        if lines[-1] and width(word) <= room:
            lines.append(word)
            continue
        lines.pop()
        while width(joined) > room:
            lines.append(crop(joined, room))
            joined = to_text(cells(joined)[width(lines[-1]) :]).lstrip()
        lines.append(joined)
    return tuple(lines)


def shorten_runs(runs: Sequence[Run], room: int) -> list[Run]:
    if run_width(runs) <= room:
        return [*runs]
    kept: list[Run] = []
    for text, style in runs:
        if width(text) >= room:
            return [*kept, (crop(text, room - 1) + "…", style)]
        kept.append((text, style))
        room -= width(text)
    return kept


def wrap_runs(runs: Sequence[Run], room: int) -> list[list[Run]]:
    whole = "".join(text for text, _ in runs)
    if width(whole) <= room:
        return [[*runs]]
    styles = [style for text, style in runs for _ in text]
    rows, at = [], 0
    for line in wrap(whole, room):
        at = max(whole.find(line, at), at)
        inked = groupby(zip(line, styles[at:], strict=False), key=itemgetter(1))
        rows.append([("".join(char for char, _ in same), style) for style, same in inked])
        at += len(line)
    return rows


def flow(items: Iterable[Sequence[Run]], room: int, gap: int = 1) -> list[list[Run]]:
    """Lay items out left to right, going on to a new row when one doesn't fit."""
    rows: list[list[Run]] = []
    used = room
    for item in items:
        size = run_width(item)
        if used + gap + size > room:
            rows.append([*item])
            used = size
        else:
            rows[-1] += [(" " * gap, 0), *item]
            used += gap + size
    return rows
