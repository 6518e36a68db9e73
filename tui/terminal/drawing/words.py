"""The parts that are set as words: text, tokens, meters, timers, buttons and fields."""

from functools import lru_cache

from tui.scene.editor import characters
from tui.scene.parts import Button, Field, Meter, Part, Text, Timer, Token
from tui.terminal.drawing import ink, pixels
from tui.terminal.drawing.canvas import REST, Area, Canvas
from tui.terminal.drawing.cells import run_width, shorten, shorten_runs, width, wrap_runs
from tui.terminal.drawing.ink import Run
from tui.terminal.drawing.layout import KEPT, Fit, draw, measure, span

TYPING = "typing"
"""The action of the text in the field that has the focus, where a click moves the cursor."""
MAX_PROMPT = 5
FIELD_WIDTH = 40
URGENT_SECONDS = 10
_CURSOR = ink.pill(ink.ACCENT)


def inline(part: Part, longest: int = 34, ground: int = ink.PAGE) -> list[Run]:
    """A part on one row. A name is shortened to `longest`, and at 1 only its symbol is left."""
    hue = ink.of(part.hue, ground)
    match part:
        case Text():
            return ink.runs(part.spans, ground)
        case Token() if longest == 1 or not part.name:
            notes = [(text.strip(" "), style) for text, style in ink.runs(part.note)]
            return [(part.symbol, ink.pill(hue) if part.role == "chip" else hue), *notes]
        case Token():
            name = shorten(f"{part.symbol} {part.name}", longest)
            tag = (f" {name} ", ink.pill(hue)) if part.role == "chip" else (name, hue)
            return [tag, *ink.runs(part.note)]
        case Meter(value=count, of=0):
            return [("●" * count if 0 < count <= 5 else f"●x{count}" if count else "–", hue)]
        case Meter():
            return [("●" * part.value + "○" * (part.of - part.value), hue)]
        case Timer(seconds=left):
            urgency = ink.RED if left <= URGENT_SECONDS else ink.CYAN
            return [(f" {left // 60}:{left % 60:02} ", ink.pill(urgency))]
        case Button(role="main"):
            return [(f"► {part.label} ◄", ink.pill(ink.GOLD))]
        case Button(role="quiet"):
            return [(part.label, ink.DIM)]
        case Button():
            return [(part.cap, ink.GOLD | ink.BOLD), (f" {part.label}", ink.DIM)]
    raise TypeError(part)


@span.register
def _(part: Text | Token | Meter | Timer | Button) -> int:
    return run_width(inline(part))


@draw.register
def _(part: Token | Meter | Timer, area: Area, fit: Fit) -> None:
    note = run_width(ink.runs(part.note)) if isinstance(part, Token) else 0
    area.runs(0, 0, inline(part, max(area.width - note, min(area.width, 8), 1)))


@measure.register
def _(part: Button, room: int) -> tuple[int]:
    return (1 if part.role else len(wrap_runs([(part.label, 0)], room - width(part.cap) - 3)),)


@draw.register
def _(part: Button, area: Area, fit: Fit) -> None:
    if part.role:
        area.centre(0, *inline(part))
        return
    x = area.put(0, 0, f" {part.cap} ", ink.pill(ink.GOLD)) + 1
    for y, row in enumerate(wrap_runs([(part.label, ink.TEXT)], area.width - x)):
        area.runs(x, y, row)


@lru_cache(maxsize=KEPT)
def _rows(part: Text, room: int, ground: int = ink.PAGE) -> list[list[Run]]:
    runs = ink.runs(part.spans, ground)
    match part.role:
        case "line":
            return [shorten_runs(runs, room)]
        case "rule":
            return [[("── ", ink.LINE), *runs, (" ".ljust(room, "─"), ink.LINE)]]
        case "prompt":
            return wrap_runs(runs, room - 4)[:MAX_PROMPT]
        case "said":  # later rows are indented, so that nobody's text can pass for another's line
            first, *rest = wrap_runs(runs, room - 1)
            return [first, *([(" ", 0), *row] for row in rest)]
    return wrap_runs(runs, room)


@measure.register
def _(part: Text, room: int) -> tuple[int, ...]:
    rows = 0 if part.role == "banner" else len(_rows(part, room))
    if not part.large or part.role == "line":
        return (rows,)
    return rows, pixels.LETTER_ROWS + (rows if part.role == "poster" else 0)


def scale_of(part: Text, room: int, height: int) -> float:
    below = len(_rows(part, room)) if part.role == "poster" else 0
    return pixels.largest(part.plain, room, height - below, part.large)


