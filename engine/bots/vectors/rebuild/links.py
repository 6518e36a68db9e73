"""Pairs of words that the dictionary puts together: flamingo and pink, toll and booth."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from engine.bots.vectors.lexicon import Floats
from engine.bots.vectors.rebuild.definitions import Definitions
from engine.words.guesses import lemmas
from engine.words.rebuild.wordnet import WordNet
from engine.words.spelling import words_in

_LEAST_WEIGHT = 0.5  # so a noun's first two senses, or the first of a verb or an adjective
_LEAST_COSINE = 0.08  # below this the two words met by chance, or in a rare sense


def links(
    rows: dict[str, int], vectors: Floats, definitions: Definitions, wordnet: WordNet
) -> NDArray[np.uint16]:
    """A column for each pair of rows, in order."""
    pairs = {
        (min(rows[one], rows[other]), max(rows[one], rows[other]))
        for one, other in (*_defining(definitions), *_phrases(wordnet))
        if one != other and one in rows and other in rows
    }
    related = sorted((a, b) for a, b in pairs if vectors[a] @ vectors[b] > _LEAST_COSINE)
    return np.array(related, np.uint16).T.copy()


def _defining(definitions: Definitions) -> Iterator[tuple[str, str]]:
    for headword, words in definitions.items():
        for word, weight in words.items():
            if weight >= _LEAST_WEIGHT and word.isalpha():
                yield from ((headword, form) for form in {word, *lemmas(word)})


def _phrases(wordnet: WordNet) -> Iterator[tuple[str, str]]:
    for phrase in wordnet.by_word:
        if phrase.islower() and len(words := words_in(phrase)) == 2:
            yield words[0], words[1]
