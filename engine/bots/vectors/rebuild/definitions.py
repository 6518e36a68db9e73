"""Vectors made from dictionary definitions, which say what texts take for granted.

Few texts mention that a lion has a mane, but its definition does.
"""

from collections import defaultdict

import numpy as np

from engine.bots.vectors.lexicon import Floats, unit
from engine.bots.vectors.rebuild.senses import Senses
from engine.words.spelling import plain

Definitions = dict[str, dict[str, float]]
"""By plain headword, the weight of each word that defines it."""

_PARTS = {"n": 1.0, "v": 0.5, "a": 0.5}  # Secret Words are nouns
_SENSES = 5
_FILLER = 1000  # the word of this rank counts half


def defining_words(senses: Senses) -> Definitions:
    definitions: Definitions = defaultdict(lambda: defaultdict(float))
    for (headword, part), meanings in senses.items():
        for place, sense in enumerate(meanings[:_SENSES], start=1):
            for word in sorted({*sense.definition, *map(str.lower, sense.words)} - {headword}):
                definitions[plain(headword)][word] += _PARTS[part] / place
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
