"""Reads WordNet's database files, whose format is in its manual page wndb(5)."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}

DERIVATION = ("+", "\\", "<")  # derived form, pertainym, participle
ANTONYM = ("!",)
KIND_OF = ("@",)
USAGE = (";u",)


class Pointer(NamedTuple):
    symbol: str
    sense: str
    source: int
    """Which of the sense's words it points from, counting from 1; 0 for all of them."""
    target: int


class Sense(NamedTuple):
    part_of_speech: str
    words: list[str]
    """As WordNet spells them, so a proper name has its capital."""
    definition: list[str]
    pointers: list[Pointer]


@dataclass
class WordNet:
    senses: dict[str, Sense]
    by_word: dict[str, list[Sense]]
    irregular: dict[str, list[tuple[str, str]]]
    """By part of speech, each irregular form with its lemma."""
    uses: Counter[tuple[str, str]]
    """How often a lemma and part of speech appear in WordNet's tagged corpus."""

    def meanings(self, word: str) -> list[Sense]:
        return self.by_word.get(word, [])

    def is_a(self, word: str, parts_of_speech: str) -> bool:
        return any(sense.part_of_speech in parts_of_speech for sense in self.meanings(word))

    def synonyms(self, word: str) -> set[str]:
        return {each for sense in self.meanings(word) for each in sense.words}

    def defining(self, word: str) -> set[str]:
        """The words in this one's definitions."""
        return {each for sense in self.meanings(word) for each in sense.definition}

    def linked(self, word: str, symbols: tuple[str, ...]) -> Iterator[str]:
        """The words that this one points to."""
        for sense in self.meanings(word):
            for symbol, key, source, target in sense.pointers:
                if symbol in symbols and (not source or sense.words[source - 1] == word):
                    words = self.senses[key].words
                    yield from [words[target - 1]] if target else words


def read_wordnet(folder: Path) -> WordNet:
    wordnet = WordNet({}, {}, {}, Counter())
    for part, name in _FILES.items():
        for line in _lines(folder / f"data.{name}"):
            sense = wordnet.senses[part + line[:8]] = _sense(part, line)
            for word in sense.words:
                wordnet.by_word.setdefault(word, []).append(sense)
        rows = map(str.split, _lines(folder / f"{name}.exc"))
        wordnet.irregular[part] = [(form, lemma) for form, *lemmas in rows for lemma in lemmas]
    for key, _, count in map(str.split, _lines(folder / "cntlist.rev")):
        lemma, _, kind = key.partition("%")
        wordnet.uses[lemma, "nvara"[int(kind[0]) - 1]] += int(count)
    return wordnet


def _lines(path: Path) -> list[str]:
    """Without the licence, which is indented."""
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line[0] != " "]


def _sense(part_of_speech: str, line: str) -> Sense:
    head, _, gloss = line.partition("|")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    words = [word.partition("(")[0] for word in fields[4:end:2]]
    starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
    pointers = [_pointer(*fields[start : start + 4]) for start in starts]
    definition = gloss.partition('"')[0]  # the quoted examples mention words by chance
    return Sense(part_of_speech, words, re.findall("[a-z]+", definition.lower()), pointers)


def _pointer(symbol: str, offset: str, part_of_speech: str, ends: str) -> Pointer:
    return Pointer(symbol, part_of_speech + offset, int(ends[:2], 16), int(ends[2:], 16))
