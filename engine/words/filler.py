"""What a computer player writes when it doesn't know the Secret Word."""

from collections.abc import Iterable

FILLER = ("blank", "guess", "mystery", "pass", "puzzle", "riddle", "shrug", "sorry", "tricky")


def is_all_filler(clues: Iterable[str]) -> bool:
    """One of these may be a real clue, as "puzzle" is for jigsaw. A whole pad of them is not."""
    return all(clue in FILLER for clue in clues)
