"""A PNG of what a terminal emulator shows. Needs Pillow and the DejaVu Sans Mono font."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 9, 18
_NAMED = {
    "brown": "#c4a000",
    "brightbrown": "#fce94f",
    "white": "#d3d7cf",
    "brightblack": "#555753",
}
# Terminals draw these themselves, so that they join up. An index has a bit for each quarter.
_BLOCKS = " ▗▖▄▝▐▞▟▘▚▌▙▀▜▛█"


@cache
def _font(bold):
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 15)


def _colour(name, default):
    if name == "default":
        return default
    if all(digit in "0123456789abcdef" for digit in name):
        return f"#{name}"
    return _NAMED.get(name, name.removeprefix("bright").removeprefix("bfight"))


def photograph(screen, *, letters=True):
    """`screen` is a pyte screen. Without letters it needs no font."""
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    draw = ImageDraw.Draw(image)
    cells = []
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, x, y = screen.buffer[row][column], column * WIDTH, row * HEIGHT
            colours = _colour(cell.fg, "#dddddd"), _colour(cell.bg, "#000000")
            ink, ground = reversed(colours) if cell.reverse else colours
            draw.rectangle((x, y, x + WIDTH - 1, y + HEIGHT - 1), ground)
            cells.append((x, y, cell, ink))
    for x, y, cell, ink in cells:
        if (quarters := _BLOCKS.find(cell.data)) > 0:
            for row, column in (divmod(n, 2) for n in range(4) if quarters & 8 >> n):
                left, right = (x + n * WIDTH // 2 for n in (column, column + 1))
                top, bottom = (y + n * HEIGHT // 2 for n in (row, row + 1))
                draw.rectangle((left, top, right - 1, bottom - 1), ink)
        elif letters and cell.data.strip():
            draw.text((x, y), cell.data, ink, _font(cell.bold and cell.data.isascii()))
    return image


def side_by_side(images, columns=2, gap=12):
    widths = [max(image.width for image in images[n::columns]) + gap for n in range(columns)]
    height, rows = max(image.height for image in images) + gap, -(-len(images) // columns)
    sheet = Image.new("RGB", (sum(widths) + gap, height * rows + gap), "#3a3650")
    for number, image in enumerate(images):
        row, column = divmod(number, columns)
        sheet.paste(image, (gap + sum(widths[:column]), gap + row * height))
    return sheet
