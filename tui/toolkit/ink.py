"""An ink is a colour's role, a ground's role and boldness, packed into an int: `RED | BOLD`.

Screens are drawn in roles alone. The themes say what a role looks like to a guest.
"""

ROLES = (
    "page", "panel", "bar", "qr_dark", "veil", "qr_light", "card", "on_card", "card_edge", "on_hue",
    "text", "dim", "line", "accent",
    "red", "blue", "yellow", "green", "pink", "white", "orange", "cyan",
)  # fmt: skip
(
    PAGE, PANEL, BAR, QR_DARK, VEIL, QR_LIGHT, CARD, ON_CARD, CARD_EDGE, ON_HUE, TEXT, DIM, LINE,
    ACCENT, RED, BLUE, YELLOW, GREEN, PINK, WHITE, ORANGE, CYAN,
) = range(len(ROLES))  # fmt: skip

GOOD, BAD, GOLD, PRIVATE = GREEN, RED, YELLOW, PINK

_ROLE_BITS = 5
_ROLE_MASK = (1 << _ROLE_BITS) - 1
GROUND_MASK = _ROLE_MASK << _ROLE_BITS
BOLD = 1 << 2 * _ROLE_BITS

Span = tuple[str, int]
"""Some text and its ink. Text is never parsed, so it can't carry markup."""


def on(role: int) -> int:
    return role << _ROLE_BITS


def pill(role: int) -> int:
    """Bold text on a block of colour."""
    return ON_HUE | on(role) | BOLD


def unpack(ink: int) -> tuple[int, int, bool]:
    return ink & _ROLE_MASK, ink >> _ROLE_BITS & _ROLE_MASK, bool(ink & BOLD)
