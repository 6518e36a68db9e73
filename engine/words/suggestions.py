"""What a misspelled word was meant to be."""

from functools import lru_cache
from io import BytesIO
from math import log
from string import ascii_lowercase
from typing import NamedTuple

from engine.words import table
from engine.words.once import once
from engine.words.slips import most_believable, slip_cost
from engine.words.spelling import digits_as_letters, plain
from engine.words.vocabulary import is_known, unstretched

_LONGEST = 30
_WEIGHED = 12  # of the words within reach, since weighing one is slow
_RESPELT_STARTS = (("f", "ph"), ("n", "kn"), ("r", "wr"), ("s", "ps"), ("k", "c"), ("c", "k"))


class Reading(NamedTuple):
    """A word that a misspelling may stand for. The likeliest sorts first."""

    doubt: float
    cost: float
    word: str


def suggestion(word: str) -> str | None:
    """The common word that an unknown one plainly misspells, if any. Never an offensive one."""
    if is_known(word):
        return None
    return next((reading.word for reading in readings(word)), None)


@lru_cache(maxsize=256)  # a reveal asks about each clue once for every word on every other pad
def readings(word: str) -> tuple[Reading, ...]:
    """The common words that this one could plainly misspell, the likeliest first."""
    typed = unstretched(digits_as_letters(plain(word)))
    if not 3 <= len(typed) <= _LONGEST or not (typed.isascii() and typed.isalpha()):
        return ()
    near = {*_with_the_same_start(typed), *_with_another_start(typed)}
    for start, usual in _RESPELT_STARTS:
        if typed.startswith(start):
            near.update(_with_the_same_start(usual + typed[1:]))
    costs = {meant: slip_cost(typed, meant) for meant in near}
    return tuple(
        sorted(
            Reading(cost + _rarity(meant) - _resemblance(typed, meant), cost, meant)
            for meant, cost in costs.items()
            if cost <= most_believable(meant, as_name=word.istitle())
        )
    )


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


def _with_the_same_start(typed: str) -> list[str]:
    """The closest words. Most slips spare the first letter, so this search is small."""
    from rapidfuzz import process  # here, so that importing the referee stays cheap
    from rapidfuzz.distance import OSA

    most = 2 if len(typed) < 7 else 3
    lengths = range(len(typed) - 2, len(typed) + 3)
    words = [word for length in lengths for word in _shelf(typed[0], length).split()[::2]]
    near = process.extract(typed, words, scorer=OSA.distance, score_cutoff=most, limit=_WEIGHED)
    return [word for word, edits, _ in near if edits <= near[0][1] + 1]


def _with_another_start(typed: str) -> list[str]:
    """The words that are one edit away, where that edit is to the first letter."""
    edited = [typed[1:], typed[1] + typed[0] + typed[2:]]
    edited += [letter + rest for letter in ascii_lowercase for rest in (typed, typed[1:])]
    return [word for word in edited if _rank(word) is not None]


def _rarity(word: str) -> float:
    """In edits: the rarest word is about one further away than the commonest."""
    return log((_rank(word) or 0) + 500) / 5


def _resemblance(typed: str, meant: str) -> float:
    """In edits. Slips tend to spare the last letter, and to drop letters rather than add them."""
    signs = ((0.2, typed[-1] == meant[-1]), (0.1, len(typed) < len(meant)))
    return sum(weight for weight, is_seen in signs if is_seen)
