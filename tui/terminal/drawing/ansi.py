"""From a canvas to what one guest's terminal is sent."""

import colorsys
import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from tui.look import DRIFT_STEPS, Look
from tui.terminal.drawing import ink
from tui.terminal.drawing.canvas import Canvas
from tui.terminal.drawing.cells import TAIL, to_text

SKIP_OVER = 8
"""Between two changes this far apart, moving the cursor is shorter than writing the cells."""

_DIFFERING = re.compile(rb"[^\0](?:\0{0,%d}[^\0])*" % (SKIP_OVER - 1))
_SAME_INK = re.compile(r"(.(.)(?:.\2)*)", re.DOTALL)
_WIDE = "utf-32-le"
_SQUARE_CORNERS = str.maketrans("╭╮╰╯", "┌┐└┘")  # the old terminals' fonts lack round ones
_ASCII = str.maketrans(
    "╭╮╰╯─│╔╗╚╝═║▀▄█░●▲■◆★♥♣♠▼✚♪☼§○·•✓✗►◄↑↓←→…–",
    '++++-|####=#".#:o^#%*v&$V+~@So.*+x><^v<>~-',
)
# Under Drugs: where each role starts on the colour wheel, its saturation and its brightness.
_DRIFTING = {ink.LINE: (0.0, 0.6, 0.8), ink.ACCENT: (0.33, 0.5, 0.9), ink.CARD: (0.66, 0.3, 1.0)}


def strip(canvas: Canvas, y: int, look: Look) -> Strip:
    return _strip(canvas.seen()[y], look)


@lru_cache(maxsize=64)
def _strip(row: str, look: Look) -> Strip:
    runs = _SAME_INK.findall(row)
    segments = [Segment(spelt(run[::2], look), style(ord(each), look)) for run, each in runs]
    return Strip(segments, len(row) // 2)


def changes(old: Canvas, new: Canvas, look: Look) -> str:
    """What turns one canvas into another of its size, touching only the cells that differ."""
    out = _changes(old, new, 0, 0, look)
    out += out and "\x1b[0m"
    if new.caret and (out or new.caret != old.caret):  # an IME draws wherever the cursor is
        out += f"\x1b[{new.caret[1] + 1};{new.caret[0] + 1}H"
    return out


def _changes(old: Canvas, new: Canvas, left: int, top: int, look: Look) -> str:
    out = ""
    if old.places == new.places and old.rows == new.rows:
        for was, now, at in zip(old.inner, new.inner, new.places):  # noqa: B905 (it is slower)
            if was is not now:
                x, y = left + at[0], top + at[1]
                if now.came_from != (how := (was.serial, x, y, look)):
                    now.came_from, now.change = how, _changes(was, now, x, y, look)
                out += now.change
        return out
    for y, (before, after) in enumerate(zip(old.seen(), new.seen(), strict=True), top):
        if before != after:
            out += _row_changes(left, y, before, after, look)
    return out


def printed(canvas: Canvas, look: Look) -> list[str]:
    """Its rows as lines to print, with no movement of the cursor."""
    return [_written(row, look) + "\x1b[0m" for row in canvas.seen()]


@lru_cache(maxsize=128)
def _row_changes(left: int, y: int, old: str, new: str, look: Look) -> str:
    # Compared as numbers, with a byte left for each cell that says if it differs.
    bits = int.from_bytes(old.encode(_WIDE), "little") ^ int.from_bytes(new.encode(_WIDE), "little")
    bits |= bits >> 32
    differs = (bits | bits >> 8 | bits >> 16).to_bytes(4 * len(new), "little")[::8]
    out = ""
    for run in _DIFFERING.finditer(differs):
        start, end = run.span()  # a wide character is written whole
        start, end = start - (new[2 * start] == TAIL), end + new.startswith(TAIL, 2 * end)
        out += f"\x1b[{y + 1};{left + start + 1}H{_written(new[2 * start : 2 * end], look)}"
    return out


@lru_cache(maxsize=256)
def _written(cells: str, look: Look) -> str:
    runs = _SAME_INK.findall(cells)
    return "".join([_escape(ord(each), look) + spelt(run[::2], look) for run, each in runs])


@lru_cache(maxsize=4096)
def style(packed: int, look: Look) -> Style:
    """Already reduced to the guest's colours, since Rich caches a Style's codes for everyone."""
    role, ground, bold = ink.unpack(packed)
    if look.colours == "none":
        return Style(bold=bold, reverse=ground > ink.VEIL)
    # With 16 colours, bold often means "brighter", and turns black text grey.
    bold = bold and not (look.colours == "16" and role in (ink.ON_HUE, ink.ON_CARD))
    return Style(color=colour(role, look), bgcolor=colour(ground, look), bold=bold)


@lru_cache(maxsize=4096)
def _escape(packed: int, look: Look) -> str:
    codes = Strip.render_ansi(style(packed, look), ColorSystem.TRUECOLOR)
    return f"\x1b[0;{codes}m" if codes else "\x1b[0m"


def colour(role: int, look: Look) -> Color:
    if look.drift and role in _DRIFTING:
        start, saturation, value = _DRIFTING[role]
        value *= 0.7 if look.theme == "light" and role != ink.CARD else 1
        rgb = colorsys.hsv_to_rgb((start + look.drift / DRIFT_STEPS) % 1, saturation, value)
        systems = {"256": ColorSystem.EIGHT_BIT, "16": ColorSystem.STANDARD}
        drifted = Color.from_rgb(*(255 * part for part in rgb))
        return drifted.downgrade(systems.get(look.colours, ColorSystem.TRUECOLOR))
    true, of_256, of_16 = palettes()[look.theme][ink.ROLES[role]]
    if look.colours == "true":
        return Color.parse(true)
    return Color.from_ansi(of_256 if look.colours == "256" else of_16)


@cache
def palettes() -> dict[str, dict[str, tuple[str, int, int]]]:
    return tomllib.loads((files("tui") / "terminal" / "themes.toml").read_text(encoding="utf-8"))


def spelt(row: str, look: Look) -> str:
    """Cells as text, in characters that the guest's terminal has."""
    if look.glyphs == "ascii":
        row = "".join(map(_plain, row))
    elif look.glyphs == "narrow":
        row = "".join(map(_narrow, row))
    elif look.colours in ("16", "none"):
        row = row.translate(_SQUARE_CORNERS)
    return to_text(row)


@lru_cache(maxsize=1024)
def _plain(cell: str) -> str:
    """One ASCII character for one cell: a look-alike, a letter without its accent, or `?`."""
    base = unicodedata.normalize("NFKD", to_text(cell).translate(_ASCII))[:1]
    return base if base and base.isascii() else "?"


@lru_cache(maxsize=1024)
def _narrow(cell: str) -> str:
    """Only a character of uncertain width is replaced, and only if it has a look-alike."""
    uncertain = unicodedata.east_asian_width(cell) == "A" or ord(cell) in _ASCII
    return _plain(cell) if uncertain and _plain(cell) != "?" else cell
