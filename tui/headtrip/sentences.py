"""Head Trip in words. The screens and line mode say the same things."""

from engine.headtrip.actions import OPTIONS, Award, Flip, Vote
from engine.headtrip.rule import Rule
from engine.headtrip.views import (
    BONUS_HEAD,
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
from tui.pages.people import short_names
from tui.pages.recap import Chapter, Story, recap_prompt
from tui.pages.sentences import ready_prompt, stalled_prompt
from tui.toolkit.controls import Prompt

BILL = 100


def trip_of(view: RoomView) -> TripView:
    assert isinstance(view.play, TripView)
    return view.play


def chips(trip: TripView, number: int) -> str:
    return f"${number * BILL:,}" if trip.plays(Rule.PLATINUM) else counted(number, "chip")


def a_chip(trip: TripView) -> str:
    return f"a ${BILL} bill" if trip.plays(Rule.PLATINUM) else "a chip"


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
            if view.offers(Award):
                return Prompt(
                    f"Everyone got it! You win {a_chip(trip)}: keep it, or give it away.", True
                )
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
    tripper = short_names(view, [phase.deal.tripper])
    missing = [ballot.seat for ballot in phase.ballots if ballot.option is None]
    if view.offers(Flip):
        return Prompt("The votes are in. Reveal your answer!", mine=True)
    if view.you in missing:
        if trip.plays(Rule.MALKOVICH):
            inside = "Be John Cusack being John Malkovich being"
            return Prompt(f"{inside} {tripper} being this Head, and vote.", mine=True)
        goal = " You must all be right." if phase.deal.needs_all else ""
        return Prompt(f"Which answer did {tripper} pick? Talk it over, and vote.{goal}", mine=True)
    if view.you == phase.deal.tripper:
        return Prompt(
            f"No hints! Waiting for {short_names(view, missing) or 'the chips to lie still'}."
        )
    broke = any(p.seat == view.you and p.status == "seated" for p in trip.players)
    lead = "No chips, but you can argue. " if broke and not view.offers(Vote) else ""
    return Prompt(f"{lead}Waiting for {short_names(view, missing) or f'{tripper} to reveal'}.")


def _headline(trip: TripView, phase: RevealView) -> str:
    round_ = phase.round
    if phase.outcome:
        return "The group wins!" if phase.outcome == "won" else "The group loses."
    if trip.plays(Rule.CASUAL):
        return f"It was {round_.answer}."
    return f"It was {round_.answer}: " + ("defeated!" if round_.defeated else "the Head survives.")


def consequences(view: RoomView, trip: TripView, phase: RevealView) -> list[str]:
    """What a reveal brought, beyond who was right."""
    round_, chip = phase.round, a_chip(trip)
    tripper = view.name(round_.deal.tripper)
    lines = []
    if round_.deal.tripper in round_.paid:
        lines.append(f"Nobody got it, so {tripper} pays too.")
    if round_.right and not round_.defeated:
        lines.append("This Head needs every vote right.")
    if round_.prize_to:
        kept = round_.prize_to == round_.deal.tripper
        fate = "keeps it" if kept else f"gives it to {view.name(round_.prize_to)}"
        lines.append(f"{tripper} wins {chip} and {fate}.")
    if round_.hipster:
        lines.append(f"Hipster {view.name(round_.hipster)} knew before it was cool: {chip}.")
    if round_.bonus:
        lines.append(f"Head {BONUS_HEAD} is next: everyone takes {chip}.")
    if round_.fallen:
        lines.append(f"Into the volcano: {view.names(round_.fallen)}. Sizzle.")
    if phase.mvps:
        lines.append(f"MVP: {view.names(phase.mvps)}")
    return lines


def facts(view: RoomView, hidden: bool) -> list[str]:
    trip = trip_of(view)
    phase = trip.phase
    if isinstance(phase, OverView):
        return story(view).sentences(view)
    lines = [f"House rule, {rule.label}: {rule.about}" for rule in trip.rules]
    match phase:
        case AnsweringView():
            lines += _deal(view, trip, phase.deal)
            lines += [
                f"New {f.card.title()}? Flagged by {view.names(f.raised)}; it takes {f.needed}."
                for f in phase.flags
            ]
            lines += filter(None, [cue(view, trip) if trip.narrator != view.you else ""])
        case VotingView():
            lines += _deal(view, trip, phase.deal)
            lines.append(f"{view.name(phase.deal.tripper)} has locked an answer.")
            lines += [f"{view.name(b.seat)} votes {b.option}." for b in phase.ballots if b.option]
            if phase.blocked:
                lines.append(f"Blocked: {', '.join(phase.blocked)}.")
        case RevealView(round=round_):
            chosen = round_.deal.question.options[OPTIONS.index(round_.answer)].text
            lines += _deal(view, trip, round_.deal)
            lines.append(f"{view.name(round_.deal.tripper)} answered {round_.answer}: {chosen}")
            lines += [f"Right: {view.names(round_.right) or 'nobody'}."]
            if round_.wrong:
                lines.append(f"Wrong: {view.names(round_.wrong)}.")
            lines += consequences(view, trip, phase)
    if not trip.plays(Rule.CASUAL):
        stacks = (f"{view.name(each.seat)} {_holding(trip, each)}" for each in trip.players)
        lines.append(f"{'Money' if trip.plays(Rule.PLATINUM) else 'Chips'}: {', '.join(stacks)}.")
    return lines


def undone(before: RoomView, view: RoomView) -> list[str]:
    was, now = trip_of(before).phase, trip_of(view).phase
    if not (isinstance(was, VotingView) and isinstance(now, VotingView)):
        return []
    voted = {ballot.seat for ballot in was.ballots if ballot.option}
    return [
        f"{view.name(b.seat)} withdraws." for b in now.ballots if b.seat in voted and not b.option
    ]


def _holding(trip: TripView, player: PlayerView) -> str:
    if player.status != "seated":
        return "in the volcano" if player.status == "fallen" else "joins next round"
    return chips(trip, player.chips) if trip.plays(Rule.PLATINUM) else str(player.chips)


def _deal(view: RoomView, trip: TripView, deal: Deal) -> list[str]:
    character = deal.character
    lines = [f"Round {trip.round_number}. {view.name(deal.tripper)} is the Tripper."]
    lines.append(f"{head_title(trip, deal)}: {head_text(view, character)}")
    if character.is_unpicked:
        lines += [f"Phrase {n}: {card.text}" for n, card in enumerate(character.pile, 1)]
    lines.append(f"Question: {deal.question.text}")
    return lines + [f"{o}: {a.text}" for o, a in zip(OPTIONS, deal.question.options, strict=True)]


def story(view: RoomView) -> Story:
    trip = trip_of(view)
    over = trip.phase
    assert isinstance(over, OverView)
    honours = []
    if over.mvps:
        most = max(player.chips for player in trip.players)
        honours.append(("MVP", f"{view.names(over.mvps)}, with {chips(trip, most)}."))
    if not trip.plays(Rule.CASUAL):
        honours.append(
            (
                "Heads defeated",
                f"{trip.defeated} of {HEADS} in {counted(len(over.rounds), 'round')}.",
            )
        )
    if pair := over.mind_reader:
        names = f"{view.name(pair.reader)} read {view.name(pair.tripper)}"
        honours.append(
            ("Mind reader", f"{names} right {pair.right} of {counted(pair.votes, 'time')}.")
        )
    for rank, each in enumerate(over.hardest[:3], 1):
        boos = f" B{'O' * (1 + each.boos)}!" if each.boos else ""
        took = f"{head_text(view, each.character)}, took {chips(trip, each.character.lost)}."
        honours.append((f"Hardest Head {rank}", took + boos))
    if trip.plays(Rule.PLATINUM):
        total = chips(trip, over.chips_lost)
        due = f"{counted(over.chips_lost, 'bill')} lost at ${BILL} each. Total due: {total}."
        honours.append(("INVOICE", f"{due} Post it, in cash, to The Volcano, Inside Your Head."))
    banners = {"won": "The group wins!", "lost": "The Heads win", "ended": "That's a wrap"}
    rounds = [_summary(view, round_) for round_ in over.rounds]
    return Story(banners[over.outcome], over.outcome == "won", honours, rounds)


def _summary(view: RoomView, round_: Round) -> Chapter:
    deal = round_.deal
    chosen = deal.question.options[OPTIONS.index(round_.answer)].text
    sentence = (
        f"{round_.number}. {head_text(view, deal.character)} ({view.name(deal.tripper)})."
        f" {deal.question.text} {chosen.rstrip('.')}."
        f" {len(round_.right)} of {len(round_.ballots)} right."
    )
    score = f"{len(round_.right)}/{len(round_.ballots)}"
    return Chapter(round_.defeated, head_text(view, deal.character), score, sentence)
