"""The players of Head Trip with their chips, and the row of seven Heads."""

from functools import lru_cache

from engine.headtrip.rule import Rule
from engine.headtrip.views import (
    BONUS_HEAD,
    HEADS,
    AnsweringView,
    Ballot,
    PlayerView,
    RevealView,
    Round,
    TripView,
)
from engine.rooms.views import MemberView, RoomView
from tui.headtrip.cards import OPTION_HUES, Beat, Phase, ballots_of
from tui.headtrip.faces import Face, face_of
from tui.headtrip.money import chips
from tui.headtrip.sentences import head_text, trip_of
from tui.pages import people
from tui.scene.controls import Spot
from tui.scene.parts import (
    BAD,
    GOLD,
    GOOD,
    Art,
    Box,
    Card,
    Meter,
    Part,
    Span,
    bold,
    box,
    dim,
    pill,
    row,
    text,
)


def roster(table: RoomView, phase: Phase, beat: Beat) -> Card:
    trip, rows = trip_of(table), []
    ballots = {each.seat: each for each in ballots_of(phase)}
    for player in players_at(trip, phase, beat):
        member = table.member(player.seat)
        stack = _stack(trip, player.chips) if player.status == "seated" else text("")
        doing = _doing(player, people.presence(member), ballots.get(player.seat), phase, beat)
        rows.append(_row(member, stack, doing))
    body = box("table", *rows, columns=2)
    return Card((dim("Players"),), body, loose=True, key="players", action=Spot.PLAYERS)


def brief_roster(table: RoomView, phase: Phase, beat: Beat) -> Box:
    trip, tokens = trip_of(table), []
    for player in players_at(trip, phase, beat):
        member, notes = table.member(player.seat), []
        if player.status == "seated" and not trip.plays(Rule.CASUAL):
            held = chips(trip, player.chips) if trip.plays(Rule.PLATINUM) else player.chips
            notes.append(Span(f" {held}", GOLD))
        if (presence := people.presence(member)) in ("away", "out"):
            notes.append(Span(f" {presence}", BAD))
        elif isinstance(phase, AnsweringView) and phase.deal.tripper == player.seat:
            notes.append(dim(" thinking"))
        tokens.append(people.token(member, *notes))
    return box("wrap", *tokens, key="players", align="centre", airy=True, action=Spot.PLAYERS)


def head_line(trip: TripView, defeated: int, current: int) -> list[Span]:
    """The seven Heads in one line, for the header."""
    spans, faces = [dim("Heads")], [face_of(each).beaten().small for each in trip.beaten]
    ahead = {BONUS_HEAD: Span(" ●", GOLD), HEADS: Span(" !", BAD)}
    for number in range(1, HEADS + 1):
        if number <= defeated:
            spans.append(Span(f" {faces[number - 1] if number <= len(faces) else '✓'}", GOOD))
        elif number == current:
            spans += [Span(" "), pill(str(number), GOLD)]
        else:
            spans.append(ahead.get(number, dim(" ·")))
    return spans


def heads(
    table: RoomView, defeated: int, current: Face | None, seated: int, *, drawn: bool
) -> Box | None:
    """The seven Heads as cards: beaten, face up, or face down. The bonus is for those `seated`."""
    trip = trip_of(table)
    if trip.plays(Rule.CASUAL):
        return None
    fallen = tuple([(head_text(table, each), face_of(each)) for each in trip.beaten[:defeated]])
    return _heads(fallen, current, _stack(trip, seated), drawn=drawn)


@lru_cache(maxsize=64)
def _heads(
    fallen: tuple[tuple[str, Face], ...], current: Face | None, bonus: Part, *, drawn: bool
) -> Box:
    cards = []
    for name, face in fallen:
        words = text(dim(name), role="line", align="centre")
        card = Card((bold(face.beaten().small, GOOD),), words, hue=GOOD)
        art = Art(face.beaten().pixels)
        cards.append(Card((), text(bold("✓", GOOD)), art, hue=GOOD) if drawn else card)
    if current:
        card = Card((), text(bold(current.small), align="centre"), strong=True, role="paper")
        cards.append(card.but(body=None, art=Art(current.pixels)) if drawn else card)
    backs = {BONUS_HEAD: bonus, HEADS: text(bold("FINAL", BAD))}
    cards += [
        Card((), backs.get(n), role="back", hue=BAD if n == HEADS else "")
        for n in range(len(cards) + 1, HEADS + 1)
    ]
    numbered = (
        card.but(key=f"place {n}", foot=(pill(str(n), GOLD) if card.strong else dim(str(n)),))
        for n, card in enumerate(cards, 1)
    )
    return box("grid", *numbered, columns=HEADS, airy=True, key="heads", grow=1)


@lru_cache(maxsize=1024)
def _row(member: MemberView, stack: Part, doing: Span) -> Box:
    name = people.token(member, *([dim(" bot")] if member.computer else []))
    cells = name.but(grow=2), stack.but(grow=1), text(doing, role="line", align="end")
    return row(*cells, key=f"player {member.seat}")


def _stack(trip: TripView, count: int) -> Part:
    if trip.plays(Rule.CASUAL):
        return text("")
    return (
        text(Span(chips(trip, count), GOLD))
        if trip.plays(Rule.PLATINUM)
        else Meter(count, hue=GOLD)
    )


def players_at(trip: TripView, phase: Phase, beat: Beat) -> tuple[PlayerView, ...]:
    if isinstance(phase, RevealView) and not beat.paid:
        return tuple(_before(phase.round, each) for each in trip.players)
    return trip.players


def _before(round_: Round, player: PlayerView) -> PlayerView:
    """The player as they were before this round was paid for."""
    seat = player.seat
    won = (seat == round_.hipster) + (seat == round_.prize_to) + round_.bonus
    return player.but(
        chips=max(player.chips + (seat in round_.paid) - won, 0),
        status="seated" if seat in round_.fallen else player.status,
    )


def _doing(
    player: PlayerView, presence: str, vote: Ballot | None, phase: Phase, beat: Beat
) -> Span:
    seat = player.seat
    if player.status != "seated":
        return Span("volcano", BAD) if player.status == "fallen" else dim("joining")
    if presence in ("away", "out"):
        return Span(presence, BAD)
    if seat == (phase.round.deal if isinstance(phase, RevealView) else phase.deal).tripper:
        return bold("Tripper", "accent")
    if vote is None:
        return Span("")
    if not (isinstance(phase, RevealView) and beat.turned):
        return pill(vote.option, OPTION_HUES[vote.option]) if vote.option else dim("…")
    loss = " -1" if beat.paid and seat in phase.round.paid else ""
    if vote.option == phase.round.answer:
        return Span(f"{vote.option} ✓", GOOD)
    return Span(f"{vote.option} ✗{loss}", BAD) if vote.option else dim(f"late{loss}")
