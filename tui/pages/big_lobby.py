"""The lobby on the big screen: how to join, and who has."""

from engine.rooms.views import LobbyView, RoomView
from engine.teams import team_name
from engine.text import counted
from tui.pages import lobby_panels, people
from tui.pages.frame import Frame
from tui.pages.page import GameUI
from tui.toolkit import ink, pixels, qr
from tui.toolkit.canvas import REST, Area
from tui.toolkit.cells import flow
from tui.toolkit.ink import Span


def paint(area: Area, view: RoomView, lobby: LobbyView, game: GameUI, frame: Frame) -> None:
    link = frame.profile.link_to(view.code)
    scale = qr.largest_scale(link, area.part(0, 2, area.width // 2 - 2)) if link else 0
    if link and scale:
        across, down = qr.size(link, scale)
        left, area = area.columns(across + 4, REST)
        code, caption = left.middle(left.width, down + 2).rows(down, REST)
        qr.paint_qr(code, link, scale)
        caption.centre(caption.height - 1, ("Scan to play", ink.TEXT | ink.BOLD))
    area = area.inset(1)
    tags = flow(_tags(view), area.width, gap=2)
    steps = lobby_panels.steps_height(game, area.width - 4) + (2 if area.height > 24 else 0)
    code, ways, players, how = area.rows(REST, 3, min(len(tags), area.height // 3) + 2, steps)
    pixels.headline(
        code.inset(0, 1 if code.height > 6 else 0), view.code, ink.GOLD | ink.BOLD, most=6
    )
    ways.centre(0, (link or "", ink.CYAN | ink.BOLD))
    ways.centre(1, (frame.profile.line_to(view.code), ink.CYAN))
    for y, row in enumerate(tags[: players.height - 2]):
        players.centre(y, *row)
    if lobby.all_write_ins:
        written = f"{counted(lobby.all_write_ins, 'card')} written in"
        players.centre(players.height - 2, (written, ink.PRIVATE))
    lobby_panels.paint_steps(how, game, view)


def _tags(view: RoomView) -> list[list[Span]]:
    tags = []
    for member in sorted(view.members, key=lambda each: each.team or 99):
        name, hue = people.tag(member)
        team = f", {team_name(member.team)}" if member.team else ""
        if member.playing:
            tags.append([(f" {name}{team} ", ink.pill(hue))])
    if watching := sum(not member.playing for member in view.members):
        tags.append([(f"and {watching} in the audience", ink.DIM)])
    return tags
