"""The hall and the lobby in words, for the screens and for line mode."""

from engine.link import HallView, HeldSeat, NameNeeded, Waiting, WhichSeat
from engine.rooms.actions import MUTED, Again, Agree, Start
from engine.rooms.views import Listing, LobbyView, Request, RoomView, SettingView
from engine.text import counted
from tui.pages.people import short_names
from tui.scene.controls import Prompt


def hall_prompt(view: HallView) -> Prompt:
    match view.question:
        case NameNeeded(may_ask=True):
            return Prompt("If that is you, ask for your seat. If not, type another name.", True)
        case Waiting(room=room, name=name):
            return Prompt(f"Waiting for the leader of room {room} to let you in as {name}.")
        case NameNeeded():
            return Prompt("Type a name.", mine=True)
        case WhichSeat(seats=seats) if not seats[0].connected:
            return Prompt("Which of these seats is yours?", mine=True)
        case WhichSeat():
            return Prompt("Move here, or join as another player?", mine=True)
    if view.following:
        several = len(followable(view)) > 1
        return Prompt("Which room is this screen for?" if several else "Waiting for a room.")
    return Prompt("Join a room, or start a new one." if view.rooms else "Pick a game.", mine=True)


def followable(view: HallView) -> list[Listing]:
    return [room for room in view.rooms if not (room.deserted or room.locked)]


def seat_choice(seat: HeldSeat) -> str:
    if seat.connected:
        return f"Move here as {seat.name} in room {seat.room}, from the other terminal"
    return f"Come back as {seat.name} in room {seat.room}"


def lobby_prompt(view: RoomView, lobby: LobbyView) -> Prompt:
    if view.offers(Agree):
        return Prompt(f"Do you solemnly agree {lobby.pledge}?", mine=True)
    if not view.you or view.you != view.leader:
        leader = short_names(view, [view.leader]) if view.leader else "the leader"
        return Prompt(lobby.problem or f"Waiting for {leader} to start the game.")
    if view.offers(Again) and not (lobby.problem and view.members[1:]):
        return Prompt("Welcome back. You can have the room as last time.", mine=True)
    if lobby.short_of and (lobby.needs or not lobby.problem):
        needs = 0 if view.offers(Start) else lobby.needs
        more = counted(needs or lobby.short_of, "more player")
        verb = "You need" if needs else "Better with"
        return Prompt(f"{verb} {more}. Invite friends, or add computer players.", mine=True)
    return Prompt(lobby.problem or "Start when everyone is in.", mine=True)


def setting_value(view: RoomView, each: SettingView, value: str) -> str:
    return value if value in each.setting.values else view.name(value)


def first_request(view: RoomView) -> Request | None:
    """The one that the leader's key answers: from the seat's own address, if any is."""
    grantable = [each for each in view.requests if each.problem is None]
    return min(grantable, key=lambda each: not each.same_address) if grantable else None


def request_line(view: RoomView, request: Request) -> str:
    asker, owner = view.member(request.by), view.name(request.seat)
    who = (
        f"Someone says that they are {owner}"
        if asker.asker
        else f"{asker.name} asks for the seat of {owner}"
    )
    where = "the same address" if request.same_address else "a different address"
    key = f", without the key that {owner} had" if request.has_key else ""
    return f"{who}, from {where}{key}. {request.problem or ''}".strip()


def ban_reach(name: str) -> str:
    return f"A ban on {name} also shuts out browsers and keyless guests from the same address."


def room_prompt(view: RoomView, own: Prompt) -> Prompt:
    """What the room has to say comes before what the game has."""
    leads = view.you is not None and view.you == view.leader
    if request := first_request(view):
        return Prompt(f"{request_line(view, request)} Let them in?", mine=True)
    if view.you and (wanted := view.member(view.you).wants):
        decider = short_names(view, [view.leader]) if view.leader and not leads else "a player"
        return Prompt(f"Waiting for {decider} to let you in as {view.name(wanted)}.")
    if view.paused:
        leader = short_names(view, [view.leader]) if view.leader else "the leader"
        return Prompt("Paused. Resume when ready." if leads else f"Paused by {leader}.", leads)
    if view.hush == MUTED:
        return Prompt(f"You are muted. {own.text}", own.mine)
    if view.you in view.coming_in + view.sitting_out:
        fate = "play" if view.you in view.coming_in else "sit out"
        return Prompt(f"You {fate} next. {own.text}", own.mine)
    if view.you and view.you in view.queue:
        return Prompt(f"Number {view.queue.index(view.you) + 1} in the queue. {own.text}", own.mine)
    return own


def stalled_prompt(view: RoomView, why: str) -> Prompt:
    if view.you and view.you == view.leader:
        return Prompt(f"{why} Add a computer player, wait, or end the game.", mine=True)
    return Prompt(f"{why} Waiting for another player, or for the leader.")


def ready_prompt(view: RoomView, news: str, waiting_for: tuple[str, ...]) -> Prompt:
    if view.you in waiting_for:
        return Prompt(f"{news} Go on when you are ready.", mine=True)
    return Prompt(f"{news} Waiting for {short_names(view, waiting_for)}." if waiting_for else news)
