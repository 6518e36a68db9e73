"""A round of Head Trip laid out for a small, an ordinary or a large terminal."""

from engine.headtrip.actions import OPTIONS, Option
from engine.headtrip.rule import Rule
from engine.headtrip.views import (
    HEADS,
    AnsweringView,
    Ballot,
    Deal,
    PlayerView,
    RevealView,
    Round,
    TripView,
    VotingView,
)
from engine.rooms.views import RoomView
from tui.headtrip import cards, roster, sentences
from tui.pages import people
from tui.pages.chat import paint_chat
from tui.pages.frame import Frame
from tui.toolkit import ink, pixels
from tui.toolkit.canvas import REST, Area, grown
from tui.toolkit.cells import shorten, wrap
from tui.toolkit.controls import Spot
from tui.toolkit.ink import Span

FLIP_SECONDS = 0.8
FALL_SECONDS = 0.6
FANFARE_SECONDS = 1.5

_HEAD, _QUESTION, _ANSWERS, _PLAYERS, _CHAT = range(5)
_TALL = (
    (_CHAT, 1), (_ANSWERS, 4), (_HEAD, 2), (_PLAYERS, 1), (_QUESTION, 1), (_ANSWERS, 4),
    (_QUESTION, 3), (_CHAT, 1), (_HEAD, 2), (_ANSWERS, 4), (_CHAT, 2), (_HEAD, 3), (_ANSWERS, 4),
    (_ANSWERS, 4),
)  # fmt: skip
"""Who gets each extra row of a narrow screen, in turn."""

Phase = AnsweringView | VotingView | RevealView


def status(trip: TripView, phase: Phase, frame: Frame) -> list[Span]:
    number = (phase.round.deal if isinstance(phase, RevealView) else phase.deal).head_number
    if trip.plays(Rule.CASUAL):
        return [(f"Casual, round {trip.round_number}", ink.TEXT)]
    if frame.small or frame.large:
        return [(f"Head {number} of {HEADS}", ink.TEXT | ink.BOLD)]
    return roster.head_row(trip.defeated if frame.age >= FLIP_SECONDS else number - 1, number)


