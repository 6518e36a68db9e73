"""Chooses the words that may be suggested for a misspelling, and ranks them."""

from engine.words.rebuild import lists
from engine.words.rebuild.scowl import COMMON, FAMILIAR
from engine.words.rebuild.sources import Sources
from engine.words.rebuild.wordnet import USAGE
from engine.words.table import Entry

_OFFENSIVE_USAGES = {"obscenity", "ethnic_slur", "disparagement"}


def suggestible(entries: list[Entry], sources: Sources) -> list[str]:
    """Commonest first."""
    offensive = lists.words("offensive")
    offensive |= {entry.word for entry in entries if _is_only_offensive(entry.word, sources)}
    offensive |= {entry.word for entry in entries if offensive.intersection(entry.parts)}
    ranked = sorted(
        (level, -_uses(entry, sources), entry.word)
        for entry in entries
        if (level := _level(entry.word, sources)) <= FAMILIAR
        and len(entry.word) >= 3
        and offensive.isdisjoint(entry.roots)
    )
    return [word for *_, word in ranked]


def _is_only_offensive(word: str, sources: Sources) -> bool:
    senses = sources.wordnet.meanings(word) or sources.wordnet.meanings(word.title())
    return bool(senses) and all(
        any(
            _OFFENSIVE_USAGES.intersection(sources.wordnet.senses[pointer.sense].words)
            for pointer in sense.pointers
            if pointer.symbol in USAGE
        )
        for sense in senses
    )


def _level(word: str, sources: Sources) -> int:
    """A name counts only if it is famous enough for WordNet, or very common."""
    level = sources.scowl.level(word)
    as_name = sources.scowl.names.get(word, level)
    if as_name <= COMMON or sources.wordnet.meanings(word.title()):
        return min(level, as_name)
    return level


def _uses(entry: Entry, sources: Sources) -> int:
    """Roughly how often the word is met. A lemma is met more often than each of its forms."""
    uses = sum(sources.wordnet.uses[lemma, part] for lemma in entry.lemmas for part in "nvar")
    return uses if len(entry.lemmas) > 1 else 3 * uses + 1
