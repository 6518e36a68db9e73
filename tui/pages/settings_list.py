"""The lobby's list of settings, with a line of explanation for the one under the cursor."""

from collections.abc import Callable
from functools import partial

from engine.rooms.actions import Set
from engine.rooms.views import RoomView, SettingView
from engine.settings import ON
from tui.pages.page import PageHost
from tui.pages.sentences import setting_value
from tui.toolkit import ink
from tui.toolkit.canvas import REST, Area
from tui.toolkit.cells import shorten, wrap
from tui.toolkit.controls import Choice
from tui.toolkit.dialogs import Item, Menu


def options_menu(host: PageHost, view: Callable[[], RoomView]) -> None:
    """The same settings as a menu, which a finger can use."""

    def choose(name: str, value: str) -> None:
        host.send(Set(name=name, value=value))
        host.open(menu)

    def change(each: SettingView) -> None:
        name, others = each.setting.name, [value for value in each.values if value != each.value]
        if len(others) == 1:
            choose(name, others[0])
            return
        values = [
            Item(setting_value(view(), each, value), partial(choose, name, value))
            for value in each.values
        ]
        host.open(
            Menu(each.setting.label, lambda: values, each.setting.about, closes_with_phase=True)
        )

    def items() -> list[Item]:
        return [
            Item(
                f"{each.setting.label}: {setting_value(view(), each, each.value)}",
                partial(change, each),
                stay=True,
                id=each.setting.name,
                about=each.setting.about,
            )
            for each in view().settings
        ]

    note = "" if view().offers(Set) else "Only the leader can change these."
    menu = Menu("Options", items, note, closes_with_phase=True)
    host.open(menu)


def paint_settings(area: Area, view: RoomView, cursor: int) -> None:
    inner = area.box(("Options", ink.TEXT | ink.BOLD))
    about = view.settings[cursor].setting.about
    rows = max(len(wrap(about, inner.width)), 2)
    inner, note = inner.rows(REST, rows, gap=1 if inner.height > 9 else 0)
    note.text(about, ink.CYAN)
    lines: list[str | int] = []
    group = "Game"
    for number, each in enumerate(view.settings):
        if each.setting.group != group:
            lines.append(group := each.setting.group)
        lines.append(number)
    here = lines.index(cursor)
    top = max(min(here - inner.height // 2, len(lines) - inner.height), 0)
    for y, line in enumerate(lines[top : top + inner.height]):
        row = inner.part(0, y, REST, 1)
        if isinstance(line, str):
            row.put(0, 0, f"{line} ".ljust(row.width, "─"), ink.LINE)
            row.put(0, 0, line, ink.ACCENT | ink.BOLD)
        else:
            row.on_click(Choice(line), view.settings[line].setting.label)
            _paint_setting(row, view, view.settings[line], chosen=line == cursor)
    rules = sum(s.setting.group == "House rules" and s.value == ON for s in view.settings)
    notes = [f"house rules on: {rules}"] if rules else []
    if top + inner.height < len(lines):
        notes.append("↓ more")
    if notes:
        area.foot(("  ".join(notes), ink.DIM))


def _paint_setting(row: Area, view: RoomView, each: SettingView, *, chosen: bool) -> None:
    row = row.fill(ink.BAR if chosen else ink.PAGE)
    value = shorten(setting_value(view, each, each.value), 12)
    changed = each.value != each.setting.default
    style = ink.GOOD | ink.BOLD if value == ON else ink.GOLD if changed else ink.DIM
    left, right = ("◄ ", " ►") if chosen and view.you == view.leader else ("", "  ")
    end = row.right(
        0, (left, ink.GOLD), ("✓ on" if value == ON else value, style), (right, ink.GOLD)
    )
    label = shorten(each.setting.label, end - 2)
    row.spans(
        0,
        0,
        [("►" if chosen else " ", ink.GOLD), (label, ink.TEXT | ink.BOLD if chosen else ink.TEXT)],
    )
