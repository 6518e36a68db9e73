"""Which words get a row in the table."""

from collections.abc import Callable

from engine.bots.vectors.lexicon import allowed_clues
from engine.cards.builtin import builtin_packs
from engine.words.rebuild.scowl import KNOWN, Scowl
from engine.words.rebuild.wordnet import WordNet
from engine.words.spelling import plain

# Limits on a word's rank by frequency.
_RAREST_HEADWORD = 110_000
_RAREST_NAME = 50_000
_RAREST_INFLECTION = 15_000  # rarer ones borrow their headword's row


def vocabulary(wordnet: WordNet, scowl: Scowl, rank: Callable[[str], int]) -> list[str]:
    """In lower case, commonest first, and no two with the same plain spelling."""
    headwords = {word.lower() for word in wordnet.by_word}

    def is_wanted(word: str) -> bool:
        if word not in headwords:
            return rank(word) < _RAREST_INFLECTION
        return rank(word) < (_RAREST_HEADWORD if scowl.level(word) <= KNOWN else _RAREST_NAME)

    listed = {
        word
        for levels in (scowl.words, scowl.names)
        for word, level in levels.items()
        if level <= KNOWN
    }
    general = sorted(filter(is_wanted, listed))
    secrets = [word.text for pack in builtin_packs() for word in pack.words]
    # The last spelling wins, so "x-ray" is looked up as its card has it.
    texts = {plain(text): text.lower() for text in (*general, *allowed_clues(), *secrets)}
    return sorted(texts.values(), key=lambda text: (rank(text), text))
