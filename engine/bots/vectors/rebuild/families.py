"""The large families of things, whose members make poor clues for each other.

The nearest words to giraffe are other zoo animals, but they point to no animal in particular.
"""

import numpy as np
from numpy.typing import NDArray

from engine.bots.vectors.rebuild.senses import Senses
from engine.words.guesses import lemmas
from engine.words.rebuild.wordnet import KIND_OF, Sense, WordNet

_FAMILIES = {
    "n00015388": 1,  # animal
    "n00017222": 2,  # plant
    "n07705711": 2,  # fruit and vegetables
    "n13086908": 2,  # part of a plant
    "n03800933": 3,  # musical instrument
}


def families(texts: list[str], senses: Senses, wordnet: WordNet) -> NDArray[np.uint8]:
    """For each text, the family of its commonest sense as a noun, or zero."""

    def family(sense: Sense) -> int:
        parents = [pointer.sense for pointer in sense.pointers if pointer.symbol in KIND_OF]
        found = (_FAMILIES.get(parent) or family(wordnet.senses[parent]) for parent in parents)
        return max(found, default=0)

    def commonest(text: str) -> list[Sense]:
        forms = (text.replace(" ", "_"), *sorted(lemmas(text)))
        return next((senses[form, "n"][:1] for form in forms if (form, "n") in senses), [])

    return np.array([sum(map(family, commonest(text))) for text in texts], np.uint8)
