"""Vectors made from dictionary definitions, which say what texts take for granted.

Few texts mention that a lion has a mane, but its definition does.
"""

from collections import defaultdict
from pathlib import Path

import numpy as np

from engine.bots.vectors.lexicon import Floats, unit
from engine.words.rebuild.wordnet import WordNet
from engine.words.spelling import plain

Definitions = dict[str, dict[str, float]]
"""By plain headword, the weight of each word that defines it."""

_PARTS = {"noun": ("n", 1.0), "verb": ("v", 0.5), "adj": ("a", 0.5)}  # Secret Words are nouns
_SENSES = 5
_FILLER = 1000  # the word of this rank counts half


def read_definitions(folder: Path, wordnet: WordNet) -> Definitions:
    definitions: Definitions = defaultdict(lambda: defaultdict(float))
    for name, (part, weight) in _PARTS.items():
        # Only the index files have a word's senses in order, the commonest first.
        for line in (folder / f"index.{name}").read_text(encoding="utf-8").splitlines():
            if line.startswith(" "):
                continue
            headword, _, count, *rest = line.split()
            for place, offset in enumerate(rest[-int(count) :][:_SENSES], start=1):
                sense = wordnet.senses[part + offset]
                for word in sorted({*sense.definition, *map(str.lower, sense.words)} - {headword}):
                    definitions[plain(headword)][word] += weight / place
    return definitions


def definition_vectors(texts: list[str], usage: Floats, definitions: Definitions) -> Floats:
    """For each text, the sum of its defining words' vectors; zeros if it has no definition."""
    rows = {text: row for row, text in enumerate(texts)}
    centred = unit(unit(usage) - unit(usage).mean(axis=0))
    vectors = np.zeros_like(usage)
    for text, vector in zip(texts, vectors, strict=True):
        for word, weight in definitions.get(plain(text), {}).items():
            if row := rows.get(word):
                vector += centred[row] * weight * row / (row + _FILLER)
    return vectors
