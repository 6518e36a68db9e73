"""Line mode's commands. Each is named after the verb of the action that it sends."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from engine.headhackers import actions as hackers
from engine.headtrip import actions as trip
from engine.link import Enter, GiveName, HallAction, New, Rejoin, Reply
from engine.model import Refused, Seat
from engine.ready_check import Next
from engine.rooms import actions as room
from engine.rooms.actions import Action, GameMove
from engine.rooms.views import RoomView
from engine.text import fold, listed


class Command(NamedTuple):
    takes: str
    about: str
    build: Callable[[RoomView, str], Action | GameMove]
    """From the rest of the line. It may raise ValueError, which gets the usage as its reply."""


def _just(action: Action | GameMove, about: str) -> Command:
    return Command("", about, lambda _view, _rest: action)


def _seat(view: RoomView, name: str) -> Seat:
    if not name:
        raise ValueError
    if seat := view.seat_named(name) or (view.you if name.lower() == "me" else None):
        return seat
    raise Refused("Nobody in the room has that name. Type who for the list.")


def _order(verb: room.Order, about: str) -> Command:
    return Command("NAME", about, lambda view, rest: room.Manage(verb=verb, seat=_seat(view, rest)))


def _answer_request(verb: room.Order, about: str) -> Command:
    """By the name of whoever asks or of the seat, or with none if there is only one request."""

    def build(view: RoomView, rest: str) -> room.Manage:
        # Earlier versions listed an asker with a question mark after the name.
        names = (fold(rest), fold(rest.removesuffix("?")))
        askers = [r.by for r in view.requests if not rest or fold(view.name(r.seat)) in names]
        if len(askers) > 1:
            raise Refused(f"Which of them: {listed(map(view.name, askers), 'or')}?")
        return room.Manage(verb=verb, seat=askers[0] if askers else _seat(view, rest))

    return Command("NAME", about, build)


def _option(rest: str) -> trip.Option:
    keys = dict(zip("abcd1234", trip.OPTIONS * 2, strict=True))
    if rest.lower() not in keys:
        raise ValueError
    return keys[rest.lower()]


def _give(view: RoomView, rest: str) -> trip.Give:
    name, _, number = rest.rpartition(" ")
    if view.seat_named(rest) or not name:
        return trip.Give(seat=_seat(view, rest))
    return trip.Give(seat=_seat(view, name), chips=int(number))


def _set(_: RoomView, rest: str) -> room.Set:
    first, _space, others = rest.partition(" ")
    if not others:
        raise ValueError
    # A player's name may have spaces, and so may a setting's label or a pack's name.
    name, value = (first, others) if first.lower() in ("first", "narrator") else rest.rsplit(" ", 1)
    return room.Set(name=name, value=value)


def _add(_: RoomView, rest: str) -> room.AddCard:
    kind, _space, text = rest.partition(" ")
    kind = kind.lower().removesuffix("s") + "s"
    texts = text.split("|") if kind == "questions" else [text]
    return room.AddCard.model_validate({"kind": kind, "texts": texts})


def _clue(_: RoomView, rest: str) -> hackers.Clue:
    number, word = rest.split(" ", 1)
    return hackers.Clue(line=int(number) - 1, text=word)


def _challenge(view: RoomView, rest: str) -> hackers.Challenge:
    offers = view.offers(hackers.Challenge)
    if not offers:
        return hackers.Challenge(verdict=hackers.Verdict(kind="guess"))  # for its refusal
    if not 1 <= int(rest) <= len(offers):
        raise ValueError
    return offers[int(rest) - 1]


def _other_game(view: RoomView, _: str) -> room.ToLobby:
    return room.ToLobby(game=next(game for game in room.GAME_NAMES if game != view.game))


IN_ROOM: Mapping[str, Command] = {
    "answer": Command(
        "A|B|C|D", "lock in the Head's answer", lambda _, r: trip.Lock(option=_option(r))
    ),
    "pick": Command("N", "choose a phrase", lambda _, rest: trip.Pick(number=int(rest))),
    "vote": Command(
        "A|B|C|D", "place or move your chip", lambda _, r: trip.Vote(option=_option(r))
    ),
    "withdraw": _just(trip.Withdraw(), "take your vote back"),
    "reveal": _just(trip.Flip(), "show your answer"),
    "award": Command(
        "NAME", "hand out the chip you won", lambda v, r: trip.Award(seat=_seat(v, r))
    ),
    "flag": Command(
        "[question|head]",
        "ask for a new card",
        lambda _, rest: trip.Flag.model_validate({"card": rest.lower() or "question"}),
    ),
    "give": Command("NAME N", "give chips to someone poorer", _give),
    "replace": _just(trip.Replace(), "spend a chip on a new Head"),
    "boo": Command("N", "boo one of the hardest Heads", lambda _, r: trip.Boo(rank=int(r or 1))),
    "write": _just(hackers.Write(), "be the Writer"),
    "listen": _just(hackers.Listen(), "be the Guesser"),
    "clues": Command(
        "ONE TWO THREE",
        "write the pad and lock it",
        lambda _, rest: hackers.Clues(words=tuple(rest.replace(",", " ").split())),
    ),
    "clue": Command("N WORD", "write one line of the pad", _clue),
    "lock": _just(hackers.LockPad(), "lock the pad as it is"),
    "unlock": _just(hackers.Unlock(), "open the pad again"),
    "redraw": _just(hackers.Redraw(), "swap a word that you don't know"),
    "guess": Command("WORD", "make your one guess", lambda _, rest: hackers.Guess(word=rest)),
    "pass": _just(hackers.Pass(), "give up the guess"),
    "yes": _just(hackers.Judge(overturn=True), "back the challenge"),
    "no": _just(hackers.Judge(overturn=False), "back the referee"),
    "next": _just(Next(), "go on"),
    "challenge": Command("[N]", "list the referee's calls, or dispute one", _challenge),
    "agree": _just(room.Agree(), "take the pledge"),
    "start": _just(room.Start(), "start the game, or a rematch"),
    "bot": _just(room.AddBot(), "add a computer player"),
    "team": Command("N", "join a team", lambda _, rest: room.PickTeam(team=int(rest))),
    "set": Command("NAME VALUE", "change a setting; alone, list them", _set),
    "shuffle": _just(room.Shuffle(), "make random teams"),
    "first": _just(room.GoFirst(), "claim the first turn"),
    "add": Command("head TEXT, word TEXT or question TEXT|A|B|C|D", "write in a card", _add),
    "lobby": Command("", "back to the lobby", lambda view, _: room.ToLobby(game=view.game)),
    "switch": Command("", "play the other game", _other_game),
    "say": Command("TEXT", "talk", lambda view, rest: room.Say(text=rest, channel=view.channel)),
    "react": Command(
        "|".join(room.REACTIONS),
        "react",
        lambda _, rest: room.React.model_validate({"reaction": rest.lower()}),
    ),
    "name": Command("NAME", "change your name", lambda _, rest: room.Rename(name=rest)),
    "sit": _just(room.Sit(), "take a free seat"),
    "stand": _just(room.Stand(), "give up your seat and watch"),
    "ask": Command(
        "NAME", "ask for an away player's seat", lambda v, r: room.Ask(seat=_seat(v, r))
    ),
    "pause": _just(room.Pause(), "pause, or ask the leader to"),
    "resume": _just(room.Resume(), "end the pause"),
    "admit": _answer_request("admit", "give them the seat that they asked for"),
    "refuse": _answer_request("refuse", "keep it from them"),
    "skip": _order("skip", "go on without someone who is away"),
    "standin": _order("standin", "let a computer play for someone who is away"),
    "lead": _order("lead", "make them the leader"),
    "mute": _order("mute", "silence them"),
    "unmute": _order("unmute", "let them talk again"),
    "kick": _order("kick", "remove a person or a computer player"),
    "ban": _order("ban", "remove them for good"),
    "end": _just(room.End(), "end the game"),
    "leave": _just(room.Leave(), "leave the room"),
}

IN_HALL: Mapping[str, str] = {
    "new": "trip|hackers",
    "join": "CODE",
    "watch": "CODE",
    "tv": "CODE",
    "rejoin": "REJOIN-CODE",
    "name": "NAME",
}
_ROOM_CODE = re.compile("[b-df-hj-np-tv-xz]{4}")
_REPLIES = ("move", "another", "ask", "cancel")
LOCAL = ("help", "look", "json", "rooms", "rules", "who", "code", "hide", "bell", "quit")


def split(line: str) -> tuple[str, str]:
    word, _, rest = line.strip().partition(" ")
    word = word.lower()
    return {"rematch": "start", "?": "help", "exit": "quit"}.get(word, word), rest.strip()


def usage(word: str) -> str:
    return f"{word} {IN_ROOM[word].takes if word in IN_ROOM else IN_HALL[word]}".strip()


def offered(view: RoomView) -> list[str]:
    """The commands for the moves that the view lists, the game's first."""
    verbs = set()
    for move in (*view.moves, *(view.play.moves if view.play else ())):
        if isinstance(move, hackers.Judge):
            verbs.add("yes" if move.overturn else "no")
        elif isinstance(move, room.ToLobby) and move.game != view.game:
            verbs.add("switch")
        else:
            verbs.add(move.verb)
    return [word for word in IN_ROOM if word in verbs]


