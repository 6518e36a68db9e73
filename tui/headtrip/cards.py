"""Head Trip's cards: the Head, the Question with the token, and the four answers."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.headtrip.actions import OPTIONS, Option
from tui.pages.people import Badge
from tui.toolkit import ink, pixels
from tui.toolkit.canvas import REST, Area
from tui.toolkit.cells import flow, span_width, wrap
from tui.toolkit.controls import Choice
from tui.toolkit.ink import Span
from tui.toolkit.panels import panel

OPTION_HUES: dict[str, int] = dict(
    zip(OPTIONS, (ink.BLUE, ink.ORANGE, ink.PINK, ink.CYAN), strict=True)
)

# A face is one of each, from the top down.
_HAIR = (
    ("...........", "..#######.."),
    ("..#..#..#..", "..#######.."),
    ("...#####...", "###########"),
)
_EYES = (
    ("#.........#", "#..#...#..#", "#..#...#..#"),
    ("#.##...##.#", "#.........#", "#..#...#..#"),
)
_MOUTH = (
    ("#..#...#..#", "#...###...#"),
    ("#.........#", "#...###...#"),
    ("#....#....#", "#....#....#"),
)
_BEATEN = (("#.#.#.#.#.#", "#..#...#..#", "#.#.#.#.#.#"), ("#...###...#", "#..#...#..#"))

Mark = Literal["", "chosen", "mine", "blocked", "right", "wrong"]
_MARKS: dict[Mark, Span] = {
    "chosen": ("Private: your pick", ink.PRIVATE | ink.BOLD),
    "mine": (" your vote ", ink.pill(ink.TEXT)),
    "blocked": ("blocked", ink.DIM),
    "right": ("✓ the answer", ink.GOOD | ink.BOLD),
}


class HeadCard(NamedTuple):
    title: str
    text: str
    serial: int
    note: str
    verdict: Literal["", "defeated", "survives"]
    final: bool


class AnswerCard(NamedTuple):
    option: Option
    text: str
    mark: Mark
    voters: tuple[Badge, ...]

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
    title = (f" {head.title} ", ink.pill(ink.BAD)) if head.final else (head.title, ink.CARD_EDGE)
    inner = area.box(title, edge=ink.CARD_EDGE, ground=ink.CARD, thick=head.final)
    if not (big_screen and pixels.poster(inner, head.text, ink.ON_CARD, ink.CARD_EDGE)):
        if inner.height >= 6 and inner.width >= 32 and inner.canvas.blocks:
            face, inner = inner.columns(11, REST, gap=2)
            pixels.stamp(face, _face(head.serial, beaten=head.verdict == "defeated"), ink.CARD_EDGE)
        inner.text(head.text, ink.ON_CARD | ink.BOLD, centred=True)
    if head.verdict or head.note:
        area.foot(*verdict(head) or [(head.note, ink.CARD_EDGE)], ground=ink.CARD)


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
    if not (big_screen and pixels.poster(inner, text, ink.TEXT, ink.DIM)):
        inner.text(text, ink.TEXT | ink.BOLD, centred=True)
    area.foot((area.fitted(note[0], area.width - 6), note[1]), ground=ink.PANEL)


@panel
def paint_answers(area: Area, answers: tuple[AnswerCard, ...], *, big_screen: bool) -> None:
    spots = [spot for half in area.rows(REST, REST) for spot in half.columns(REST, REST)]
    for spot, answer in zip(spots, answers, strict=True):
        _paint_answer(spot, answer, big_screen=big_screen)


@panel
def _paint_answer(area: Area, answer: AnswerCard, *, big_screen: bool) -> None:
    area.on_click(Choice(OPTIONS.index(answer.option)), f"{answer.option}: {answer.text}")
    mark = [(" ", 0), _MARKS[answer.mark]] if answer.mark in _MARKS else []
    ground = ink.VEIL if answer.mark == "chosen" else ink.PANEL
    thick = answer.mark in ("chosen", "right")
    letter = (f" {answer.option} ", ink.pill(answer.hue))
    inner = area.box(
        letter,
        *mark,
        edge=ink.LINE if answer.hue == ink.DIM else answer.hue,
        ground=ground,
        thick=thick,
    )
    if inner.height < 4:
        inner.text(answer.text, answer.style)
        area.foot(*_chips(answer.voters, area.width - 4, rows=1)[0], ground=ground)
        return
    rows = _chips(answer.voters, inner.width, rows=2)
    words, board = inner.rows(REST, max(len(rows), 2 if inner.height > 6 and not big_screen else 1))
    if not (big_screen and pixels.poster(words, answer.text, answer.style, ink.DIM)):
        if words.width >= 36 and words.canvas.blocks:
            big, words = words.columns(5, REST, gap=1)
            pixels.shout(big, answer.option, answer.hue)
        words.text(answer.text, answer.style, centred=True)
    for y, row in enumerate(rows, board.height - len(rows)):
        board.centre(y, *row)


@panel
def paint_answer_column(area: Area, answers: tuple[AnswerCard, ...]) -> None:
    spots = area.rows(*[area.height // len(answers)] * len(answers))
    boxed = all(len(wrap(each.text, area.width - 4)) <= spots[0].height - 2 for each in answers)
    for spot, answer in zip(spots, answers, strict=True):
        if boxed:
            _paint_answer(spot, answer, big_screen=False)
        else:
            _paint_small_answer(spot, answer)


def _paint_small_answer(area: Area, answer: AnswerCard) -> None:
    """With no room for a box, the chips sit beside the answer."""
    area.on_click(Choice(OPTIONS.index(answer.option)), f"{answer.option}: {answer.text}")
    stripe = ink.PANEL if answer.option in "AC" else ink.PAGE
    area = area.fill(ink.VEIL if answer.mark == "chosen" else stripe)
    sign = {"chosen": "►", "mine": "►", "blocked": "✗", "right": "✓"}.get(answer.mark, " ")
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


def _face(serial: int, *, beaten: bool) -> tuple[str, ...]:
    eyes, mouth = _BEATEN if beaten else (_EYES[serial % 2], _MOUTH[serial // 2 % 3])
    edge, cheek = ".#.......#.", "#.........#"
    return pixels.picture([*_HAIR[serial % 3], edge, *eyes, cheek, *mouth, edge, "..#######.."])
