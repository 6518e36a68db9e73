"""When two words count as the same clue."""

from engine.words.affixes import bases, singulars
from engine.words.spelling import plain, within_edits
from engine.words.table import look_up
from engine.words.vocabulary import is_known

# What players add to a word to make up a new one: pizzaish, unsnow.
_SUFFIXES = ("ed", "ing", "er", "est", "y", "ish", "less", "ness", "like", "ful", "ly", "esque")
_PREFIXES = ("un", "non")


def same_root(a: str, b: str) -> bool:
    """Whether two words share a stem or root, whatever their case or accents.

    Sit, sat and sitting do; so do hunt and hunter, and color and colour.
    Synonyms and look-alikes don't: house and home, car and carpet.
    """
    a, b = plain(a), plain(b)
    if not a or not b:
        return False
    if roots(a) & roots(b):
        return True
    # The stemmer joins universe to university, so it only judges words that the table lacks.
    return not (look_up(a) and look_up(b)) and stem(a) == stem(b)


def clues_match(a: str, b: str) -> bool:
    """Whether one clue hacks the other. Misspelling a clue doesn't hide it."""
    if same_root(a, b):
        return True
    if is_known(a) and is_known(b):
        return False
    shorter, longer = sorted((plain(a), plain(b)), key=len)
    # One edit turns any character into any other, and in Chinese that is a whole word.
    return bool(shorter) and len(longer) >= 3 and within_edits(shorter, longer, 1)


def roots(word: str) -> frozenset[str]:
    """A plain word, and every word that it comes from."""
    if entry := look_up(word):
        return entry.roots
    made_from = [
        *singulars(word),
        *(base for suffix in _SUFFIXES for base in bases(word, suffix)),
        *(word.removeprefix(prefix) for prefix in _PREFIXES),
    ]
    entries = (look_up(base) for base in made_from if len(base) >= 3)
    return frozenset({word}).union(*(entry.roots for entry in entries if entry))


def stem(word: str) -> str:
    import snowballstemmer  # here, so that importing the referee stays cheap

    # A stemmer keeps state while it works, so threads can't share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))
