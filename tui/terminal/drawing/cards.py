"""Cards: framed if there is room, and else as bare strips."""

from collections.abc import Sequence
from functools import lru_cache

from tui.scene.parts import FADED, Box, Card, Part, Span, Text, Token, bold
from tui.terminal.drawing import art, ink, pixels
from tui.terminal.drawing.canvas import REST, Area
from tui.terminal.drawing.cells import run_width, shorten, shorten_runs
from tui.terminal.drawing.ink import Run
from tui.terminal.drawing.layout import KEPT, Fit, draw, heights, measure, place
from tui.terminal.drawing.lists import wrapped
from tui.terminal.drawing.words import inline, scale_of

_GROUNDS = {
    "paper": ink.CARD, "panel": ink.PANEL, "choice": ink.PANEL, "moment": ink.PANEL,
    "veil": ink.VEIL, "chosen": ink.VEIL, "lit": ink.BAR,
}  # fmt: skip
_SIGNS = {"lit": "?", "chosen": "►", "mine": "►", "blocked": "✗", "right": "✓"}
_LETTER, _CHIPS = 4, 7
"""The columns on either side of a bare choice's words."""
CHAT_FRAMED = 5


@measure.register
def _(card: Card, width: int) -> Sequence[int]:
    if card.role == "chat":
        if rows := _pinned_rows(card, width - 2):
            return (rows,)
        return 1, 2, min(_body(card, width - 2)[-1], 3)
    if card.role == "tile":
        return (2,) if card.title else (1, 3)
    least = 3 if _coin(card) else 1
    framed = [max(rows, least) + 2 for rows in _body(card, width - 4 - 8 * bool(_coin(card)))]
    if not card.loose:
        return framed
    if card.role == "choice":
        return max(_body(card, width - _LETTER - _CHIPS)[0], 2), *framed
    return _body(card, width - 2)[0], *framed


