"""What all the screens of a Head Hackers round share: the track, the teams and the chat."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence

from engine.headhackers.views import HackersView
from engine.teams import team_name
from tui.headhackers import sentences, track
from tui.pages.chat import paint_chat, paint_remark
from tui.pages.frame import Frame
from tui.pages.page import RoomPage
from tui.pages.people import team_hue
from tui.toolkit import ink
from tui.toolkit.canvas import REST, Area, grown
from tui.toolkit.controls import (
    Control,
    Prompt,
    opener,
)
from tui.toolkit.dialogs import Reader
from tui.toolkit.ink import Span


class TablePage(RoomPage):
    """The track, the teams and the chat, round a middle that each phase draws."""

    race_starts = 0.0

    @property
    def game(self) -> HackersView:
        return sentences.game_of(self.view)

    @abstractmethod
    def paint_middle(self, area: Area, frame: Frame) -> None: ...

    def middle_rows(self, frame: Frame) -> int:
        """What the middle needs at the least."""
        return 11 if frame.small else 8

    def doing(self) -> Mapping[int, Span]:
        return {self.game.hat: ("hat", ink.TEXT)}

    def pinned(self, frame: Frame) -> list[str]:
        """Lines that stay above the chat."""
        return list(filter(None, [sentences.warning(self.game)]))

    def prompt(self) -> Prompt:
        return sentences.prompt(self.view)

    def controls(self) -> list[Control]:
        return [opener("o", "read the round in full", self._read, shown="")]

    def status(self, frame: Frame) -> Sequence[Span]:
        game = self.game
        if frame.small:
            return [(f"Round {game.round_number}", ink.TEXT)]
        hat = [(team_name(game.hat), team_hue(game.hat) | ink.BOLD), (" has the hat", ink.TEXT)]
        return [(f"Round {game.round_number}: ", ink.TEXT), *hat]

    def paint(self, area: Area, frame: Frame) -> None:
        game, view, moved = self.game, self.view, track.racing(self.game, frame, self.race_starts)
        if view.you is None and not frame.small:
            self._paint_big_screen(area, frame, moved)
            return
        if frame.small:
            least = (1, min(self.middle_rows(frame), area.height - 1), 0)
            wishes = ((2, 2), (1, 4), (0, 3 + len(game.teams)), (2, 3), (1, 4), (1, 4))
            scores, middle, chat = area.rows(*grown(area.height, least, wishes)[:2], REST)
            if scores.height > 1:
                track.paint_track(scores, game, moved)
            else:
                scores.centre(0, *track.small_scores(game, moved))
            chat = chat if chat.height >= 5 else chat.inset(1)
        elif frame.large:
            table, side = area.columns(REST, max(36, area.width // 5))
            loop, middle = table.rows(max(len(game.teams), 4) + 6, REST)
            teams, chat = side.rows(2 * len(game.teams) + 2, REST)
        else:
            spare = max(frame.height - 24, 0) // 2
            loop, middle, bottom = area.rows(4, self.middle_rows(frame) + spare, REST)
            teams, chat = bottom.columns(REST, REST)
        if not frame.small:
            track.paint_track(loop, game, moved)
            track.paint_teams(teams, view, game, moved, self.doing())
        self.paint_middle(middle, frame)
        paint_chat(chat, view, frame, [(line, ink.GOLD | ink.BOLD) for line in self.pinned(frame)])

    def _paint_big_screen(self, area: Area, frame: Frame, moved: track.Moved) -> None:
        """For a sofa: the race, the round, and the latest remark."""
        game, pinned = self.game, " ".join(self.pinned(frame))
        bars = len(game.teams) if area.height >= 18 + len(game.teams) else 0
        loop, scores, middle, notes, talk = area.rows(
            4 + bars, 0 if bars else 1, REST, 1 if pinned else 0, 3 if area.height >= 36 else 1
        )
        track.paint_track(loop, game, moved)
        scores.centre(0, *track.small_scores(game, moved))
        self.paint_middle(middle, frame)
        notes.text(pinned, ink.GOLD | ink.BOLD, centred=True)
        paint_remark(talk, self.view)

    def _read(self) -> None:
        self.host.open(
            Reader("This round", lambda: sentences.facts(self.view, True), closes_with_phase=True)
        )
