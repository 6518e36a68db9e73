"""Head Trip in words. The screens and line mode say the same things."""

from functools import lru_cache

from engine.headtrip.actions import OPTIONS, Award, Flip, Option, Vote, Why
from engine.headtrip.rule import Rule
from engine.headtrip.views import (
    HEADS,
    AnsweringView,
    Character,
    Deal,
    OverView,
    PausedView,
    PlayerView,
    RevealView,
    Round,
    TripView,
    VotingView,
)
from engine.rooms.views import RoomView
from engine.text import counted
from tui.headtrip import moments
from tui.headtrip.money import a_chip, chips
from tui.pages.awards import audience_line
from tui.pages.people import short_name, short_names
from tui.pages.recap import recap_prompt
from tui.pages.sentences import ready_prompt, stalled_prompt
from tui.scene.controls import Prompt


def trip_of(view: RoomView) -> TripView:
    assert isinstance(view.play, TripView)
    return view.play


def as_phrase(text: str) -> str:
    """Cards from files are often written as sentences of their own: "A goose." """
    first, _, rest = text.partition(" ")
    if first in ("A", "An", "The", "My", "Your") or (first.istitle() and first.endswith("ing")):
        text = f"{first.lower()} {rest}".strip()
    return f"You are {text}"


def head_text(view: RoomView, character: Character) -> str:
    if character.person:
        return f"{view.name(character.person)}, as themself"
    if character.card is None:
        return "You are ..."
    return as_phrase(character.card.text) if character.pile else character.card.text


def head_title(trip: TripView, deal: Deal) -> str:
    noun = "Tripper" if deal.character.person else "Head"
    if trip.plays(Rule.CASUAL):
        return f"Round {trip.round_number}"
    return (
        f"The Final {noun}"
        if deal.head_number == HEADS
        else f"{noun} {deal.head_number} of {HEADS}"
    )


def cue(view: RoomView, trip: TripView) -> str:
    """The Wright Stuff."""
    if trip.narrator is None:
        return ""
    if trip.narrator == view.you:
        return "Narrator: read both cards aloud, as if rain were falling on a window."
    return f"Hush: {view.name(trip.narrator)} is reading the cards aloud."


def prompt(view: RoomView) -> Prompt:
    trip = trip_of(view)
    match phase := trip.phase:
        case AnsweringView():
            return _answering(view, trip, phase.deal)
        case VotingView():
            return _voting(view, trip, phase)
        case RevealView():
            news = _headline(trip, phase)
            if view.may(Award):
                prize = f"You win {a_chip(trip)}: keep it, or give it away."
                return Prompt(f"Everyone got it!{_explain(view, phase)} {prize}", mine=True)
            news += _explain(view, phase)
            if phase.prize_open and view.you not in phase.waiting_for:
                tripper = short_names(view, [phase.round.deal.tripper])
                return Prompt(f"{news} Waiting for {tripper} to award {a_chip(trip)}.")
            return ready_prompt(view, news, phase.waiting_for)
        case PausedView():
            return stalled_prompt(view, phase.why)
        case OverView():
            return recap_prompt(view)


def _answering(view: RoomView, trip: TripView, deal: Deal) -> Prompt:
    mine, tripper = deal.tripper == view.you, short_names(view, [deal.tripper])
    if deal.character.is_unpicked:
        text = "Pick which phrase you are." if mine else f"Waiting for {tripper} to pick a phrase."
    elif deal.character.person:
        text = "Answer as yourself, in secret." if mine else f"Waiting for {tripper} to answer."
    else:
        text = f"Waiting for {tripper} to answer as this Head."
        text = "You are the Tripper. How would this Head answer?" if mine else text
    if trip.plays(Rule.MALKOVICH):
        chain = "John Cusack's head, inside John Malkovich's head, inside"
        text = f"From inside {chain} {'your own' if mine else f'that of {tripper}'}: {text}"
    narrates = trip.narrator is not None and trip.narrator == view.you
    return Prompt(f"{cue(view, trip)} {text}" if narrates else text, mine or narrates)


