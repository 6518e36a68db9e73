"""The two pretrained models. Nothing else in the project needs their libraries."""

import re

import numpy as np
import spacy
from sentence_transformers import SentenceTransformer

from engine.bots.vectors.lexicon import Floats


class WebVectors:
    """spaCy's vectors, which put words close together when they turn up in the same texts."""

    def __init__(self) -> None:
        self._vocab = spacy.load("en_core_web_lg").vocab
        # The model lists its words from the commonest down.
        self._ranks = {key: rank for rank, key in enumerate(self._vocab.vectors.key2row)}

    def rank(self, text: str) -> int:
        """How many words are commoner than this one, with or without a capital."""
        keys = (self._vocab.strings[each] for each in (text, text.capitalize()))
        return min(self._ranks.get(key, len(self._ranks)) for key in keys)

    def vectors(self, texts: list[str]) -> Floats:
        return np.array([self._vector(text) for text in texts], np.float32)

    def _vector(self, text: str) -> Floats:
        # It has no phrases, but it has many of them hyphenated: ice-cream, teddy-bear.
        hyphenated = text.replace(" ", "-")
        words = [hyphenated] if self._vocab.has_vector(hyphenated) else re.split("[ -]", text)
        return np.asarray(np.mean([self._vocab.get_vector(word) for word in words], axis=0))


def sentence_vectors(texts: list[str]) -> Floats:
    model = SentenceTransformer("sentence-transformers/all-mpnet-base-v2", device="cpu")
    return np.asarray(model.encode(texts, batch_size=256, show_progress_bar=True), np.float32)
