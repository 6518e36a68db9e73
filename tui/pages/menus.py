"""What can be done from any screen of a room, and the dialogs that it opens."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from engine.model import Seat
from engine.rooms.actions import (
    MAX_NAME,
    REACTIONS,
    AddBot,
    Ask,
    Begin,
    End,
    Manage,
    Order,
    Pause,
    React,
    Rename,
    Resume,
    Set,
    Sit,
    Stand,
    Unban,
)
from engine.rooms.views import RoomView
from engine.settings import OFF, ON
from tui.pages import chat, crowd, evening, last_time, people
from tui.pages.common_dialogs import confirm
from tui.pages.page import PageHost
from tui.pages.sentences import ban_reach, first_request, request_line
from tui.profile import PRIVATE_HOST
from tui.scene.controls import Control, Spot, opener, silent
from tui.scene.dialogs import Form, Item, Menu, Reader
from tui.scene.events import Key

ORDER_LABELS: Mapping[Order, str] = {
    "admit": "Give {name} the seat of {wanted}",
    "refuse": "Don't give {name} the seat",
    "skip": "Go on without {name}. A round that needs them is void",
    "standin": "Let a computer play for {name} until they are back",
    "lead": "Make {name} the leader",
    "mute": "Mute {name}",
    "unmute": "Unmute {name}",
    "kick": "Remove {name} from the room",
    "ban": "Ban {name} from the room",
}

SELECTING = "To select a line, drag with Shift held: Option in iTerm2, or Fn in macOS Terminal."

_PAUSE, _SIT = Pause(), Sit()
_CONFIRMED = ("admit", "lead", "kick", "ban")
_SLOTS: tuple[tuple[Order, ...], ...] = (
    ("lead",), ("mute", "unmute"), ("kick",), ("ban",),
    ("skip",), ("standin",), ("admit",), ("refuse",),
)  # fmt: skip
"""A person's menu always has these, so that a number always means the same."""


def add_bot(host: PageHost, view: Callable[[], RoomView]) -> list[Control]:
    def undo() -> None:
        newest = [member for member in view().members if people.presence(member) == "bot"][-1:]
        for member in newest:
            host.send(Manage(verb="kick", seat=member.seat))

    offers = view().offers(AddBot)
    return [Control("b", "add bot", partial(host.send, each), undo=undo) for each in offers]


def big_screen(host: PageHost, view: RoomView) -> list[Control]:
    if (open_it := host.profile.open_big_screen) is None:
        return []
    return [Control("d", "open the big screen", lambda: host.tell(open_it(view.code)))]


