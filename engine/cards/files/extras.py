"""The optional parts of a card: its traits, translations and other names."""

import re
from collections.abc import Sequence

from engine.cards.files.drafts import BETWEEN_WORDS
from engine.cards.files.findings import Draft
from engine.cards.models import TRAITS, Card, Head, Question, Trait, Word
from engine.text import clean, fold

MAX_TRAITS = 3

_KNOWN: dict[str, Trait] = {trait: trait for trait in TRAITS}


def with_extras(card: Card, draft: Draft) -> Card:
    match card:
        case Word() if any(draft.translations) or any(draft.other_names):
            names = {fold(name): name for name in _items(draft.other_names)}
            names.pop(fold(card.text), None)
            translations = tuple(_items(draft.translations))
            return card.but(translations=translations, other_names=tuple(names.values()))
        case Head() if any(draft.traits):
            return card.but(traits=_traits(draft.traits[0]))
        case Question() if any(draft.traits):
            cells = dict(enumerate(draft.traits))
            options = (
                answer.but(traits=_traits(cells.get(index, "")))
                for index, answer in enumerate(card.options)
            )
            return card.but(options=tuple(options))
    return card


def unknown_traits(draft: Draft) -> list[str]:
    return [name for cell in draft.traits for name in _names(cell) if name not in _KNOWN]


def _items(cells: Sequence[str]) -> list[str]:
    """The texts listed in some cells. A bare slash may belong to one, as in "AC/DC"."""
    parts = map(clean, BETWEEN_WORDS.split("|".join(cells).replace(" / ", "|")))
    return [part for part in parts if part.strip("-–—")]


def _traits(cell: str) -> tuple[Trait, ...]:
    return tuple(_KNOWN[name] for name in _names(cell) if name in _KNOWN)[:MAX_TRAITS]


def _names(cell: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"\w+", cell.lower())))
