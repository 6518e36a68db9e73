"""Splits compounds into their parts: snowman is snow and man, but carpet is not car and pet."""

from collections.abc import Iterator

from engine.words.rebuild import lists
from engine.words.rebuild.scowl import EVERYDAY, FAMILIAR
from engine.words.rebuild.shapes import PREFIXES, SUFFIXES, before_suffix
from engine.words.rebuild.sources import Links, Sources, reachable
from engine.words.rebuild.wordnet import KIND_OF

# First parts that definitions seldom spell out, and last parts likewise.
_LEADERS = (
    "aero", "after", "astro", "auto", "back", "bio", "cyber", "down", "eco", "electro", "fore",
    "geo", "hydro", "hyper", "inter", "mega", "micro", "mid", "mini", "mono", "multi", "out",
    "over", "photo", "super", "tele", "thermo", "ultra", "under", "up",
)  # fmt: skip
_TRAILERS = ("man", "men", "way", "boy", "out", "off")
_NEVER_FIRST = {*PREFIXES, "the", "for", "con", "cons", "ins", "pro", "per"} - {"sub"}
_ENDS_OF_NAMES = ("ton", "son", "ham", "den", "don", "lie", "tie", "her", "ken", "bin", "gin")
_NEVER_LAST = {*SUFFIXES, "the", "and"}


class Compounds:
    def __init__(self, sources: Sources, links: Links) -> None:
        self._sources = sources
        self._wordnet = sources.wordnet
        self._links = links

    def find(self) -> dict[str, list[str]]:
        """Each compound's parts."""
        whole = lists.words("not-compounds")
        words = self._sources.words | self._sources.names
        found = {word: self._parts(word) for word in words if not self._roots(word) & whole}
        return found | {"".join(parts): parts for parts in lists.groups("compounds")}

    def _parts(self, word: str) -> list[str]:
        if self._links[word] and not self._wordnet.meanings(word):
            return []  # its root has the parts
        splits = list(self._splits(word))
        if compounds := [split for split in splits if self._is_compound(*split)]:
            return list(max(compounds, key=self._likelihood))
        # A cranberry is a berry, whatever a cran is.
        kinds = set(self._wordnet.linked(word, KIND_OF))
        return [last for first, last in splits if len(first) >= 3 and last in kinds][:1]

    def _splits(self, word: str) -> Iterator[tuple[str, str]]:
        """Every cut that keeps clear of the word's own affixes: not friends-hip, or un-happy."""
        roots = self._roots(word)
        stems = self._links[word] & before_suffix(word)
        for cut in range(2, len(word) - 2):
            first, last = word[:cut], word[cut:]
            is_affix = first in roots or last in roots
            if not is_affix and all(self._is_part(stem[cut:]) for stem in stems):
                yield first, last

    def _likelihood(self, split: tuple[str, str]) -> tuple[int, bool]:
        """Book-store before books-tore."""
        meaning = self._meaning("".join(split))
        return sum(bool(meaning & self._roots(part)) for part in split), split[0][-1] != "s"

    def _is_compound(self, first: str, last: str) -> bool:
        word = first + last
        if first in _NEVER_FIRST or last in _NEVER_LAST:
            return False
        if word not in self._sources.words:  # Firefox, but not Washington
            return last not in _ENDS_OF_NAMES and all(map(self._is_everyday, (first, last)))
        if first in _LEADERS:
            return self._is_part(last)
        if last in _TRAILERS:
            return self._is_part(first)
        if not (self._is_part(first) and self._is_part(last)):
            return False
        if self._is_everyday(first) and self._is_everyday(last):
            is_long = min(len(first), len(last)) >= 4
            if is_long or not self._wordnet.meanings(word):
                return True
        return bool(self._meaning(word) & (self._roots(first) | self._roots(last)))

    def _is_part(self, part: str) -> bool:
        return len(part) >= 3 and self._sources.scowl.level(part) <= FAMILIAR

    def _is_everyday(self, part: str) -> bool:
        return self._is_part(part) and self._sources.scowl.level(part) <= EVERYDAY

    def _roots(self, word: str) -> set[str]:
        return reachable(word, self._links)

    def _meaning(self, word: str) -> set[str]:
        """The roots of every word that WordNet explains this one with."""
        phrases = {*self._wordnet.synonyms(word), *self._wordnet.linked(word, KIND_OF)}
        used = {each for phrase in phrases for each in phrase.replace("-", "_").split("_")}
        used |= self._wordnet.defining(word)
        return {root for each in used - {word} for root in self._roots(each)}
