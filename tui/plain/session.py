"""One guest in line mode. It reads the same views and lists of moves as the screens."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable

from engine.headhackers.actions import Challenge, Clue, Clues, LockPad
from engine.link import GiveName, HallView, Link, NameNeeded, Reply, View
from engine.model import Refused
from engine.rooms.actions import Play
from engine.rooms.views import ChatLine, RoomView
from engine.text import clean
from tui.games import rules_for
from tui.pages.chat import sentence
from tui.plain import commands, narration
from tui.profile import Profile

GREETING = "Head Games, in line mode. For the full screen, connect with ssh -t. Type help for help."
CATCH_UP_LINES = 3
"""Lines of earlier chat shown on coming into a room."""


class LineMode:
    def __init__(
        self, link: Link, profile: Profile, write: Callable[[str], None], max_line: int
    ) -> None:
        self._link, self._profile, self._write, self._max_line = link, profile, write, max_line
        self._told: View | None = None
        self._facts: set[str] = set()
        self._prompt = self._typeable = ""
        self._was_mine = self._hidden = False
        self._refused: Play | None = None

    async def run(self, read: Callable[[], Awaitable[str | None]], first: str = "") -> None:
        self._write(GREETING)
        if not self._profile.has_key:
            self._write(self._profile.rejoin_note)
        changed = asyncio.Event()
        self._link.subscribe(changed.set)

        async def follow() -> None:
            while await changed.wait():
                changed.clear()
                self.tell()

        async with asyncio.TaskGroup() as tasks:
            following = tasks.create_task(follow())
            self.tell()
            line = first or await read()
            while line is not None and self.obey(line):
                line = await read()
            following.cancel()

    def obey(self, line: str) -> bool:
        """Carry out one line. False means quit."""
        word, rest = commands.split(clean(line))
        if word == "quit":
            return False
        self.tell()
        try:
            if len(line) > self._max_line:
                raise Refused(f"A line has at most {self._max_line} characters.")
            if word:
                self._say(self._reply(self._link.view(), word, rest, clean(line)))
        except Refused as refusal:
            self._write(f"Sorry: {refusal}")
        if word != "json":
            self._prompt = self._typeable = ""
        self.tell()
        return True

    def tell(self) -> None:
        """Print whatever is new, and the prompt if that is."""
        before, view = self._told, self._link.view()
        self._told = view
        if isinstance(view, RoomView):
            same_room = isinstance(before, RoomView) and before.code == view.code
            self._say_chat(before if isinstance(before, RoomView) and same_room else None, view)
        elif not isinstance(before, HallView) and view.question is None:
            self._say(narration.rooms(view.rooms))
        facts = narration.facts(view, hidden=self._hidden)
        self._say(fact for fact in facts if fact not in self._facts)
        self._facts = set(facts)

        prompt, typeable = narration.prompt(view), narration.typeable(view)
        if (prompt.text, typeable) != (self._prompt, self._typeable):
            ring = prompt.mine and not self._was_mine and self._profile.preferences.bell == "on"
            options = f" Type: {typeable}" * (typeable != self._typeable)
            self._write(f"> {prompt.text}{options}" + "\a" * ring)
        self._prompt, self._typeable, self._was_mine = prompt.text, typeable, prompt.mine

    def _say(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._write(line)

    def _say_chat(self, before: RoomView | None, view: RoomView) -> None:
        if before is None:
            self._facts = set()
            self._say(map(_spoken, view.chat[-CATCH_UP_LINES:]))
        else:
            self._say(map(_spoken, _since(before.chat, view.chat)))
            self._say(narration.undone(before, view))
        if not self._hidden:
            whispers = _since(before.whispers if before else (), view.whispers)
            self._say(f"Private to {view.channel}, {_spoken(line)}" for line in whispers)

    def _reply(self, view: View, word: str, rest: str, line: str) -> Iterable[str]:
        room = view if isinstance(view, RoomView) else None
        match word:
            case "help":
                return narration.help_lines(view)
            case "look":
                self._facts = set()
                return narration.rooms(view.rooms) if isinstance(view, HallView) else ()
            case "rooms":
                return narration.rooms(self._link.rooms()) or ["There are no rooms yet."]
            case "json":
                return [view.model_dump_json()]
            case "rules":
                return (each.removeprefix("# ") for each in rules_for(room) if each)
            case "code":
                return [
                    "It is hidden. Type hide to show it."
                    if self._hidden
                    else self._profile.rejoin_note
                ]
            case "hide":
                self._hidden = not self._hidden
                return [f"What is private is now {'left out' if self._hidden else 'shown'}."]
            case "bell":
                self._profile.prefer(bell="off" if self._profile.preferences.bell == "on" else "on")
                return [f"The bell is {self._profile.preferences.bell}."]
        if isinstance(view, HallView):
            return self._in_hall(view, word, rest, line)
        return self._in_room(view, word, rest)

    def _in_hall(self, view: HallView, word: str, rest: str, line: str) -> Iterable[str]:
        if word == "leave":
            self._link.send(Reply(verb="cancel"))
            return ["You are in no room. Type quit to disconnect."]
        naming = isinstance(view.question, NameNeeded)
        action = (
            commands.hall_action(word, rest) if not naming or commands.is_command(word) else None
        )
        known = word in commands.IN_ROOM or word == "who"
        if action is None and naming and not known:
            action = GiveName(name=line)
        if action is None:
            raise Refused("Join a room first." if known else "No such command. Type help.")
        self._link.send(action)
        return ()

    def _in_room(self, view: RoomView, word: str, rest: str) -> Iterable[str]:
        if word == "who":
            return narration.who(view)
        if word == "set" and not rest:
            return narration.settings(view)
        if word == "challenge" and not rest and view.offers(Challenge):
            return narration.challenges(view)
        if word not in commands.IN_ROOM:
            in_hall = word in commands.IN_HALL
            raise Refused("Leave this room first." if in_hall else "No such command. Type help.")
        action = commands.room_action(view, word, rest)
        if isinstance(action, Play) and isinstance(action.move, Clue | Clues | LockPad):
            # The same thing a second time keeps a word that the referee queried.
            insist, self._refused = action == self._refused, action
            action = action.but(move=action.move.but(insist=insist))
        self._link.send(action)
        self._refused = None
        return ()


def _spoken(line: ChatLine) -> str:
    """With "says", so that no name and text together can pass for one of the game's own lines."""
    return f"{line.name} says: {line.text}" if line.kind == "said" else sentence(line)


def _since(seen: tuple[ChatLine, ...], lines: tuple[ChatLine, ...]) -> list[ChatLine]:
    last = seen[-1].number if seen else 0
    return [line for line in lines if line.number > last]
