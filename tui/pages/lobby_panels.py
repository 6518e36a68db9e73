"""The parts of a lobby: who is here, how a round goes, and how to get in."""

from collections.abc import Sequence

from engine.rooms.actions import PickTeam
from engine.rooms.views import LobbyView, MemberView, RoomView
from engine.settings import ON
from engine.teams import team_name
from engine.text import counted
from tui.pages import people
from tui.pages.frame import Frame
from tui.pages.page import GameUI
from tui.profile import PRIVATE_HOST
from tui.toolkit import ink, pixels
from tui.toolkit.canvas import REST, Area
from tui.toolkit.cells import flow, shorten, span_width, width, wrap
from tui.toolkit.controls import Spot
from tui.toolkit.ink import Span

Row = tuple[list[Span], int | None]
"""A row of the players' box, with its team if it is a team's."""


def player_rows(view: RoomView, lobby: LobbyView, room: int, *, packed: bool = False) -> list[Row]:
    rows: list[Row] = []
    for team in range(1, lobby.max_teams + 1):
        label = f"{team} {people.team_symbol(team)} {team_name(team)}".ljust(11)
        names = [_name(view, m, room - 11) for m in view.members if m.playing and m.team == team]
        for n, row in enumerate(flow(names, room - 11, gap=2) or [[("·", ink.LINE)]]):
            rows.append(([(" " * 11 if n else label, people.team_hue(team)), *row], team))
    return rows + [(row, None) for row in loose_rows(view, lobby, room, packed=packed)]


def loose_rows(view: RoomView, lobby: LobbyView, room: int, *, packed: bool) -> list[list[Span]]:
    """Everyone who is on no team."""
    rows = [_name(view, m, room) for m in view.members if m.playing and not m.team]
    if rows and lobby.max_teams:
        rows = flow([[("No team yet:", ink.DIM)], *rows], room, gap=2)
    elif packed:
        rows = flow(rows, room, gap=2)
    if watchers := [[people.tag(member)] for member in view.members if not member.playing]:
        rows += flow([[("Watching:", ink.DIM)], *watchers], room)
    return rows


def paint_players(area: Area, view: RoomView, lobby: LobbyView, rows: Sequence[Row]) -> None:
    seated = sum(member.playing for member in view.members)
    inner = area.box(("Players ", ink.TEXT | ink.BOLD), (f"{seated} of {lobby.max_seats}", ink.DIM))
    area.on_click(Spot.PLAYERS, "players")
    for y, (row, team) in enumerate(rows):
        inner.spans(0, y, row)
        if team:
            inner.part(0, y, REST, 1).on_click(PickTeam(team=team), f"Join {team_name(team)}")


def paint_team_tiles(area: Area, view: RoomView, lobby: LobbyView) -> None:
    """Three to a row, each big enough for a finger."""
    bands = area.rows(*[REST] * -(-lobby.max_teams // 3))
    tiles = [tile for band in bands for tile in band.columns(REST, REST, REST, gap=1)]
    mine = view.member(view.you).team if view.you else None
    for team, spot in enumerate(tiles[: lobby.max_teams], 1):
        hue, tile = people.team_hue(team), spot.fill(ink.PANEL if team % 2 else ink.BAR)
        tile.on_click(PickTeam(team=team), f"Join {team_name(team)}")
        title = f" {team} {people.team_symbol(team)} {team_name(team)}".ljust(tile.width)
        tile.put(0, 0, title, ink.pill(hue) if team == mine else hue | ink.BOLD)
        names = [m.name for m in view.members if m.playing and m.team == team]
        each = len(names) if tile.height <= len(names) else 1
        for y, start in enumerate(range(0, len(names), each), 1):
            short = (shorten(name, tile.width // each - 1) for name in names[start : start + each])
            tile.put(1, y, " ".join(short))


def steps_height(game: GameUI, room: int) -> int:
    return sum(len(wrap(each, room - 2)) for each in game.steps)


def paint_steps(area: Area, game: GameUI, view: RoomView) -> None:
    """Boxed if there is room, and followed by any house rules that are on."""
    if area.height >= steps_height(game, area.width - 4) + 2:
        area = area.box(("How a round goes", ink.TEXT | ink.BOLD), ground=ink.PANEL)
    else:
        area = area.inset(1)
    airy = area.height >= steps_height(game, area.width) + len(game.steps) + 1
    for number, step in enumerate(game.steps, 1):
        area.put(0, 0, str(number), game.hue | ink.BOLD)
        area = area.part(0, area.part(2, 0).text(step) + (1 if airy else 0))
    chosen = (each.setting for each in view.settings if each.value == ON)
    if rules := ", ".join(each.label for each in chosen if each.group == "House rules"):
        area.text(f"House rules: {rules}", ink.ACCENT)


def paint_invite(area: Area, view: RoomView, game: GameUI, frame: Frame) -> None:
    area.on_click(Spot.INVITE, "invite")
    profile, link = frame.profile, frame.profile.link_to(view.code)
    line: list[Span] = [(profile.join_line, ink.CYAN | ink.BOLD)]
    if not profile.invites:
        area.inset(1).text(
            PRIVATE_HOST if frame.small else f"{game.motto} {PRIVATE_HOST}", ink.DIM, centred=True
        )
        return
    if frame.small:
        area.centre(0, *([(link, ink.CYAN | ink.BOLD)] if link and profile.in_browser else line))
        area.centre(
            1, (f"{'Tap' if frame.touch else 'i:'} to invite, or for the big screen", ink.DIM)
        )
        return
    code, words = area.middle(78, 4).columns(26, REST)
    pixels.headline(code, view.code, ink.GOLD | ink.BOLD)
    words.put(0, 0, game.motto, ink.TEXT | ink.BOLD)
    words.spans(0, 1, [("Friends type ", ink.DIM), *line])
    if link and width(link) + 13 <= words.width:
        words.spans(0, 2, [("     or open ", ink.DIM), (link, ink.CYAN | ink.BOLD)])
    else:
        words.spans(0, 2, [("and join room ", ink.DIM), (view.code, ink.GOLD | ink.BOLD)])
    words.spans(
        0, 3, [("i", ink.GOLD | ink.BOLD), (" shows how to put the big screen on a TV", ink.DIM)]
    )


def paint_rejoin_code(area: Area, frame: Frame) -> None:
    code = "hidden" if frame.hidden else frame.profile.rejoin_code
    label = "rejoin code" if frame.small else "if you drop out, your rejoin code is"
    area.centre(0, (f"Private: {label} ", ink.PRIVATE), (code, ink.TEXT | ink.BOLD))


def _name(view: RoomView, member: MemberView, room: int) -> list[Span]:
    notes = (
        "leader" if member.seat == view.leader else "",
        people.presence(member),
        "agreed" if member.agreed else "",
        counted(member.wins, "win") if member.wins else "",
    )
    tail = [(f" {note}", ink.DIM) for note in notes if note]
    return [people.tag(member, max(room - span_width(tail), 8)), *tail]
