"""An ink is a colour's role, a ground's role and boldness, packed into an int: `RED | BOLD`.

Screens are drawn in roles alone. The themes say what a role looks like to a guest.
"""

from collections.abc import Iterable

from tui.scene.parts import Hue, Span

ROLES = (
    "page", "panel", "bar", "qr_dark", "veil", "qr_light", "card", "on_card", "card_edge", "on_hue",
    "text", "dim", "line", "accent",
    "red", "blue", "yellow", "green", "pink", "white", "orange", "cyan",
)  # fmt: skip
(
    PAGE, PANEL, BAR, QR_DARK, VEIL, QR_LIGHT, CARD, ON_CARD, CARD_EDGE, ON_HUE, TEXT, DIM, LINE,
    ACCENT, RED, BLUE, YELLOW, GREEN, PINK, WHITE, ORANGE, CYAN,
) = range(len(ROLES))  # fmt: skip

GOLD = YELLOW
PAD = "\xa0"
"""Round a pill's text, where a line mustn't break. It is drawn as a space."""

ROLE_BITS = 5
_ROLE_MASK = (1 << ROLE_BITS) - 1
GROUND_MASK = _ROLE_MASK << ROLE_BITS
BOLD = 1 << 2 * ROLE_BITS

Run = tuple[str, int]
"""Some text and its ink."""

_BY_HUE = {name: role for role, name in enumerate(ROLES)}


def on(role: int) -> int:
    return role << ROLE_BITS


def pill(role: int) -> int:
    """Bold text on a block of colour."""
    return ON_HUE | on(role) | BOLD


def unpack(ink: int) -> tuple[int, int, bool]:
    return ink & _ROLE_MASK, ink >> ROLE_BITS & _ROLE_MASK, bool(ink & BOLD)


def of(hue: Hue, ground: int = PAGE) -> int:
    """On paper there are only two inks."""
    if ground == CARD:
        return CARD_EDGE if hue else ON_CARD
    return _BY_HUE[hue or "text"]


def runs(spans: Iterable[Span], ground: int = PAGE) -> list[Run]:
    return [
        (f"{PAD}{span.text}{PAD}", pill(of(span.hue)))
        if span.style == "pill"
        else (span.text, of(span.hue, ground) | (BOLD if span.style else 0))
        for span in spans
    ]
