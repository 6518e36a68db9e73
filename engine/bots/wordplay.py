"""What a computer player does with words: write clues, hack them, guess, and compare.

The vectors are imported inside the functions, so that a host with no computer player in a game
loads neither them nor numpy. Every function is safe to call from any thread.
"""

from collections.abc import Iterable, Sequence
from random import Random

from engine.words import clue_problem

# How far each role strays from the best choice. docs/word-vectors.md has what they add up to.
_WRITER_WHIM = 0.11
_HACKER_WHIM = 0.035
_GUESSER_WHIM = 0.03

_GUESSES_WEIGHED = 5
_SECOND_THOUGHTS = 5


def rank_guesses(clues: Iterable[str], candidates: Iterable[str]) -> list[str]:
    """Every candidate as it was given, the best fit for the clues first. Ties keep their order."""
    from engine.bots.vectors.guessing import ranked

    return [word for word, _ in ranked(list(clues), list(candidates))]


def guess_word(clues: Iterable[str], candidates: Iterable[str], rng: Random) -> str:
    """A likely Secret Word, or any candidate if the clues mean nothing. Blank if there is none."""
    from engine.bots.vectors.chance import pick
    from engine.bots.vectors.guessing import ranked

    given = [clue for clue in clues if clue.strip()]
    fits = ranked(given, list(candidates))
    if not fits:
        return ""
    if not any(score for _, score in fits):
        return rng.choice(fits)[0]
    for _ in range(_SECOND_THOUGHTS):
        guess = pick(fits[:_GUESSES_WEIGHED], _GUESSER_WHIM, rng)
        if not any(clue_problem(clue, guess) for clue in given):
            break
        # The referee would have refused a clue if this were the word.
        fits = [each for each in fits if each[0] != guess] or fits
    return guess


def write_clues(secret: str, rng: Random, translations: Iterable[str] = ()) -> list[str]:
    """Three fair clues, good but not always the most obvious."""
    from engine.bots.vectors.pads import fill_pad

    return fill_pad(secret, tuple(translations), _WRITER_WHIM, rng)


def hack_clues(secret: str, rng: Random, translations: Iterable[str] = ()) -> list[str]:
    """Three fair clues that a Writer is likely to have written."""
    from engine.bots.vectors.pads import fill_pad

    return fill_pad(secret, tuple(translations), _HACKER_WHIM, rng)


def likeness(text: str, options: Sequence[str]) -> list[float]:
    """How close a short text is to each option, up to 1. Unrelated is near 0, and unknown is 0."""
    from engine.bots.vectors.meanings import likenesses

    return likenesses(text, options)
