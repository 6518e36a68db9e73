"""A computer player's Head Trip: answering, voting, and being talked round."""

from collections import Counter, defaultdict
from collections.abc import Collection
from random import Random

from engine.bots.intent import Intent
from engine.cards.models import Trait
from engine.headtrip import remarks
from engine.headtrip.actions import OPTIONS, Award, Flip, Give, Lock, Option, Pick, Replace, Vote
from engine.headtrip.character import Fit, fits, temperament
from engine.headtrip.rule import Rule
from engine.headtrip.views import AnsweringView, Deal, RevealView, TripView, VotingView
from engine.model import Seat
from engine.rooms.actions import Say
from engine.rooms.views import RoomView

QUIRK = 0.45
"""How far a player's own reading strays from the traits. At 0 they would all be one player."""
PERSON_PULL, COMPUTER_PULL = 0.35, 0.1
"""What another voter's chip adds to an answer. It counts treble when all must agree."""
TALKERS = 2.5
"""About how many computer players speak in one debate."""


class Tripper:
    """The computer's strategy, as Tripper and as voter."""

    def __init__(self) -> None:
        # For Getting To Know You: the traits of the answers that each person has revealed.
        self._seen: defaultdict[Seat, Counter[Trait]] = defaultdict(Counter)
        self._noted = -1

    def decide(
        self, view: RoomView, trip: TripView, chance: Random, done: Collection[str]
    ) -> Intent | None:
        match trip.phase:
            case AnsweringView() as phase:
                return self._answer(view, trip, phase.deal, chance)
            case VotingView() as phase:
                if view.offers(Flip):
                    return Intent(view.playing(Flip()), after=chance.uniform(2, 3))
                return self._vote(view, trip, phase, chance, done)
            case RevealView() as phase:
                self._take_note(view, phase)
                return self._after_reveal(view, trip, phase, chance, done)
        return None

    def _answer(self, view: RoomView, trip: TripView, deal: Deal, chance: Random) -> Intent | None:
        if picks := view.offers(Pick):
            return Intent(view.playing(chance.choice(picks)), after=chance.uniform(4, 6))
        if not (locks := view.offers(Lock)):
            return None
        if view.offers(Replace) and deal.character.lost >= 4 and _chips(trip, view.you) >= 3:
            return Intent(view.playing(Replace()), after=chance.uniform(2, 4))
        leaning = _leaning(self._fits(view, deal), chance)
        lock = max(locks, key=lambda each: leaning[each.option])
        return Intent(view.playing(lock), after=chance.uniform(4, 7))

    def _vote(
        self,
        view: RoomView,
        trip: TripView,
        phase: VotingView,
        chance: Random,
        done: Collection[str],
    ) -> Intent | None:
        allowed = [vote.option for vote in view.offers(Vote)]
        if not allowed:
            return None
        fitting = self._fits(view, phase.deal)
        leaning = _leaning(fitting, chance)
        votes = {ballot.seat: ballot.option for ballot in phase.ballots}
        mine = votes.pop(view.you or "")
        if mine is None:
            option = max(allowed, key=lambda each: leaning[each])
            remark = remarks.argument(option, fitting[option].trait, chance)
            if trip.plays(Rule.BREAK):
                remark = remarks.only_b(chance)
            computers = 1 + sum(view.member(seat).computer for seat in votes)
            speaks = chance.random() < TALKERS / computers
            vote = view.playing(Vote(option=option))
            return Intent(vote, after=chance.uniform(2, 6), then=remark if speaks else "")

        for seat, vote_for in votes.items():
            if vote_for:
                pull = COMPUTER_PULL if view.member(seat).computer else PERSON_PULL
                leaning[vote_for] += pull * (3 if phase.deal.needs_all else 1)
        option = max(allowed, key=lambda each: leaning[each])
        backers = [seat for seat, vote_for in votes.items() if vote_for == option]
        change = next((name for name in ("rethink", "last word") if name not in done), None)
        if option == mine or not backers or change is None:
            return None
        ally = min(backers, key=lambda seat: view.member(seat).computer)
        return Intent(
            view.playing(Vote(option=option)),
            after=chance.uniform(1, 1.8),
            once=change,
            then=remarks.swayed(option, view.name(ally), chance),
        )

    def _after_reveal(
        self,
        view: RoomView,
        trip: TripView,
        phase: RevealView,
        chance: Random,
        done: Collection[str],
    ) -> Intent | None:
        deal, answer = phase.round.deal, phase.round.answer
        if awards := view.offers(Award):
            poorest = min(awards, key=lambda each: (_chips(trip, each.seat), each.seat == view.you))
            return Intent(view.playing(poorest), after=chance.uniform(2, 3))
        if deal.tripper == view.you and "explain" not in done and view.offers(Say):
            why = remarks.explanation(answer, self._fits(view, deal)[answer].trait, chance)
            why = remarks.only_b(chance) if trip.plays(Rule.BREAK) else why
            return Intent(Say(text=why), after=1.5, once="explain")
        broke = [gift for gift in view.offers(Give) if not _chips(trip, gift.seat)]
        if broke and _chips(trip, view.you) >= 3:
            return Intent(view.playing(broke[0]), after=chance.uniform(2, 4))
        return None

    def _fits(self, view: RoomView, deal: Deal) -> dict[Option, Fit]:
        card, person = deal.character.card, deal.character.person
        traits: tuple[Trait, ...] = card.traits if card else ()
        if person and view.member(person).computer:
            traits = temperament(view.name(person))
        elif person:
            traits = tuple(trait for trait, _ in self._seen[person].most_common(3))
        fitting = fits(card.text if card else "", traits, deal.question)
        return dict(zip(OPTIONS, fitting, strict=True))

    def _take_note(self, view: RoomView, phase: RevealView) -> None:
        deal = phase.round.deal
        if deal.character.person and self._noted != view.phase:
            self._noted = view.phase
            chosen = deal.question.options[OPTIONS.index(phase.round.answer)]
            self._seen[deal.character.person].update(chosen.traits)


def _leaning(fitting: dict[Option, Fit], chance: Random) -> dict[Option, float]:
    return {option: fit.score + chance.gauss(0, QUIRK) for option, fit in fitting.items()}


def _chips(trip: TripView, seat: Seat | None) -> int:
    return sum(player.chips for player in trip.players if player.seat == seat)
