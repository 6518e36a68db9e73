"""From any text to a vector, making the best of words that the table lacks."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.bots.vectors.lexicon import Floats, cosines, lexicon, unit
from engine.words import is_known, suggestion
from engine.words.guesses import lemmas
from engine.words.spelling import words_in

_FILLER = 150  # in a phrase, the word this far down the table counts half; "the" hardly at all
_SHORTEST_PART = 3


class Meanings(NamedTuple):
    """A row for each text, of zeros if none of its words is known."""

    vectors: Floats
    crowding: Floats
    rarest: NDArray[np.intp]
    """The table's row for the rarest word of each text, which says the most about it."""

    @property
    def known(self) -> NDArray[np.bool_]:
        return np.asarray(self.vectors.any(axis=1))


def meanings(texts: Iterable[str], *, as_spelled: bool = False) -> Meanings:
    """With `as_spelled`, no word is taken for a misspelling of another."""
    table = lexicon()
    found = [_rows_of_text(text, as_spelled) for text in texts]
    owners = [owner for owner, rows in enumerate(found) for _ in rows]
    rows = [row for rows in found for row in rows]
    weights = np.array([(row + 1) / (row + _FILLER) for row in rows], np.float32)

    vectors = np.zeros((len(found), table.vectors.shape[1]), np.float32)
    for owner, vector in zip(owners, table.vectors[rows] * weights[:, None], strict=True):
        vectors[owner] += vector
    crowding = np.bincount(owners, table.crowding[rows] * weights, len(found))
    total = np.bincount(owners, weights, len(found))
    return Meanings(
        unit(vectors),
        (crowding / np.maximum(total, 1e-9)).astype(np.float32),
        np.array([max(rows, default=0) for rows in found], np.intp),
    )


def likenesses(text: str, options: Iterable[str]) -> list[float]:
    """The cosine of the text with each option."""
    return [float(each) for each in cosines(meanings([text]).vectors, meanings(options).vectors)[0]]


def safe_reading(secret: str) -> str:
    """The words of it that the table has, or nothing if it is touchy.

    Other words are not puzzled out, since the parts of a slur can be harmless words.
    """
    words = words_in(secret)
    if row_of("".join(words)) is not None:
        words = ["".join(words)]
    rows = [row for word in words for row in _rows_of_word(word)]
    if lexicon().touchy[rows].any():
        return ""
    return " ".join(word for word in words if row_of(word) is not None)


@lru_cache(maxsize=8192)
def _rows_of_text(text: str, as_spelled: bool) -> tuple[int, ...]:
    words = words_in(text)
    if (whole := row_of("".join(words))) is not None:
        return (whole,)  # a hot dog is not a dog that is hot
    return tuple(row for word in words for row in _rows_of_word(word, as_spelled))


def _rows_of_word(word: str, as_spelled: bool = False) -> tuple[int, ...]:
    if (row := row_of(word)) is not None:
        return (row,)
    meant = None if as_spelled or is_known(word) else suggestion(word)
    if meant and (row := row_of(meant)) is not None:
        return (row,)
    return _rows_of_compound(word)


def row_of(word: str) -> int | None:
    """The row of the word, or else of what it is an inflection or another spelling of."""
    rows = lexicon().rows
    if word in rows:
        return rows[word]
    return min((rows[lemma] for lemma in lemmas(word) if lemma in rows), default=None)


def _rows_of_compound(word: str) -> tuple[int, ...]:
    """The commonest two words that it can be split into: moon and cheese, for mooncheese."""
    rows = lexicon().rows
    cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
    halves = ((word[:cut], word[cut:]) for cut in cuts)
    pairs = [(rows[head], rows[tail]) for head, tail in halves if head in rows and tail in rows]
    return min(pairs, key=max, default=())
