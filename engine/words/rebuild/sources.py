"""WordNet and SCOWL together, and the vocabulary that they give."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from engine.words.rebuild.scowl import KNOWN, Scowl
from engine.words.rebuild.wordnet import WordNet

Pairs = set[tuple[str, str]]
"""Each is a word, then the word that it comes from."""
Links = defaultdict[str, set[str]]
"""The same, looked up by word."""


class Sources:
    def __init__(self, wordnet: WordNet, scowl: Scowl) -> None:
        self.wordnet = wordnet
        self.scowl = scowl

    @cached_property
    def words(self) -> set[str]:
        """The lower-case words. A rare one needs both sources to vouch for it."""
        return {
            word
            for word, level in self.scowl.words.items()
            if level <= KNOWN or self.wordnet.meanings(word)
        }

    @cached_property
    def names(self) -> set[str]:
        return {
            name
            for name, level in self.scowl.names.items()
            if level <= KNOWN or self.wordnet.meanings(name.title())
        }


def by_word(pairs: Iterable[tuple[str, str]]) -> Links:
    grouped: Links = defaultdict(set)
    for word, base in pairs:
        grouped[word].add(base)
    return grouped


def reachable(word: str, links: Links) -> set[str]:
    """The word, and every word that the links lead to from it."""
    found = {word}
    waiting = [word]
    while waiting:
        new = links[waiting.pop()] - found
        found |= new
        waiting += new
    return found
