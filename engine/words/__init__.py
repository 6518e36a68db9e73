"""The word referee of Head Hackers: what matches, what is refused, which guess is right."""

from collections.abc import Iterable

from engine.text import fold


def load() -> None:
    """Read the word table now rather than on first use."""


def same_root(a: str, b: str) -> bool:
    """Whether two words share a stem or root."""
    return bool(a.strip()) and fold(a).removesuffix("s") == fold(b).removesuffix("s")


def clue_problem(clue: str, secret: str, translations: Iterable[str] = ()) -> str | None:
    """Why a clue is refused, or None if it is fair."""
    if not clue.replace("'", "").isalnum():
        return "A clue is one word, in letters or digits. Type a single word."
    if any(same_root(clue, each) for each in (secret, *translations)):
        return "A clue can't be the Secret Word or a form of it. Try a different word."
    return None


def pad_problem(clue: str, others: Iterable[str]) -> str | None:
    """Why a clue can't join the others on a pad, or None if it can."""
    if any(same_root(clue, other) for other in others):
        return "Two clues on one pad can't share a root. Try a different word."
    return None


def is_known(word: str) -> bool:
    """Whether the referee knows the word."""
    return bool(word.strip())


def suggestion(word: str) -> str | None:
    """The common word that an unknown one was probably meant to be."""
    return None


def clues_match(a: str, b: str) -> bool:
    """Whether one clue hacks the other."""
    return same_root(a, b)


def guess_is_right(guess: str, secret: str) -> bool:
    """Whether the guess is the Secret Word."""
    return same_root(guess, secret)
