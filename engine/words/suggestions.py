"""What a misspelled word was meant to be."""

import re
from io import BytesIO
from math import log
from string import ascii_lowercase

from engine.words import table
from engine.words.once import once
from engine.words.spelling import plain, without_repeats
from engine.words.vocabulary import is_known

_SOUND_ALIKE = str.maketrans("kqz", "ccs")


def suggestion(word: str) -> str | None:
    """The likeliest common word for an unknown one, if any is close. Never an offensive one."""
    typed = plain(word)
    if len(typed) < 3 or is_known(word):
        return None
    near = dict.fromkeys(_with_another_start(typed), 1) | _with_the_same_start(typed)
    costs = {
        meant: edits + _rarity(meant) - _resemblance(typed, meant) for meant, edits in near.items()
    }
    return min(costs, key=costs.__getitem__, default=None)


@once
def _shelves() -> dict[str, str]:
    """The words that may be suggested, by first letter and length, each followed by its rank.

    A shelf is one string, " snow 12 star 40 ", as a string for each word would take 9 MB.
    """
    shelves: dict[str, str] = {}
    for rank, line in enumerate(BytesIO(table.read(table.SUGGESTIBLE))):
        word = line.decode().strip()
        key = f"{word[0]}{len(word)}"
        shelves[key] = shelves.get(key, " ") + f"{word} {rank} "
    return shelves


def _shelf(initial: str, length: int) -> str:
    return _shelves().get(f"{initial}{length}", "")


def _rank(word: str) -> int | None:
    """From 0 for the commonest word. None for one that is never suggested."""
    after = _shelf(word[0], len(word)).partition(f" {word} ")[2]
    return int(after.partition(" ")[0]) if after else None


def _with_the_same_start(typed: str) -> dict[str, int]:
    """Each close word and its edits. Most slips spare the first letter, so this search is small."""
    from rapidfuzz import process  # here, so that importing the referee stays cheap
    from rapidfuzz.distance import OSA

    most = 1 if len(typed) < 5 else 2
    lengths = range(len(typed) - most, len(typed) + most + 1)
    words = [word for length in lengths for word in _shelf(typed[0], length).split()[::2]]
    near = process.extract(typed, words, scorer=OSA.distance, score_cutoff=most, limit=None)
    return {word: int(edits) for word, edits, _ in near}


def _with_another_start(typed: str) -> list[str]:
    """The words that are one edit away, where that edit is to the first letter."""
    edited = [typed[1:], typed[1] + typed[0] + typed[2:]]
    edited += [letter + rest for letter in ascii_lowercase for rest in (typed, typed[1:])]
    return [word for word in edited if _rank(word) is not None]


def _rarity(word: str) -> float:
    """In edits: the rarest word is about one further away than the commonest."""
    return log((_rank(word) or 0) + 500) / 5


def _resemblance(typed: str, meant: str) -> float:
    """How much likelier than a random edit this mistake is, in fractions of an edit."""
    signs = (
        (0.5, without_repeats(typed) == without_repeats(meant)),
        (0.5, sorted(typed) == sorted(meant)),
        (0.5, _consonant_sounds(typed) == _consonant_sounds(meant)),
        (0.5, _sounds(typed) == _sounds(meant)),
        (0.4, typed[0] == meant[0]),
        (0.3, len(typed) < len(meant)),  # letters are dropped more often than added
    )
    return sum(weight for weight, is_seen in signs if is_seen)


def _sounds(word: str) -> str:
    return word.replace("ph", "f").replace("ck", "c").translate(_SOUND_ALIKE)


def _consonant_sounds(word: str) -> str:
    return without_repeats(re.sub("[aeiouy]", "", _sounds(word)))
