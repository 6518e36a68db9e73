"""The games that the screens and line mode can show."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from engine.rooms.actions import GameName
from engine.rooms.views import RoomView
from tui.headhackers import page as hackers_page
from tui.headhackers import sentences as hackers_sentences
from tui.headtrip import page as trip_page
from tui.headtrip import sentences as trip_sentences
from tui.pages.page import PageHost, RoomPage
from tui.toolkit import ink
from tui.toolkit.controls import Prompt


@dataclass(frozen=True)
class GameUI:
    title: str
    motto: str
    pitch: str
    players: str
    hue: int
    folder: str
    page: Callable[[PageHost, RoomView], RoomPage]
    prompt: Callable[[RoomView], Prompt]
    facts: Callable[[RoomView, bool], list[str]]
    """All that the screen shows, as sentences. The flag leaves out what is private."""

    def rules(self) -> list[str]:
        """Paragraphs. Each heading starts with `#`."""
        return list(_rules(self.folder))

    def steps(self) -> list[str]:
        """The numbered steps of a round, from the rules."""
        return [paragraph for paragraph in self.rules() if paragraph[:1].isdigit()]


@cache
def _rules(folder: str) -> tuple[str, ...]:
    return tuple((files("tui") / folder / "rules.txt").read_text(encoding="utf-8").splitlines())


GAMES: Mapping[GameName, GameUI] = {
    "trip": GameUI(
        title="Head Trip",
        motto="Guess how a character would answer.",
        pitch="One of you answers a question as somebody else. The rest argue over what they"
        " picked. You win or lose together.",
        players="3-12 players",
        hue=ink.ORANGE,
        folder="headtrip",
        page=trip_page.page,
        prompt=trip_sentences.prompt,
        facts=trip_sentences.facts,
    ),
    "hackers": GameUI(
        title="Head Hackers",
        motto="Give clues that rivals can't predict.",
        pitch="Get a secret word to your partner in three clues. Rivals score for every clue"
        " that they see coming.",
        players="2-6 teams of two",
        hue=ink.CYAN,
        folder="headhackers",
        page=hackers_page.page,
        prompt=hackers_sentences.prompt,
        facts=hackers_sentences.facts,
    ),
}


def rules_for(view: RoomView | None) -> list[str]:
    """The rules of the room's game with its house rules, or of every game."""
    if view is None:
        return [line for game in GAMES.values() for line in (*game.rules(), "")]
    chosen = [each.setting for each in view.settings if each.value == "on"]
    house = getattr(view.play, "rules", [s for s in chosen if s.group == "House rules"])
    extra = ["# At this table", *(f"{each.label}: {each.about}" for each in house), ""]
    return (extra if house else []) + GAMES[view.game].rules()
