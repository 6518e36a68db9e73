"""The Writer's pad: hard to hack, and yet enough to guess the word from."""

import math
from random import Random

import numpy as np

from engine.bots.vectors.clue_lists import clue_lists
from engine.bots.vectors.guessing import Deck, fits, study
from engine.bots.vectors.meanings import safe_reading
from engine.bots.vectors.pads import Idea, Ideas, Kind
from engine.words.once import once
from engine.words.spelling import plain

MIXES = (
    (Kind.FIRST, Kind.FIRST, Kind.SLY),
    (Kind.FIRST, Kind.OBVIOUS, Kind.SLY),
    (Kind.OBVIOUS, Kind.OBVIOUS, Kind.SLY),
    (Kind.OBVIOUS, Kind.SLY, Kind.SLY),
)
"""The kinds of clue on a pad, for each degree of slyness."""

_DRAFTS = 12
_WHIM = 0.5
_WRONG_KIND = 20
_ECHO = 2.0
_VAGUE = 0.4  # lost each time that the number of lists with the clue grows by a factor of e
_DISTANT = 0.1  # lost for each place, by a word that has only the vectors to recommend it
_CLEAR_LEAD = 3.0
_RIVALS_ALLOWED = 2


def write(ideas: Ideas, slyness: int, rng: Random) -> list[str]:
    """The first draft that singles the word out, or else the one that comes nearest."""
    lists = clue_lists()

    def worth(idea: Idea, pad: list[Idea]) -> float:
        cost = _ECHO * idea.echo(pad) + _VAGUE * math.log(max(lists.count(idea.word), 1))
        if not ideas.are_listed:
            cost += _DISTANT * idea.place
        if Kind.of(idea.place) != MIXES[slyness][len(pad)]:
            cost += _WRONG_KIND
        return -cost

    word = study([ideas.secret])
    drafts: list[tuple[int, list[str]]] = []
    for _ in range(_DRAFTS if safe_reading(ideas.secret) else 1):
        pad = ideas.fill_pad(worth, _WHIM, rng)
        rng.shuffle(pad)  # or the last line would always be the sly one
        # A person hasn't learned the lists, so the word must be near the top without them too.
        rivals = _rivals(pad, ideas.secret, word, by_lists=False)
        if rivals <= _RIVALS_ALLOWED and not _rivals(pad, ideas.secret, word, by_lists=True):
            return pad
        drafts.append((rivals, pad))
    return min(drafts, key=lambda draft: draft[0])[1]


def _rivals(pad: list[str], secret: str, word: Deck, *, by_lists: bool) -> int:
    """How many other built-in words the pad could be taken for."""
    needed = fits(pad, word, by_lists=by_lists)[0] - (_CLEAR_LEAD if by_lists else 0)
    deck = _listed_words()
    is_other = deck.lists != clue_lists().secrets.get(plain(secret), -1)
    is_close = fits(pad, deck, by_lists=by_lists) > needed
    return int(np.count_nonzero(is_close & is_other))


@once
def _listed_words() -> Deck:
    return study(list(clue_lists().secrets))
