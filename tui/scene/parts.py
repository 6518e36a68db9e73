"""The parts of a scene: frozen values that say what is on the table, and never where.

Equal parts at equal sizes draw the same, which is all that a renderer's cache relies on.
"""

from typing import Literal, NamedTuple, Self, TypedDict, Unpack

from msgspec import Struct, structs

Hue = Literal[
    "", "text", "dim", "line", "accent",
    "red", "blue", "yellow", "green", "pink", "white", "orange", "cyan",
]  # fmt: skip
GOOD: Hue = "green"
BAD: Hue = "red"
GOLD: Hue = "yellow"
PRIVATE: Hue = "pink"

Align = Literal["start", "centre", "end"]
Shape = Literal["narrow", "tall", "wide", "large"]
"""Of a screen. A tall one is a narrow one with rows to spare."""
Movement = Literal["flip", "open", "confetti", "tumble"]


ON_OVERFLOW = "on overflow"
"""The key of a button that is only worth showing when something didn't fit."""


class Span(Struct, frozen=True, array_like=True, gc=False):
    """Text is never parsed, so it can't carry markup. A pill is set on a block of its hue."""

    text: str
    hue: Hue = ""
    style: Literal["", "bold", "pill"] = ""


Spans = tuple[Span, ...]


class Motion(NamedTuple):
    """A movement in progress. `done` goes from 0 to 1, except where a renderer keeps the time."""

    name: Movement
    seconds: float
    done: float


class Part(
    Struct, frozen=True, kw_only=True, cache_hash=True, omit_defaults=True, gc=False,
    tag=str.lower, tag_field="kind",
):  # fmt: skip
    """What every part may say of itself."""

    role: str = ""
    """What it is for, which a renderer styles. Each kind lists its own."""
    key: str = ""
    """Lasts while it is on the table. A key that turns up elsewhere has moved."""
    hue: Hue = ""
    action: str = ""
    """The trigger of the control that a click or a tap on it runs."""
    called: str = ""
    """Its name as a control, where its own words wouldn't do."""
    private: bool = False
    grow: int = 0
    """Its weight in sharing out its box. With none it takes only what it needs."""
    drop: int = 0
    """When its box is short of room, the highest goes first. With none it stays."""
    motion: Motion | None = None

    def but(self, **changes: object) -> Self:
        return structs.replace(self, **changes)


class Text(Part, frozen=True):
    """Roles: a `line` may be shortened, `said` is somebody's, a `rule` divides, and a `prompt`.

    In large letters: a `poster` must also be easy to read, a `banner` only repeats, and a `logo`.
    """

    spans: Spans
    align: Align = "start"
    large: int = 0
    """How many sizes up it may go, given the room."""

    @property
    def plain(self) -> str:
        return "".join(span.text for span in self.spans)


class Token(Part, frozen=True):
    """A player or a team. Roles: a `chip` lies on a card, and a `coin` has only its symbol."""

    symbol: str
    name: str = ""
    note: Spans = ()


class Meter(Part, frozen=True):
    """So many out of so many. With no limit, it is a stack of chips."""

    value: int
    of: int = 0


class Piece(NamedTuple):
    token: Token
    home: int
    moved: int


class Track(Part, frozen=True):
    """A lap of squares, with a piece for each team. Roles: `race` ranks them, or only `scores`."""

    squares: int
    pieces: tuple[Piece, ...]


class Timer(Part, frozen=True):
    seconds: int


class Art(Part, frozen=True):
    """Rows of `#` and `.`, with a few characters to stand in for them. Roles: `die`, `qr`."""

    pixels: tuple[str, ...]
    small: str = ""


class Field(Part, frozen=True):
    """A text box. Only the one with the focus has a cursor. The role `bar` spans the screen."""

    label: str
    text: str = ""
    cursor: int | None = None
    hint: str = ""
    note: Spans = ()


