"""Getting the referee ready before the first clue."""

from engine.words.detection import language_of
from engine.words.roots import same_root
from engine.words.suggestions import suggestion


def load() -> None:
    """Load now what would otherwise load on first use. Safe to call again, from any thread."""
    # Judging a misspelled word takes every table and library that the referee has.
    same_root("skelliton", "skeleton")
    suggestion("skelliton")
    language_of(("skelliton",))
