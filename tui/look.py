"""What a guest's terminal can show, and how the guest likes it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from msgspec import Struct

from engine.model import Frozen

Theme = Literal["dark", "light", "contrast"]
Colours = Literal["true", "256", "16", "none"]
Glyphs = Literal["unicode", "narrow", "ascii"]
"""Narrow draws our own lines and symbols in ASCII, for terminals that show them double width."""

DRIFT_STEPS = 36

_TRUE_COLOUR = ("direct", "truecolor", "kitty", "alacritty", "ghostty", "wezterm", "foot", "iterm")
_HARDWARE = ("vt52", "vt1", "vt2", "vt3", "vt4", "vt5")


class Preferences(Frozen):
    """Saved for guests with a key, so changing this changes the saved format."""

    theme: Theme = "dark"
    colours: Colours | Literal["auto"] = "auto"
    glyphs: Glyphs | Literal["auto"] = "auto"
    motion: Literal["full", "reduced"] = "full"
    bell: Literal["off", "on"] = "off"


class Look(Struct, frozen=True, cache_hash=True, gc=False):
    """How roles become colours and characters for one guest."""

    theme: Theme
    colours: Colours
    glyphs: Glyphs
    drift: int = 0
    """How far the colours have wandered under the Drugs house rule. 0 is sober."""


@dataclass(frozen=True)
class Abilities:
    """What a terminal can show."""

    colours: Colours = "true"
    glyphs: Glyphs = "unicode"

    @classmethod
    def of(cls, term: str | None, environment: Mapping[str, str]) -> "Abilities":
        """From the client's TERM and whatever variables it sent, and never from the host's."""
        term = (term or "").lower()
        hardware = term.startswith(_HARDWARE)
        colours: Colours = "256" if "256" in term else "16"
        if environment.get("NO_COLOR") or hardware or term.endswith(("-m", "-mono")):
            colours = "none"
        elif environment.get("COLORTERM") in ("truecolor", "24bit") or any(
            name in term for name in _TRUE_COLOUR
        ):
            colours = "true"
        locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "utf-8")
        # A locale with no encoding in its name, such as en_GB, is usually UTF-8 today.
        names_one = "." in locale or locale.endswith("@euro")
        legacy = locale in ("C", "POSIX") or (names_one and "utf" not in locale.lower())
        return cls(colours, "ascii" if hardware or legacy else "unicode")

    def measured(self, columns: int) -> "Abilities":
        """Given how far one of our symbols moved the cursor: 2 if wide, 3 if not read as UTF-8."""
        return self if columns < 2 else replace(self, glyphs="narrow" if columns == 2 else "ascii")

    def look(self, preferences: Preferences, drift: int = 0) -> Look:
        colours = self.colours if preferences.colours == "auto" else preferences.colours
        glyphs = self.glyphs if preferences.glyphs == "auto" else preferences.glyphs
        return Look(preferences.theme, colours, glyphs, drift)
