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
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#...# ##..# #.#.# #..## #...#",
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


def enlarged(pixels: Sequence[str], scale: int) -> list[str]:
    return ["".join(each * scale for each in row) for row in pixels for _ in range(scale)]


@lru_cache(maxsize=512)
def large(text: str, scale: int = 1) -> tuple[str, ...] | None:
    """None if the font lacks one of the characters."""
    if not text or any(char not in _FONT for char in text.upper()):
        return None
    letters = [_FONT[char].split() for char in text.upper()]
    return picture(enlarged([*(".".join(rows) for rows in zip(*letters, strict=True))], scale))


def stamp(area: Area, rows: Sequence[str], style: int) -> None:
    """Draw a picture in the middle of an area."""
    top = max((area.height - len(rows)) // 2, 0)
    for y, row in enumerate(rows, top):
        area.centre(y, (row, style))


@lru_cache(maxsize=1024)
def set_large(text: str, room: int, rows: int, scale: int = 1) -> tuple[str, ...] | None:
    """The text wrapped in large letters, if it all fits."""
    if large(text) is None:
        return None
    lines = [""]
    for word in text.split():
        joined = f"{lines[-1]} {word}".strip()
        if scale * _width(joined) <= room or not lines[-1]:
            lines[-1] = joined
        else:
            lines.append(word)
    gap = [""] * (scale // 2)
    drawn = [row for line in lines for row in (*gap, *(large(line, scale) or ()))][len(gap) :]
    return tuple(drawn) if len(drawn) <= rows and scale * max(map(_width, lines)) <= room else None


def shout(area: Area, text: str, style: int, most: int = 1) -> bool:
    """Draw text in the middle of an area, as large as fits up to a scale of `most`."""
    for scale in range(most, 0, -1) if area.canvas.blocks else ():
        if rows := set_large(text, area.width, area.height, scale):
            stamp(area, rows, style)
            return True
    return False


def poster(area: Area, text: str, style: int, caption: int) -> bool:
    """Large letters over the same words in ordinary ones, if all that fits."""
    letters, words = area.rows(REST, len(wrap(text, area.width)))
    if not shout(letters, text, style):
        return False
    words.text(text, caption, centred=True)
    return True


def headline(area: Area, text: str, style: int, most: int = 1) -> None:
    """Large if it fits and ordinary if not."""
    if not shout(area, text, style, most):
        area.text(text, style, centred=True)


def _width(text: str) -> int:
    return len((large(text) or ("",))[0])
