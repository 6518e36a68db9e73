"""A computer player's Head Hackers: writing, hacking and guessing. It abstains in challenges."""

from collections.abc import Collection, Sequence
from random import Random

from engine.bots import wordplay
from engine.bots.intent import Intent
from engine.bots.levels import LEVELS, SHARP
from engine.bots.player import Vocabulary
from engine.headhackers.actions import Clue, Clues, Guess, LockPad, Pass, Suggest, Write
from engine.headhackers.views import (
    ChoosingView,
    GuessingView,
    HackersView,
    Team,
    WordCard,
    WritingView,
)
from engine.model import Seat
from engine.rooms.views import RoomView


class Hacker:
    """The computer's strategy, in all three roles."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        # Thinking of words is the slow part, and each key that a partner types is a new view.
        self._words: tuple[int, tuple[str, ...]] = (-1, ())

    def decide(
        self, view: RoomView, game: HackersView, chance: Random, done: Collection[str]
    ) -> Intent | None:
        match game.phase:
            case ChoosingView(offer=offer) if view.you == offer.writers[0]:
                if not _people(view, (*offer.writers, offer.guesser)):
                    return Intent(view.playing(Write()), after=chance.uniform(2.5, 3.5))
            case WritingView() as phase if view.offers(Clues):
                return self._write(view, game, phase, chance, done)
            case GuessingView(clues=clues, turn=turn) if view.offers(Guess):
                # A person's clever clues get its best effort at every level.
                haste = 0.0 if _people(view, turn.writers) else LEVELS[game.level].haste
                guess = wordplay.guess_word(clues, self._vocabulary(view.packs), chance, haste)
                move = Guess(word=guess) if guess else Pass()
                return Intent(view.playing(move), after=chance.uniform(4, 6))
        return None

    def _write(
        self,
        view: RoomView,
        game: HackersView,
        phase: WritingView,
        chance: Random,
        done: Collection[str],
    ) -> Intent | None:
        team = game.team_of(view.you)
        if not (team and phase.insider and phase.insider.pad):
            return None
        pad, card = phase.insider.pad, phase.insider.card
        on_pad = [seat for seat in team.seats if seat != phase.turn.guesser]
        if view.you != next(seat for seat in on_pad if view.member(seat).computer):
            return None
        has_hat = team.number == phase.turn.hat
        pace = chance.uniform(2, 3)
        if self._words[0] != view.phase:
            if has_hat:
                thought = _as_writer(game, phase, card, chance)
            else:
                thought = _as_hacker(view, game, phase, team, card, chance)
            self._words = (view.phase, tuple(thought))
        words = self._words[1]

        if _people(view, on_pad):
            suggest = view.playing(Suggest(words=words))
            return None if "suggest" in done else Intent(suggest, after=2 * pace, once="suggest")
        if any(text not in ("", word) for text, word in zip(pad.words, words, strict=True)):
            # Standing in for someone who left a half-written pad.
            return Intent(view.playing(Clues(words=words, insist=True)), after=pace)
        if "" in pad.words:
            line = pad.words.index("")
            return Intent(view.playing(Clue(line=line, text=words[line], insist=True)), after=pace)
        # A locked pad ends the Writer's right to redraw, so rivals lock after the Writer does.
        if has_hat or phase.turn.hat not in phase.unlocked:
            return Intent(view.playing(LockPad(insist=True)), after=pace / 2)
        return None


def _as_writer(game: HackersView, phase: WritingView, card: WordCard, chance: Random) -> list[str]:
    hacked = sum(any(hack.pairs for hack in each.hacks) for each in phase.earlier)
    return wordplay.write_clues(
        card.secret, chance, card.translations, level=LEVELS[game.level], times_hacked=hacked
    )


def _as_hacker(
    view: RoomView,
    game: HackersView,
    phase: WritingView,
    team: Team,
    card: WordCard,
    chance: Random,
) -> list[str]:
    rivals = [
        each.number
        for each in game.teams
        if each.number != phase.turn.hat and any(view.member(seat).computer for seat in each.seats)
    ]
    return wordplay.hack_clues(
        card.secret,
        chance,
        card.translations,
        level=SHARP if _people(view, team.seats) else LEVELS[game.level],
        seen=[(clue.text, each.card.secret) for each in phase.earlier for clue in each.clues],
        # The shares go round, so that no team always has the likeliest clue.
        share=((rivals.index(team.number) + game.round_number) % len(rivals), len(rivals)),
    )


def _people(view: RoomView, seats: Sequence[Seat]) -> list[Seat]:
    return [seat for seat in seats if not view.member(seat).computer and not view.member(seat).out]
