"""Measures the computer players over the built-in Secret Words."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.bots.vectors.lexicon import DATA
from engine.bots.wordplay import guess_word, hack_clues, rank_guesses, write_clues
from engine.cards.builtin import builtin_packs
from engine.words import clues_match, guess_is_right

ASSOCIATIONS = DATA / "associations.txt"
"""Model-written cases, one a line: a Secret Word, then three words that it brings to mind."""


class Rates(NamedTuple):
    guessed: float
    hacked_by_one: float
    hacked_by_three: float


def secret_words() -> list[str]:
    return [word.text for pack in builtin_packs() for word in pack.words]


def self_play(secrets: Sequence[str], rng: Random) -> Rates:
    """A round for each secret, with a computer player in every seat."""
    candidates = secret_words()
    guessed: list[bool] = []
    hacks: list[list[bool]] = []
    for secret in secrets:
        clues = write_clues(secret, rng)
        guessed.append(guess_is_right(guess_word(clues, candidates, rng), secret))
        pads = [hack_clues(secret, rng) for _ in range(3)]
        hacks += [[any(clues_match(clue, word) for word in pad) for pad in pads] for clue in clues]
    return Rates(fmean(guessed), fmean(by[0] for by in hacks), fmean(map(any, hacks)))


def first_guesses_right(cases: Path = ASSOCIATIONS) -> float:
    """The share of cases whose word is ranked first among the Secret Words and the others."""
    rows = [line.split() for line in cases.read_text(encoding="utf-8").splitlines() if line.strip()]
    candidates = sorted({*secret_words(), *(word for word, *_ in rows)})
    return fmean(rank_guesses(clues, candidates)[0] == word for word, *clues in rows)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m engine.bots.vectors.measure", description=__doc__
    )
    parser.add_argument("--cases", type=Path, default=ASSOCIATIONS)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rates = self_play(secret_words(), Random(options.seed))
    print(f"Words guessed:                  {rates.guessed:.0%}")
    print(f"Clues hacked by one rival team: {rates.hacked_by_one:.0%}")
    print(f"Clues hacked by any of three:   {rates.hacked_by_three:.0%}")
    print(f"Associations, first guess:      {first_guesses_right(options.cases):.0%}")


if __name__ == "__main__":
    main()