def _voting(view: RoomView, trip: TripView, phase: VotingView) -> Prompt:
    you, may = view.you, set(map(type, trip.moves))
    if Flip in may:
        return Prompt("The votes are in. Reveal your answer!", mine=True)
    missing = [ballot.seat for ballot in phase.ballots if ballot.option is None]
    if you == phase.deal.tripper:
        idea = " You can type why, in secret." if Why in may and not phase.has_reason else ""
        return Prompt(
            f"No hints!{idea} Waiting for {short_names(view, missing) or 'the chips to lie still'}."
        )
    tripper = short_name(view.member(phase.deal.tripper))
    if Vote in may and you not in [ballot.seat for ballot in phase.ballots]:
        if phase.audience_vote:
            return Prompt(f"Your vote is in, and secret. Waiting for {tripper} to reveal.")
        return Prompt(f"You are in the audience. Which answer did {tripper} pick?", mine=True)
    if you in missing:
        if trip.plays(Rule.MALKOVICH):
            inside = "Be John Cusack being John Malkovich being"
            return Prompt(f"{inside} {tripper} being this Head, and vote.", mine=True)
        goal = " You must all be right." if phase.deal.needs_all else ""
        return Prompt(f"Which answer did {tripper} pick? Talk it over, and vote.{goal}", mine=True)
    broke = Vote not in may and any(p.seat == you and p.status == "seated" for p in trip.players)
    lead = "No chips, but you can argue. " if broke else ""
    awaited = short_names(view, missing) if missing else f"{tripper} to reveal"
    return Prompt(f"{lead}Waiting for {awaited}.")


def _explain(view: RoomView, phase: RevealView) -> str:
    if view.may(Why) and not phase.round.reason:
        return " Say why, aloud or typed."
    return "" if phase.round.reason or view.you else f" Why, {view.name(phase.round.deal.tripper)}?"


def _headline(trip: TripView, phase: RevealView) -> str:
    round_ = phase.round
    if phase.outcome:
        return "The group wins!" if phase.outcome == "won" else "The group loses."
    if trip.plays(Rule.CASUAL):
        return f"It was {round_.answer}."
    return f"It was {round_.answer}: " + ("defeated!" if round_.defeated else "the Head survives.")


def consequences(view: RoomView, trip: TripView, phase: RevealView) -> list[str]:
    """What a reveal brought, beyond who was right."""
    round_ = phase.round
    lines = [each.caption for each in moments.of_reveal(view, trip, phase) if each.caption]
    if round_.prize_to not in (None, round_.deal.tripper):
        lines.append(
            f"{view.name(round_.deal.tripper)} gives it to {view.name(round_.prize_to or '')}."
        )
    if round_.audience:
        lines.append(audience_line(view, round_.audience))
    if phase.mvps:
        lines.append(f"MVP: {view.names(phase.mvps)}")
    return lines


def applause(round_: Round) -> str:
    counts = ((len(round_.cheers), "cheer"), (len(round_.boos), "boo"))
    return ", ".join(counted(count, noun) for count, noun in counts if count)


def letters(view: RoomView) -> tuple[Option, ...]:
    """Those of the answers that are being chosen from."""
    phase = trip_of(view).phase
    return tuple(phase.deal.answers) if isinstance(phase, AnsweringView | VotingView) else OPTIONS


def warning(trip: TripView, deal: Deal) -> str:
    """What makes this Head harder."""
    if deal.needs_all and not trip.plays(Rule.CASUAL):
        return "all must be right"
    return f"votes on {trip.ladder_limit} answers at most" if trip.ladder_limit else ""


