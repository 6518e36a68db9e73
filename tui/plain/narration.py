"""A view as sentences. Line mode prints those that weren't true of the view before."""

from collections.abc import Sequence

from engine.headhackers.actions import Challenge
from engine.headhackers.views import RevealView
from engine.headtrip.views import TripView, VotingView
from engine.link import HallView, NameNeeded, View, Waiting, WhichSeat
from engine.rooms.views import Listing, RoomView
from engine.text import counted
from tui.games import GAMES
from tui.headhackers.sentences import claim_of, game_of
from tui.pages import sentences
from tui.pages.menus import describe
from tui.pages.people import presence
from tui.plain import commands
from tui.toolkit.controls import Prompt

# Left to `help`, so that the prompt stays short enough to listen to.
_UNPROMPTED = {
    "react", "name", "stand", "pause", "lead", "mute", "unmute", "kick", "ban", "end", "leave",
    "add", "first", "shuffle", "clue", "lock", "ask",
}  # fmt: skip


def facts(view: View, *, hidden: bool) -> list[str]:
    if isinstance(view, HallView):
        return _hall(view)
    lines = [f"Room {view.code}: {view.title}."]
    lines += [f"The leader is {view.name(view.leader)}."] if view.leader else []
    for member in view.members:
        if presence(member) == "away":
            lines.append(f"{member.name} is away.")
    lines += [sentences.request_line(view, each) for each in view.requests if each.problem]
    if view.lobby is None:
        lines += GAMES[view.game].facts(view, hidden)
        if view.clock and view.clock.ends_at is not None:
            lines.append(f"The timer is running: {counted(round(view.clock.left), 'second')}.")
        return lines
    players = [m.name + " (computer)" * m.computer for m in view.members if m.playing]
    lines.append(f"Players: {', '.join(players) or 'none'}.")
    lines += [f"{m.name} is on team {m.team}." for m in view.members if m.team and m.playing]
    for each in view.settings:
        if each.value != each.setting.default:
            value = sentences.setting_value(view, each)
            lines.append(f"{each.setting.label}: {value}. {each.setting.about}")
    if view.lobby.write_ins and not hidden:
        lines.append(f"Private: you have {counted(view.lobby.write_ins, 'card')} written in.")
    return lines


def undone(before: RoomView, view: RoomView) -> list[str]:
    """Changes that leave no new fact behind, only the absence of an old one."""
    here = {member.seat for member in view.members if not member.away}
    lines = [f"{m.name} is back." for m in before.members if m.away and m.seat in here]
    old = {each.setting.name: each.value for each in before.settings}
    lines += [
        f"{each.setting.label}: {each.value}."
        for each in view.settings
        if old.get(each.setting.name, each.value) != each.value == each.setting.default
    ]
    if before.phase == view.phase:
        voted = {seat for seat, option in _votes(before) if option}
        lines += [
            f"{view.name(s)} withdraws." for s, option in _votes(view) if s in voted and not option
        ]
    return lines


def prompt(view: View) -> Prompt:
    if isinstance(view, HallView):
        return sentences.hall_prompt(view)
    own = sentences.lobby_prompt(view, view.lobby) if view.lobby else GAMES[view.game].prompt(view)
    return sentences.room_prompt(view, own)


def typeable(view: View) -> str:
    if isinstance(view, RoomView):
        words = [word for word in commands.offered(view) if word not in _UNPROMPTED]
        if view.play and view.play.phase.kind != "paused" and "bot" in words:
            words.remove("bot")
        words = [word for word in words if not (view.play and word == "set")]
        return ", ".join([*map(commands.usage, words), "help"])
    match view.question:
        case NameNeeded(may_ask=may_ask):
            return "name NAME, " + "rejoin REJOIN-CODE, ask, " * may_ask + "cancel"
        case Waiting():
            return "cancel"
        case WhichSeat(seats=seats):
            return f"move{' N' * (len(seats) > 1)}, another, cancel"
    return "new trip, new hackers, join CODE, watch CODE, rooms, help"


def help_lines(view: View) -> list[str]:
    anywhere = (
        "Anywhere: look (say it all again), json, rules, who, code (your rejoin code),"
        " hide (leave out what is private), bell, quit (keeps your seat)."
    )
    if isinstance(view, HallView):
        return [f"Type: {', '.join(map(commands.usage, commands.IN_HALL))}, rooms.", anywhere]
    words = commands.offered(view) or ["leave"]
    return [*(f"{commands.usage(w)}: {commands.IN_ROOM[w].about}." for w in words), anywhere]


def rooms(listings: Sequence[Listing]) -> list[str]:
    return [
        f"Room {room.code}: {room.title}, {'playing' if room.started else 'in the lobby'}"
        f"{', locked' * room.locked}, with {', '.join(room.players) or 'nobody seated'}."
        for room in listings
    ]


def settings(view: RoomView) -> list[str]:
    lines = []
    for each in view.settings:
        values = [v if v in each.setting.values else view.name(v) for v in each.values]
        span = f"{values[0]} to {values[-1]}" if len(values) > 20 else ", ".join(values)
        value = sentences.setting_value(view, each)
        lines.append(
            f"{each.setting.name} is {value} ({span}). {each.setting.label}: {each.setting.about}"
        )
    return lines


def who(view: RoomView) -> list[str]:
    return [describe(view, member) for member in view.members]


def challenges(view: RoomView) -> list[str]:
    phase = game_of(view).phase
    assert isinstance(phase, RevealView)
    offers = enumerate(view.offers(Challenge), 1)
    return [f"challenge {n}: {claim_of(phase.round, each.verdict)}." for n, each in offers]


def _hall(view: HallView) -> list[str]:
    lines = [view.notice] if view.notice else []
    match view.question:
        case NameNeeded(why=why):
            return [*lines, why]
        case WhichSeat(seats=seats):
            return lines + [f"{n}: {sentences.seat_choice(s)}." for n, s in enumerate(seats, 1)]
    return [*lines, f"You are {view.name}."]


def _votes(view: RoomView) -> list[tuple[str, str | None]]:
    if isinstance(view.play, TripView) and isinstance(view.play.phase, VotingView):
        return [(ballot.seat, ballot.option) for ballot in view.play.phase.ballots]
    return []
