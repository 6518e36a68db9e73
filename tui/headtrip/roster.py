"""The players of Head Trip with their chips, and the row of seven Heads."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.headtrip.rule import Rule
from engine.headtrip.views import BONUS_HEAD, HEADS, Character, TripView
from engine.rooms.views import RoomView
from tui.headtrip.faces import Face, face_of
from tui.headtrip.money import chips
from tui.headtrip.sentences import head_text
from tui.pages.people import Badge
from tui.toolkit import ink
from tui.toolkit.canvas import REST, Area
from tui.toolkit.cells import flow, shorten, span_width, width, wrap
from tui.toolkit.controls import Spot
from tui.toolkit.ink import Span
from tui.toolkit.panels import panel


class Seated(NamedTuple):
    badge: Badge
    stack: str
    brief: str
    """The stack as a number, for a small screen."""
    doing: Span


def stack(trip: TripView, count: int) -> str:
    if trip.plays(Rule.CASUAL):
        return ""
    if trip.plays(Rule.PLATINUM):
        return chips(trip, count)
    return "●" * count if 0 < count <= 5 else f"●x{count}" if count else "–"


@panel
def paint_roster(area: Area, players: tuple[Seated, ...]) -> None:
    boxed = len(players) <= (1 + (area.width > 40)) * (area.height - 2)
    inner = area.box(("Players", ink.DIM)) if boxed else area.inset(1)
    inner.on_click(Spot.PLAYERS, "players")
    columns = inner.columns(*[REST] * (1 if len(players) <= inner.height else 2), gap=2)
    rows = -(-len(players) // len(columns))
    doing = 7 if len(columns) > 1 else 9
    longest = max((width(each.badge.name) for each in players), default=0) + 2
    name_room = min(columns[-1].width - 6 - doing, max(longest + 4, 12))
    for number, each in enumerate(players):
        _paint_player(
            columns[number // rows].part(0, number % rows, REST, 1), each, name_room, doing
        )


@panel
def _paint_player(row: Area, player: Seated, name_room: int, doing_room: int) -> None:
    badge = player.badge
    marked = badge.presence in ("bot", "stand-in") and name_room >= width(badge.name) + 6
    name, hue = badge.tag(name_room)
    row.spans(0, 0, [(name, hue), (" bot" if marked else "", ink.DIM)])
    row.put(name_room + 1, 0, player.stack, ink.GOLD)
    row.right(0, (player.doing[0][:doing_room], player.doing[1]))


def small_roster(players: Sequence[Seated], room: int, rows: int, gap: int = 1) -> list[list[Span]]:
    """With names if they fit, and else with symbols alone."""
    for length in (10, 6, 1):
        items = []
        for each in players:
            label = f"{each.badge.tag(length)[0]} " if length > 1 else each.badge.symbol
            away = each.badge.presence in ("away", "out")
            note = "" if not away else f" {each.badge.presence}" if length > 1 else "?"
            items.append([(label, each.badge.hue), (each.brief, ink.GOLD), (note, ink.BAD)])
        laid = flow(items, room, gap)
        if len(laid) <= rows and all(span_width(row) <= room for row in laid):
            break
    return laid


@lru_cache(maxsize=64)
def head_row(beaten: tuple[Character, ...], defeated: int, current: int) -> tuple[Span, ...]:
    """The seven Heads in one line, for the header."""
    spans: list[Span] = [("Heads ", ink.DIM)]
    faces = [face_of(each).beaten().small for each in beaten]
    for number in range(1, HEADS + 1):
        if number <= defeated:
            spans.append((f"{faces[number - 1] if number <= len(faces) else '✓'} ", ink.GOOD))
        elif number == current:
            spans += [(f" {number} ", ink.pill(ink.GOLD)), (" ", 0)]
        else:
            spans.append(
                {BONUS_HEAD: ("● ", ink.GOLD), HEADS: ("! ", ink.BAD)}.get(number, ("· ", ink.DIM))
            )
    return tuple(spans)


def paint_heads(
    area: Area, view: RoomView, trip: TripView, defeated: int, current: Face | None
) -> None:
    """The seven Heads as cards: beaten, face up, or face down."""
    seated = sum(player.status == "seated" for player in trip.players)
    beaten = tuple((face_of(c).beaten(), head_text(view, c)) for c in trip.beaten[:defeated])
    _paint_heads(area, stack(trip, seated), beaten, current)


@panel
def _paint_heads(
    area: Area, bonus: str, beaten: tuple[tuple[Face, str], ...], current: Face | None
) -> None:
    for number, spot in enumerate(area.columns(*[REST] * HEADS, gap=1), 1):
        is_current = current is not None and number == len(beaten) + 1
        if number <= len(beaten):
            face, text = beaten[number - 1]
            inner = spot.box((face.small, ink.GOOD | ink.BOLD), edge=ink.GOOD)
            for y, line in enumerate(
                wrap(shorten(text, inner.height * (inner.width - 2)), inner.width)
            ):
                inner.centre(y, (line, ink.DIM))
        elif current and is_current:
            inner = spot.box(edge=ink.CARD_EDGE, ground=ink.CARD, thick=True)
            inner.text(current.small, ink.ON_CARD | ink.BOLD, centred=True)
        else:
            back = spot.box(edge=ink.BAD if number == HEADS else ink.LINE)
            back.repeat(range(back.height), "░" * back.width, ink.LINE)
            if number == BONUS_HEAD:
                back.centre(0, (f" {bonus} ", ink.GOLD))
            elif number == HEADS:
                back.centre(0, (" FINAL ", ink.BAD | ink.BOLD))
        spot.centre(spot.height - 1, (f" {number} ", ink.pill(ink.GOLD) if is_current else ink.DIM))
