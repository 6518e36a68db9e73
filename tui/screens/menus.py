"""What can be done from any screen of a room, and the dialogs that it opens."""

from collections.abc import Callable, Mapping
from functools import partial

from engine.model import Seat
from engine.rooms.actions import (
    MAX_NAME,
    REACTIONS,
    AddBot,
    Ask,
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
)  # fmt: skip
from engine.rooms.views import MemberView, RoomView
from engine.settings import OFF, ON
from engine.text import counted
from tui.widgets import chat, people
from tui.widgets.controls import Control
from tui.widgets.dialogs import Form, Item, Menu, Reader
from tui.widgets.page import Clerk

ORDER_LABELS: Mapping[Order, str] = {
    "admit": "Give {name} the seat of {wanted}",
    "skip": "Go on without {name}. A round that needs them is void",
    "standin": "Let a computer play for {name} until they are back",
    "lead": "Make {name} the leader",
    "mute": "Mute {name}",
    "unmute": "Unmute {name}",
    "kick": "Remove {name} from the room",
    "ban": "Ban {name} from the room",
}


def confirm(clerk: Clerk, question: str, yes: str, run: Callable[[], object]) -> None:
    """No is first, so that a stray Enter does no harm."""
    items = [Item("No", key="n"), Item(yes, run, key="y")]
    clerk.open(Menu(question, lambda: items, fleeting=True))


class RoomMenus:
    def __init__(self, clerk: Clerk, view: Callable[[], RoomView]) -> None:
        self._clerk = clerk
        self._view = view

    def urgent(self) -> list[Control]:
        """What the table may be held up by."""
        view, send = self._view(), self._clerk.send
        controls = [Control("z", "resume", partial(send, each)) for each in view.offers(Resume)]
        if orders := self._holdups():
            asking = any(order.verb == "admit" for order in orders)
            controls.append(
                Control(
                    "x", "seat request" if asking else "skip or replace", self._deal_with_holdups
                )
            )
        teams = [member.team for member in view.members if member.team]
        short_handed = any(teams.count(team) == 1 for team in teams)
        if view.play and (view.play.phase.kind == "paused" or short_handed):
            controls += [Control("b", "add bot", partial(send, a)) for a in view.offers(AddBot)]
        return controls + [Control("v", "take a seat", partial(send, a)) for a in view.offers(Sit)]

    def usual(self) -> list[Control]:
        view, clerk = self._view(), self._clerk
        controls = [Control("e", "react", self._react)] if view.offers(React) else []
        controls.append(Control("p", "players", self._players))
        controls.append(Control("l", "chat log", self._chat_log, shown=""))
        for pause in view.offers(Pause):
            label = "pause" if view.you == view.leader else "ask for a pause"
            controls.append(Control("z", label, partial(clerk.send, pause), shown=""))
        controls.append(Control("i", "invite line and rejoin code", self._codes, shown=""))
        return controls

    def rare(self) -> list[Item]:
        """Only in the menu, with no key to press by accident."""
        view, clerk = self._view(), self._clerk
        items = [Item("change your name", self._rename, " ")] if view.offers(Rename) else []
        if view.play:
            items += [
                Item("add a computer player", partial(clerk.send, a), " ")
                for a in view.offers(AddBot)
            ]
            for each in view.settings if view.offers(Set) else ():
                flip = Set(name=each.setting.name, value=OFF if each.value == ON else ON)
                label = f"{each.setting.label.lower()}: {each.value}"
                items.append(Item(label, partial(clerk.send, flip), " ", stay=True))
        for stand in view.offers(Stand):
            ask = partial(
                confirm, clerk, "Give up your seat?", "Yes, I'll watch", partial(clerk.send, stand)
            )
            items.append(Item("give up your seat and watch", ask, " "))
        for end in view.offers(End):
            ask = partial(
                confirm,
                clerk,
                "End the game for everyone?",
                "Yes, end it",
                partial(clerk.send, end),
            )
            items.append(Item("end the game", ask, " "))
        return items

    def _holdups(self) -> list[Manage]:
        view = self._view()
        return [
            order
            for order in view.offers(Manage)
            if order.verb == "admit"
            or (
                order.verb in ("skip", "standin")
                and people.presence(view.member(order.seat)) == "away"
            )
        ]

    def _deal_with_holdups(self) -> None:
        def items() -> list[Item]:
            return [Item("Wait"), *map(self._order, self._holdups())]

        self._clerk.open(Menu("What now?", items, fleeting=True))

    def _order(self, order: Manage) -> Item:
        view = self._view()
        member = view.member(order.seat)
        label = ORDER_LABELS[order.verb].format(
            name=member.name, wanted=view.name(member.wants or "")
        )
        return Item(label, partial(self._clerk.send, order))

    def _players(self) -> None:
        def items() -> list[Item]:
            view = self._view()
            return [
                Item(f"{people.symbol(m)} {describe(view, m)}", partial(self._player, m.seat))
                for m in view.members
            ]

        self._clerk.open(Menu("In this room", items))

    def _player(self, seat: Seat) -> None:
        def items() -> list[Item]:
            view = self._view()
            asks = [ask for ask in view.offers(Ask) if ask.seat == seat]
            return [
                *(Item("Ask the leader for this seat", partial(self._clerk.send, a)) for a in asks),
                *(self._order(order) for order in view.offers(Manage) if order.seat == seat),
            ]

        if seat == self._view().you and self._view().offers(Rename):
            self._rename()
        elif items():
            self._clerk.open(Menu(self._view().name(seat), items))

    def _react(self) -> None:
        items = [
            Item(
                f"{chat.REACTIONS[each][1]:4}{each}",
                partial(self._clerk.send, React(reaction=each)),
            )
            for each in REACTIONS
        ]
        self._clerk.open(Menu("React", lambda: items))

    def _rename(self) -> None:
        def submit(texts: list[str]) -> None:
            self._clerk.send(Rename(name=texts[0]))

        self._clerk.open(Form("Your name", ["Name:"], submit, limit=MAX_NAME))

    def _chat_log(self) -> None:
        def lines() -> list[str]:
            return [chat.sentence(line) for line in reversed(self._view().chat)]

        self._clerk.open(Reader("Table talk, newest first", lines))

    def _codes(self) -> None:
        guest, code = self._clerk.guest, self._view().code
        headings = ("To invite a friend", "For a TV or a shared call", "Private")
        paragraphs = [
            *(headings[0], guest.line_to("join", code), ""),
            *(headings[1], guest.line_to("tv", code), ""),
            *(headings[2], guest.rejoin_note),
        ]
        self._clerk.open(Reader(f"Room {code}", lambda: paragraphs, headings))


def describe(view: RoomView, member: MemberView) -> str:
    notes = (
        "you" * (member.seat == view.you),
        "leader" * (member.seat == view.leader),
        {"bot": "computer player"}.get(people.presence(member), people.presence(member)),
        "watching" * (not member.playing),
        "muted" * member.muted,
        f"asks for the seat of {view.name(member.wants)}" if member.wants else "",
        counted(member.wins, "win") if member.wins else "",
    )
    shown = ", ".join(filter(None, notes))
    return f"{member.name} ({shown})" if shown else member.name
