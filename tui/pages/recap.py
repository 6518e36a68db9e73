"""The finale: the winners, an award at a time, and then all of them, a page at a time."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import lru_cache, partial

from engine.rooms.actions import Agree, Start, ToLobby
from engine.rooms.views import RoomView
from tui.pages import chat, moments, write_ins
from tui.pages.awards import Award, Story
from tui.pages.common_dialogs import switch_game
from tui.pages.frame import Frame
from tui.pages.moments import Moment
from tui.pages.page import PageHost, RoomPage
from tui.pages.people import short_names
from tui.toolkit import ink, pixels
from tui.toolkit.canvas import REST, Area
from tui.toolkit.cells import wrap
from tui.toolkit.controls import Choice, Control, Prompt, nothing, silent
from tui.toolkit.dialogs import Reader
from tui.toolkit.events import Key
from tui.toolkit.ink import Span

COLUMN = 38
_HUES = (ink.CYAN, ink.PINK, ink.GREEN, ink.ORANGE, ink.BLUE)
_CUP = (
    ".#########.", "#.#######.#", "#.#######.#", ".#########.", "...#####...", "....###....",
    "....###....", "..#######..",
)  # fmt: skip


def recap_prompt(view: RoomView) -> Prompt:
    if view.you and view.you == view.leader:
        return Prompt("Game over. A rematch, or another game?", mine=True)
    leader = short_names(view, [view.leader]) if view.leader else "the leader"
    return Prompt(f"Game over. Waiting for {leader} to choose what's next.")


class RecapPage(RoomPage):
    """A finished game, told by its `Story`."""

    def __init__(self, host: PageHost, view: RoomView) -> None:
        super().__init__(host, view)
        self._turned = 0
        self._story = self.story()

    @abstractmethod
    def story(self) -> Story: ...

    def show(self, view: RoomView) -> None:
        super().show(view)
        self._story = self.story()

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
            *(silent(each, partial(self._turn, 1)) for each in (Key.RIGHT, Key.DOWN, Choice(0))),
            *(silent(each, partial(self._turn, -1)) for each in (Key.LEFT, Key.UP)),
            *write_ins.controls(self.host, lambda: self.view),
        ]

    def paint(self, area: Area, frame: Frame) -> None:
        story, big_screen = self._story, self.view.you is None
        stage, talk = area.rows(REST, 1 if big_screen else 7 if frame.large else 2)
        if big_screen:
            chat.paint_remark(talk, self.view)
        else:
            chat.paint_chat(talk if frame.large else talk.inset(1), self.view, frame)
        if moments.perform(stage, _ceremony(story), frame):
            return
        top, rest = stage.rows(min(stage.height // 4, 9) if stage.height >= 16 else 1, REST)
        headline = f"{story.stars.title}: {story.stars.to}" if story.stars else story.banner
        style = (ink.GOLD if story.won else ink.ACCENT) | ink.BOLD
        if not pixels.shout(top, headline, style, most=3, least=pixels.NARROW):
            pixels.headline(top, story.banner, style, most=3, least=pixels.NARROW)
        self._paint_awards(self.paint_board(rest, frame), frame)

    def paint_board(self, area: Area, frame: Frame) -> Area:
        """Draw the board as the game left it, and return the area that remains."""
        return area

    def status(self, frame: Frame) -> Sequence[Span]:
        return [(self._story.banner, ink.TEXT | ink.BOLD)]

    def _paint_awards(self, area: Area, frame: Frame) -> None:
        inner = area.box(("Awards", ink.GOLD | ink.BOLD), edge=ink.GOLD, ground=ink.PANEL)
        spots = inner.columns(*[REST] * min(max((inner.width + 2) // COLUMN, 1), 3), gap=2)
        shape = (spots[-1].width, max(inner.height, 1), len(spots))
        columns = _columns(tuple(self._story.awards(self.view)), *shape)
        if self.view.you is None and len(columns) > len(spots):
            columns = _columns(tuple(self._story.in_brief()), *shape)
            area.foot(("players' screens have the full story", ink.DIM), ground=ink.PANEL)
        pages = -(-len(columns) // len(spots))
        page = self._turned % pages
        for spot, rows in zip(spots, columns[page * len(spots) :], strict=False):
            for y, row in enumerate(rows):
                spot.spans(0, y, row)
        if pages > 1 and self.view.you:
            area.on_click(Choice(0), "more awards")
            more = "tap for more" if frame.touch else "→ more"
            area.foot((f"{page + 1} of {pages}, {more}", ink.GOLD), ground=ink.PANEL)

    def _turn(self, pages: int) -> None:
        self._turned += pages

    def _read(self) -> None:
        sentences = self._story.sentences(self.view)
        self.host.open(Reader("The recap", lambda: sentences, headings=sentences[:1]))


def _ceremony(story: Story) -> list[Moment]:
    show = []
    if stars := story.stars:
        caption = f"{story.banner} {stars.title}: {stars.text}"
        show.append(
            Moment(stars.to, caption, ink.GOLD, _CUP, stars.title, confetti=True, seconds=4)
        )
    named = [each for each in (*story.honours, *story.titles) if each.to]
    return show + [
        Moment(each.to, each.text, _HUES[n % len(_HUES)], label=each.title, seconds=3)
        for n, each in enumerate(named)
    ]


@lru_cache(maxsize=64)
def _columns(
    awards: tuple[Award, ...], room: int, height: int, across: int
) -> list[list[list[Span]]]:
    """Rows for each column, with a gap between awards if that takes no more pages."""
    blocks: list[list[list[Span]]] = []
    for award in awards:
        first, *rest = wrap(f"{award.title}: {award.text}", room - 1)
        title = first[: len(award.title) + 1]
        opening = [(title, ink.GOLD | ink.BOLD), (first[len(title) :], ink.TEXT)]
        blocks.append([opening, *([(f" {line}", ink.TEXT)] for line in rest)])
    airy, tight = _packed([[*each, []] for each in blocks], height), _packed(blocks, height)
    return airy if -(-len(airy) // across) == -(-len(tight) // across) else tight


def _packed(blocks: list[list[list[Span]]], height: int) -> list[list[list[Span]]]:
    """An award is split between columns only if no column could hold it."""
    columns: list[list[list[Span]]] = [[]]
    for block in blocks:
        for start in range(0, len(block), height):
            if len(columns[-1]) + len(part := block[start : start + height]) > height:
                columns.append([])
            columns[-1] += part
    return columns
