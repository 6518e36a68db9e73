"""What there is to say about a finished game of Head Hackers."""

from collections import Counter
from collections.abc import Sequence

from engine.headhackers.views import BestClue, MindReader, MostHacked, Round
from engine.model import Seat


def most_hacked(rounds: Sequence[Round]) -> MostHacked | None:
    hacked: Counter[Seat] = Counter()
    clues: Counter[Seat] = Counter()
    for round_ in rounds:
        for number in (n for n, clue in enumerate(round_.clues) if clue.text):
            clues.update(round_.turn.writers)
            hacked.update(round_.turn.writers if round_.hackers_of(number) else ())
    if not hacked:
        return None
    writer = max(hacked, key=lambda seat: (hacked[seat], -clues[seat]))
    return MostHacked(writer=writer, hacked=hacked[writer], clues=clues[writer])


def best_clue(rounds: Sequence[Round]) -> BestClue | None:
    """An unhacked clue that led to the word, from the round where the rivals got closest."""
    safe = [
        (sum(len(hack.pairs) for hack in round_.hacks), len(clue.text), clue.text, round_)
        for round_ in rounds
        for number, clue in enumerate(round_.clues)
        if round_.hat_points and clue.counts and not round_.hackers_of(number)
    ]
    if not safe:
        return None
    _, _, clue, round_ = max(safe, key=lambda each: each[:2])
    return BestClue(clue=clue, word=round_.card.secret, writers=round_.turn.writers)


def mind_reader(rounds: Sequence[Round]) -> MindReader | None:
    """The team that hacked one Writer most."""
    hacks = Counter(
        (hack.team, writer)
        for round_ in rounds
        for hack in round_.hacks
        for writer in round_.turn.writers
        for _ in hack.pairs
    )
    if not hacks:
        return None
    (team, writer), count = hacks.most_common(1)[0]
    return MindReader(team=team, writer=writer, hacks=count)
