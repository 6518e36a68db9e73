"""What the built-in cards say of each Secret Word, for callers that have only its text."""

from typing import NamedTuple

from engine.words.once import once
from engine.words.spelling import plain


class Aliases(NamedTuple):
    translations: tuple[str, ...] = ()
    other_names: tuple[str, ...] = ()


def aliases(secret: str) -> Aliases:
    return secret_words().get(plain(secret), Aliases())


@once
def secret_words() -> dict[str, Aliases]:
    from engine.cards.builtin import builtin_packs  # here, so that importing stays cheap

    cards = (card for pack in builtin_packs() for card in pack.words)
    return {plain(card.text): Aliases(card.translations, card.other_names) for card in cards}
