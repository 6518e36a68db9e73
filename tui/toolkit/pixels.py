"""Large letters and small pictures, two pixels to a cell."""

from collections.abc import Sequence
from functools import lru_cache

from tui.toolkit.canvas import REST, Area
from tui.toolkit.cells import wrap

LETTER_ROWS = 3

# Five rows to a letter, top to bottom.
_FONT = {
    "A": ".#. #.# ### #.# #.#", "B": "##. #.# ##. #.# ##.", "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.", "E": "### #.. ##. #.. ###", "F": "### #.. ##. #.. #..",
    "G": ".### #... #.## #..# .##.", "H": "#.# #.# ### #.# #.#", "I": "### .#. .#. .#. ###",
    "J": "..# ..# ..# #.# .#.", "K": "#..# #.#. ##.. #.#. #..#", "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#", "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.", "P": "##. #.# ##. #.. #..", "Q": ".##. #..# #..# #.#. .#.#",
    "R": "##. #.# ##. #.# #.#", "S": ".## #.. .#. ..# ##.", "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###", "V": "#...# #...# .#.#. .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#", "X": "#.# #.# .#. #.# #.#", "Y": "#.# #.# .#. .#. .#.",
    "Z": "### ..# .#. #.. ###", "0": "### #.# #.# #.# ###", "1": ".#. ##. .#. .#. ###",
    "2": "##. ..# .#. #.. ###", "3": "##. ..# .#. ..# ##.", "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ##. ..# ##.", "6": ".## #.. ### #.# ###", "7": "### ..# .#. .#. .#.",
    "8": "### #.# ### #.# ###", "9": "### #.# ### ..# ##.", " ": ".. .. .. .. ..",
    "?": "##. ..# .#. ... .#.", "!": "# # # . #", ".": ". . . . #", ",": ".. .. .. .# #.",
    "'": "# # . . .", '"': "#.# #.# ... ... ...", "-": ".. .. ## .. ..", ":": ". # . # .",
}  # fmt: skip


def picture(pixels: Sequence[str]) -> tuple[str, ...]:
    """Rows of `#` and `.` as half as many rows of blocks."""
    rows = [*pixels, "." * len(pixels[0])]
    return tuple(
        "".join(" ▄▀█"[2 * (a == "#") + (b == "#")] for a, b in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=False)
    )


@lru_cache(maxsize=512)
def large(text: str) -> tuple[str, ...] | None:
    """None if the font lacks one of the characters."""
    if not text or any(char not in _FONT for char in text.upper()):
        return None
    letters = [_FONT[char].split() for char in text.upper()]
    return picture([".".join(rows) for rows in zip(*letters, strict=True)])


def stamp(area: Area, rows: Sequence[str], style: int) -> None:
    """Draw a picture in the middle of an area."""
    top = max((area.height - len(rows)) // 2, 0)
    for y, row in enumerate(rows, top):
        area.centre(y, (row, style))


def shout(area: Area, text: str, style: int) -> bool:
    """Draw text in large letters in the middle of an area, if it all fits."""
    if not area.canvas.blocks or large(text) is None:
        return False
    lines = [""]
    for word in text.split():
        joined = f"{lines[-1]} {word}".strip()
        if _width(joined) <= area.width or not lines[-1]:
            lines[-1] = joined
        else:
            lines.append(word)
    if len(lines) * LETTER_ROWS > area.height or max(map(_width, lines)) > area.width:
        return False
    stamp(area, [row for line in lines for row in large(line) or ()], style)
    return True


def poster(area: Area, text: str, style: int, caption: int) -> bool:
    """Large letters over the same words in ordinary ones, if all that fits."""
    letters, words = area.rows(REST, len(wrap(text, area.width)))
    if not shout(letters, text, style):
        return False
    words.text(text, caption, centred=True)
    return True


def headline(area: Area, text: str, style: int) -> None:
    """Large if it fits and ordinary if not."""
    if not shout(area, text, style):
        area.text(text, style, centred=True)


def _width(text: str) -> int:
    return len((large(text) or ("",))[0])
