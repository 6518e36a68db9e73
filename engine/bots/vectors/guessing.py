"""How well words fit a set of clues.

A fit is the sum of what each clue says for the word, on the scale of log odds. No clue can say
much more than another, so fitting all three beats being a synonym of one.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.bots.vectors.clue_lists import clue_lists
from engine.bots.vectors.lexicon import Floats, cosines, lexicon
from engine.bots.vectors.meanings import Meanings, meanings, row_of
from engine.words.guesses import lemmas
from engine.words.spelling import plain

# For a word with a list. docs/word-vectors.md says how the weights were found.
_LISTED = 5.6
_NEAR_LISTED = 7.4
_LIKE_LIST = 3.2
_ON_SIMILAR_LISTS = 2.8
_CLOSE = 2.6
_LINKED = 0.7
_CROWDED = 3.8

# For a word without one.
_CLOSE_UNLISTED = 8.4
_LINKED_UNLISTED = 1.1
_CROWDED_UNLISTED = 4.7
_UNLISTED = 2.7  # makes up for the list, so that a deck can mix both kinds

_LISTED_BY_CLUE = 3.5  # the clue is a Secret Word too, and its own list has the word
_REPEAT = 20  # lost by a candidate that is one of the clues
_UNKNOWN = -100


class Deck(NamedTuple):
    """Candidates, with all that can be worked out about them before any clue."""

    meanings: Meanings
    known: NDArray[np.bool_]
    lists: NDArray[np.intp]
    """The number of each one's clue list, or -1."""
    as_clues: NDArray[np.intp]
    """Each one's number as a clue on other words' lists, or 0."""
    spellings: dict[str, list[int]]
    """The candidates that are each word, or a form of it."""


def ranked(clues: Sequence[str], candidates: Sequence[str]) -> list[tuple[str, float]]:
    """Each candidate with its fit, best first. Every fit is zero if no clue is known."""
    scores = fits(clues, _remembered(tuple(candidates)))
    order = np.argsort(-scores, kind="stable")
    return list(zip((candidates[each] for each in order), scores[order].tolist(), strict=True))


def study(candidates: Sequence[str]) -> Deck:
    lists = clue_lists()
    words = [plain(each) for each in candidates]
    spellings: dict[str, list[int]] = {}
    for number, word in enumerate(words):
        for lemma in lemmas(word):
            spellings.setdefault(lemma, []).append(number)
    # A card is spelled as its author meant, and looking for misspellings is slow.
    meant = meanings(candidates, as_spelled=True)
    numbers = np.array([lists.secrets.get(word, -1) for word in words], np.intp)
    as_clues = np.array([lists.clues.get(word, 0) for word in words], np.intp)
    return Deck(meant, meant.known | (numbers >= 0) | (as_clues > 0), numbers, as_clues, spellings)


def fits(clues: Sequence[str], deck: Deck, *, by_lists: bool = True) -> Floats:
    """The fit of each candidate. Without `by_lists` it goes by the vectors alone."""
    said = [_evidence(clue, deck, by_lists=by_lists) for clue in clues]
    understood = [each for each in said if each is not None]
    if not understood:
        return np.zeros(len(deck.known), np.float32)
    total: Floats = np.sum(understood, axis=0)
    forms = {form for clue in clues for form in lemmas(plain(clue))}
    total[[each for form in forms for each in deck.spellings.get(form, ())]] -= _REPEAT
    return np.where(deck.known, total, np.float32(_UNKNOWN))


@lru_cache(maxsize=4)
def _remembered(candidates: tuple[str, ...]) -> Deck:
    """Kept, since a game asks about the same candidates every round."""
    return study(candidates)


def _evidence(clue: str, deck: Deck, *, by_lists: bool) -> Floats | None:
    """What one clue says for each candidate, or None if it means nothing."""
    lists, word = clue_lists(), plain(clue)
    matches = lists.matches(clue)
    given = meanings([clue])
    if matches.any() and row_of(word) is None:
        given = meanings([""])  # a name that the table lacks: Pingu is no misspelled "ping"
    if not given.known.any() and not (by_lists and matches.any()):
        return None

    close = np.tanh(2 * cosines(given.vectors, deck.meanings.vectors)[0])
    linked = lexicon().linked(given.rarest[0])[deck.meanings.rarest] * given.known
    crowding = deck.meanings.crowding
    unlisted = _CLOSE_UNLISTED * close + _LINKED_UNLISTED * linked - _CROWDED_UNLISTED * crowding
    if not by_lists:
        return np.asarray(unlisted, np.float32)

    has_list = deck.lists >= 0
    on_list = matches[lists.entries].max(axis=1)
    listed = _from_lists(given.vectors[0], matches, on_list)[deck.lists]
    listed += _CLOSE * close + _LINKED * linked - _CROWDED * crowding
    evidence = np.where(has_list, listed, unlisted + _UNLISTED * given.known)
    if word in lists.secrets:
        named = np.isin(deck.as_clues, lists.entries[lists.secrets[word]]) & (deck.as_clues > 0)
        evidence += _LISTED_BY_CLUE * named * (1 - on_list[deck.lists] * has_list)
    return np.asarray(evidence, np.float32)


def _from_lists(vector: Floats, matches: Floats, on_list: Floats) -> Floats:
    """What each list makes of a clue. A list that lacks it gets credit for coming near."""
    lists = clue_lists()
    nearness = (lists.cosines(vector) * (matches == 0))[lists.entries]
    two_nearest = np.partition(nearness, -2, axis=1)[:, -2:].mean(axis=1)
    shared = lists.overlap(on_list, ignoring=matches > 0) / max(on_list.sum(), 1) ** 0.5
    near_miss = _NEAR_LISTED * two_nearest + _ON_SIMILAR_LISTS * np.tanh(5 * shared)
    like_list = cosines(vector[None], lists.centres)[0]
    evidence: Floats = _LISTED * on_list + (1 - on_list) * near_miss + _LIKE_LIST * like_list
    return evidence
