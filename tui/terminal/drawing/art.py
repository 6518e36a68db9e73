"""Pictures: faces, the die, the QR code, a coin that flips, and confetti."""

from random import Random

from tui.scene.parts import Art, Card, Text, Token
from tui.terminal.drawing import ink, pixels
from tui.terminal.drawing.canvas import REST, Area
from tui.terminal.drawing.layout import Fit, draw, measure, span
from tui.terminal.drawing.words import scale_of

_CONFETTI = (ink.GOLD, ink.PINK, ink.BLUE, ink.GREEN, ink.ORANGE)
_TUMBLE = ("#...#...#", "#.##.##.#", "..#...#..", "#.#.#.#.#", "....#....", "#.#...#.#")
_DIE = (7, 3)


def size(art: Art) -> tuple[int, int]:
    """Columns and rows."""
    return _DIE if art.role == "die" else (len(art.pixels[0]), -(-len(art.pixels) // 2))


@span.register
def _(art: Art) -> int:
    return size(art)[0]


@measure.register
def _(art: Art, width: int) -> tuple[int, ...]:
    across, down = size(art)
    return tuple(down * scale for scale in range(1, max(width // across, 1) + 1))


@draw.register
def _(art: Art, area: Area, fit: Fit) -> None:
    across, down = size(art)
    scale = min(area.width // across, area.height // down) if area.canvas.blocks else 0
    if art.role == "die":
        _draw_die(art, area.middle(*_DIE).fill(ink.CARD))
    elif art.role == "qr" and scale:
        _draw_qr(art, area, scale)
    elif scale:
        pixels.stamp(area, pixels.picture(art.pixels, scale), ink.of(art.hue, area.ground))


def lay_beside(inner: Area, card: Card) -> Area | None:
    """Draw a card's picture if there is room, and return the room for its words."""
    assert card.art is not None
    across, down = size(card.art)
    if not inner.canvas.blocks:
        return None
    if card.role != "paper":
        return _lay_large(inner, card.art)
    wide = across * (2 if inner.height > 2 * down and inner.width >= 80 else 1)
    words = inner.part(wide + 2, 0)
    # Large letters matter more than a face.
    crowds = isinstance(body := card.body, Text) and (
        scale_of(body, inner.width, inner.height) and not scale_of(body, words.width, words.height)
    )
    if inner.height < down or inner.width < 32 or crowds:
        return None
    draw(card.art.but(hue="dim"), inner.part(0, 0, wide), Fit())
    return words


def _lay_large(inner: Area, art: Art) -> Area | None:
    """Over the words or beside them, whichever leaves both larger."""
    across, down = size(art)
    above = min((inner.height - 5) // down, inner.height * 2 // 5 // down, inner.width // across)
    beside = min((inner.height - 2) // down or inner.height // down, inner.width // 4 // across)
    if beside > above or (beside and beside == above and inner.width > 6 * inner.height):
        draw(art, inner.part(0, 0, across * beside + 2), Fit())
        return inner.part(across * beside + 2, 0)
    if above <= 0:
        return None
    draw(art, inner.part(0, 0, REST, down * above + 1), Fit())
    return inner.part(0, down * above + 1)


def lay_coin(inner: Area, coin: Token) -> Area:
    """On the right. It narrows to its edge and widens again as it flips."""
    wide, tall = (11, 5) if inner.height >= 5 and inner.width >= 36 else (7, 3)
    turned = abs(2 * coin.motion.done - 1) if coin.motion else 1
    symbol, hue = coin.symbol, ink.of(coin.hue)
    across = 1 + 2 * round(turned * (wide - 1) / 2)
    face = inner.part(inner.width - wide, 0).middle(across, tall).fill(hue)
    for x in (0, across - 1) if inner.canvas.blocks and across >= 3 else ():  # round its corners
        face.put(x, 0, "▄", hue | ink.on(inner.ground))
        face.put(x, face.height - 1, "▀", hue | ink.on(inner.ground))
    if tall == 5 and inner.canvas.blocks and pixels.largest(symbol, across, tall, 1) == 1:
        pixels.write(face, symbol, ink.pill(hue), 1)
    elif across >= 3:
        face.centre(face.height // 2, (symbol, ink.pill(hue)))
    return inner.part(0, 0, max(inner.width - wide - 1, 0))


def throw_confetti(area: Area, fallen: float) -> None:
    chance = Random(0)
    area.canvas.merge()
    for _ in range(area.width // 2):
        x, lead, speed = chance.randrange(area.width), chance.random(), 2 + chance.random()
        y = int((fallen * speed - lead) * area.height)
        scrap, hue = chance.choice("★•◆✚"), chance.choice(_CONFETTI)
        if 0 <= y < area.height:
            row, inks = area.canvas.rows[area.y + y][::2], area.canvas.rows[area.y + y][1::2]
            if set(row[max(area.x + x - 1, 0) : area.x + x + 2]) == {" "}:  # never over the words
                ground = ord(inks[area.x + x]) & ink.GROUND_MASK
                area.put(x, y, scrap, hue | ground)


def _draw_die(die: Art, face: Area) -> None:
    pips = _TUMBLE[int(die.motion.done * 9) % 6] if die.motion else "".join(die.pixels)
    for n in (n for n, pip in enumerate(pips) if pip == "#"):
        face.put(1 + 2 * (n % 3), n // 3, "●", ink.ON_CARD)


def _draw_qr(code: Art, area: Area, scale: int) -> None:
    """Dark on light in every theme. Solid cells are grounds, as blocks can have gaps between."""
    rows = ["".join(each * scale for each in row) for row in code.pixels for _ in range(scale)]
    area = area.middle(len(rows), -(-len(rows) // 2))
    rows.append("." * len(rows))
    roles = {"#": ink.QR_DARK, ".": ink.QR_LIGHT}
    for y, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=False)):
        for x, (top, bottom) in enumerate(zip(upper, lower, strict=True)):
            area.put(x, y, " " if top == bottom else "▄", roles[bottom] | ink.on(roles[top]))
