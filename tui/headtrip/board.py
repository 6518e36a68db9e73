"""A round of Head Trip: what the whole table sees."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.headtrip.rule import Rule
from engine.headtrip.views import HEADS, AnsweringView, RevealView, TripView, VotingView
from engine.rooms.views import RoomView
from tui.headtrip import cards, hosting, moments, roster, sentences
from tui.headtrip.cards import Beat, Cards, Phase
from tui.headtrip.faces import face_of
from tui.pages.chat import chat, notes, remark
from tui.pages.context import NARROW, SceneContext
from tui.pages.moments import cues as moment_cues
from tui.pages.moments import current, length
from tui.scene.controls import Spot
from tui.scene.parts import (
    Box,
    Card,
    Cue,
    Part,
    Shape,
    Span,
    Spans,
    Text,
    bold,
    box,
    column,
    row,
    text,
)

BUILD_UP, FLIP_SECONDS = 1.4, 0.6
SUSPENSE = BUILD_UP + FLIP_SECONDS
PAYING = SUSPENSE + 1.2
"""When the chips change hands and the moments begin, in seconds from the reveal."""
_SPOTLIGHT = {2: "ABABABABABA", 3: "ACBABCACBAC", 4: "ADBCABDCBAC"}
"""Where it wanders among so many answers in the build-up, whichever is right."""


class _Dealt(NamedTuple):
    """What lies on the table before anyone votes."""

    rules: Text | None
    heads: Box | None
    head: Card
    question: Card
    choices: tuple[Card, ...]


class _Showing(NamedTuple):
    """On what kind of screen, and how far along, a table is being shown."""

    shape: Shape
    big_screen: bool
    in_browser: bool
    beat: Beat
    turned: int | None
    """How many of the cards are face up, if not all."""


def status(view: RoomView, context: SceneContext) -> Spans:
    return _status(view.table, context.shape, context.age >= SUSPENSE)


@lru_cache(maxsize=16)
def _status(table: RoomView, shape: Shape, revealed: bool) -> Spans:
    trip, phase = _round_of(table)
    number = (phase.round.deal if isinstance(phase, RevealView) else phase.deal).head_number
    if trip.plays(Rule.CASUAL):
        return (Span(f"Casual, round {trip.round_number}"),)
    if shape != "wide":
        return (bold(f"Head {number} of {HEADS}"),)
    return tuple(roster.head_line(trip, trip.defeated if revealed else number - 1, number))


def board(view: RoomView, phase: Phase, context: SceneContext) -> Part:
    big_screen, beat = view.you is None and not context.narrow, _beat(phase, context)
    thinking = phase if view.you is None and isinstance(phase, AnsweringView) else None
    turned = hosting.face_up(thinking, context) if thinking else None
    showing = _Showing(context.shape, big_screen, context.in_browser, beat, turned)
    pinned, reason = tuple(_pinned(view, phase, context)), None
    if isinstance(phase, RevealView) and phase.round.reason and beat.paid:
        reason = cards.reason(view, phase.round)
    if big_screen:
        talk = hosting.interlude(view, thinking, context) if thinking else remark(view, context)
    else:
        talk = chat(view, context, () if context.narrow and context.in_browser else pinned)
    return _board(view.table, showing, _moment(view, phase, context), reason, pinned, talk)


@lru_cache(maxsize=16)
def _board(
    table: RoomView, showing: _Showing, moment: Card | None, reason: Card | None,
    pinned: tuple[str, ...], talk: Part,
) -> Box:  # fmt: skip
    rules, heads, stage, players = _table(table, showing, reason, len(pinned) > 1)
    stage = moment or stage
    if showing.big_screen:
        return column(heads, stage.but(grow=12), notes(pinned), players, talk)
    if showing.shape in NARROW and showing.in_browser:
        upper = rules and rules.but(action=""), notes(pinned), stage.but(grow=6)
        return column(*upper, players.but(action=""), talk)
    if showing.shape in NARROW:
        return column(rules, stage.but(grow=6), players.but(drop=1), talk)
    if showing.shape == "large":
        main = column(rules, heads, stage.but(grow=8), grow=7)
        return row(main, column(players, talk, grow=3))
    crowded = len(sentences.trip_of(table).players) > 7
    bottom = row(players.but(grow=11 if crowded else 4), talk.but(grow=6), grow=8)
    return column(rules, stage.but(grow=14), bottom)


def cues(view: RoomView, phase: Phase, context: SceneContext) -> Iterator[Cue]:
    if isinstance(phase, AnsweringView):
        yield from hosting.of_answering(view, phase, context)
    elif isinstance(phase, VotingView):
        yield from hosting.of_voting(view, phase)
    elif not context.reached(SUSPENSE):
        yield Cue(key="roll", sound="roll")
    else:
        show = moments.of_reveal(view, sentences.trip_of(view), phase)
        yield hosting.answer(view, phase.round)
        yield from moment_cues(show, context, PAYING)
        if phase.round.reason and context.reached(PAYING + length(show)):
            yield hosting.reason(view, phase.round)


@lru_cache(maxsize=16)
def _table(
    table: RoomView, showing: _Showing, reason: Card | None, has_news: bool
) -> tuple[Part | None, Part | None, Part, Part]:
    """The house rules, the row of Heads, the stage and the players."""
    trip, phase = _round_of(table)
    if isinstance(phase, VotingView):
        trip = trip.but(phase=phase.but(ballots=(), blocked=(), still=True))
    dealt = _dealt(table.but(play=trip, chat=()), showing)
    choices = cards.with_chips(dealt.choices, table, phase)
    stage = _stage(dealt, choices, reason, showing, has_news and isinstance(phase, RevealView))
    is_brief = showing.big_screen or showing.shape in NARROW
    listed = roster.brief_roster if is_brief else roster.roster
    return dealt.rules, dealt.heads, stage, listed(table, phase, showing.beat)


@lru_cache(maxsize=64)
def _dealt(table: RoomView, showing: _Showing) -> _Dealt:
    """It is given a table with no votes or chat, so that neither makes these again."""
    (trip, phase), beat = _round_of(table), showing.beat
    dealt = Cards(table, phase, beat, large=2 if showing.big_screen else 0)
    deal, beaten = dealt.deal, bool(dealt.round and dealt.round.defeated)
    face = None if beaten else face_of(deal.character)
    names = " · ".join(rule.label for rule in trip.rules if rule.group == "House rules")
    rules = text(Span(names, "accent"), role="line", key="rules", align="centre", action=Spot.RULES)
    seated = sum(each.status == "seated" for each in roster.players_at(trip, phase, beat))
    return _Dealt(
        rules if names else None,
        roster.heads(table, deal.head_number - 1 + beaten, face, seated, drawn=showing.in_browser)
        if showing.shape == "large"
        else None,
        dealt.head(),
        dealt.question(),
        dealt.phrases() if deal.character.is_unpicked else dealt.answers(),
    )


def _round_of(table: RoomView) -> tuple[TripView, Phase]:
    trip = sentences.trip_of(table)
    assert isinstance(trip.phase, Phase)
    return trip, trip.phase


def _stage(
    dealt: _Dealt, answers: Iterable[Card], reason: Card | None, showing: _Showing, told: bool
) -> Box:
    """`told` is for a reveal's news."""
    shown, (shape, big_screen, _, _, turned) = [dealt.head, dealt.question, *answers], showing
    if turned is not None:
        shown[turned:] = map(hosting.face_down, shown[turned:])
    head, question, *choices = shown
    if shape in NARROW:
        grid = box("grid", *(each.but(role="choice") for each in choices), key="choices", grow=4)
        if reason or told:  # the cards that everyone has read give way to what is new
            why = reason and reason.but(grow=2)
            return column(head.but(drop=2), question.but(drop=1), grid, why)
        return column(head.but(grow=1), question.but(grow=1), grid)
    share = 9
    if (
        big_screen
        and isinstance(head.body, Text)
        and isinstance(asked := dealt.question.body, Text)
    ):
        # Each needs all the room that it can get for large letters.
        lengths = len(head.body.plain), len(asked.plain)
        share = min(max(20 * lengths[0] // (sum(lengths) + 8), 8), 12)
    top = row(head.but(grow=share, loose=False), question.but(grow=20 - share, loose=False), grow=3)
    below = 5 if shape == "wide" and not big_screen else 6
    if reason:
        grid = box("grid", *choices, key="choices", grow=2 if big_screen else 3)
        return column(top, row(grid, reason.but(grow=4 if big_screen else 3), grow=below))
    if len(choices) % 2:
        grid = box("grid", *choices, columns=len(choices), airy=True, key="choices", grow=1)
        return column(top, column(text("", drop=1), grid, grow=below))
    return column(top, box("grid", *choices, columns=2, key="choices", grow=below))


def _beat(phase: Phase, context: SceneContext) -> Beat:
    if not isinstance(phase, RevealView):
        return Beat()
    path = _SPOTLIGHT[len(phase.round.deal.question.options)]
    # It slows down as it goes.
    stops = (BUILD_UP * (1 - (1 - (n + 1) / len(path)) ** 0.5) for n in range(len(path)))
    step = sum(map(context.reached, stops))
    return Beat(
        lit=path[step : step + 1],
        flip=context.motion("flip", BUILD_UP, FLIP_SECONDS),
        face_up=context.reached(BUILD_UP + FLIP_SECONDS / 2),
        turned=context.reached(SUSPENSE),
        paid=context.reached(PAYING),
    )


def _moment(view: RoomView, phase: Phase, context: SceneContext) -> Card | None:
    if isinstance(phase, AnsweringView):
        return current(moments.of_entrance(phase), context)
    if isinstance(phase, RevealView) and context.reached(PAYING):
        return current(moments.of_reveal(view, sentences.trip_of(view), phase), context, PAYING)
    return None


def _pinned(view: RoomView, phase: Phase, context: SceneContext) -> list[str]:
    trip, lines = sentences.trip_of(view), []
    if isinstance(phase, RevealView):
        if not context.reached(PAYING + length(moments.of_reveal(view, trip, phase))):
            return []
        lines = sentences.consequences(view, trip, phase)
        if not phase.round.reason and (applause := sentences.applause(phase.round)):
            lines.append(f"The reason gets {applause}.")
        return lines
    if isinstance(phase, AnsweringView):
        lines = [
            f"New {f.card.title()}? {len(f.raised)} of {f.needed} flags"
            + ("." if view.you else f", from {view.names(f.raised)}.")
            for f in phase.flags
        ]
        if trip.narrator not in (None, view.you):
            lines.append(sentences.cue(view, trip))
    if (
        context.narrow
        and not context.in_browser
        and (warning := sentences.warning(trip, phase.deal))
    ):
        lines.append(warning.capitalize())
    return lines
