"""The lobby: who is here, and what the leader has chosen."""

from collections.abc import Sequence
from functools import partial

from engine.cards.models import MAX_CARD
from engine.rooms.actions import (
    AddCard,
    Agree,
    GoFirst,
    PickTeam,
    Set,
    Shuffle,
    Start,
)
from engine.rooms.views import LobbyView, MemberView, RoomView
from engine.teams import team_name
from engine.text import counted
from tui.pages import people
from tui.pages.chat import paint_chat
from tui.pages.common_dialogs import switch_game
from tui.pages.frame import Frame
from tui.pages.menus import add_bot
from tui.pages.page import PageHost, RoomPage
from tui.pages.sentences import lobby_prompt
from tui.pages.settings_list import paint_settings
from tui.toolkit import ink, pixels
from tui.toolkit.canvas import REST, Area
from tui.toolkit.cells import flow, span_width, wrap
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
from tui.toolkit.dialogs import Form, Item, Menu
from tui.toolkit.events import Key
from tui.toolkit.ink import Span

_CARD_FIELDS = {
    "heads": ("Head",),
    "questions": ("Question", "A", "B", "C", "D"),
    "words": ("Secret Word",),
}


class LobbyPage(RoomPage):
    """A room between games."""

    def __init__(self, host: PageHost, view: RoomView) -> None:
        super().__init__(host, view)
        self._row = 0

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
        if view.offers(AddCard):
            controls.append(opener("w", "write a card", self._choose_card))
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
        view = self.view
        if self._shows_code:
            area, code = area.rows(REST, 1)
            _paint_rejoin_code(code, frame)
        if frame.small:
            rows = flow(self._tags(), area.width - 2, gap=2)
            invite, players, settings, chat = area.rows(1, min(len(rows), 5), REST, 2)
            invite.put(1, 0, frame.profile.join_line, ink.CYAN)
            for y, row in enumerate(rows):
                players.spans(1, y, row)
            chat = chat.inset(1)
        elif frame.large:
            invite, rest = area.rows(7, REST)
            left, settings = rest.columns(REST, REST)
            steps = [
                row
                for each in self.host.games[view.game].steps()
                for row in wrap(each, left.width - 4)
            ]
            seats = max(len(self._rows(left.width - 4)) + 2, 8)
            room_for_steps = left.height >= seats + len(steps) + 8
            players, how, chat = left.rows(seats, len(steps) + 2 if room_for_steps else 0, REST)
            how = how.box(("A round", ink.TEXT | ink.BOLD))
            for y, line in enumerate(steps):
                how.put(0, y, line)
        else:
            invite, rest = area.rows(4, REST)
            left, settings = rest.columns(REST, REST)
            players, chat = left.rows(max(len(self._rows(left.width - 4)) + 2, 8), REST)
        if not frame.small:
            self._paint_invite(invite, frame)
            self._paint_players(players, frame)
        paint_settings(settings, view, self._row if view.you else None)
        paint_chat(chat, view, frame)

    def _paint_invite(self, area: Area, frame: Frame) -> None:
        code, words = area.part(0, 1).middle(78, 3).columns(26, REST)
        pixels.headline(code, self.view.code, ink.GOLD | ink.BOLD)
        words.put(0, 0, self.host.games[self.view.game].motto, ink.TEXT | ink.BOLD)
        words.spans(
            0, 1, [("Friends type  ", ink.DIM), (frame.profile.join_line, ink.CYAN | ink.BOLD)]
        )
        words.spans(0, 2, [("and join room ", ink.DIM), (self.view.code, ink.GOLD | ink.BOLD)])

    def _paint_players(self, area: Area, frame: Frame) -> None:
        seated = sum(member.playing for member in self.view.members)
        inner = area.box(
            ("Players ", ink.TEXT | ink.BOLD), (f"{seated} of {self.lobby.max_seats}", ink.DIM)
        )
        inner.on_click(Spot.PLAYERS, "players")
        for y, (row, team) in enumerate(self._rows(inner.width)):
            inner.spans(0, y, row)
            if team:
                inner.part(0, y, REST, 1).on_click(PickTeam(team=team), f"Join {team_name(team)}")
        if self.lobby.write_ins and not frame.hidden:
            area.foot((f"Private: {counted(self.lobby.write_ins, 'card')} of yours", ink.PRIVATE))

    def _rows(self, room: int) -> list[tuple[list[Span], int | None]]:
        """The rows of the players' box, each with its team, if it is a team's."""
        members = self.view.members
        rows: list[tuple[list[Span], int | None]] = []
        for team in range(1, self.lobby.max_teams + 1):
            label = f"{team} {people.team_symbol(team)} {team_name(team)}".ljust(11)
            names = [self._name(m, room - 11) for m in members if m.playing and m.team == team]
            for n, row in enumerate(flow(names, room - 11, gap=2) or [[("·", ink.LINE)]]):
                rows.append(([(" " * 11 if n else label, people.team_hue(team)), *row], team))
        loose = [m for m in members if m.playing and not m.team]
        if self.lobby.max_teams and loose:
            names = [[("No team yet:", ink.DIM)], *(self._name(each, room) for each in loose)]
            rows += [(row, None) for row in flow(names, room, gap=2)]
        elif not self.lobby.max_teams:
            rows += [(self._name(member, room), None) for member in loose]
        if watchers := [[people.tag(member)] for member in members if not member.playing]:
            rows += [(row, None) for row in flow([[("Watching:", ink.DIM)], *watchers], room)]
        return rows

    def _name(self, member: MemberView, room: int) -> list[Span]:
        notes = (
            "leader" if member.seat == self.view.leader else "",
            people.presence(member),
            "agreed" if member.agreed else "",
            counted(member.wins, "win") if member.wins else "",
        )
        tail = [(f" {note}", ink.DIM) for note in notes if note]
        return [people.tag(member, max(room - span_width(tail), 8)), *tail]

    def _tags(self) -> list[list[Span]]:
        tags = []
        for member in (member for member in self.view.members if member.playing):
            team = member.team
            number = [(f"{team}", ink.pill(people.team_hue(team)))] if team else []
            state = people.presence(member)
            tags.append([*number, people.tag(member, 9), (f" {state}".rstrip(), ink.DIM)])
        return tags

    def _move(self, key: Key) -> None:
        self._row = step(key, self._row, len(self.view.settings))

    def _click(self, row: int) -> None:
        if row == self._row and self.view.offers(Set):
            self._turn(1)
        self._row = row

    def _turn(self, by: int) -> None:
        each = self.view.settings[self._row]
        value = each.values[(each.values.index(each.value) + by) % len(each.values)]
        self.host.send(Set(name=each.setting.name, value=value))

    def _choose_card(self) -> None:
        offers = self.view.offers(AddCard)
        items = [Item(f"A {_CARD_FIELDS[a.kind][0]}", partial(self._write, a)) for a in offers]
        if len(items) == 1:
            items[0].run()
        else:
            self.host.open(Menu("Write a card", lambda: items, closes_with_phase=True))

    def _write(self, offer: AddCard) -> None:
        note = "Nobody will be told who wrote it. It is dealt early" + (
            ", and never to your own team." if offer.kind == "words" else "."
        )

        def submit(texts: list[str]) -> None:
            self.host.send(AddCard(kind=offer.kind, texts=tuple(texts)))
            self.host.tell("Your card is in.")

        fields = _CARD_FIELDS[offer.kind]
        self.host.open(
            Form(
                f"Private: your {fields[0]}",
                fields,
                submit,
                limit=MAX_CARD,
                note=note,
                closes_with_phase=True,
                private=True,
            )
        )


def _paint_rejoin_code(area: Area, frame: Frame) -> None:
    code = "hidden" if frame.hidden else frame.profile.rejoin_code
    label = (
        "Private: rejoin code " if frame.small else "Private: if you drop out, your rejoin code is "
    )
    area.centre(0, (label, ink.PRIVATE), (code, ink.TEXT | ink.BOLD))
