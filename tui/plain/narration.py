"""A view as sentences. Line mode prints those that weren't true of the view before."""

from collections.abc import Sequence

from engine.link import HallView, NameNeeded, View, Waiting, WhichSeat
from engine.rooms.views import Listing, RoomView
from engine.text import counted
from tui.games import GAMES
from tui.pages import crowd, sentences, write_ins
from tui.pages.people import presence
from tui.plain import commands
from tui.scene.controls import Prompt


def facts(view: View, *, hidden: bool) -> list[str]:
    if isinstance(view, HallView):
        return _hall(view)
    lines = [f"Room {view.code}: {view.title}." if view.code else f"{view.title}."]
    lines += [f"The leader is {view.name(view.leader)}."] if view.leader else []
    lines += [f"{m.name} is away." for m in view.members if presence(m) == "away"]
    lines += [sentences.request_line(view, each) for each in view.requests if each.problem]
    lines += [sentences.ban_reach(ban.name) for ban in view.bans if ban.by_address]
    lines += [f"In the queue: {view.names(view.queue)}."] if view.queue else []
    lines += [crowd.sitting_out(view)] if view.sitting_out else []
    lines += [] if hidden else [f"Private: {each}" for each in write_ins.waiting(view)]
    if view.lobby is None:
        game = GAMES[view.game]
        told = game.story if view.play and view.play.over else None
        lines += told(view).sentences(view) if told else game.facts(view, hidden)
        lines += [f"Tip: {tip}" for tip in view.tips]
        if view.clock and view.clock.ends_at is not None:
            lines.append(f"The timer is running: {counted(round(view.clock.left), 'second')}.")
        return lines
    steps = GAMES[view.game].steps
    lines.append(f"How a round goes: {' '.join(steps)}")
    players = [f"{m.name} (computer)" if m.computer else m.name for m in view.members if m.playing]
    lines.append(f"Players: {', '.join(players) or 'none'}.")
    lines += [f"{m.name} is on team {m.team}." for m in view.members if m.team and m.playing]
    for each in view.settings:
        if each.value != each.setting.default:
            value = sentences.setting_value(view, each, each.value)
            lines.append(f"{each.setting.label}: {value}. {each.setting.about}")
    lines += [f"The record: {' '.join(view.record)}"] if view.record else []
    if view.lobby.write_ins and not hidden:
        lines.append(f"Private: you have {counted(view.lobby.write_ins, 'card')} written in.")
    return lines


def undone(before: RoomView, view: RoomView) -> list[str]:
    """Changes that leave no new fact behind, only the absence of an old one."""
    here = {member.seat for member in view.members if not member.away}
    lines = [f"{m.name} is back." for m in before.members if m.away and m.seat in here]
    if before.settings != view.settings:
        old = {each.setting.name: each.value for each in before.settings}
        lines += [
            f"{each.setting.label}: {each.value}."
            for each in view.settings
            if old.get(each.setting.name, each.value) != each.value == each.setting.default
        ]
    if before.play and view.play and before.phase == view.phase:
        lines += GAMES[view.game].undone(before, view)
    return lines


def prompt(view: View) -> Prompt:
    if isinstance(view, HallView):
        return sentences.hall_prompt(view)
    own = sentences.lobby_prompt(view, view.lobby) if view.lobby else GAMES[view.game].prompt(view)
    return sentences.room_prompt(view, own)


def typeable(view: View) -> str:
    if isinstance(view, RoomView):
        offered = commands.offered(view)
        if view.play:
            offered.pop("set", None)
        if view.play and not view.play.stalled:
            offered.pop("bot", None)
        ways = (commands.usage(view, word, each) for word, each in offered.items() if each.prompted)
        return ", ".join([*ways, "help"])
    match view.question:
        case NameNeeded(may_ask=True):
            return "name NAME, rejoin REJOIN-CODE, ask, cancel"
        case NameNeeded():
            return "name NAME, cancel"
        case Waiting():
            return "cancel"
        case WhichSeat(seats=seats):
            return f"{'move N' if len(seats) > 1 else 'move'}, another, cancel"
    return ", ".join([*(f"new {game}" for game in GAMES), "join CODE, watch CODE, rooms, help"])


def help_lines(view: View) -> list[str]:
    anywhere = (
        "Anywhere: look (say it all again), json, recap, rules, who, code (your rejoin code),"
        " hide (leave out what is private), bell, quit (keeps your seat)."
    )
    if isinstance(view, HallView):
        return [f"Type: {', '.join(commands.in_hall().values())}, rooms.", anywhere]
    offered = commands.offered(view) or {"leave": commands.IN_ROOM["leave"]}
    return [
        *(f"{commands.usage(view, word, each)}: {each.about}." for word, each in offered.items()),
        anywhere,
    ]


def rooms(listings: Sequence[Listing]) -> list[str]:
    return [
        f"Room {room.code}: {room.title}, {'playing' if room.started else 'in the lobby'}"
        f"{', locked' if room.locked else ''}, with {', '.join(room.players) or 'nobody seated'}."
        for room in listings
    ]


def _hall(view: HallView) -> list[str]:
    lines = [view.notice] if view.notice else []
    match view.question:
        case NameNeeded(why=why):
            return [*lines, why]
        case WhichSeat(seats=seats):
            return lines + [f"{n}: {sentences.seat_choice(s)}." for n, s in enumerate(seats, 1)]
    return [*lines, "This is a big screen." if view.following else f"You are {view.name}."]
