"""Drawing and discarding. No deck is ever shuffled ahead, so there is no order to leak."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import cast

from engine.cards.kinds import HEADS, PHRASES, QUESTIONS, WORDS, CardKind
from engine.cards.models import Card, Head, KindName, Pack, Question, Word
from engine.cards.naming import names_needed
from engine.dice import Dice
from engine.model import Frozen, Refused, Seat

Discards = dict[KindName, set[str]]
"""The ids of the cards that have been shown, in any room of the host."""


class WriteIn(Frozen):
    """A card that a player added for one room."""

    kind: KindName
    card: Card | Question | Head | Word
    author: Seat


@dataclass
class Dealer:
    """Deals for one action. It only notes its discards, so a refused action loses no card.

    A draw avoids the cards that it is told to. If that leaves none, the first named give way.
    It never gives a card that needs more `names` than there are.
    """

    find_packs: Callable[[], Sequence[Pack]]
    """Called only if a card is wanted, which for most actions none is."""
    discards: Discards
    dice: Dice
    news: list[str]
    write_ins: tuple[WriteIn, ...] = ()
    authors: Callable[[WriteIn], Collection[Seat]] = lambda card: (card.author,)
    """The seats in which a card's author may be sitting."""
    shown: Discards = field(default_factory=lambda: defaultdict(set))
    returned: Discards = field(default_factory=lambda: defaultdict(set))
    """Discards that a reshuffle put back."""

    @cached_property
    def packs(self) -> Sequence[Pack]:
        return self.find_packs()

    def question(self, avoid: Sequence[str] = (), names: int = 0) -> Question:
        return cast(Question, self.draw(QUESTIONS, avoid, names=names))

    def head(self, avoid: Sequence[str] = (), names: int = 0) -> Head:
        return cast(Head, self.draw(HEADS, avoid, names=names))

    def phrases(self, count: int, avoid: Sequence[str] = (), names: int = 0) -> tuple[Head, ...]:
        pile: list[Head] = []
        for _ in range(count):
            card = self.draw(PHRASES, [*avoid, *(each.id for each in pile)], names=names)
            pile.append(cast(Head, card))
        return tuple(pile)

    def secret_word(
        self, team: Collection[Seat], avoid: Sequence[str] = (), *, for_computer: bool = False
    ) -> Word:
        """A word that nobody in the team wrote in. A computer can guess only the packs' words."""
        written = [each.card.id for each in self.write_ins if each.kind == WORDS.name]
        if for_computer and written:
            in_packs = {word.id for pack in self.packs for word in pack.words}
            avoid = [*(each for each in written if each not in in_packs), *avoid]
        return cast(Word, self.draw(WORDS, avoid, unknown_to=team))

    def decoys(self, secret: Word, count: int) -> list[str]:
        """Other words to fill the card. They are not discarded."""
        words = {word.id: word.text for pack in self.packs for word in pack.words}
        words.pop(secret.id, None)
        if len(words) < count:
            raise Refused("The packs in play have too few Secret Words.")
        return self.dice.roll().sample(list(words.values()), count)

    def draw(
        self,
        kind: CardKind,
        avoid: Sequence[str] = (),
        unknown_to: Collection[Seat] = (),
        names: int = 0,
    ) -> Card:
        """A card of any kind, avoiding those that anyone in `unknown_to` wrote in."""
        written = (w for w in self.write_ins if unknown_to and w.kind == kind.name)
        theirs = (w.card.id for w in written if any(s in unknown_to for s in self.authors(w)))
        avoid = [*avoid, *theirs]
        piles = self._written(kind, avoid, names) or self._unseen(kind, avoid, names)
        if not piles:
            self._reshuffle(kind)
            choices = (self._unseen(kind, avoid[n:], names) for n in range(len(avoid) + 1))
            piles = next(filter(None, choices), [])
        if not piles:
            raise Refused(f"The packs in play have no {kind.plural}.")
        chance = self.dice.roll()
        # A pack first and then a card, or twenty cards of your own would drown in a thousand.
        card = chance.choice(chance.choice(piles))
        self.shown[kind.name].add(card.id)
        return card

    def _written(self, kind: CardKind, avoid: Collection[str], names: int) -> list[list[Card]]:
        gone = self.shown[kind.name].union(avoid)
        return _dealable([[w.card for w in self.write_ins if w.kind == kind.name]], gone, names)

    def _unseen(self, kind: CardKind, avoid: Collection[str], names: int) -> list[list[Card]]:
        discarded = self.discards[kind.name] - self.returned[kind.name]
        seen = discarded.union(self.shown[kind.name], avoid)
        return _dealable(kind.piles(self.packs), seen, names)

    def _reshuffle(self, kind: CardKind) -> None:
        deck = {card.id for pile in kind.piles(self.packs) for card in pile}
        self.returned[kind.name] |= deck
        self.shown[kind.name] -= deck
        news = f"The {kind.plural} ran out, so the deck was reshuffled."
        if news not in self.news:
            self.news.append(news)


def _dealable(piles: Sequence[Sequence[Card]], gone: set[str], names: int) -> list[list[Card]]:
    left = ([c for c in pile if c.id not in gone and names_needed(c) <= names] for pile in piles)
    return [pile for pile in left if pile]
