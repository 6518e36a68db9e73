"""Which Secret Words are touchy: about sex, hate, drugs, or who somebody is.

The vectors come from the web and have its prejudices, so even a harmless word can be an insult
as a clue for one of these.
"""

import codecs
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.bots.vectors.lexicon import Floats, allowed_clues
from engine.cards.builtin import builtin_packs
from engine.words.guesses import lemmas
from engine.words.rebuild.wordnet import USAGE, WordNet
from engine.words.spelling import plain

_EXAMPLES = Path(__file__).with_name("touchy.rot13")  # scrambled, to spare whoever is browsing
_NEAR = 0.42
_LABELS = ("n06717170", "n06718862", "n07124340")  # disparagement, ethnic slur, obscenity


def touchy(rows: dict[str, int], vectors: Floats, wordnet: WordNet) -> NDArray[np.bool_]:
    """For each row, whether it is near an example or marked in WordNet, and not vetted."""
    examples = codecs.decode(_EXAMPLES.read_text(encoding="utf-8"), "rot13").split()
    nearness = (vectors @ vectors[[rows[word] for word in examples if word in rows]].T).max(axis=1)
    marked, vetted = _labelled(wordnet) | _peoples(wordnet), _vetted()
    return np.array(
        [
            word in examples
            or (lemmas(word).isdisjoint(vetted) and (near > _NEAR or bool(lemmas(word) & marked)))
            for word, near in zip(rows, nearness, strict=True)
        ]
    )


def _labelled(wordnet: WordNet) -> set[str]:
    return {
        plain(word)
        for sense in wordnet.senses.values()
        for symbol, label, source, _ in sense.pointers
        if symbol in USAGE and label in _LABELS
        for word in ([sense.words[source - 1]] if source else sense.words)
    }


def _peoples(wordnet: WordNet) -> set[str]:
    """Nations, races and faiths: English gives their adjectives a capital."""
    return {
        plain(word) for word in wordnet.by_word if word[0].isupper() and wordnet.is_a(word, "a")
    }


def _vetted() -> set[str]:
    family = [word.text for pack in builtin_packs() if not pack.adult for word in pack.words]
    return {plain(word) for word in (*allowed_clues(), *family)}