class RoomMenus:
    """The controls of a room that are the same on every page."""

    def __init__(self, host: PageHost, view: Callable[[], RoomView]) -> None:
        self._host = host
        self._view = view
        self._reacting = opener("e", "react", self._react)
        self._lists = (
            opener("p", "players", self._players, None, Spot.PLAYERS),
            opener("l", "chat log", self.chat_log, shown=""),
        )
        self._pause = partial(host.send, _PAUSE)
        self._inviting = opener("i", "invite", self._invite, "", Spot.INVITE)

    def urgent(self, admit_key: str) -> list[Control]:
        """What the table may be held up by."""
        view, send = self._view(), self._host.send
        may = set(map(type, view.moves))
        controls = [Control("z", "resume", partial(send, Resume()))] if Resume in may else []
        if Begin in may:
            controls.append(Control("k", "skip the lesson", partial(send, Begin())))
        if request := first_request(view):
            admit = partial(send, Manage(verb="admit", seat=request.by))
            controls += [Control(admit_key, "let them in", admit), silent(Key.CTRL_Y, admit)]
        if Manage in may and self._holdups():
            label = "seat request" if view.requests else "skip or replace"
            controls.append(opener("x", label, self._deal_with_holdups))
        if AddBot in may and view.play:
            teams = [member.team for member in view.members if member.team]
            if view.play.stalled or any(teams.count(team) == 1 for team in teams):
                controls += add_bot(self._host, self._view)
        if Sit in may:
            label = "join the queue" if view.full else "take a seat"
            label = "keep your seat" if view.member(view.you or "").playing else label
            controls.append(Control("v", label, partial(send, _SIT)))
        return controls

    def usual(self) -> list[Control]:
        view = self._view()
        controls = [self._reacting, *self._lists] if view.may(React) else [*self._lists]
        if view.may(Pause):
            label = "pause" if view.you == view.leader else "ask for a pause"
            controls.append(Control("z", label, self._pause, shown=""))
        return [*controls, self._inviting]

    def rare(self) -> list[Item]:
        """Only in the menu, with no key to press by accident."""
        view, host = self._view(), self._host
        items = [Item("change your name", self._rename, None)] if view.may(Rename) else []
        if view.you:
            items.append(Item("your rejoin code", self._rejoin_code, None))
        if password := host.profile.relay_password:
            told = Reader("Private: the relay's password", lambda: [password], private=[password])
            items.append(Item("the relay's password", partial(host.open, told), None))
        items += [replace(each, key=None) for each in self._unbans()]
        if view.play:
            items += [
                Item("add a computer player", partial(host.send, a), None)
                for a in view.offers(AddBot)
            ]
            for each in view.settings if view.may(Set) else ():
                flip = Set(name=each.setting.name, value=OFF if each.value == ON else ON)
                label = f"{each.setting.label.lower()}: {each.value}"
                items.append(Item(label, partial(host.send, flip), None, stay=True, id=flip.name))
        items.append(Item("the evening's recap", partial(evening.read, host), None))
        if not (view.play and view.play.over):  # where the page has a key for it
            items += [Item(each.label, each.run, None) for each in evening.saving(host)]
        if view.play:
            items += [Item(each.label, each.run, None) for each in big_screen(host, view)]
        if view.play and not view.play.over:
            items += [Item(each.label, each.run, None) for each in crowd.controls(host, view)]
        items += last_time.items(host, view)
        held = "place in the queue" if view.you in view.queue else "seat"
        for stand in view.offers(Stand):
            ask = partial(
                confirm, host, f"Give up your {held}?", "Yes, I'll watch", partial(host.send, stand)
            )
            items.append(Item(f"give up your {held} and watch", ask, None))
        for end in view.offers(End):
            ask = partial(
                confirm,
                host,
                "End the game for everyone?",
                "Yes, end it",
                partial(host.send, end),
            )
            items.append(Item("end the game", ask, None))
        return items

    def _holdups(self) -> list[Manage]:
        view = self._view()
        return [
            order
            for order in view.offers(Manage)
            if order.verb in ("admit", "refuse")
            or (
                order.verb in ("skip", "standin")
                and people.presence(view.member(order.seat)) == "away"
            )
        ]

    def _deal_with_holdups(self) -> None:
        def items() -> list[Item]:
            return [Item("Wait"), *map(self._order, self._holdups())]

        note = " ".join(request_line(self._view(), each) for each in self._view().requests)
        self._host.open(Menu("What now?", items, note, closes_with_phase=True))

    def _order(self, order: Manage) -> Item:
        view = self._view()
        member = view.member(order.seat)
        label = ORDER_LABELS[order.verb].format(
            name=member.name, wanted=view.name(member.wants) if member.wants else "an away player"
        )
        return Item(label, partial(self._host.send, order), id=order)

    def _slot(self, seat: Seat, verbs: tuple[Order, ...]) -> Item:
        view, orders = self._view(), [Manage(verb=verb, seat=seat) for verb in verbs]
        order = next((each for each in orders if each in view.moves), None)
        item = replace(self._order(order or orders[0]), id=verbs, enabled=order is not None)
        if verbs[0] not in _CONFIRMED:
            return item
        question = f"{item.label}?"
        if verbs == ("ban",):
            reach = f" {ban_reach(view.name(seat))}" if seat in view.known_by_address else ""
            question += f"{reach} You can lift it from the list of players."
        return replace(item, run=partial(confirm, self._host, question, "Yes", item.run))

    def _unbans(self) -> list[Item]:
        view = self._view()
        return [
            Item(f"Lift the ban on {ban.name}", partial(self._host.send, lift), id=lift)
            for ban in view.bans
            if (lift := Unban(seat=ban.seat)) in view.moves
        ]

    def _players(self) -> None:
        def items() -> list[Item]:
            view = self._view()
            return [
                Item(
                    f"{people.symbol(m)} {people.describe(view, m)}",
                    partial(self._player, m.seat),
                    id=m.seat,
                )
                for m in view.members
            ] + self._unbans()

        self._host.open(Menu("In this room", items))

    def _player(self, seat: Seat) -> None:
        def items() -> list[Item]:
            view = self._view()
            orders = [order for order in view.offers(Manage) if order.seat == seat]
            asks = [ask for ask in view.offers(Ask) if ask.seat == seat]
            if people.presence(view.member(seat)) == "bot":
                return list(map(self._order, orders))
            return [
                *(self._slot(seat, verbs) for verbs in _SLOTS if orders),
                *(Item("Ask the leader for this seat", partial(self._host.send, a)) for a in asks),
            ]

        if seat == self._view().you and self._view().may(Rename):
            self._rename()
        elif items():
            self._host.open(Menu(self._view().name(seat), items))

    def _react(self) -> None:
        items = [
            Item(
                f"{chat.REACTIONS[each][1]:4}{each}",
                partial(self._host.send, React(reaction=each)),
            )
            for each in REACTIONS
        ]
        self._host.open(Menu("React", lambda: items))

    def _rename(self) -> None:
        def submit(texts: list[str]) -> None:
            self._host.send(Rename(name=texts[0]))

        self._host.open(Form("Your name", ["Name"], submit, limit=MAX_NAME))

    def chat_log(self) -> None:
        headings = ("Private, to your team", "Table talk", "Announcements")

        def lines() -> list[str]:
            view = self._view()
            news = [line for line in view.chat if line.kind == "news" and not line.divider]
            talk = chat.heard(view.but(channel=None))
            parts = zip(
                headings, (() if self._host.hidden else view.whispers, talk, news), strict=True
            )
            return [
                each
                for heading, said in parts
                if said
                for each in (heading, *map(chat.logged, reversed(said)), "")
            ]

        self._host.open(Reader("The chat, newest first", lines, headings))

    def _rejoin_code(self) -> None:
        note = [self._host.profile.rejoin_note]
        self._host.open(Reader("Private: your rejoin code", lambda: note, private=note))

    def _invite(self) -> None:
        profile, code = self._host.profile, self._view().code
        sections: dict[str, list[str | None]] = {
            "To invite a friend": [profile.link_to(code), profile.line_to("join", code)],
            "For a TV or a shared call": [profile.link_to("tv", code), profile.line_to("tv", code)],
        }
        if not profile.invites:
            sections = {"To invite friends": [PRIVATE_HOST]}
        paragraphs = [
            each for title, lines in sections.items() for each in (title, *filter(None, lines), "")
        ]
        if profile.invites and not profile.in_browser:
            paragraphs.append(SELECTING)
        link = profile.link_to(code) if profile.invites else None
        invitation = Reader(f"Room {code}", lambda: paragraphs, list(sections), link=link)
        invitation.held_up = True
        self._host.open(invitation)
