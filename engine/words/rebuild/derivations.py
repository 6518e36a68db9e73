"""Finds the word that each derived word is made from: hunter, sunny, unclear, death.

Spelling alone would make "coward" from cow and "corner" from corn. So an affix counts only when
it seldom misleads, or when WordNet ties the two meanings together.
"""

from collections.abc import Iterable, Iterator

from engine.words.affixes import bases
from engine.words.rebuild import lists, shapes
from engine.words.rebuild.scowl import EVERYDAY
from engine.words.rebuild.sources import Links, Pairs, Sources, by_word, reachable
from engine.words.rebuild.wordnet import ANTONYM, DERIVATION, KIND_OF

_TOO_LONG_FOR_CHANCE = 6  # letters in a base; shorter words turn up inside others by accident


class Derivations:
    def __init__(self, sources: Sources, inflections: Pairs) -> None:
        self._sources = sources
        self._wordnet = sources.wordnet
        self._inflections = inflections

    def find(self) -> Pairs:
        forms = {form for form, _ in self._inflections if not self._wordnet.meanings(form)}
        lemmas = self._sources.words - forms
        unrelated = lists.pairs("unrelated")
        found = self._stated() | lists.pairs("related")
        found |= {(word, base) for word in lemmas for base in self._plain_bases(word)}
        links = by_word(found - unrelated | self._inflections)
        found |= {(word, base) for word in lemmas for base in self._borne_out_bases(word, links)}
        return found - unrelated | lists.pairs("short-forms")

    def _stated(self) -> Pairs:
        """WordNet's own links, but for those of meaning alone, such as lunar and moon."""
        found: Pairs = set()
        for word in filter(str.isalpha, self._wordnet.by_word):
            for other in filter(str.isalpha, self._wordnet.linked(word, DERIVATION)):
                base, longer = sorted((word.lower(), other.lower()), key=lambda w: (len(w), w))
                if base != longer and shapes.look_related(base, longer):
                    found.add((longer, base))
        return found

    def _plain_bases(self, word: str) -> Iterator[str]:
        """The bases that spelling alone is enough for."""
        is_a = self._wordnet.is_a
        # WordNet has the words that only look derived, so one that it lacks is what it seems.
        unlisted = not self._wordnet.meanings(word)
        for suffix in shapes.SUFFIXES:
            is_safe = suffix in shapes.SAFE_SUFFIXES
            is_likely = unlisted or (suffix == "y" and is_a(word, "a"))
            shortest = 3 if is_safe else 4 if is_likely else _TOO_LONG_FOR_CHANCE
            for base in self._familiar(bases(word, suffix), word):
                if len(base) >= shortest and is_a(base, shapes.SAFE_SUFFIXES.get(suffix, "nva")):
                    yield base
        prefixes = (*shapes.SAFE_PREFIXES, "mis", "re") if unlisted else shapes.SAFE_PREFIXES
        yield from self._familiar(shapes.after_prefix(word, prefixes), word)

    def _borne_out_bases(self, word: str, links: Links) -> Iterator[str]:
        """The possible bases that are used to define the word, or are defined with it."""
        for base in self._real(shapes.after_prefix(word)):
            if base in self._defined_with(word, links):
                yield base
        for base in self._real(shapes.before_suffix(word)):
            if base in self._explained_with(word, links) or word in self._explained_with(
                base, links
            ):
                yield base

    def _real(self, strings: Iterable[str]) -> list[str]:
        words, meanings = self._sources.words, self._wordnet.meanings
        return [each for each in strings if len(each) >= 3 and each in words and meanings(each)]

    def _familiar(self, strings: Iterable[str], word: str) -> list[str]:
        """An everyday word is not heard as coming from an obscure one."""
        level = self._sources.scowl.level
        return [each for each in self._real(strings) if level(each) <= max(EVERYDAY, level(word))]

    def _defined_with(self, word: str, links: Links) -> set[str]:
        """The word's opposites and the words in its definitions, and what they come from."""
        used = {*self._wordnet.linked(word, ANTONYM), *self._wordnet.defining(word)}
        return {root for each in used - {word} for root in reachable(each, links)}

    def _explained_with(self, word: str, links: Links) -> set[str]:
        """The same, with its synonyms and the things that it is a kind of."""
        used = {*self._wordnet.linked(word, KIND_OF), *self._wordnet.synonyms(word)}
        near = {root for each in used - {word} for root in reachable(each, links)}
        return near | self._defined_with(word, links)
