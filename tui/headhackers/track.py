"""The looped track with its hats, and the list of teams."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from engine.headhackers.views import HackersView, Team
from engine.rooms.views import RoomView
from engine.teams import team_name
from tui.headhackers.sentences import squares
from tui.pages.frame import Frame
from tui.pages.people import presence, team_hue, team_symbol
from tui.toolkit import ink
from tui.toolkit.canvas import REST, Area
from tui.toolkit.cells import shorten, span_width
from tui.toolkit.controls import Spot
from tui.toolkit.ink import Span
from tui.toolkit.panels import panel

HOP_SECONDS = 0.2

Moved = Mapping[int, int]
"""Squares moved by each team, as drawn: behind the truth while the hats are racing."""


class Hat(NamedTuple):
    number: int
    home: int
    moved: int


def label(team: int) -> Span:
    return f"{team_symbol(team)} {team_name(team)}", team_hue(team) | ink.BOLD


def racing(game: HackersView, frame: Frame, start: float) -> Moved:
    """At a reveal, the hats hop from `start` on to where its points put them."""
    moved = squares(game)
    for team in game.teams:
        if (hops := moved[team.number] - team.moved) > 0:
            moved[team.number] = team.moved + int(hops * frame.progress(start, hops * HOP_SECONDS))
    return moved


def paint_track(area: Area, game: HackersView, moved: Moved) -> None:
    hats = tuple(Hat(team.number, team.home, moved[team.number]) for team in game.teams)
    _paint_loop(area, game.track, hats)


@panel
def _paint_loop(area: Area, track: int, teams: tuple[Hat, ...]) -> None:
    """Clockwise, with the hats outside the loop. Inside, if there is room, a bar for each team."""
    loop = area.inset(1, 1)
    inner = loop.box(edge=ink.LINE)
    across = -(-track // 2)
    step = (loop.width - 4) / across

    def spot(square: int) -> tuple[int, bool]:
        square %= track
        on_top = square < across
        column = square if on_top else 2 * across - 1 - square
        return 3 + int((column + 0.5) * step), on_top

    top, bottom = 1, area.height - 2
    area.put(2, top, "►", ink.DIM)
    area.put(area.width - 3, bottom, "◄", ink.DIM)
    for square in range(track):
        x, on_top = spot(square)
        area.put(x, top if on_top else bottom, "○", ink.DIM)
    hats: defaultdict[tuple[int, bool], list[int]] = defaultdict(list)
    for team in teams:
        x, on_top = spot(team.home)
        home = f" {team_name(team.number)[0]} " if step >= 3 else team_name(team.number)[0]
        area.put(
            x - len(home) // 2, top if on_top else bottom, home, ink.pill(team_hue(team.number))
        )
        hats[spot(team.home + team.moved)].append(team.number)
    free = {True: 0, False: 0}
    for (x, on_top), numbers in sorted(hats.items()):
        shape = "/{}\\" if len(numbers) == 1 and step >= 3 else "{}"
        spans = [(shape.format(team_symbol(n)), team_hue(n) | ink.BOLD) for n in numbers]
        left = max(x - span_width(spans) // 2, free[on_top])
        free[on_top] = area.spans(left, 0 if on_top else area.height - 1, spans)
    if inner.height >= len(teams):
        _paint_bars(inner.middle(min(inner.width, 70), len(teams)), track, teams)


def small_scores(game: HackersView, moved: Moved) -> list[Span]:
    spans: list[Span] = []
    for team in game.teams:
        name = team_name(team.number) + " " if len(game.teams) <= 2 else ""
        text, hue = f"{team_symbol(team.number)}{name}{moved[team.number]}", team_hue(team.number)
        spans += [(text, ink.pill(hue) if team.number == game.hat else hue), (" ", 0)]
    return [*spans, (f"of {game.track}", ink.DIM)]


def paint_teams(
    area: Area, view: RoomView, game: HackersView, moved: Moved, doing: Mapping[int, Span]
) -> None:
    inner = area.box(("Teams", ink.DIM)) if area.height >= len(game.teams) + 2 else area.inset(1)
    inner.on_click(Spot.PLAYERS, "players")
    tall = inner.height >= 2 * len(game.teams)
    for y, team in enumerate(game.teams):
        row = inner.part(0, y * (1 + tall), REST, 1 + tall)
        row.put(0, 0, *label(team.number))
        x = row.put(9, 0, f"{moved[team.number]:2}", ink.TEXT | ink.BOLD)
        if tall:
            row.put(x, 0, f" of {game.track}", ink.DIM)
        end = row.right(0, doing.get(team.number, ("", 0)))
        names = row.part(2, 1) if tall else row.part(x + 1, 0, max(end - x - 2, 0))
        names.spans(0, 0, _names(view, team, names.width))
    if game.waiting:
        area.foot((shorten(f"waiting: {view.names(game.waiting)}", area.width - 6), ink.DIM))


def _names(view: RoomView, team: Team, room: int) -> list[Span]:
    share = (room + 1) // max(len(team.seats), 1) - 1
    names = []
    for member in map(view.member, team.seats):
        state = presence(member)
        note = f" {state}".rstrip()
        if share < len(note) + 3:
            note = "?" if state in ("away", "out") else ""
        style = ink.TEXT | ink.BOLD if member.seat == view.you else ink.TEXT
        name = shorten(member.name, share - len(note))
        names.append([(name, style), (note, ink.DIM if member.computer else ink.BAD)])
    return [span for name in names for span in (*name, (" ", 0))]


def _paint_bars(area: Area, track: int, teams: tuple[Hat, ...]) -> None:
    room = area.width - 19
    for y, team in enumerate(teams):
        done = min(team.moved * room // track, room)
        area.put(0, y, *label(team.number))
        area.spans(9, y, [("■" * done, team_hue(team.number)), ("·" * (room - done), ink.LINE)])
        area.right(y, ("Home!" if team.moved == track else f"{team.moved} of {track}", ink.TEXT))