@draw.register
def _(part: Text, area: Area, fit: Fit) -> None:
    rows = _rows(part, area.width, area.ground)
    if part.role == "line" and area.height > 1:
        rows = wrap_runs(ink.runs(part.spans, area.ground), area.width)
    scale = scale_of(part, area.width, area.height) if fit.scale is None else fit.scale
    if part.role == "prompt":
        _draw_prompt(part, area, rows)
    elif not (scale and area.canvas.blocks):
        _draw_rows(part, area, [] if part.role == "banner" else rows)
    elif part.role == "logo":
        _draw_logo(part, area)
    else:
        letters, caption = area.above(len(rows) if part.role == "poster" else 0)
        pixels.write(letters, part.plain, ink.of(part.spans[0].hue, area.ground), scale)
        _draw_rows(part, caption, rows[: caption.height])


def _draw_rows(part: Text, area: Area, rows: list[list[Run]]) -> None:
    if len(rows) > area.height:
        area.canvas.has_overflow |= part.role not in (
            "line",
            "said",
        )  # the chat log has what was said
        rows = rows[: area.height]
        rows[-1] = shorten_runs([*rows[-1], (" …", ink.GOLD)], area.width)
    for y, row in enumerate(rows, (area.height - len(rows)) // 2 if part.align == "centre" else 0):
        spare = area.width - run_width(row)
        area.runs(max({"start": 0, "centre": spare // 2, "end": spare}[part.align], 0), y, row)


def _draw_prompt(part: Text, area: Area, rows: list[list[Run]]) -> None:
    bar = area.fill(ink.of(part.hue) if part.hue else ink.BAR)
    style = ink.pill(bar.ground) if part.hue else ink.TEXT
    bar.put(1, 0, {"": "·", "red": "!"}.get(part.hue, "►"), style)
    for y, row in enumerate(rows):
        bar.runs(3, y, [(text, style) for text, _ in row])


def _draw_logo(part: Text, area: Area) -> None:
    letters = [(pixels.large(each.text) or (), ink.of(each.hue)) for each in part.spans]
    for y in range(pixels.LETTER_ROWS):
        row = ((f"{rows[y]} ", hue) for rows, hue in letters)
        area.centre((area.height - pixels.LETTER_ROWS) // 2 + y, *row)


@span.register
def _(part: Field) -> int:
    """Its neighbours give way as it fills, until it is wide enough to scroll in."""
    return min(width(part.label) + width(part.text) + 5, FIELD_WIDTH)


@draw.register
def _(part: Field, area: Area, fit: Fit) -> None:
    area, label = area.part(0, 0, REST, 1), ink.of(part.hue or "yellow")
    if part.role == "bar":
        area = area.fill(ink.PANEL)
        space = area.part(area.put(1, 0, f"{part.label} ", label), 0)
    else:
        space = area.part(area.put(0, 0, f"{part.label} ", label | ink.BOLD), 0).fill(ink.BAR)
        space = space.part(1, 0)
    if part.cursor is None:
        space.put(0, 0, part.text or part.hint, ink.TEXT if part.text else ink.DIM)
    if part.note:
        space.right(0, *(note := [*ink.runs(part.note), (" ", 0)]))
        space = space.part(0, 0, max(space.width - run_width(note), 0))
    if part.cursor is not None:
        at = (space.x, space.y, space.width, space.height)
        area.canvas.hold(at, _typing(part, part.cursor, space))


def _typing(part: Field, cursor: int, space: Area) -> Canvas:
    """It scrolls sideways to keep the cursor in view. That doesn't blink, so it costs nothing."""
    before = part.text[_first_shown(part.text, cursor, space.width) : cursor]
    canvas, style = Canvas(space.width, space.height, space.ground), ink.TEXT | ink.BOLD
    canvas.action, canvas.caret = TYPING, (width(before), 0)
    after, rest = (part.text[cursor:], style) if part.text else (f" {part.hint}", ink.DIM)
    under = characters(after)[0] if after.strip() else "_"
    canvas.area().runs(0, 0, [(before, style), (under, _CURSOR), (after[len(under) :], rest)])
    return canvas


def cursor_at(text: str, cursor: int, column: int, room: int) -> int:
    """Where a click in a column of a field that is `room` wide puts its cursor."""
    cursor = _first_shown(text, cursor, room)
    for character in characters(text[cursor:]):
        if (column := column - width(character)) < 0:
            break
        cursor += len(character)
    return cursor


def _first_shown(text: str, cursor: int, room: int) -> int:
    first, excess = 0, width(text[:cursor]) - (room - 2)
    for character in characters(text[:cursor]) if excess > 0 else ():
        first += len(character)
        if (excess := excess - width(character)) <= 0:
            break
    return first
