"""Head Trip's cards: the Head, the Question with the token, and the four answers."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.headtrip.actions import OPTIONS, Option
from tui.headtrip.faces import Face
from tui.pages.people import Badge
from tui.toolkit import ink, pixels
from tui.toolkit.canvas import REST, Area
from tui.toolkit.cells import flow, shorten, span_width, wrap
from tui.toolkit.controls import Choice
from tui.toolkit.ink import Span
from tui.toolkit.panels import panel

OPTION_HUES: dict[str, int] = dict(
    zip(OPTIONS, (ink.BLUE, ink.ORANGE, ink.PINK, ink.CYAN), strict=True)
)

Verdict = Literal["", "defeated", "survives"]
Mark = Literal["", "chosen", "mine", "blocked", "right", "wrong", "lit"]
_MARKS: dict[Mark, Span] = {
    "chosen": ("Private: your pick", ink.PRIVATE | ink.BOLD),
    "mine": (" your vote ", ink.pill(ink.TEXT)),
    "lit": (" ? ", ink.pill(ink.GOLD)),
    "blocked": ("blocked", ink.DIM),
    "right": ("✓ the answer", ink.GOOD | ink.BOLD),
}


class HeadCard(NamedTuple):
    title: str
    text: str
    face: Face
    warning: str
    note: str
    verdict: Verdict
    final: bool


class AnswerCard(NamedTuple):
    option: Option
    text: str
    mark: Mark
    voters: tuple[Badge, ...]
    audience: int = 0

    @property
    def choice(self) -> Choice:
        return Choice(OPTIONS.index(self.option))

    @property
    def label(self) -> str:
        return f"{self.option}: {self.text}{' (your pick)' if self.mark == 'chosen' else ''}"

    @property
    def hue(self) -> int:
        faded = self.mark in ("blocked", "wrong")
        return ink.GOOD if self.mark == "right" else ink.DIM if faded else OPTION_HUES[self.option]

    @property
    def style(self) -> int:
        if self.mark in ("blocked", "wrong"):
            return ink.DIM
        return ink.TEXT | ink.BOLD if self.mark else ink.TEXT


@panel
def paint_head(area: Area, head: HeadCard, *, big_screen: bool) -> None:
    title = [(f" {head.title} ", ink.pill(ink.BAD)) if head.final else (head.title, ink.CARD_EDGE)]
    face = head.face.beaten() if head.verdict == "defeated" else head.face
    drawn = area.height >= 7 and area.width >= 36 and area.canvas.blocks
    if not drawn:
        title.append((f" ({face.small})", ink.ON_CARD | ink.BOLD))
    inner = area.box(*title, edge=ink.CARD_EDGE, ground=ink.CARD, thick=head.final)
    if drawn:
        scale = 2 if inner.height >= 11 and inner.width >= 80 else 1
        spot, words = inner.columns(11 * scale, REST, gap=2)
        # On the big screen, large letters matter more than a face.
        if _scale([head.text], words, big_screen) or not _scale([head.text], inner, big_screen):
            pixels.stamp(spot, pixels.picture(face.pixels, scale), ink.CARD_EDGE)
            inner = words
    size = _scale([head.text], inner, big_screen)
    pixels.write(inner, head.text, ink.ON_CARD | ink.BOLD, size)
    if size:
        _caption(area, span_width(title) + 5, head.text, ink.CARD_EDGE | ink.on(ink.CARD))
    warning = [(f" {head.warning} ", ink.pill(ink.BAD))] if head.warning else []
    note = [(f" {head.note}", ink.CARD_EDGE)] if head.note else []
    fits = span_width(warning + note) <= area.width - 4
    area.foot(*verdict(head) or (warning + note if fits else warning or note), ground=ink.CARD)


def _scale(texts: Sequence[str], area: Area, big_screen: bool) -> float | None:
    return pixels.largest(texts, area, most=2, least=pixels.NARROW) if big_screen else None


def _caption(area: Area, x: int, text: str, style: int) -> None:
    """Under large letters, the top edge has the same words in ordinary ones."""
    area.put(x, 0, f" {shorten(text, area.width - x - 4)} ", style)


def verdict(head: HeadCard) -> list[Span]:
    if head.verdict == "defeated":
        return [(" ✓ DEFEATED ", ink.pill(ink.GOOD))]
    return [(" ✗ SURVIVES ", ink.pill(ink.BAD))] if head.verdict else []


@panel
def paint_question(
    area: Area, text: str, note: Span, token: str, turned: float, *, big_screen: bool
) -> None:
    """`token` is "" before the lock, then "?" face down. `turned` is its width, from 0 to 1."""
    inner = area.box(("Question", ink.TEXT), edge=ink.DIM, ground=ink.PANEL)
    if token:
        roomy = inner.height >= 5 and inner.width >= 36
        inner, spot = inner.columns(REST, 11 if roomy else 7, gap=1)
        _paint_token(spot.middle(spot.width, 5 if roomy else 3), token, turned)
    scale = _scale([text], inner, big_screen)
    pixels.write(inner, text, ink.TEXT | ink.BOLD, scale)
    if scale:
        _caption(area, 12, text, ink.DIM | ink.on(ink.PANEL))
    area.foot((area.fitted(note[0], area.width - 6), note[1]), ground=ink.PANEL)


def answer_scale(area: Area, texts: Sequence[str]) -> float | None:
    """One for all four, since an answer that is larger than the rest looks like a hint."""
    return _scale(texts, area.part(0, 0, area.width // 2, area.height // 2).inset(2, 1), True)


@panel
def paint_answers(area: Area, answers: tuple[AnswerCard, ...], *, big_screen: bool) -> None:
    halves = area.rows(area.height // 2, area.height // 2)
    spots = [spot for half in halves for spot in half.columns(REST, REST)]
    scale = answer_scale(area, [each.text for each in answers]) if big_screen else None
    for spot, answer in zip(spots, answers, strict=True):
        spot.on_click(answer.choice, answer.label)
        _paint_boxed_answer(spot, answer, scale)


@panel
def _paint_boxed_answer(area: Area, answer: AnswerCard, scale: float | None = None) -> None:
    title = [(f" {answer.option} ", ink.pill(answer.hue))]
    if answer.mark in _MARKS:
        title += [(" ", 0), _MARKS[answer.mark]]
    ground = {"chosen": ink.VEIL, "lit": ink.BAR}.get(answer.mark, ink.PANEL)
    edge = ink.LINE if answer.hue == ink.DIM else answer.hue
    inner = area.box(
        *title, edge=edge, ground=ground, thick=answer.mark in ("chosen", "right", "lit")
    )
    crowd = [(f" +{answer.audience} watching", ink.DIM)] if answer.audience else []
    if scale or inner.height < 4:
        if scale:
            pixels.write(inner, answer.text, answer.style, scale)
            _caption(area, span_width(title) + 4, answer.text, ink.DIM | ink.on(ground))
        else:
            inner.text(answer.text, answer.style, centred=inner.height > 2)
        chips = _chips(answer.voters, area.width - 4 - span_width(crowd), rows=1)[0]
        area.foot(*chips, *crowd, ground=ground)
        return
    rows = _chips(answer.voters, inner.width, rows=2)
    words, board = inner.rows(REST, max(len(rows), 2 if inner.height > 6 else 1))
    if words.width >= 36 and words.height > 3 and words.canvas.blocks:
        big, words = words.columns(5, REST, gap=1)
        pixels.shout(big, answer.option, answer.hue)
    words.text(answer.text, answer.style, centred=True)
    for y, row in enumerate(rows, board.height - len(rows)):
        board.centre(y, *row)
    area.foot(*crowd, ground=ground)


@panel
def paint_reason(area: Area, speaker: Badge, reason: str, applause: str) -> None:
    name = (f" {speaker.tag(16)[0]} says why ", ink.pill(speaker.hue))
    inner = area.box(name, edge=ink.CARD_EDGE, ground=ink.CARD, thick=True)
    pixels.poster(inner, reason, ink.ON_CARD, ink.ON_CARD, most=2)
    if applause:
        area.foot((f" {applause} ", ink.pill(ink.GOLD)), ground=ink.CARD)


@panel
def paint_answer_column(area: Area, answers: tuple[AnswerCard, ...]) -> None:
    spots = area.rows(*[area.height // len(answers)] * len(answers))
    boxed = fit_in_boxes(spots[0], [each.text for each in answers])
    for spot, answer in zip(spots, answers, strict=True):
        spot.on_click(answer.choice, answer.label)
        paint_answer(spot, answer, boxed=boxed)


def fit_in_boxes(spot: Area, texts: Sequence[str]) -> bool:
    return all(len(wrap(text, spot.width - 4)) <= spot.height - 2 for text in texts)


def paint_answer(area: Area, answer: AnswerCard, *, boxed: bool) -> None:
    (_paint_boxed_answer if boxed else _paint_small_answer)(area, answer)


@panel
def _paint_small_answer(area: Area, answer: AnswerCard) -> None:
    """With no room for a box, the chips sit beside the answer."""
    stripe = ink.PANEL if answer.option in "AC" else ink.PAGE
    area = area.fill(ink.VEIL if answer.mark == "chosen" else stripe)
    sign = {"lit": "?", "chosen": "►", "mine": "►", "blocked": "✗", "right": "✓"}.get(
        answer.mark, " "
    )
    letter, words, board = area.columns(3, REST, 6, gap=1)
    letter.fill(answer.hue).put(
        0, (area.height - 1) // 2, sign + answer.option, ink.pill(answer.hue)
    )
    words.part(0, max(area.height - len(wrap(answer.text, words.width)), 0) // 2).text(
        answer.text, answer.style
    )
    if answer.mark in ("chosen", "blocked"):
        note = "private" if answer.mark == "chosen" else "blocked"
        area.right(area.height - 1, (note, _MARKS[answer.mark][1]))
    for number, voter in enumerate(answer.voters):
        board.put(number % 6, number // 6, voter.symbol, voter.hue)


@panel
def paint_phrase(area: Area, number: int, text: str) -> None:
    area.on_click(Choice(number - 1), f"{number}: {text}")
    label = (f" {number} ", ink.pill(ink.ACCENT))
    if area.height < len(wrap(text, area.width - 4)) + 2:
        area.part(area.put(0, 0, *label) + 1, 0).text(text)
    else:
        inner = area.box(label, edge=ink.CARD_EDGE, ground=ink.CARD)
        inner.text(text, ink.ON_CARD | ink.BOLD, centred=True)


def _paint_token(area: Area, token: str, turned: float) -> None:
    hue = OPTION_HUES.get(token, ink.ACCENT)
    across = 1 + 2 * round(turned * (area.width - 1) / 2)
    face = area.middle(across, area.height).fill(hue)
    if across < 3:
        return
    for x in (0, across - 1) if area.canvas.blocks else ():  # round off the corners
        face.put(x, 0, "▄", hue | ink.on(area.ground))
        face.put(x, area.height - 1, "▀", hue | ink.on(area.ground))
    if not (area.height >= 5 and pixels.shout(face, token, ink.pill(hue))):
        face.text(token, ink.pill(hue), centred=True)


def _chips(voters: Sequence[Badge], room: int, rows: int) -> list[list[Span]]:
    """Names if they fit, shorter names if those do, or else symbols alone."""
    for length in (18, 6, 1):
        labels = (f" {each.tag(length)[0]} " if length > 1 else each.symbol for each in voters)
        chips = [[(text, ink.pill(each.hue))] for text, each in zip(labels, voters, strict=True)]
        laid = flow(chips, room)
        if len(laid) <= rows and all(span_width(row) <= room for row in laid):
            break
    return laid or [[]]
