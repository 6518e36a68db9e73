"""Joins the three kinds of vector into one shorter one."""

import numpy as np

from engine.bots.vectors.lexicon import Floats, unit

DIMENSIONS = 352

_LOUD_AXES = 60
_NEIGHBOURS = 20
_EVERYDAY = slice(100, 8000)  # the rows that crowding is measured against


def joined(usage: Floats, sentence: Floats, definition: Floats) -> Floats:
    # Each with its share of the cosine, and how far to level it.
    sources = ((usage, 0.5, 0.5), (sentence, 0.33, 0.25), (definition, 0.17, 0.25))
    wide = unit(np.hstack([_levelled(each, by) * share**0.5 for each, share, by in sources]))
    return unit(wide @ _axes(wide)[1][:, :DIMENSIONS])


def _levelled(vectors: Floats, power: float) -> Floats:
    """Centred, with the loudest axes turned down: they say more about grammar than meaning."""
    known = vectors.any(axis=1)
    centred = unit(vectors) - unit(vectors[known]).mean(axis=0)
    centred[~known] = 0
    variances, axes = _axes(centred)
    volumes = (variances[_LOUD_AXES] / np.maximum(variances, variances[_LOUD_AXES])) ** power
    return unit(centred @ axes * volumes)


def _axes(vectors: Floats) -> tuple[Floats, Floats]:
    """The variance along each principal axis, largest first, and the axes as columns."""
    variances, axes = np.linalg.eigh(vectors.T @ vectors)
    return variances[::-1], axes[:, ::-1]


def crowding(vectors: Floats) -> Floats:
    """Each word's mean cosine with its nearest everyday words, leaving itself out."""
    means = []
    for chunk in np.array_split(vectors, 32):
        nearness = chunk @ vectors[_EVERYDAY].T
        nearness[nearness > 0.999] = 0
        means.append(np.sort(nearness, axis=1)[:, -_NEIGHBOURS:].mean(axis=1))
    return np.concatenate(means)
