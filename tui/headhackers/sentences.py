"""Head Hackers in words. The screens and line mode say the same things."""

from engine.headhackers.actions import Clues, Guess, Judge, Verdict, Write
from engine.headhackers.views import (
    ChoosingView,
    GuessingView,
    Hack,
    HackersView,
    Insider,
    OverView,
    PausedView,
    RevealView,
    Round,
    Turn,
    WritingView,
    Written,
)
from engine.rooms.views import RoomView
from engine.teams import team_name
from engine.text import counted, listed
from tui.pages.people import presence, short_names
from tui.pages.recap import Chapter, Story, recap_prompt
from tui.pages.sentences import ready_prompt, stalled_prompt
from tui.toolkit.controls import Prompt


def game_of(view: RoomView) -> HackersView:
    assert isinstance(view.play, HackersView)
    return view.play


def teams(numbers: tuple[int, ...]) -> str:
    return listed(map(team_name, numbers))


def secret_line(word: str) -> str:
    return f"Secret Word: {word.upper()}"


def prompt(view: RoomView) -> Prompt:
    game = game_of(view)
    if view.you in game.waiting and not isinstance(game.phase, OverView):
        return Prompt("You get in between rounds, once there is a free seat or a partner for you.")
    match phase := game.phase:
        case ChoosingView(offer=offer):
            if not view.offers(Write):
                pair = short_names(view, [*offer.writers, offer.guesser])
                return Prompt(f"Waiting for {pair} to choose who writes.")
            role = "guess" if view.you == offer.guesser else "write"
            return Prompt(
                f"Your team has the hat. It's your turn to {role}, or you can swap.", True
            )
        case WritingView():
            return _writing(view, game, phase)
        case GuessingView(turn=turn):
            if view.offers(Guess):
                return Prompt("What is the word? You get one guess.", mine=True)
            return Prompt(f"Not a sound! Waiting for {short_names(view, [turn.guesser])} to guess.")
        case RevealView(dispute=dispute) if dispute:
            claim = f"{team_name(dispute.ayes[0])} says {claim_of(phase.round, dispute.verdict)}."
            if view.offers(Judge):
                return Prompt(f"{claim} Do you agree?", mine=True)
            return Prompt(f"{claim} Waiting for {teams(phase.undecided) or 'the audience'}.")
        case RevealView():
            return ready_prompt(
                view, "Right!" if phase.round.right else "Missed.", phase.waiting_for
            )
        case PausedView():
            return stalled_prompt(view, phase.why)
        case OverView():
            return recap_prompt(view)


def _writing(view: RoomView, game: HackersView, phase: WritingView) -> Prompt:
    turn = phase.turn
    if view.you == turn.guesser:
        return Prompt("You are the Guesser. Look away from other screens until the clues come.")
    if view.offers(Clues):
        if view.you in turn.writers:
            return Prompt(
                f"Write three clues for {view.name(turn.guesser)} that rivals won't predict.", True
            )
        return Prompt(
            f"Write the three clues that you think {view.names(turn.writers)} will.", True
        )
    slow = [s for team in game.teams if team.number in phase.unlocked for s in team.seats]
    away = [seat for seat in slow if presence(view.member(seat)) == "away"]
    return Prompt(f"Waiting for {short_names(view, away) or teams(phase.unlocked)} to lock.")


def claim_of(round_: Round, verdict: Verdict) -> str:
    """What a challenger to this verdict is saying."""
    clue = round_.clues[verdict.clue].text
    if verdict.kind == "guess":
        return f'the guess "{round_.guess}" is {"wrong" if round_.right else "right"}'
    if verdict.kind == "clue":
        return f'the clue "{clue}" is illegal'
    word = next(hack for hack in round_.hacks if hack.team == verdict.team).words[verdict.line].text
    verb = "doesn't match" if verdict.kind == "match" else "matches"
    return f'{team_name(verdict.team)}\'s "{word}" {verb} "{clue}"'


def guess_line(view: RoomView, round_: Round) -> str:
    guesser = view.name(round_.turn.guesser)
    if not round_.guess:
        return f"{guesser} made no guess."
    return f'{guesser} guessed "{round_.guess}": {"right!" if round_.right else "wrong."}'