def room_action(view: RoomView, word: str, rest: str) -> Action:
    try:
        action = IN_ROOM[word].build(view, rest)
    except ValueError:
        raise Refused(f"Type it like this: {usage(word)}") from None
    return view.playing(action) if isinstance(action, GameMove) else action


def is_command(word: str) -> bool:
    return word in IN_HALL or word in _REPLIES


def hall_action(word: str, rest: str) -> HallAction | None:
    if word == "name":
        return GiveName(name=rest)
    if _ROOM_CODE.fullmatch(word) and not rest:
        return Enter(verb="join", code=word)
    if not is_command(word):
        return None
    fields: dict[str, object] = {"verb": word}
    if rest:
        fields["game" if word == "new" else "number" if word == "move" else "code"] = rest.lower()
    try:
        return _HALL_ACTION.validate_python(fields)
    except ValidationError:
        raise Refused(f"Type it like this: {usage(word) if word in IN_HALL else word}") from None


def first_command(line: str, *, plain: bool) -> HallAction | None:
    """The words after the host in the guest's `ssh` line. They are never given to a shell."""
    word, rest = split(line)
    if word in IN_HALL or (_ROOM_CODE.fullmatch(word) and not rest):
        return hall_action(word, rest)
    if not word or (plain and word in LOCAL):
        return None
    ways = ", ".join(usage(each) for each in IN_HALL if each != "name")
    raise Refused(f"This is a game, with no shell or file transfer. Try: {ways} or plain.")


_HALL_ACTION: TypeAdapter[HallAction] = TypeAdapter(New | Enter | Rejoin | Reply)
