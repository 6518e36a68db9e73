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
    Insider,
    Team,
    WordCard,
    WritingView,
)
from engine.model import Seat
from engine.rooms.views import RoomView

_PADS_RECALLED = 3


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
        insider = phase.insider
        if not (team and insider and (pad := insider.pad)):
            return None
        on_pad = [seat for seat in team.seats if seat != phase.turn.guesser]
        if view.you != next(seat for seat in on_pad if view.member(seat).computer):
            return None
        has_hat = team.number == phase.turn.hat
        pace = chance.uniform(2, 3)
        if self._words[0] != view.phase:
            if has_hat:
                thought = _as_writer(game, insider, chance)
            else:
                thought = _as_hacker(view, game, insider, team, chance)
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


def _as_writer(game: HackersView, insider: Insider, chance: Random) -> list[str]:
    return wordplay.write_clues(
        insider.card.secret,
        chance,
        _ruled_out(insider.card),
        level=LEVELS[game.level],
        times_hacked=sum(each.was_hacked for each in insider.earlier[:_PADS_RECALLED]),
    )


def _as_hacker(
    view: RoomView, game: HackersView, insider: Insider, team: Team, chance: Random
) -> list[str]:
    rivals = [
        each.number
        for each in game.teams
        if each.number != game.hat and any(view.member(seat).computer for seat in each.seats)
    ]
    recalled = reversed(insider.earlier[:_PADS_RECALLED])
    return wordplay.hack_clues(
        insider.card.secret,
        chance,
        _ruled_out(insider.card),
        level=SHARP if _people(view, team.seats) else LEVELS[game.level],
        seen=[(clue, each.word) for each in recalled for clue in each.clues],
        # The shares go round, so that no team always has the likeliest clue.
        share=((rivals.index(team.number) + game.round_number) % len(rivals), len(rivals)),
    )


def _ruled_out(card: WordCard) -> tuple[str, ...]:
    return (*card.translations, *card.other_names)


def _people(view: RoomView, seats: Sequence[Seat]) -> list[Seat]:
    return [seat for seat in seats if not view.member(seat).computer and not view.member(seat).out]
