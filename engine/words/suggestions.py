"""What a misspelled word was meant to be."""

import re
from collections import defaultdict
from math import log

from engine.words import table
from engine.words.once import once
from engine.words.spelling import plain, without_repeats
from engine.words.vocabulary import is_known

_SOUND_ALIKE = str.maketrans("kqz", "ccs")


def suggestion(word: str) -> str | None:
    """The likeliest common word for an unknown one, if any is close. Never an offensive one."""
    from rapidfuzz import process  # here, so that importing the referee stays cheap
    from rapidfuzz.distance import OSA

    typed = plain(word)
    if len(typed) < 3 or is_known(word):
        return None
    most = 1 if len(typed) < 5 else 2
    costs: dict[str, float] = {}
    for length in range(len(typed) - most, len(typed) + most + 1):
        words = by_length().get(length, ())
        near = process.extract(typed, words, scorer=OSA.distance, score_cutoff=most, limit=None)
        for meant, edits, rank in near:
            rarity = log(rank + 100) / 5
            costs[meant] = edits + rarity - _resemblance(typed, meant)
    return min(costs, key=costs.__getitem__, default=None)


@once
def by_length() -> dict[int, tuple[str, ...]]:
    """The words that may be suggested, commonest first."""
    groups = defaultdict(list)
    for word in table.read(table.SUGGESTIBLE).decode().split():
        groups[len(word)].append(word)
    # The garbage collector stops visiting a tuple of strings; it would visit a list for ever.
    return {length: tuple(words) for length, words in groups.items()}


def _resemblance(typed: str, meant: str) -> float:
    """How much likelier than a random edit this mistake is, in fractions of an edit."""
    signs = (
        (0.5, without_repeats(typed) == without_repeats(meant)),
        (0.5, sorted(typed) == sorted(meant)),
        (0.5, _consonant_sounds(typed) == _consonant_sounds(meant)),
        (0.4, typed[0] == meant[0]),
        (0.3, len(typed) < len(meant)),  # letters are dropped more often than added
    )
    return sum(weight for weight, is_seen in signs if is_seen)


def _consonant_sounds(word: str) -> str:
    sounds = word.replace("ph", "f").translate(_SOUND_ALIKE)
    return without_repeats(re.sub("[aeiouy]", "", sounds))
