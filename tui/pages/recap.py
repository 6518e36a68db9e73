"""The screen after a game: a banner, the honours, the rounds and the evening's tally."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from engine.rooms.actions import Agree, Start, ToLobby
from engine.rooms.views import RoomView
from engine.text import counted
from tui.pages.chat import paint_chat
from tui.pages.common_dialogs import switch_game
from tui.pages.frame import Frame
from tui.pages.page import RoomPage
from tui.pages.people import short_names
from tui.toolkit import ink, pixels
from tui.toolkit.canvas import REST, Area
from tui.toolkit.cells import shorten, wrap
from tui.toolkit.controls import (
    Control,
    Prompt,
    nothing,
    silent,
)
from tui.toolkit.dialogs import Reader
from tui.toolkit.events import Key
from tui.toolkit.ink import Span

CONFETTI_SECONDS = 2.4
_CONFETTI = (ink.GOLD, ink.PINK, ink.BLUE, ink.GREEN, ink.ORANGE)


class Chapter(NamedTuple):
    """One round of the recap."""

    good: bool
    title: str
    score: str
    sentence: str


class Story(NamedTuple):
    """A finished game in words, for the screen and for line mode."""

    banner: str
    won: bool
    honours: Sequence[tuple[str, str]]
    rounds: Sequence[Chapter]

    def sentences(self, view: RoomView) -> list[str]:
        honours = (f"{title}: {text}" for title, text in (*self.honours, tally(view)))
        return [self.banner, *honours, *(each.sentence for each in self.rounds)]


def tally(view: RoomView) -> tuple[str, str]:
    winners = sorted((m for m in view.members if m.wins), key=lambda m: (-m.wins, -m.mvps))
    scores = ", ".join(
        f"{m.name} {m.wins}" + (f" ({counted(m.mvps, 'star')})" if m.mvps else "") for m in winners
    )
    played = counted(view.games_played, "game")
    return "Tonight", f"{played}. " + (f"Wins: {scores}." if scores else "No wins yet.")


def recap_prompt(view: RoomView) -> Prompt:
    if view.you and view.you == view.leader:
        return Prompt("Game over. A rematch, or another game?", mine=True)
    leader = short_names(view, [view.leader]) if view.leader else "the leader"
    return Prompt(f"Game over. Waiting for {leader} to choose what's next.")


class RecapPage(RoomPage):
    """A finished game, told by its `Story`."""

    @abstractmethod
    def story(self) -> Story: ...

    def prompt(self) -> Prompt:
        return recap_prompt(self.view)

    def controls(self) -> list[Control]:
        view, send = self.view, self.host.send
        controls = [Control("y", "I agree", partial(send, each)) for each in view.offers(Agree)]
        if view.offers(ToLobby):
            # Offered even when it can't start, so that pressing it says why.
            controls.append(Control("r", "rematch", lambda: send(Start())))
            controls += switch_game(self.host, view)
            controls.append(Control("l", "lobby", partial(send, ToLobby(game=view.game))))
        return [
            *controls,
            Control(Key.ENTER, "full recap", self._read),
            silent("o", self._read, nothing),
        ]

    def paint(self, area: Area, frame: Frame) -> None:
        story = self.story()
        top, rest = area.rows(1 if frame.small else 6 if frame.large else 4, REST)
        style = (ink.GOLD if story.won else ink.ACCENT) | ink.BOLD
        pixels.headline(top.part(0, 0 if frame.small else 1), story.banner, style)
        rest = self.paint_board(rest, frame)
        honours = [*story.honours, tally(self.view)]
        if frame.small:
            body, chat = rest.inset(1).rows(REST, 2)
            _paint_honours(body, honours)
        else:
            left, right = rest.columns(rest.width * 4 // 7, REST)
            inner = left.box(("Honours", ink.GOLD | ink.BOLD), edge=ink.GOLD, ground=ink.PANEL)
            _paint_honours(inner, honours)
            rounds, chat = right.rows(min(len(story.rounds) + 2, right.height - 4), REST)
            _paint_rounds(rounds, story.rounds)
        paint_chat(chat, self.view, frame)
        if story.won and (fallen := frame.progress(0, CONFETTI_SECONDS)) < 1:
            _paint_confetti(area, fallen)

    def paint_board(self, area: Area, frame: Frame) -> Area:
        """Draw the board as the game left it, and return the area that remains."""
        return area

    def status(self, frame: Frame) -> Sequence[Span]:
        return () if frame.small else [(self.story().banner, ink.TEXT | ink.BOLD)]

    def _read(self) -> None:
        sentences = self.story().sentences(self.view)
        self.host.open(Reader("The recap", lambda: sentences, headings=sentences[:1]))


def _paint_honours(area: Area, honours: Sequence[tuple[str, str]]) -> None:
    """Each under its title if there is room, and else run on from it."""
    airy = sum(len(wrap(text, area.width)) + 2 for _, text in honours) <= area.height + 1
    for title, text in honours:
        rows = 2 + area.part(0, 1).text(text) if airy else area.text(f"{title}: {text}")
        area.put(0, 0, title if airy else f"{title}:", ink.GOLD | ink.BOLD)
        area = area.part(0, rows)


def _paint_rounds(area: Area, rounds: Sequence[Chapter]) -> None:
    inner = area.box(("Round by round", ink.DIM))
    area.on_click(Key.ENTER, "full recap")
    for y, each in enumerate(rounds[: inner.height]):
        x = inner.put(0, y, "✓ " if each.good else "✗ ", ink.GOOD if each.good else ink.BAD)
        end = inner.right(y, (each.score, ink.DIM))
        inner.put(x, y, shorten(each.title, end - x - 1))
    if len(rounds) > inner.height:
        area.foot(("↓ more in the full recap", ink.DIM))


def _paint_confetti(area: Area, fallen: float) -> None:
    chance = Random(0)
    for _ in range(area.width // 2):
        x, lead, speed = chance.randrange(area.width), chance.random(), 2 + chance.random()
        y = int((fallen * speed - lead) * area.height)
        scrap, hue = chance.choice("★•◆✚"), chance.choice(_CONFETTI)
        if 0 <= y < area.height:
            row = area.canvas.chars[area.y + y]
            if set(row[max(area.x + x - 1, 0) : area.x + x + 2]) == {" "}:  # never over the words
                ground = ord(area.canvas.inks[area.y + y][area.x + x]) & ink.GROUND_MASK
                area.put(x, y, scrap, hue | ground)