@lru_cache(maxsize=KEPT // 4)
def fit_of(card: Card, width: int, height: int) -> Fit:
    """The best that it can do in that room."""
    needed = _body(card, width - 4 - 8 * bool(_coin(card)))[0]
    if card.role == "chat":
        needed = max(CHAT_FRAMED - 2, _pinned_rows(card, width - 4))
    framed = not card.loose or height >= max(needed, 3 if _coin(card) else 1) + 2
    large = framed and isinstance(card.body, Text) and scale_of(card.body, width - 4, height - 2)
    return Fit(framed, large or 0)


@draw.register
def _(card: Card, area: Area, fit: Fit) -> None:
    if card.motion and card.motion.name == "open":
        area.middle(area.width, round(area.height * card.motion.done)).fill(ink.of(card.hue))
    elif card.role == "tile":
        _draw_tile(card, area)
    elif fit_of(card, area.width, area.height).framed if fit.framed is None else fit.framed:
        _draw_framed(card, area.on(_ground(card, area)), fit)
    elif card.role == "choice":
        _draw_strip(card, area.fill(ink.VEIL if _state(card) == "chosen" else area.ground))
    else:
        _draw_bare(card, area)
    if card.role == "moment":  # it has passed before anyone could open it
        area.canvas.has_overflow = False
    if card.motion and card.motion.name == "confetti":
        art.throw_confetti(area.inset(1, 1), card.motion.done)


def _draw_framed(card: Card, area: Area, fit: Fit) -> None:
    edge = ink.of(card.hue or "line", area.ground)
    inner = area.frame(edge, thick=card.strong or _state(card) in ("chosen", "right", "lit"))
    title, foot = ink.runs(card.title, area.ground), ink.runs(card.foot, area.ground)
    if card.state and card.state.spans:
        title += [(" ", 0), *ink.runs(card.state.spans)]
    if card.role == "back":
        pixels.stamp(inner, ["░" * inner.width] * inner.height, ink.LINE)
    if coin := _coin(card):
        inner = art.lay_coin(inner, coin)
    if card.art and (beside := art.lay_beside(inner, card)):
        inner = beside
    elif card.art and card.art.small:
        title.append((f" ({card.art.small})", ink.of("", area.ground) | ink.BOLD))
    scale = _scale(card, inner, fit)
    if card.role == "choice" or (card.tokens and not coin):
        inner, foot = _lay_chips(card, inner, foot, on_edge=bool(scale) or inner.height < 4)
    if card.role == "choice" and not scale and inner.width >= 36 and inner.height > 3:
        inner = _lay_letter(card, inner)
    if card.role == "back" and card.body:
        inner.centre((inner.height - 1) // 2, (" ", 0), *inline(card.body), (" ", 0))
    elif card.body:
        place(inner, _emphasised(card), Fit(scale=scale))
    if scale and isinstance(body := card.body, Text) and body.role == "":
        # Under large letters, the top edge has the same words in ordinary ones.
        words = "" if body.plain in "".join(text for text, _ in title) else body.plain
        title.append((f"{'  ' if title and words else ''}{words}", ink.of("dim", area.ground)))
    if area.canvas.more:
        foot.append((f"{'  ' if foot else ''}{area.canvas.more}", ink.GOLD))
        area.canvas.more = ""
    _write_on_edges(area.inset(1), title, foot)


def _write_on_edges(edges: Area, title: list[Run], foot: list[Run]) -> None:
    if title:
        edges.runs(1, 0, [(" ", 0), *shorten_runs(title, edges.width - 3), (" ", 0)])
    if foot:
        edges.right(edges.height - 1, (" ", 0), *shorten_runs(foot, edges.width - 2), (" ", 0))


def _scale(card: Card, inner: Area, fit: Fit) -> float:
    if not (isinstance(card.body, Text) and inner.canvas.blocks):
        return 0
    return scale_of(card.body, inner.width, inner.height) if fit.scale is None else fit.scale


def _lay_chips(
    card: Card, inner: Area, foot: list[Run], *, on_edge: bool
) -> tuple[Area, list[Run]]:
    if on_edge:
        chips = wrapped(card.tokens, inner.width - run_width(foot) - bool(foot), rows=1)[:1]
        return inner, [*(run for row in chips for run in row), *[(" ", 0)][: len(foot)], *foot]
    rows = wrapped(card.tokens, inner.width, rows=2)
    inner, board = inner.above(max(len(rows), 2 if inner.height > 6 else 1))
    for y, row in enumerate(rows, board.height - len(rows)):
        board.centre(y, *row)
    return inner, foot


def _lay_letter(card: Card, inner: Area) -> Area:
    if not (inner.canvas.blocks and card.title):
        return inner
    pixels.write(inner.part(0, 0, 5), card.title[0].text, ink.of(card.title[0].hue), 1)
    return inner.part(6, 0)


def _draw_strip(card: Card, area: Area) -> None:
    """A choice with no room for a frame. Its chips sit beside it."""
    letter, hue = card.title[0].text, ink.of(card.title[0].hue)
    sign = f"{_SIGNS.get(_state(card), ' ')}{letter}"
    area.part(0, 0, _LETTER - 1).fill(hue).put(0, (area.height - 1) // 2, sign, ink.pill(hue))
    words = area.part(_LETTER, 0, max(area.width - _LETTER - _CHIPS, 0))
    if card.body:
        body = _emphasised(card)
        top = max(area.height - heights(body, words.width)[0], 0) // 2
        place(words.part(0, top), body.but(align="start"))
    if _state(card) in ("chosen", "blocked"):
        note = ("private", ink.PINK) if _state(card) == "chosen" else ("blocked", ink.DIM)
        area.right(area.height - 1, note)
    for n, token in enumerate(card.tokens):
        y, x = divmod(n, _CHIPS - 1)
        area.put(area.width - _CHIPS + 1 + x, y, token.symbol, ink.of(token.hue))


def _draw_bare(card: Card, area: Area) -> None:
    area = area.fill(ink.CARD if card.role == "paper" else area.ground).inset(1)
    if card.role == "chat" and card.hue and area.height > 1:
        area.runs(0, 0, ink.runs(card.title))
        area = area.part(0, 1)
    if card.body:
        place(area, card.body)


def _draw_tile(card: Card, area: Area) -> None:
    hue, marked = ink.of(card.hue or "yellow"), card.state is not None
    area = area.fill(hue if marked and not card.title else ink.BAR)
    if card.title:
        name = shorten(f" {card.title[0].text}", area.width).ljust(area.width)
        area.put(0, 0, name, ink.pill(hue) if marked else hue | ink.BOLD)
        area = area.part(1, 1)
    if marked and not card.title and isinstance(card.body, Text):
        area.centre((area.height - 1) // 2, (f"► {card.body.plain} ◄", ink.pill(hue)))
    elif card.body:
        place(area.part(0, 0, REST), card.body)


def _pinned_rows(chat: Card, width: int) -> int:
    """What several pinned lines need, with a row for any talk. One line, or a tip, needs none."""
    lines = chat.body.parts if isinstance(chat.body, Box) else ()
    rows = [heights(each, width)[0] for each in lines if each.role == "pinned" and not each.key]
    talk = any(isinstance(each, Box) and each.parts for each in lines)
    return min(sum(rows) + talk, 5) if rows[1:] else 0


def _body(card: Card, width: int) -> tuple[int, ...]:
    return heights(card.body, max(width, 1)) if card.body else (0,)


def _emphasised(card: Card) -> Part:
    """A marked card's words stand out, or else fade."""
    body, state = card.body, _state(card)
    assert body is not None
    if not (state and isinstance(body, Text)):
        return body
    faded = state in FADED
    return body.but(
        spans=tuple(Span(s.text, "dim", s.style) if faded else bold(s.text) for s in body.spans)
    )


def _ground(card: Card, area: Area) -> int:
    return _GROUNDS.get(_state(card), _GROUNDS.get(card.role, area.ground))


def _state(card: Card) -> str:
    return card.state.role if card.state else ""


def _coin(card: Card) -> Token | None:
    return card.tokens[0] if card.tokens and card.tokens[0].role == "coin" else None
