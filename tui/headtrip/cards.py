"""Head Trip's cards as the whole table sees them: the Head, the Question and the answers."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.headtrip.actions import OPTIONS, Flagged, Option
from engine.headtrip.rule import Rule
from engine.headtrip.views import HEADS, AnsweringView, Ballot, RevealView, Round, VotingView
from engine.rooms.views import MemberView, RoomView
from tui.headtrip import money, sentences
from tui.headtrip.faces import face_of
from tui.pages import people
from tui.scene.controls import choice
from tui.scene.parts import (
    BAD,
    GOLD,
    GOOD,
    PRIVATE,
    Art,
    Card,
    Hue,
    Meter,
    Motion,
    Span,
    Text,
    Token,
    bold,
    dim,
    pill,
    text,
)

Phase = AnsweringView | VotingView | RevealView

OPTION_HUES: Mapping[str, Hue] = {"A": "blue", "B": "orange", "C": "pink", "D": "cyan"}

CHOSEN = text(bold("Private: your pick", PRIVATE), role="chosen", private=True)
MINE = text(pill("your vote", "text"), role="mine")
BLOCKED = text(dim("blocked"), role="blocked")
_LIT = text(pill("?", GOLD), role="lit")
_RIGHT = text(bold("✓ the answer", GOOD), role="right")
_WRONG = text(role="wrong")


class Beat(NamedTuple):
    """How far a reveal has got. Until the token has turned, it is shown as the vote before it."""

    lit: str = ""
    flip: Motion | None = None
    face_up: bool = False
    turned: bool = False
    paid: bool = True


class Cards:
    """`large` is how many sizes up their letters may go."""

    def __init__(self, table: RoomView, phase: Phase, beat: Beat, large: int) -> None:
        self._table, self._phase, self._beat, self._large = table, phase, beat, large
        self._trip = sentences.trip_of(table)
        self.deal = phase.round.deal if isinstance(phase, RevealView) else phase.deal
        self.round = phase.round if isinstance(phase, RevealView) and beat.turned else None

    def head(self) -> Card:
        deal, trip = self.deal, self._trip
        title, final = sentences.head_title(trip, deal), deal.head_number == HEADS
        face = face_of(deal.character)
        if self.round and self.round.defeated and not trip.plays(Rule.CASUAL):
            face = face.beaten()
        return Card(
            (pill(title, BAD) if final else dim(title),),
            self._words(bold(sentences.head_text(self._table, deal.character))),
            Art(face.pixels, face.small),
            pile=Meter(self._taken()) if self._taken() else None,
            foot=self._under_head(),
            strong=final,
            loose=True,
            role="paper",
            key=f"head {deal.character.serial}",
        )

    def question(self) -> Card:
        tripper = self._table.member(self.deal.tripper)
        doing = {"answering": "is the Tripper", "voting": "has locked in"}.get(self._phase.kind)
        who = f"{people.symbol(tripper)} {tripper.name} {doing or 'reveals'}"
        flags = self._flags("question")
        return Card(
            (Span("Question"),),
            self._words(bold(self.deal.question.text)),
            tokens=() if isinstance(self._phase, AnsweringView) else (self._coin(),),
            foot=(bold(flags, GOLD) if flags else Span(who, people.hue(tripper)),),
            loose=True,
            role="panel",
            key="question",
            hue="dim",
        )

    def answers(self) -> tuple[Card, ...]:
        return tuple(map(self._answer, self.deal.answers))

    def phrases(self) -> tuple[Card, ...]:
        return tuple(
            Card(
                (pill(str(n + 1), "accent"),),
                self._words(bold(sentences.as_phrase(card.text))),
                loose=True,
                role="paper",
                key=f"phrase {n}",
                action=choice(n),
            )
            for n, card in enumerate(self.deal.character.pile)
        )

    def _words(self, words: Span) -> Text:
        return Text((words,), "centre", self._large)

    def _taken(self) -> int:
        phase, lost = self._phase, self.deal.character.lost
        unpaid = isinstance(phase, RevealView) and not self._beat.paid and phase.round.paid
        return lost - len(unpaid or ())

    def _under_head(self) -> tuple[Span, ...]:
        phase, trip, lost = self._phase, self._trip, self._taken()
        if self.round and not trip.plays(Rule.CASUAL):
            return (pill("✓ DEFEATED", GOOD) if self.round.defeated else pill("✗ SURVIVES", BAD),)
        warning = "" if isinstance(phase, RevealView) else sentences.warning(trip, self.deal)
        note = self._flags("head") or (f"has taken {money.chips(trip, lost)}" if lost else "")
        return (*([pill(warning, BAD)] if warning else []), *([dim(f" {note}")] if note else []))

    def _flags(self, card: Flagged) -> str:
        flags = self._phase.flags if isinstance(self._phase, AnsweringView) else ()
        return "".join(f"{len(f.raised)} of {f.needed} flags" for f in flags if f.card == card)

    def _coin(self) -> Token:
        phase, beat = self._phase, self._beat
        face = phase.round.answer if isinstance(phase, RevealView) and beat.face_up else "?"
        hue = OPTION_HUES.get(face, "accent")
        return Token(face, role="coin", key="coin", hue=hue, motion=beat.flip)

    def _answer(self, option: Option) -> Card:
        number, round_ = OPTIONS.index(option), self.round
        card = Card(
            (pill(option, OPTION_HUES[option]),),
            self._words(Span(self.deal.question.options[number].text)),
            state=_LIT if option == self._beat.lit else None,
            loose=True,
            role="choice",
            key=answer_key(option),
            hue=OPTION_HUES[option],
            action=choice(number),
        )
        return _judged(card, option, round_) if round_ else card


def with_chips(answers: Sequence[Card], table: RoomView, phase: Phase) -> Iterator[Card]:
    chips: dict[Option | None, list[Token]] = defaultdict(list)
    for ballot in ballots_of(phase):
        chips[ballot.option].append(_chip(table.member(ballot.seat)))
    for option, card in zip(OPTIONS, answers, strict=False):
        yield _holding(card, *chips[option])


@lru_cache(maxsize=1024)
def _chip(member: MemberView) -> Token:
    return people.token(member, role="chip")


@lru_cache(maxsize=256)
def _holding(card: Card, *chips: Token) -> Card:
    return card.but(tokens=chips)


def reason(view: RoomView, round_: Round) -> Card:
    who, applause = view.member(round_.deal.tripper), sentences.applause(round_)
    title = pill(f"{people.symbol(who)} {who.name} says why", people.hue(who))
    words = text(bold(round_.reason), role="poster", align="centre", large=2)
    foot = (pill(applause, GOLD),) if applause else ()
    return Card((title,), words, foot=foot, strong=True, role="paper", key="reason")


def answer_key(option: Option) -> str:
    return f"answer {option}"


def _judged(answer: Card, option: Option, round_: Round) -> Card:
    if crowd := sum(call.option == option for call in round_.audience):
        answer = answer.but(foot=(dim(f"+{crowd} watching"),))
    if option != round_.answer:
        return answer.marked(_WRONG)
    return answer.but(title=(pill(option, GOOD),), hue=GOOD, state=_RIGHT)


def ballots_of(phase: Phase) -> tuple[Ballot, ...]:
    if isinstance(phase, RevealView):
        return phase.round.ballots
    return phase.ballots if isinstance(phase, VotingView) else ()
