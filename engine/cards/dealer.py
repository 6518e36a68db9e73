"""Drawing and discarding. No deck is ever shuffled ahead, so there is no order to leak."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import cast

from engine.cards.models import KINDS, Card, Head, Kind, Pack, Question, Word
from engine.dice import Dice
from engine.model import Frozen, Refused, Seat

DECK_NAMES: Mapping[Kind, str] = {
    "questions": "Questions",
    "heads": "Heads",
    "phrases": "phrases",
    "words": "Secret Words",
}

Discards = dict[Kind, set[str]]
"""The ids of the cards that have been shown, in any room of the host."""


def no_discards() -> Discards:
    return {kind: set() for kind in KINDS}


class WriteIn(Frozen):
    """A card that a player added for one room."""

    kind: Kind
    card: Question | Head | Word
    author: Seat


@dataclass
class Dealer:
    """Deals for one action. It only notes its discards, so a refused action loses no card.

    A draw avoids the cards that it is told to. If that leaves none, the first named give way.
    """

    packs: Sequence[Pack]
    discards: Discards
    dice: Dice
    news: list[str]
    write_ins: tuple[WriteIn, ...] = ()
    authors: Callable[[WriteIn], Collection[Seat]] = lambda card: (card.author,)
    """The seats in which a card's author may be sitting."""
    shown: Discards = field(default_factory=no_discards)
    returned: Discards = field(default_factory=no_discards)
    """Discards that a reshuffle put back."""

    def question(self, avoid: Sequence[str] = ()) -> Question:
        return cast(Question, self._draw("questions", avoid))

    def head(self, avoid: Sequence[str] = ()) -> Head:
        return cast(Head, self._draw("heads", avoid))

    def phrases(self, count: int, avoid: Sequence[str] = ()) -> tuple[Head, ...]:
        pile: list[Head] = []
        for _ in range(count):
            pile.append(cast(Head, self._draw("phrases", [*avoid, *(c.id for c in pile)])))
        return tuple(pile)

    def secret_word(
        self, team: Collection[Seat], avoid: Sequence[str] = (), *, for_computer: bool = False
    ) -> Word:
        """A word that nobody in the team wrote in. A computer can guess only the packs' words."""
        written = [each for each in self.write_ins if each.kind == "words"]
        theirs = [w.card.id for w in written if any(seat in team for seat in self.authors(w))]
        if for_computer and written:
            in_packs = {word.id for pack in self.packs for word in pack.words}
            avoid = [*(w.card.id for w in written if w.card.id not in in_packs), *avoid]
        return cast(Word, self._draw("words", [*avoid, *theirs]))

    def decoys(self, secret: Word, count: int) -> list[str]:
        """Other words to fill the card. They are not discarded."""
        words = {word.id: word.text for pack in self.packs for word in pack.words}
        words.pop(secret.id, None)
        if len(words) < count:
            raise Refused("The packs in play have too few Secret Words.")
        return self.dice.roll().sample(list(words.values()), count)

    def _draw(self, kind: Kind, avoid: Sequence[str]) -> Card:
        piles = self._written(kind, avoid) or self._unseen(kind, avoid)
        if not piles:
            self._reshuffle(kind)
            choices = (self._unseen(kind, avoid[n:]) for n in range(len(avoid) + 1))
            piles = next(filter(None, choices), [])
        if not piles:
            raise Refused(f"The packs in play have no {DECK_NAMES[kind]}.")
        chance = self.dice.roll()
        # A pack first and then a card, or twenty cards of your own would drown in a thousand.
        card = chance.choice(chance.choice(piles))
        self.shown[kind].add(card.id)
        return card

    def _written(self, kind: Kind, avoid: Collection[str]) -> list[list[Card]]:
        gone = self.shown[kind].union(avoid)
        cards: list[Card] = [
            w.card for w in self.write_ins if w.kind == kind and w.card.id not in gone
        ]
        return [cards] if cards else []

    def _unseen(self, kind: Kind, avoid: Collection[str]) -> list[list[Card]]:
        seen = (self.discards[kind] - self.returned[kind]).union(self.shown[kind], avoid)
        piles = ([card for card in pack.cards(kind) if card.id not in seen] for pack in self.packs)
        return [pile for pile in piles if pile]

    def _reshuffle(self, kind: Kind) -> None:
        deck = {card.id for pack in self.packs for card in pack.cards(kind)}
        self.returned[kind] |= deck
        self.shown[kind] -= deck
        news = f"The {DECK_NAMES[kind]} ran out, so the deck was reshuffled."
        if news not in self.news:
            self.news.append(news)