def facts(view: RoomView, hidden: bool) -> list[str]:
    game = game_of(view)
    phase = game.phase
    if isinstance(phase, OverView):
        return story(view).sentences(view)
    lines = [
        f"Team {team.number}, {team_name(team.number)}: {view.names(team.seats) or 'empty'}."
        for team in game.teams
    ]
    if game.waiting:
        lines.append(f"Waiting for a seat: {view.names(game.waiting)}.")
    squares = ", ".join(f"{team_name(team.number)} {team.moved}" for team in game.teams)
    lines.append(f"Squares out of {game.track}: {squares}.")
    lines.append(f"Round {game.round_number}. {team_name(game.hat)} has the hat.")
    match phase:
        case WritingView():
            lines += _in_play(view, phase.turn, None if hidden else phase.insider)
            locked = (t.number for t in game.teams if t.seats and t.number not in phase.unlocked)
            lines += [f"{team_name(team)} has locked." for team in locked]
        case GuessingView():
            lines += _in_play(view, phase.turn, None if hidden else phase.insider)
            lines.append(f"The clues: {', '.join(phase.clues)}.")
        case RevealView(round=round_):
            lines += [
                f"The guess is in. {secret_line(round_.card.secret)}",
                guess_line(view, round_),
            ]
            lines += [
                _clue_line(round_, number) for number, clue in enumerate(round_.clues) if clue.text
            ]
            lines += [_hack_line(round_, hack) for hack in round_.hacks]
            scored = (round_.turn.hat, *(hack.team for hack in round_.hacks))
            lines.append(
                f"Points: {', '.join(f'{team_name(t)} {round_.points(t)}' for t in scored)}."
            )
    return lines


def _in_play(view: RoomView, turn: Turn, insider: Insider | None) -> list[str]:
    lines = [f"Writer: {view.names(turn.writers)}. Guesser: {view.name(turn.guesser)}."]
    if insider is None:
        return lines
    card = ", ".join(f"{number} {word}" for number, word in enumerate(insider.card.words, 1))
    lines.append(
        f"Private, not for {view.name(turn.guesser)}: the card is {card}."
        f" The die shows {insider.card.roll}."
    )
    lines.append(secret_line(insider.card.secret))
    if pad := insider.pad:
        lines += [
            f"Your pad, line {n}: {each.text}"
            for n, each in enumerate(pad.lines, 1)
            if each.entered
        ]
        if pad.ideas:
            lines.append(f"Your partner suggests: {', '.join(pad.ideas)}.")
    return lines


def _spelt(word: Written) -> str:
    if word.filler:
        return f"{word.text} (filler)"
    return f"{word.text} (not in the dictionary)" if word.unknown else word.text


def _clue_line(round_: Round, number: int) -> str:
    hackers = round_.hackers_of(number)
    fate = f"hacked by {teams(hackers)}" if hackers else "not hacked"
    struck = ", and struck as illegal" if number in round_.struck else ""
    return f"Clue {number + 1}: {_spelt(round_.clues[number])}, {fate}{struck}."


def _hack_line(round_: Round, hack: Hack) -> str:
    words = ", ".join(_spelt(word) for word in hack.words if word.text) or "nothing"
    pairs = "".join(f" {hack.words[n].text} matches {round_.clues[c].text}." for c, n in hack.pairs)
    return f"{team_name(hack.team)} wrote {words}.{pairs}"


def story(view: RoomView) -> Story:
    game = game_of(view)
    over = game.phase
    assert isinstance(over, OverView)
    winners = [seat for team in game.teams if team.number in over.winners for seat in team.seats]
    order = sorted(game.teams, key=lambda team: -team.moved)
    honours = [("Winners", f"{view.names(winners)}.")] if winners else []
    squares = ", ".join(f"{team_name(team.number)} {team.moved}" for team in order)
    honours.append((f"Squares out of {game.track}", f"{squares}."))
    if best := over.best_clue:
        by = view.names(best.writers)
        honours.append(("Best unhacked clue", f'"{best.clue}" for {best.word}, by {by}.'))
    if leaky := over.most_hacked:
        share = f"{leaky.hacked} of {counted(leaky.clues, 'clue')}"
        honours.append(("Most hacked Writer", f"{view.name(leaky.writer)}, {share}."))
    if reader := over.mind_reader:
        hacked = f"hacked {view.name(reader.writer)} {counted(reader.hacks, 'time')}"
        honours.append(("Mind readers", f"{team_name(reader.team)} {hacked}."))
    verb = "wins!" if len(over.winners) == 1 else "win!"
    banner = f"{teams(over.winners)} {verb}" if over.winners else "That's a wrap"
    return Story(banner, bool(over.winners), honours, [_summary(view, r) for r in over.rounds])


def _summary(view: RoomView, round_: Round) -> Chapter:
    clues = ", ".join(clue.text for clue in round_.clues if clue.text)
    title = f"{round_.card.secret.upper()}: {clues}"
    score = f"{team_name(round_.turn.hat)} +{round_.hat_points}"
    sentence = f"{round_.number}. {title}. {guess_line(view, round_)} {score}."
    return Chapter(round_.right, title, score, sentence)
