"""From pads and a guess to verdicts, and from verdicts to points.

The referee is asked once. Points come from its stored verdicts, so the table can overturn one
and have the round scored afresh.
"""

from collections.abc import Collection
from itertools import permutations

from rapidfuzz import fuzz

from engine import words
from engine.audience import Call
from engine.headhackers._rules.state import Guessing
from engine.headhackers.actions import CLUES, Verdict
from engine.headhackers.views import GUESS_POINTS, Hack, Pad, Round, Written
from engine.text import fold
from engine.words.languages import ENGLISH


def judge(phase: Guessing, guess: str, number: int, deck: Collection[str]) -> Round:
    """`deck` is the Secret Words in play."""

    def is_right(word: str) -> bool:
        return words.guess_is_right(word, card.secret, card.other_names, card.language, deck)

    card = phase.card
    pads = {team: _shown(pad, card.language) for team, pad in phase.pads.items()}
    clues = pads.pop(phase.turn.hat)
    hacks = tuple(
        Hack(team=team, words=pad, matches=_matches(clues, pad, card.language))
        for team, pad in pads.items()
    )
    return score(
        Round(
            number=number,
            turn=phase.turn,
            card=card,
            clues=clues,
            hacks=hacks,
            guess=guess,
            right=is_right(guess),
            bet=phase.bet,
            audience=tuple(
                Call(seat=s, right=is_right(word)) for s, word in phase.audience.items()
            ),
        )
    )


def score(round_: Round) -> Round:
    windfall = 0 if round_.right or round_.struck else GUESS_POINTS
    hacks = []
    for hack in round_.hacks:
        pairs = _best_pairing(hack.matches)
        hacks.append(hack.but(pairs=pairs, points=windfall + len(pairs)))
    round_ = round_.but(hacks=tuple(hacks))
    safe = sum(1 for n, clue in enumerate(round_.clues) if clue.counts and not round_.hackers_of(n))
    return round_.but(hat_points=GUESS_POINTS + safe if round_.right and not round_.struck else 0)


def verdicts(round_: Round) -> list[Verdict]:
    """Every call that a team could challenge, the most doubtful first."""
    calls = [Verdict(kind="guess")] if round_.guess else []
    written = [n for n, clue in enumerate(round_.clues) if clue.counts]
    calls += [Verdict(kind="clue", clue=n) for n in written if n not in round_.struck]
    for hack in round_.hacks:
        for clue in written:
            for line in (n for n, word in enumerate(hack.words) if word.counts):
                if (clue, line) in hack.pairs:
                    calls.append(Verdict(kind="match", team=hack.team, clue=clue, line=line))
                elif len(_best_pairing((*hack.matches, (clue, line)))) > len(hack.pairs):
                    calls.append(Verdict(kind="miss", team=hack.team, clue=clue, line=line))
    return sorted(calls, key=lambda call: -_doubt(round_, call))


def _doubt(round_: Round, call: Verdict) -> float:
    """From 0 to 100. Tables dispute near misses, and matches that aren't letter for letter."""
    clue, secret = round_.clues[call.clue].text, round_.card.secret
    if call.kind == "clue":
        return max(fuzz.partial_ratio(clue, secret, processor=fold) - 30, 30)
    if call.kind == "guess":
        alike = fuzz.ratio(round_.guess, secret, processor=fold)
        return 0 if alike == 100 else max(alike, 60)
    word = next(hack for hack in round_.hacks if hack.team == call.team).words[call.line].text
    alike = fuzz.ratio(clue, word, processor=fold)
    if call.kind == "match":
        return 0 if alike == 100 else 70
    return alike if alike >= 50 else alike / 2


def overturn(round_: Round, verdict: Verdict) -> Round:
    if verdict.kind == "guess":
        return score(round_.but(right=not round_.right))
    if verdict.kind == "clue":
        return score(round_.but(struck=(*round_.struck, verdict.clue)))
    pair = {(verdict.clue, verdict.line)}
    hacks = tuple(
        hack.but(matches=tuple(sorted(pair ^ set(hack.matches))))
        if hack.team == verdict.team
        else hack
        for hack in round_.hacks
    )
    return score(round_.but(hacks=hacks))


def _shown(pad: Pad, language: str) -> tuple[Written, ...]:
    return tuple(
        Written(
            text=line.text,
            unknown=language == ENGLISH and bool(line.text) and not words.is_known(line.text),
            filler=line.filler,
        )
        for line in pad.lines
    )


def _matches(
    clues: tuple[Written, ...], pad: tuple[Written, ...], language: str
) -> tuple[tuple[int, int], ...]:
    return tuple(
        (n, line)
        for n, clue in enumerate(clues)
        for line, word in enumerate(pad)
        if clue.counts and word.counts and words.clues_match(clue.text, word.text, language)
    )


def _best_pairing(matches: tuple[tuple[int, int], ...]) -> tuple[tuple[int, int], ...]:
    """A word takes at most one clue, and a clue pays a team at most once."""
    pairings = (
        tuple(pair for pair in enumerate(lines) if pair in matches)
        for lines in permutations(range(CLUES))
    )
    return max(pairings, key=len)
