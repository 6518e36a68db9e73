"""The dialogs that open from any screen: the rules, personal settings, the menu, and leaving."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from engine.link import View
from engine.rooms.actions import Leave
from engine.rooms.views import RoomView
from tui.games import rules_for
from tui.pages.menus import confirm
from tui.pages.page import PageHost
from tui.profile import Profile
from tui.toolkit.controls import Control
from tui.toolkit.dialogs import Item, Menu, Reader
from tui.toolkit.look import Colours, Glyphs, Theme

LEAVING = "Leave?"

_PREFERENCES = (
    ("theme", "Theme", get_args(Theme)),
    ("motion", "Motion", ("full", "reduced")),
    ("bell", "Bell when it is your move", ("off", "on")),
    ("colours", "Colours", ("auto", *get_args(Colours))),
    ("glyphs", "Characters", ("auto", *get_args(Glyphs))),
)


def rules(view: View) -> Reader:
    lines = rules_for(view if isinstance(view, RoomView) else None)
    headings = [line.removeprefix("# ") for line in lines if line.startswith("# ")]
    paragraphs = [line.removeprefix("# ") for line in lines]
    return Reader("How to play", lambda: paragraphs, headings)


def personal_settings(profile: Profile) -> Menu:
    def items() -> list[Item]:
        rows = []
        for name, label, values in _PREFERENCES:
            value = getattr(profile.preferences, name)
            following = values[(values.index(value) + 1) % len(values)]
            shown = "high contrast" if value == "contrast" else value
            rows.append(
                Item(
                    f"{label}: {shown}",
                    partial(profile.prefer, **{name: following}),
                    stay=True,
                    id=name,
                )
            )
        return rows

    kept = (
        "Remembered with your key." if profile.has_key else "With an SSH key these are remembered."
    )
    return Menu("Your settings", items, f"Only you see these. {kept}")


def menu(controls: Callable[[], Sequence[Control]], rare: Callable[[], list[Item]]) -> Menu:
    """Every key that works now, which a narrow footer has no room for."""

    def items() -> list[Item]:
        by_key: dict[str, Item] = {}
        for each in controls():
            if each.in_menu:
                by_key.setdefault(each.key, Item(each.label, each.run, each.key))
        return [*by_key.values(), *rare()]

    return Menu("Menu", items)


def leaving(
    host: PageHost, view: View, disconnect: Callable[[], None], to_plain: Callable[[], None]
) -> Menu:
    seated = isinstance(view, RoomView) and view.you is not None
    items = [
        Item("Stay", key="n"),
        Item("Disconnect, and keep my seat" if seated else "Disconnect", disconnect, "y"),
        Item("Switch to line mode", to_plain, "p"),
    ]
    if isinstance(view, RoomView):
        leave: Callable[[], object] = partial(host.send, Leave())
        if seated and view.play and view.play.phase.kind != "over":
            leave = partial(confirm, host, "Give up your place in this game?", "Yes, leave", leave)
        items.insert(2, Item("Leave the room", leave, "l"))
    return Menu(LEAVING, lambda: items)
