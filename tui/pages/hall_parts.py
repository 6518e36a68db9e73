"""The parts of the first screen, and of the questions that it asks."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from engine.link import NameNeeded, Question, Waiting, WhichSeat
from engine.play import GameName
from engine.rooms.views import Listing
from tui.pages.context import SceneContext
from tui.pages.page import GameUI
from tui.pages.sentences import seat_choice
from tui.scene.controls import cap
from tui.scene.editor import TextBox
from tui.scene.events import Key
from tui.scene.parts import (
    GOLD,
    GOOD,
    Box,
    Button,
    Card,
    Field,
    Hue,
    Part,
    Span,
    Text,
    bold,
    box,
    column,
    dim,
    pill,
    row,
    text,
)

ROOMS_LISTED = 24
"""More than any screen shows at once. The list moves with the cursor."""

_LOGO_HUES: tuple[Hue, ...] = (
    "red", "orange", "yellow", "green", "", "cyan", "blue", "accent", "pink", "red"
)  # fmt: skip


def entry(name: str) -> str:
    """The trigger of a game's name or a room's code, which stays put as rooms come and go."""
    return f"open {name.lower()}"


def near(rooms: Sequence[Listing], cursor: str) -> Sequence[Listing]:
    here = next((n for n, room in enumerate(rooms) if room.code == cursor), 0)
    first = max(min(here - ROOMS_LISTED // 2, len(rooms) - ROOMS_LISTED), 0)
    return rooms[first : first + ROOMS_LISTED]


def hall(
    games: Mapping[GameName, GameUI], rooms: Sequence[Listing], cursor: str, context: SceneContext
) -> Part:
    cards = (
        _game(number, name, game, context, chosen=name == cursor)
        for number, (name, game) in enumerate(games.items(), 1)
    )
    marked = "" if context.in_browser and context.narrow else cursor
    listed = [
        _listing(room, games[room.game].hue, narrow=context.narrow, chosen=room.code == marked)
        for room in near(rooms, cursor)
    ]
    nothing = text(dim("No rooms yet. Start one, and read out its code."), align="centre")
    body = box("table", *listed, grow=1) if listed else nothing
    across = 1 if context.narrow else len(games)
    return column(
        _logo(context).but(drop=1),
        box("grid", *cards, columns=across, key="games", grow=0 if context.narrow else 7),
        Card((bold("Rooms"),), body, key="rooms", grow=10),
        role="page",
    )


def question(asked: Question, name: TextBox, context: SceneContext) -> Part:
    parts: list[Part]
    match asked:
        case WhichSeat(seats=seats):
            title = "This login has a seat"
            parts = [_choice("a", "Join as another player")]
            parts += [_choice(str(n), seat_choice(seat)) for n, seat in enumerate(seats, 1)]
        case Waiting(room=room):
            title = f"Room {room}"
            parts = [text("The leader has been asked. Hang on.", align="centre")]
        case NameNeeded(may_ask=True):
            title = "Is that you, come back?"
            ways = column(
                _choice(Key.TAB if name.text.strip() else Key.ENTER, "Yes: ask for my seat"),
                _choice(Key.CTRL_R, "Yes: type my rejoin code"),
            )
            parts = [text(asked.why), ways, name.field(label="No, I am:")]
        case NameNeeded():
            title = "Who is watching?" if asked.watching else "What shall we call you?"
            parts = [text(asked.why), name.field()]
    if context.in_browser:  # which has its one input for that
        parts = [part for part in parts if not isinstance(part, Field)]
    body = column(*parts, airy=True, align="centre")
    card = Card((bold(title, "accent"),), body, role="panel", key="question", grow=12)
    return column(_logo(context).but(drop=1), card, role="form")


def _logo(context: SceneContext) -> Text:
    letters = (bold(letter, hue) for letter, hue in zip("HEAD GAMES", _LOGO_HUES, strict=True))
    large = int(context.in_browser or not context.narrow)
    return text(*letters, role="logo", key="logo", align="centre", large=large, grow=5 * large)


def _game(number: int, name: str, game: GameUI, context: SceneContext, *, chosen: bool) -> Card:
    banner = text(Span(game.title, game.hue), role="banner", large=1, grow=1)
    words = text(game.motto if context.narrow else game.pitch, align="centre", grow=1)
    return Card(
        (pill(str(number), game.hue), bold(f" New {game.title}", game.hue)),
        column(banner if context.large else None, words),
        foot=(dim(game.players),),
        strong=chosen,
        role="panel",
        key=name,
        hue=game.hue if chosen or context.in_browser else "",
        action=entry(name),
        called=f"New {game.title}",
    )


@lru_cache(maxsize=8 * ROOMS_LISTED)
def _listing(room: Listing, hue: Hue, *, narrow: bool, chosen: bool) -> Box:
    state = "locked" if room.locked else "playing" if room.started else "open"
    state = "empty" if room.deserted else state
    names = dim(f"{len(room.players)}: {', '.join(room.players)}")
    cells = (
        text(Span("► " if chosen else "  ", GOLD), bold(room.code), role="line"),
        text(Span(f" {room.title} ", hue), role="line"),
        text("" if narrow else names, role="line", grow=1),
        text(Span(state, GOOD if state == "open" else "dim"), role="line", align="end"),
    )
    listing = column(row(*cells), text("  ", names, role="line")) if narrow else row(*cells)
    return listing.but(role="current" if chosen else "", key=room.code, action=entry(room.code))


def _choice(trigger: str, label: str) -> Button:
    return Button(label, cap(trigger), action=trigger)
