"""How likely one spelling is as a slip for another.

Edits are not all alike. People double letters, swap them and guess at vowels, but seldom get the
first letter wrong: "rabit" is rabbit, and "Fanta" is not Santa.
"""

import re
from functools import lru_cache
from itertools import accumulate, pairwise

from engine.words.spelling import without_repeats

_VOWELS = "aeiouy"
_ALIKE = ("ck", "cs", "sz", "gj", "mn", "dt", "fv", "bp", "kq", "cq", "sx", "cx", "uw")
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEIGHBOURS = {pair for row in _KEY_ROWS for pair in pairwise(row)} | {
    pair
    for upper, lower in pairwise(_KEY_ROWS)
    for shift in (0, 1)
    for pair in zip(upper[shift:], lower, strict=False)
}
_SOUNDS = (
    ("ph", "f"), ("^wr", "r"), ("^kn", "n"), ("^wh", "w"), ("^p(?=[st])", ""), ("ight", "ite"),
    ("[ts]ion", "shun"), ("tch", "ch"), ("dg", "j"), ("c(?=[eiy])", "s"), ("ck|c(?!h)", "k"),
    ("qu", "kw"), ("x", "ks"), ("z", "s"), ("ea|ie|ei", "ee"), ("y", "i"), ("mb$", "m"),
)  # fmt: skip
_RESPELLINGS = [(re.compile(pattern), sound) for pattern, sound in _SOUNDS]

# In edits, where an edit that nothing explains costs a little over one.
_SWAP = 0.5
_SAME_SOUND = 0.55
_SAME_CONSONANTS = 0.25  # taken off
_WRONG_START = 0.45  # added

# A longer word is harder to hide, and less likely to be close to a name by chance.
_MOST_BY_LENGTH = (0.8, 0.8, 0.8, 0.8, 1.0, 1.25, 1.3, 1.5, 1.7, 1.9, 2.1)
_IF_CAPITALISED = 0.65

CHEAP = 0.7
"""The most that a doubled, dropped or swapped letter costs, or a wrong vowel."""


def slip_cost(typed: str, meant: str) -> float:
    """From 0 for the same spelling. Both are plain words."""
    cost = _edit_cost(typed, meant)
    heard, wanted = sounds(typed), sounds(meant)
    if heard == wanted:
        return min(cost, _SAME_SOUND)
    if cost > 1 and _consonants(heard) == _consonants(wanted):
        cost -= _SAME_CONSONANTS
    if heard[:1] != wanted[:1] and typed[:1] != meant[:1] and typed[:2] != meant[1::-1]:
        cost += _WRONG_START
    return cost


def most_believable(meant: str, *, as_name: bool = False) -> float:
    """The dearest slip that still plainly means the word. `as_name`: typed with a capital."""
    most = _MOST_BY_LENGTH[min(len(meant), len(_MOST_BY_LENGTH) - 1)]
    return max(most * _IF_CAPITALISED, _MOST_BY_LENGTH[0]) if as_name else most


@lru_cache(maxsize=64)  # one misspelling is weighed against many words
def sounds(word: str) -> str:
    """Roughly how it is said, so that "foto" and "photo" come out the same."""
    for pattern, sound in _RESPELLINGS:
        word = pattern.sub(sound, word)
    return without_repeats(word)


def _edit_cost(typed: str, meant: str) -> float:
    """The cheapest way to edit one into the other, by the usual table of prefixes."""
    # The ends that they share need no editing, but for a letter that may be half of a double.
    start = max(_shared_start(typed, meant) - 1, 0)
    end = max(_shared_start(typed[start:][::-1], meant[start:][::-1]) - 1, 0)
    added = [_added(typed, place) for place in range(start, len(typed) - end)]
    dropped = [_dropped(meant, place) for place in range(start, len(meant) - end)]
    typed, meant = typed[start : len(typed) - end], meant[start : len(meant) - end]
    rows = [list(accumulate(dropped, initial=0.0))]
    for i, got in enumerate(typed):
        above = rows[-1]
        row = [above[0] + added[i]]
        for j, wanted in enumerate(meant):
            changed = 0 if got == wanted else _changed(got, wanted)
            cost = min(above[j] + changed, above[j + 1] + added[i], row[j] + dropped[j])
            if i and j and got == meant[j - 1] and wanted == typed[i - 1]:
                cost = min(cost, rows[-2][j - 1] + _SWAP)
            row.append(cost)
        rows.append(row)
    return rows[-1][-1]


def _shared_start(a: str, b: str) -> int:
    return next(
        (n for n, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b))
    )


def _changed(got: str, wanted: str) -> float:
    if got in _VOWELS and wanted in _VOWELS:
        return 0.7
    if got + wanted in _ALIKE or wanted + got in _ALIKE:
        return 0.8
    return 0.95 if _are_neighbours(got, wanted) else 1.2


def _added(typed: str, place: int) -> float:
    letter, beside = typed[place], _beside(typed, place)
    if letter in beside:
        return 0.45
    if letter in _VOWELS:
        return 0.75
    return 0.85 if any(_are_neighbours(letter, other) for other in beside) else 0.95


def _dropped(meant: str, place: int) -> float:
    if meant[place] in _beside(meant, place):
        return 0.35
    return 0.55 if meant[place] in _VOWELS else 0.65


def _beside(word: str, place: int) -> str:
    return word[max(place - 1, 0) : place] + word[place + 1 : place + 2]


def _are_neighbours(a: str, b: str) -> bool:
    return (a, b) in _NEIGHBOURS or (b, a) in _NEIGHBOURS


def _consonants(said: str) -> str:
    return "".join(sound for sound in said if sound not in _VOWELS)