class Board:
    """One frame. Until the token has turned, a reveal is drawn as the vote before it."""

    def __init__(self, view: RoomView, phase: Phase, frame: Frame, chosen: Option | None) -> None:
        self.view, self.phase, self.frame = view, phase, frame
        self.trip: TripView = sentences.trip_of(view)
        self.chosen = None if frame.hidden else chosen
        self.badges = {each.seat: people.badge(each) for each in view.former + view.members}
        self.flip = 0.0
        self.round: Round | None = None
        ballots: tuple[Ballot, ...] = ()
        if isinstance(phase, RevealView):
            self.deal: Deal = phase.round.deal
            ballots = phase.round.ballots
            self.flip = frame.progress(0, FLIP_SECONDS)
            self.round = phase.round if self.flip == 1 else None
        else:
            self.deal = phase.deal
            ballots = phase.ballots if isinstance(phase, VotingView) else ()
        self.ballots = {ballot.seat: ballot for ballot in ballots}
        if isinstance(phase, RevealView) and not self.round:
            before = (_before(phase.round, player) for player in self.trip.players)
            self.trip = self.trip.but(players=tuple(before))

    @property
    def defeated(self) -> int:
        return self.deal.head_number - (not (self.round and self.round.defeated))

    def paint(self, area: Area) -> None:
        if self.frame.small:
            self._paint_small(area)
            return
        players, big_screen = self._players(), self.view.you is None
        if self.frame.large:
            table, side = area.columns(REST, max(36, area.width // 5))
            rules = self._paint_rules(table)
            row, top, board = rules.rows(
                0 if self.trip.plays(Rule.CASUAL) else 3,
                round(area.height * (0.42 if big_screen else 0.33)),
                REST,
            )
            roster.paint_heads(row.inset(1), self.trip, self.defeated, self.deal.head_number)
            seats, chat = side.rows(len(players) + 2, REST)
        else:
            spare = self.frame.height - 24
            top, board, bottom = self._paint_rules(area).rows(
                5 + max(spare, 0) // 4, 8 + 2 * (max(spare, 0) // 4), REST
            )
            one_column = len(players) <= bottom.height
            seats, chat = bottom.columns(32 if one_column else 52, REST)
        head, question = top.columns(top.width * (9 if self.frame.large else 8) // 20, REST)
        self._paint_head(head, big_screen=big_screen)
        cards.paint_question(
            question, self.deal.question.text, self._note(), *self._token(), big_screen=big_screen
        )
        if self.deal.character.is_unpicked:
            self._paint_pile(board.inset(1, 1).columns(REST, REST, REST, gap=2))
        else:
            cards.paint_answers(board, tuple(self._answers()), big_screen=big_screen)
        roster.paint_roster(seats, players)
        paint_chat(chat, self.view, self.frame, self._pinned())
        self._paint_fanfare(board)

    def _paint_small(self, area: Area) -> None:
        """One column, in which the cards take whatever height there is."""
        head, question, answers = self._head(), self.deal.question.text, self._answers()
        area, players = self._paint_rules(area), self._players()
        lines = [min(len(wrap(text, area.width - 4)), 3) for text in (head.text, question)]
        top, asked, board, seated, _ = area.rows(*grown(area.height, (*lines, 8, 1, 1), _TALL))
        if top.height >= lines[0] + 2:
            self._paint_head(top, big_screen=False)
        else:
            top.fill(ink.CARD).inset(1).text(head.text, ink.ON_CARD | ink.BOLD, centred=True)
        if asked.height >= max(len(wrap(question, area.width - 12)), 3) + 2:
            cards.paint_question(asked, question, self._note(), *self._token(), big_screen=False)
        else:
            asked.inset(1).text(question, ink.TEXT | ink.BOLD, centred=True)
        if self.deal.character.is_unpicked:
            self._paint_pile(board.rows(REST, REST, REST))
        else:
            cards.paint_answer_column(board, tuple(answers))
        seated = seated.inset(1)
        rows = roster.small_roster(players, seated.width, seated.height)
        for y, spans in enumerate(rows):
            seated.spans(0, y, spans)
        chat = area.part(0, seated.y - area.y + min(len(rows), seated.height))
        paint_chat(
            chat if chat.height >= 5 else chat.inset(1), self.view, self.frame, self._pinned()
        )
        self._paint_fanfare(board)

    def _paint_rules(self, area: Area) -> Area:
        """Name the house rules in play on the first row, and return the rest."""
        names = [rule.label for rule in self.trip.rules if rule.group == "House rules"]
        if not names:
            return area
        line = " · ".join(names)
        if len(line) > area.width - 2:
            line = shorten(f"{len(names)} house rules: {line}", area.width - 2)
        area.centre(0, (line, ink.ACCENT))
        area.part(0, 0, REST, 1).on_click(Spot.RULES, "house rules")
        return area.part(0, 1)

    def _head(self) -> cards.HeadCard:
        character, casual = self.deal.character, self.trip.plays(Rule.CASUAL)
        lost = character.lost
        if isinstance(self.phase, RevealView) and not self.round:
            lost -= len(self.phase.round.paid)
        note = "all must be right" if self.deal.needs_all and not casual else ""
        return cards.HeadCard(
            title=sentences.head_title(self.trip, self.deal),
            text=sentences.head_text(self.view, character),
            serial=character.serial,
            note=f"has taken {sentences.chips(self.trip, lost)}" if lost else note,
            verdict=""
            if casual or not self.round
            else "defeated"
            if self.round.defeated
            else "survives",
            final=self.deal.head_number == HEADS,
        )

    def _paint_head(self, area: Area, *, big_screen: bool) -> None:
        head = self._head()
        if head.verdict == "defeated":
            # It sinks out of its place, and comes back up beaten.
            fall = self.frame.progress(FLIP_SECONDS, FALL_SECONDS)
            area = area.part(0, round((1 - abs(2 * fall - 1)) * (area.height - 2)))
        cut = area.canvas.cut
        cards.paint_head(area, head, big_screen=big_screen)
        area.canvas.cut = cut if self.frame.moving else area.canvas.cut

    def _paint_pile(self, spots: list[Area]) -> None:
        for number, (spot, card) in enumerate(zip(spots, self.deal.character.pile, strict=True), 1):
            cards.paint_phrase(spot, number, sentences.as_phrase(card.text))

    def _paint_fanfare(self, area: Area) -> None:
        fresh = self.deal.head_number == HEADS and not self.deal.character.lost
        if fresh and isinstance(self.phase, AnsweringView):
            shown = self.frame.progress(0, FANFARE_SECONDS)
            if shown < 1:
                banner = area.middle(round(area.width * min(shown * 4, 1)), 5).fill(ink.BAD)
                if shown >= 0.25:
                    pixels.headline(banner, "The Final Head", ink.pill(ink.BAD))

    def _token(self) -> tuple[str, float]:
        if isinstance(self.phase, RevealView):
            return self.phase.round.answer if self.flip > 0.5 else "?", abs(2 * self.flip - 1)
        return "?" if isinstance(self.phase, VotingView) else "", 1.0

    def _note(self) -> Span:
        tripper = self.view.member(self.deal.tripper)
        doing = {"answering": "is the Tripper", "voting": "has locked in"}.get(self.phase.kind)
        return f"{people.tag(tripper, 14)[0]} {doing or 'reveals'}", people.hue(tripper)

    def _pinned(self) -> list[Span]:
        lines = []
        if isinstance(self.phase, AnsweringView):
            lines = [
                f"New {f.card.title()}? {len(f.raised)} of {f.needed} flags."
                for f in self.phase.flags
            ]
            if self.trip.narrator not in (None, self.view.you):
                lines.append(sentences.cue(self.view, self.trip))
        elif isinstance(self.phase, RevealView) and self.round:
            lines = sentences.consequences(self.view, self.trip, self.phase)
        return [(line, ink.GOLD | ink.BOLD) for line in lines]

    def _answers(self) -> list[cards.AnswerCard]:
        answers = []
        for option, answer in zip(OPTIONS, self.deal.question.options, strict=True):
            voters = [seat for seat, ballot in self.ballots.items() if ballot.option == option]
            mark: cards.Mark = "chosen" if option == self.chosen else ""
            if self.round:
                mark = "right" if option == self.round.answer else "wrong"
            elif self.view.you in voters:
                mark = "mine"
            elif isinstance(self.phase, VotingView) and option in self.phase.blocked:
                mark = "blocked"
            members = tuple(self.badges[seat] for seat in voters)
            answers.append(cards.AnswerCard(option, answer.text, mark, members))
        return answers

    def _players(self) -> tuple[roster.Seated, ...]:
        rows = []
        for player in self.trip.players:
            stack = roster.stack(self.trip, player.chips) if player.status == "seated" else ""
            brief = stack if "$" in stack or not stack else str(player.chips)
            rows.append(roster.Seated(self.badges[player.seat], stack, brief, self._doing(player)))
        return tuple(rows)

    def _doing(self, player: PlayerView) -> Span:
        seat, round_ = player.seat, self.round
        presence = self.badges[seat].presence
        vote = self.ballots.get(seat)
        if player.status != "seated":
            return ("volcano", ink.BAD) if player.status == "fallen" else ("joining", ink.DIM)
        if presence in ("away", "out"):
            return presence, ink.BAD
        if round_ and vote and vote.option:
            loss = " -1" if seat in round_.paid else ""
            right = vote.option == round_.answer
            return (f"{vote.option} ✓", ink.GOOD) if right else (f"{vote.option} ✗{loss}", ink.BAD)
        if seat == self.deal.tripper:
            return "Tripper", ink.ACCENT | ink.BOLD
        if vote and vote.option:
            return f" {vote.option} ", ink.pill(cards.OPTION_HUES[vote.option])
        return "" if vote is None else "no vote" if round_ else "…", ink.DIM


def _before(round_: Round, player: PlayerView) -> PlayerView:
    """The player as they were before this round was paid for."""
    seat = player.seat
    won = (seat == round_.hipster) + (seat == round_.prize_to) + round_.bonus
    return player.but(
        chips=max(player.chips + (seat in round_.paid) - won, 0),
        status="seated" if seat in round_.fallen else player.status,
    )