class Button(Part, frozen=True):
    """A control, with the key that runs it. Roles: `key` in the footer, `quiet`, and `main`."""

    label: str
    cap: str = ""


class Card(Part, frozen=True):
    """Roles: `paper`, `panel`, `veil` for secrets, `choice`, `tile`, `chat`, `moment`, `back`."""

    title: Spans = ()
    body: Part | None = None
    art: Art | None = None
    tokens: tuple[Token, ...] = ()
    pile: Meter | None = None
    """Chips that lie on it, for a renderer with room to spare. Its words must say as much."""
    state: Text | None = None
    """With its role: `chosen`, `mine`, `lit`, `blocked`, `right` or `wrong`."""
    foot: Spans = ()
    strong: bool = False
    loose: bool = False
    """It can do without its frame, when room is short."""

    def marked(self, mark: Text) -> "Card":
        """A state that it has already comes first. One that is out of play loses its colour."""
        if self.state:
            return self
        if mark.role in FADED:
            return self.but(title=(pill(self.title[0].text, "dim"),), hue="", state=mark)
        return self.but(state=mark)


FADED = ("blocked", "wrong")

Marks = tuple[tuple[str, Text], ...]
"""States for the cards that have these keys. A state never changes a card's size."""


Flow = Literal["column", "row", "grid", "wrap", "table", "feed", "pages", "either"]


class Box(Part, frozen=True):
    """Roles: `bar`, `keys`, a `current` row, and from narrow to wide `form`, `sheet`, `page`.

    A grid's parts are all one size, and a table's rows line up. A feed shows its last parts, and
    `pages` the one that it is turned to. Of `either`, the first that fits is shown.
    """

    flow: Flow
    parts: tuple[Part, ...]
    columns: int = 1
    """A grid has this many. A table may."""
    align: Align = "start"
    airy: bool = False
    """Its parts are spaced out, if there is room."""
    page: int = 0


Sound = Literal[
    "", "join", "deal", "vote", "lock", "tick", "notice", "roll", "right", "wrong", "win", "loss",
    "music",
]  # fmt: skip


class Cue(Part, frozen=True):
    """A sound and a line, for something on the screen. Each plays once, when its key turns up.

    A line is cut short if its key goes, and the music lasts as long as its key does.
    """

    sound: Sound = ""
    say: str = ""


MUSIC = Cue(key="music", sound="music")


class Scene(Struct, frozen=True, gc=False):
    """One player's whole screen."""

    header: Part
    body: Part
    prompt: Text
    keys: Box
    entry: Part | None = None
    """The chat box, while it is open."""
    cues: tuple[Cue, ...] = ()
    """Only the big screen has any."""
    marks: Marks = ()
    """This player's own. They are kept out of the body, so that a room can share it."""


class Hints(TypedDict, total=False):
    role: str
    key: str
    hue: Hue
    action: str
    private: bool
    grow: int
    drop: int
    align: Align


class BoxHints(Hints, total=False):
    columns: int
    airy: bool
    page: int


def box(flow: Flow, *parts: Part | None, **hints: Unpack[BoxHints]) -> Box:
    return Box(flow, tuple(filter(None, parts)), **hints)


def column(*parts: Part | None, **hints: Unpack[BoxHints]) -> Box:
    return Box("column", tuple(filter(None, parts)), **hints)


def row(*parts: Part | None, **hints: Unpack[BoxHints]) -> Box:
    return Box("row", tuple(filter(None, parts)), **hints)


def text(*spans: Span | str, large: int = 0, **hints: Unpack[Hints]) -> Text:
    made = tuple(Span(each) if isinstance(each, str) else each for each in spans)
    return Text(made, large=large, **hints)


def bold(words: str, hue: Hue = "") -> Span:
    return Span(words, hue, "bold")


def dim(words: str) -> Span:
    return Span(words, "dim")


def pill(words: str, hue: Hue) -> Span:
    return Span(words, hue, "pill")