def facts(view: RoomView, hidden: bool) -> list[str]:
    trip = trip_of(view)
    phase = trip.phase
    lines = [f"House rule, {rule.label}: {rule.about}" for rule in trip.rules]
    match phase:
        case AnsweringView():
            lines += _reason(view, phase.last)  # news only to someone who missed it
            lines += _deal(view.table, phase.deal)
            lines += [
                f"New {f.card.title()}? Flagged by {view.names(f.raised)}; it takes {f.needed}."
                for f in phase.flags
            ]
            lines += filter(None, [cue(view, trip) if trip.narrator != view.you else ""])
        case VotingView():
            lines += _deal(view.table, phase.deal)
            lines.append(f"{view.name(phase.deal.tripper)} has locked an answer.")
            if phase.has_reason:
                lines.append("Your reason is sealed until the reveal.")
            if phase.audience_vote and not hidden:
                lines.append(f"Private: your vote from the audience is {phase.audience_vote}.")
            lines += _votes(view.table)
            if phase.blocked:
                lines.append(f"Blocked: {', '.join(phase.blocked)}.")
        case RevealView(round=round_):
            chosen = round_.answer_text
            lines += _deal(view.table, round_.deal)
            lines.append(f"{view.name(round_.deal.tripper)} answered {round_.answer}: {chosen}")
            lines += [f"Right: {view.names(round_.right) or 'nobody'}."]
            if round_.wrong:
                lines.append(f"Wrong: {view.names(round_.wrong)}.")
            lines += consequences(view, trip, phase)
            lines += _reason(view, round_)
            if applause(round_):
                lines.append(f"The table gives it {applause(round_)}.")
    return lines if trip.plays(Rule.CASUAL) else [*lines, _stacks(view.table)]


def undone(before: RoomView, view: RoomView) -> list[str]:
    was, now = trip_of(before).phase, trip_of(view).phase
    if not (isinstance(was, VotingView) and isinstance(now, VotingView)):
        return []
    voted = {ballot.seat for ballot in was.ballots if ballot.option}
    return [
        f"{view.name(b.seat)} withdraws." for b in now.ballots if b.seat in voted and not b.option
    ]


def _reason(view: RoomView, round_: Round | None) -> list[str]:
    if not (round_ and round_.reason):
        return []
    return [f"The reason, says {view.name(round_.deal.tripper)}: {round_.reason}"]


@lru_cache(maxsize=32)
def _votes(table: RoomView) -> tuple[str, ...]:
    phase = trip_of(table).phase
    assert isinstance(phase, VotingView)
    return tuple(f"{table.name(b.seat)} votes {b.option}." for b in phase.ballots if b.option)


@lru_cache(maxsize=32)
def _stacks(table: RoomView) -> str:
    trip = trip_of(table)
    stacks = (f"{table.name(each.seat)} {_holding(trip, each)}" for each in trip.players)
    return f"{'Money' if trip.plays(Rule.PLATINUM) else 'Chips'}: {', '.join(stacks)}."


def _holding(trip: TripView, player: PlayerView) -> str:
    if player.status != "seated":
        return "in the volcano" if player.status == "fallen" else "joins next round"
    return chips(trip, player.chips) if trip.plays(Rule.PLATINUM) else str(player.chips)


@lru_cache(maxsize=32)
def _deal(table: RoomView, deal: Deal) -> tuple[str, ...]:
    trip, character = trip_of(table), deal.character
    lines = [f"Round {trip.round_number}. {table.name(deal.tripper)} is the Tripper."]
    lines.append(f"{head_title(trip, deal)}: {head_text(table, character)}")
    if not isinstance(trip.phase, RevealView) and (hard := warning(trip, deal)):
        lines.append(f"On this Head, {hard}.")
    if character.is_unpicked:
        lines += [f"Phrase {n}: {card.text}" for n, card in enumerate(character.pile, 1)]
    lines.append(f"Question: {deal.question.text}")
    return (*lines, *(f"{o}: {a.text}" for o, a in deal.answers.items()))
