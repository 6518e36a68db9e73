"""What a computer player does with words: write clues, hack them, guess, and compare.

The vectors are imported inside the functions, so that a host with no computer player in a game
loads neither them nor numpy. Every function is safe to call from any thread.
"""

from collections.abc import Iterable, Sequence
from random import Random

from engine.bots.levels import FAIR, Level
from engine.words import clue_problem

_GUESSES_WEIGHED = 5


def rank_guesses(clues: Iterable[str], candidates: Iterable[str]) -> list[str]:
    """Every candidate as it was given, the best fit for the clues first. Ties keep their order."""
    from engine.bots.vectors.guessing import ranked

    return [word for word, _ in ranked(list(clues), list(candidates))]


def guess_word(
    clues: Iterable[str], candidates: Iterable[str], rng: Random, haste: float = 0.0
) -> str:
    """The likeliest word, or any candidate if the clues mean nothing. Blank if there is none.

    `haste` is the chance of going by the first clue alone.
    """
    from engine.bots.vectors.guessing import ranked

    given = [clue for clue in clues if clue.strip()]
    fits = ranked(given[:1] if rng.random() < haste else given, list(candidates))
    if not fits:
        return ""
    if not any(score for _, score in fits):
        return rng.choice(fits)[0]
    best = [word for word, _ in fits[:_GUESSES_WEIGHED]]
    # It can't be a word for which the referee would have refused a clue.
    return next((w for w in best if not any(clue_problem(clue, w) for clue in given)), best[0])


def write_clues(
    secret: str,
    rng: Random,
    translations: Iterable[str] = (),
    *,
    level: Level = FAIR,
    times_hacked: int = 0,
) -> list[str]:
    """Three fair clues, obvious and sly, that together single the word out."""
    from engine.bots.vectors.pads import Ideas
    from engine.bots.vectors.writing import write

    slyness = min(level.slyness + times_hacked, level.most_slyness)
    return write(Ideas(secret, tuple(translations)), slyness, rng)


def hack_clues(
    secret: str,
    rng: Random,
    translations: Iterable[str] = (),
    *,
    level: Level = FAIR,
    seen: Iterable[tuple[str, str]] = (),
    share: tuple[int, int] = (0, 1),
) -> list[str]:
    """Three fair clues that a Writer is likely to have written.

    `seen` is this Writer's earlier clues, each with its Secret Word. `share` is this team's place
    among the computer teams that are hacking, from 0, and how many those are.
    """
    from engine.bots.vectors.hacking import habits, hack
    from engine.bots.vectors.pads import Ideas

    ideas = Ideas(secret, tuple(translations))
    return hack(ideas, habits(seen, level.learning), share, level.hacker_whim, rng)


def likeness(text: str, options: Sequence[str]) -> list[float]:
    """How close a short text is to each option, up to 1. Unrelated is near 0, and unknown is 0."""
    from engine.bots.vectors.meanings import likenesses

    return likenesses(text, options)
