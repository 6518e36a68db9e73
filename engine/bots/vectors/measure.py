"""Measures the computer players over the built-in Secret Words."""

import argparse
import csv
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.bots.levels import FAIR, LEVELS, Level
from engine.bots.vectors.lexicon import DATA
from engine.bots.wordplay import guess_word, hack_clues, rank_guesses, write_clues
from engine.cards.builtin import builtin_packs
from engine.words import clues_match, guess_is_right

ASSOCIATIONS = DATA / "associations.txt"
"""Model-written cases, one a line: a Secret Word, then three words that it brings to mind."""
CASES = DATA / "cases.tsv"
"""Model-written cases: three sly clues, the three strongest associations, and the next three."""

Case = tuple[str, list[str]]
_RIVALS = 3


class Rates(NamedTuple):
    guessed: float
    hacked_by_one: float
    hacked_by_three: float


def secret_words() -> list[str]:
    return [word.text for pack in builtin_packs() for word in pack.words]


def self_play(
    secrets: Sequence[str], rng: Random, team: Level = FAIR, rivals: Level = FAIR
) -> Rates:
    """A first round for each secret, with a computer player in every seat."""
    candidates = secret_words()
    guessed: list[bool] = []
    by_one: list[bool] = []
    by_three: list[bool] = []
    for secret in secrets:
        clues = write_clues(secret, rng, level=team)
        guessed.append(guess_is_right(guess_word(clues, candidates, rng, team.haste), secret))
        by_one += _hacked(clues, hack_clues(secret, rng, level=rivals))
        pads = [hack_clues(secret, rng, level=rivals, share=(n, _RIVALS)) for n in range(_RIVALS)]
        by_three += _hacked(clues, [word for pad in pads for word in pad])
    return Rates(fmean(guessed), fmean(by_one), fmean(by_three))


def held_out(kind: str) -> list[Case]:
    """Every second case, of one kind. The weights were fitted to the others."""
    rows = csv.DictReader(CASES.read_text(encoding="utf-8").splitlines(), delimiter="\t")
    return [(row["word"], row[kind].split()) for row in list(rows)[1::2]]


def ranked_first(cases: Sequence[Case]) -> float:
    """The share of cases whose word is ranked first among the Secret Words and the others."""
    candidates = sorted({*secret_words(), *(word for word, _ in cases)})
    return fmean(rank_guesses(clues, candidates)[0] == word for word, clues in cases)


def on_hacking_pad(cases: Sequence[Case], rng: Random, level: Level = FAIR) -> float:
    """The share of the cases' clues that one hacking pad holds."""
    pads = [(clues, hack_clues(word, rng, level=level)) for word, clues in cases]
    return fmean(hit for clues, pad in pads for hit in _hacked(clues, pad))


def first_guesses_right(cases: Path = ASSOCIATIONS) -> float:
    rows = [line.split() for line in cases.read_text(encoding="utf-8").splitlines() if line.strip()]
    return ranked_first([(word, clues) for word, *clues in rows])


def _hacked(clues: Sequence[str], pad: Sequence[str]) -> list[bool]:
    return [any(clues_match(clue, word) for word in pad) for clue in clues]


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m engine.bots.vectors.measure", description=__doc__
    )
    parser.add_argument("--cases", type=Path, default=ASSOCIATIONS)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print(f"Sly clues, first guess:              {ranked_first(held_out('sly')):.0%}")
    print(f"Strongest associations, first guess: {ranked_first(held_out('strongest')):.0%}")
    print(f"The next three, first guess:         {ranked_first(held_out('next')):.0%}")
    print(f"{options.cases.name}, first guess: {first_guesses_right(options.cases):.0%}")
    for level in LEVELS.values():
        rng = Random(options.seed)
        rates = self_play(secret_words(), rng, team=level)
        hacks = on_hacking_pad(held_out("strongest"), rng, level)
        print(f"\nA {level.name} team, against fair rivals")
        print(f"Words guessed:                       {rates.guessed:.0%}")
        print(f"Clues hacked by one rival team:      {rates.hacked_by_one:.0%}")
        print(f"Clues hacked by any of three:        {rates.hacked_by_three:.0%}")
        print(f"Strongest associations on its pad:   {hacks:.0%}")


if __name__ == "__main__":
    main()
