"""The optional parts of a card: its traits and its translations."""

import re

from engine.cards.files.findings import Draft
from engine.cards.models import TRAITS, Card, Head, Question, Trait, Word
from engine.text import clean

MAX_TRAITS = 3

_KNOWN: dict[str, Trait] = {trait: trait for trait in TRAITS}


def with_extras(card: Card, draft: Draft) -> Card:
    match card:
        case Word() if any(draft.translations):
            parts = map(clean, re.split(r"[|,;]", "|".join(draft.translations)))
            return card.but(translations=tuple(filter(None, parts)))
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


def _traits(cell: str) -> tuple[Trait, ...]:
    return tuple(_KNOWN[name] for name in _names(cell) if name in _KNOWN)[:MAX_TRAITS]


def _names(cell: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"\w+", cell.lower())))
