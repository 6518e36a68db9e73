"""Scores `same_root` on a file of labelled pairs.

The file is tab-separated, with a header that names the columns word_a, word_b, label ("match"
or "different") and kind (any name for a group of pairs).
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

from engine.words.referee import same_root


def report(path: Path, *, list_misses: bool = False) -> list[str]:
    """A line for each kind of pair, each label, and all pairs."""
    seen: Counter[str] = Counter()
    right: Counter[str] = Counter()
    misses = []
    for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t"):
        is_right = same_root(row["word_a"], row["word_b"]) == (row["label"] == "match")
        for group in ("all", row["label"], f"{row['label']}: {row['kind']}"):
            seen[group] += 1
            right[group] += is_right
        if not is_right and list_misses:
            misses.append(f"should be {row['label']}: {row['word_a']}, {row['word_b']}")
    scores = [
        f"{right[group] / count:6.1%} {right[group]:>5} of {count:<5} {group}"
        for group, count in sorted(seen.items())
    ]
    return scores + misses


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m engine.words.measure", description=__doc__)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("--misses", action="store_true", help="also list the pairs judged wrongly")
    options = parser.parse_args()
    if not options.pairs.is_file():
        parser.error(f"there is no file {options.pairs}")
    print(*report(options.pairs, list_misses=options.misses), sep="\n")


if __name__ == "__main__":
    main()
