"""What is above and below every page: the header, the prompt and the keys."""

import math
from collections.abc import Sequence
from functools import lru_cache

from engine.link import View
from engine.rooms.views import MemberView, RoomView
from tui.pages import people
from tui.pages.context import SceneContext
from tui.profile import Profile
from tui.scene.controls import Control, Prompt, cap
from tui.scene.events import Key
from tui.scene.parts import (
    BAD,
    GOLD,
    ON_OVERFLOW,
    Box,
    Button,
    Hue,
    Part,
    Span,
    Spans,
    Text,
    Timer,
    bold,
    box,
    dim,
    pill,
    row,
    text,
)

_PAUSED = text(pill("PAUSED", GOLD))
_LOCKED, _ADULT = (Span(" "), pill("locked", "white")), (Span(" "), pill("18+", BAD))


def header(view: View, status: Sequence[Span], context: SceneContext, now: float) -> Box:
    if not isinstance(view, RoomView):
        you = text(f"you: {view.name} ", role="line") if view.name and not view.following else None
        return row(text(pill("HEAD GAMES", "accent"), key="title"), text(grow=1), you, role="bar")
    timer = Timer(math.ceil(view.clock.remaining(now)), key="timer") if view.clock else None
    title, me = "" if context.narrow else view.title, view.member(view.you) if view.you else None
    clock = _PAUSED if view.paused else timer
    return _header(title, view.code, view.locked, view.adult, tuple(status), clock, me)


@lru_cache(maxsize=1024)
def _header(
    title: str, code: str, locked: bool, adult: bool, status: Spans, clock: Part | None,
    me: MemberView | None,
) -> Box:  # fmt: skip
    named = (dim("Room " if title else " Room "), bold(code)) if code else ()
    room = (*named, *(_LOCKED if locked else ()), *(_ADULT if adult else ()))
    return row(
        text(pill(title.upper(), "accent"), key="title") if title else None,
        text(*room, key="room") if room else None,
        text(*status, role="line", key="status", align="centre", grow=1),
        clock,
        text(dim("you:"), drop=1) if me and title else None,
        people.token(me, Span(" ")).but(key="you") if me else None,
        role="bar",
    )


@lru_cache(maxsize=64)
def prompt(prompt: Prompt, *, refusal: bool) -> Text:
    hue: Hue = BAD if refusal else GOLD if prompt.mine else ""
    return Text((Span(prompt.text),), role="prompt", hue=hue)


def keys(controls: Sequence[Control], *, typing: bool, has_menu: bool, narrow: bool) -> Box:
    """The most wanted first, and then those that lead to the rest."""
    named = tuple([(each.trigger, each.label, each.shown) for each in controls if each.label])
    return _keys(named, typing, has_menu, narrow)


@lru_cache(maxsize=256)
def _keys(
    named: tuple[tuple[str, str, str | None], ...], typing: bool, has_menu: bool, narrow: bool
) -> Box:
    buttons = []
    for drop, (trigger, label, shown) in enumerate(named, 2):
        if typing and len(trigger) == 1:  # in a box, letters are text
            continue
        if shown != "":
            buttons.append(Button(label, shown or cap(trigger), action=trigger, drop=drop))
        elif trigger == "o":
            buttons.insert(0, Button("read in full", "o", key=ON_OVERFLOW, action="o", drop=1))
    if has_menu and not narrow:
        buttons.append(Button("rules", "?", action="?"))
    if has_menu:
        buttons.append(Button("menu", "esc" if typing else "m", action=Key.ESCAPE))
    return row(*(each.but(role="key") for each in buttons), role="keys")


def ways_in(profile: Profile, code: str) -> Box:
    """In place of the keys, which the big screen has no use for."""
    if not code:
        return box("either", text(dim("Ask the leader how to join"), align="centre"), key="ways in")
    join, line = dim("Join in:  "), profile.line_to(code)
    ways = [(join, bold(line, "cyan")), (bold(profile.join_line, "cyan"),)]
    if link := profile.link_to(code):
        both = (join, bold(link, "cyan"), dim("  or  "), Span(line, "cyan"))
        ways = [both, both[1:], both[:2], both[1:2]]
    lines = (text(*each, role="line", align="centre") for each in ways)
    return box("either", *lines, key="ways in")
