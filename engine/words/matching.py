"""When one English clue hacks another."""

from engine.words.roots import same_root
from engine.words.slips import CHEAP, most_believable, slip_cost
from engine.words.spelling import plain
from engine.words.suggestions import readings
from engine.words.vocabulary import is_known

# Both clues were written for one Secret Word, so the other pad is a hint at what was meant. It
# counts for this much against a word that is closer in spelling.
_HINT = 0.5
_SHORTEST = 3


def clues_match(a: str, b: str) -> bool:
    """Whether they share a root, or would if spelled right. A name or a code is no misspelling."""
    if same_root(a, b):
        return True
    if not _are_spelled_out(plain(a), plain(b)):
        return False
    if is_known(a):
        return not is_known(b) and _misspells(b, a)
    return _misspells(a, b) if is_known(b) else _misspell_one_word(a, b)


def _misspells(typed: str, meant: str) -> bool:
    if any(same_root(reading.word, meant) for reading in readings(typed)[:1]):
        return True
    most = most_believable(plain(meant), as_name=typed.istitle())
    closest = min((reading.cost for reading in readings(typed)), default=most)
    return slip_cost(plain(typed), plain(meant)) <= min(most, closest + _HINT)


def _misspell_one_word(a: str, b: str) -> bool:
    if any(same_root(x.word, y.word) for x in readings(a)[:1] for y in readings(b)[:1]):
        return True
    return min(slip_cost(plain(a), plain(b)), slip_cost(plain(b), plain(a))) <= CHEAP


def _are_spelled_out(*words: str) -> bool:
    """In English letters. In another script, one letter more or less may be another word."""
    return all(len(word) >= _SHORTEST and word.isascii() and not word.isdigit() for word in words)
