"""The lobby: who is here, and what the leader has chosen."""

from collections.abc import Sequence
from functools import partial

from engine.rooms.actions import (
    Agree,
    GoFirst,
    PickTeam,
    Set,
    Shuffle,
    Start,
)
from engine.rooms.views import LobbyView, RoomView
from engine.text import counted
from tui.pages import big_lobby, lobby_panels, write_ins
from tui.pages.chat import paint_chat
from tui.pages.common_dialogs import switch_game
from tui.pages.frame import Frame
from tui.pages.menus import add_bot
from tui.pages.page import PageHost, RoomPage
from tui.pages.sentences import lobby_prompt
from tui.pages.settings_list import options_menu, paint_settings
from tui.toolkit import ink
from tui.toolkit.canvas import REST, Area
from tui.toolkit.controls import (
    Choice,
    Control,
    Prompt,
    Spot,
    list_keys,
    nothing,
    opener,
    silent,
    step,
)
from tui.toolkit.events import Key
from tui.toolkit.ink import Span


class LobbyPage(RoomPage):
    """A room between games."""

    def __init__(self, host: PageHost, view: RoomView) -> None:
        super().__init__(host, view)
        self._row = 0
        self._looking = False

    @property
    def lobby(self) -> LobbyView:
        assert self.view.lobby is not None
        return self.view.lobby

    @property
    def has_secrets(self) -> bool:
        return self._shows_code or bool(self.lobby.write_ins)

    @property
    def _shows_code(self) -> bool:
        return self.view.you is not None and not self.host.profile.has_key

    def show(self, view: RoomView) -> None:
        super().show(view)
        self._row = min(self._row, len(view.settings) - 1)

    def prompt(self) -> Prompt:
        return lobby_prompt(self.view, self.lobby)

    def status(self, frame: Frame) -> Sequence[Span]:
        return [(self.view.title if frame.small else "Lobby", ink.TEXT)]

    def controls(self) -> list[Control]:
        view, send = self.view, self.host.send
        leads = bool(view.offers(Set))
        controls = [Control("y", "I agree", partial(send, each)) for each in view.offers(Agree)]
        if leads:
            controls.append(Control(Key.ENTER, "start", partial(send, Start())))
        controls += add_bot(self.host, lambda: self.view)
        if view.offers(PickTeam):
            controls += self._teams()
        controls += list_keys("options", self._move)
        controls += [silent(Choice(n), partial(self._click, n)) for n in range(len(view.settings))]
        if leads:
            controls += [
                Control(Key.RIGHT, "change", partial(self._turn, 1), shown="←→", in_menu=False),
                silent(" ", partial(self._turn, 1)),
                silent(Key.LEFT, partial(self._turn, -1)),
            ]
        options = partial(options_menu, self.host, lambda: self.view)
        shown = None if self.host.profile.in_browser else ""
        controls += [opener("o", "options", options, shown), silent(Spot.OPTIONS, options)]
        controls += write_ins.controls(self.host, lambda: self.view)
        controls += [Control("f", "I go first", partial(send, a)) for a in view.offers(GoFirst)]
        controls += [Control("u", "shuffle teams", partial(send, a)) for a in view.offers(Shuffle)]
        return controls + switch_game(self.host, view)

    def _teams(self) -> list[Control]:
        send, teams = self.host.send, range(1, self.lobby.max_teams + 1)
        mine = self.view.member(self.view.you or "").team
        undo = partial(send, PickTeam(team=mine)) if mine else nothing
        first = partial(send, PickTeam(team=1))
        controls = [Control("1", "team", first, f"1-{len(teams)}", in_menu=False, undo=undo)]
        for pick in (PickTeam(team=team) for team in teams):
            controls += [silent(each, partial(send, pick), undo) for each in (str(pick.team), pick)]
        return controls

    def paint(self, area: Area, frame: Frame) -> None:
        view, game = self.view, self.host.games[self.view.game]
        if view.you is None:
            big_lobby.paint(area, view, self.lobby, game, frame)
            return
        if self._shows_code:
            area, code = area.rows(REST, 1)
            lobby_panels.paint_rejoin_code(code, frame)
        invite, main, chat = (
            self._paint_small(area, frame) if frame.small else self._paint_wide(area, frame)
        )
        lobby_panels.paint_invite(invite, view, game, frame)
        on_options = not frame.touch and (self._looking or bool(view.offers(Set)))
        steps = lobby_panels.steps_height(game, main.width - 4) + 2
        if on_options and main.height >= steps + 14:
            how, main = main.rows(steps, REST)
            lobby_panels.paint_steps(how, game, view)
        if on_options:
            paint_settings(main, view, self._row)
        else:
            lobby_panels.paint_steps(main, game, view)
            main.on_click(Spot.OPTIONS, "options")
        paint_chat(chat, view, frame)

    def _paint_wide(self, area: Area, frame: Frame) -> tuple[Area, Area, Area]:
        """Draw the players. Returns the places of the invitation, the main panel and the chat."""
        invite, rest = area.rows(7 if frame.large else 4, REST)
        left, main = rest.columns(REST, REST)
        rows = lobby_panels.player_rows(self.view, self.lobby, left.width - 4)
        players, chat = left.rows(max(len(rows) + 2, 8), REST)
        lobby_panels.paint_players(players, self.view, self.lobby, rows)
        if self.lobby.write_ins and not frame.hidden:
            players.foot(
                (f"Private: {counted(self.lobby.write_ins, 'card')} of yours", ink.PRIVATE)
            )
        return invite, main, chat

    def _paint_small(self, area: Area, frame: Frame) -> tuple[Area, Area, Area]:
        view, lobby, roomy = self.view, self.lobby, area.height >= 24
        rows = lobby_panels.loose_rows(view, lobby, area.width - 4, packed=True)[
            : 6 if roomy else 3
        ]
        tiles = 0 if not lobby.max_teams else 6 if roomy else 4
        boxed = not tiles and area.height >= 18
        listed = len(rows) + 2 if boxed else len(rows)
        main = min(area.height - 3 - tiles - listed, 14 if roomy and not frame.touch else 10)
        invite, teams, players, middle, chat = area.rows(2, tiles, listed, main, REST)
        if tiles:
            lobby_panels.paint_team_tiles(teams, view, lobby)
        if boxed:
            lobby_panels.paint_players(players, view, lobby, [(row, None) for row in rows])
        for y, row in enumerate(() if boxed else rows):
            players.spans(1, y, row)
        return invite, middle, chat if chat.height >= 5 else chat.inset(1)

    def _move(self, key: Key) -> None:
        self._looking = True
        self._row = step(key, self._row, len(self.view.settings))

    def _click(self, row: int) -> None:
        if row == self._row and self.view.offers(Set):
            self._turn(1)
        self._row = row

    def _turn(self, by: int) -> None:
        each = self.view.settings[self._row]
        value = each.values[(each.values.index(each.value) + by) % len(each.values)]
        self.host.send(Set(name=each.setting.name, value=value))
