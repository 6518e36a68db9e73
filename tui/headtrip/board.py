"""A round of Head Trip laid out for a small, an ordinary or a large terminal."""

from functools import cached_property

from engine.headtrip.actions import OPTIONS, Flagged, Option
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
from engine.model import Seat
from engine.rooms.views import RoomView
from tui.headtrip import cards, moments, money, roster, sentences
from tui.headtrip.faces import face_of
from tui.pages import people
from tui.pages.chat import paint_chat, paint_remark
from tui.pages.frame import Frame
from tui.pages.moments import length, perform
from tui.toolkit import ink
from tui.toolkit.canvas import REST, Area, grown
from tui.toolkit.cells import shorten, wrap
from tui.toolkit.controls import Choice, Spot
from tui.toolkit.ink import Span

BUILD_UP, FLIP_SECONDS = 1.4, 0.6
SUSPENSE = BUILD_UP + FLIP_SECONDS
PAYING = SUSPENSE + 1.2
"""When the chips change hands and the moments begin, in seconds from the reveal."""
_SPOTLIGHT = "ADBCABDCBACD"
"""Where it wanders in the build-up, whatever the answer."""

_HEAD, _QUESTION, _ANSWERS, _PLAYERS, _CHAT = range(5)
_TALL = (
    (_CHAT, 1), (_ANSWERS, 4), (_HEAD, 2), (_PLAYERS, 1), (_QUESTION, 1), (_ANSWERS, 4),
    (_QUESTION, 3), (_CHAT, 1), (_HEAD, 2), (_ANSWERS, 4), (_CHAT, 2), (_HEAD, 3), (_ANSWERS, 4),
    (_ANSWERS, 4),
)  # fmt: skip
"""Who gets each extra row of a narrow screen, in turn."""

Phase = AnsweringView | VotingView | RevealView


def status(trip: TripView, phase: Phase, frame: Frame, *, big_screen: bool) -> list[Span]:
    number = (phase.round.deal if isinstance(phase, RevealView) else phase.deal).head_number
    if trip.plays(Rule.CASUAL):
        return [(f"Casual, round {trip.round_number}", ink.TEXT)]
    if frame.small or (frame.large and (frame.height >= 45 or not big_screen)):
        return [(f"Head {number} of {HEADS}", ink.TEXT | ink.BOLD)]
    defeated = trip.defeated if frame.age >= SUSPENSE else number - 1
    return [*roster.head_row(trip.beaten, defeated, number)]


class Board:
    """One frame. Until the token has turned, a reveal is drawn as the vote before it."""

    def __init__(self, view: RoomView, phase: Phase, frame: Frame, chosen: Option | None) -> None:
        self.view, self.phase, self.frame = view, phase, frame
        self.chosen = None if frame.hidden else chosen
        self.flip = 0.0
        self.round: Round | None = None
        if isinstance(phase, RevealView):
            self.deal: Deal = phase.round.deal
            self.flip = frame.progress(BUILD_UP, FLIP_SECONDS)
            self.round = phase.round if self.flip == 1 else None
        else:
            self.deal = phase.deal
        self.ballots = {ballot.seat: ballot for ballot in ballots_of(phase)}
        self.unpaid = isinstance(phase, RevealView) and not frame.reached(PAYING)

    @cached_property
    def trip(self) -> TripView:
        trip, phase = sentences.trip_of(self.view), self.phase
        if isinstance(phase, RevealView) and self.unpaid:
            return trip.but(players=tuple(_before(phase.round, each) for each in trip.players))
        return trip

    @property
    def defeated(self) -> int:
        return self.deal.head_number - (0 if self.round and self.round.defeated else 1)

    def paint(self, area: Area) -> None:
        if self.frame.small:
            self._paint_small(area)
        elif self.view.you is None:
            self._paint_big_screen(area)
        else:
            self._paint_wide(area)

    def mark_vote(self, area: Area, option: Option) -> None:
        """Over a painted board, which without this is the same for the whole room."""
        if self.round or (answer := self._answer(option)).mark == "lit":
            return
        if spot := area.canvas.area_of(Choice(OPTIONS.index(option))):
            texts = [each.text for each in self.deal.question.options]
            boxed = not self.frame.small or cards.fit_in_boxes(spot, texts)
            cards.paint_answer(spot, answer._replace(mark="mine"), boxed=boxed)

    def _paint_wide(self, area: Area) -> None:
        players = self._players()
        if self.frame.large:
            table, side = area.columns(REST, max(36, area.width // 5))
            stage = self._paint_row(self._paint_rules(table))
            top = area.height // 4
            seats, chat = side.rows(len(players) + 2, REST)
        else:
            spare = max(self.frame.height - 24, 0) // 4
            stage, bottom = self._paint_rules(area).rows(13 + 3 * spare, REST)
            top = 5 + spare
            seats, chat = bottom.columns(32 if len(players) <= bottom.height else 52, REST)
        self._paint_cards(stage, top)
        roster.paint_roster(seats, players)
        paint_chat(chat, self.view, self.frame, self._pinned())

    def _paint_big_screen(self, area: Area) -> None:
        """For a sofa: the cards, who voted where, and the latest remark."""
        seated = roster.small_roster(self._players(), area.width - 2, 2, gap=3)
        area = self._paint_row(area) if area.height >= 42 else area
        notes = " ".join(text for text, _ in self._pinned())
        note_rows = min(len(wrap(notes, area.width)), 3) if notes else 0
        stage, said, seats, talk = area.rows(
            REST, note_rows, len(seated), 3 if area.height >= 36 else 1
        )
        if notes:
            said.text(notes, ink.GOLD | ink.BOLD, centred=True)
        self._paint_cards(stage, stage.height - 2 * ((stage.height + 1) // 3))
        for y, row in enumerate(seated):
            seats.centre(y, *row)
        paint_remark(talk, self.view)

    def _paint_row(self, area: Area) -> Area:
        """Draw the seven Heads, and return the rest."""
        row, rest = area.rows(0 if self.trip.plays(Rule.CASUAL) else 4, REST)
        current = None if self.defeated == self.deal.head_number else face_of(self.deal.character)
        roster.paint_heads(row.inset(1), self.view, self.trip, self.defeated, current)
        return rest

    def _paint_cards(self, stage: Area, top_rows: int) -> None:
        big_screen = self.view.you is None
        top, board = stage.rows(top_rows, REST)
        card, share = self._head(), 0.45
        if big_screen:  # where each needs all the room that it can get for large letters
            share = min(
                max(len(card.text) / (len(card.text + self.deal.question.text) + 8), 0.4), 0.6
            )
        head, question = top.columns(int(top.width * share), REST)
        cards.paint_head(head, card, big_screen=big_screen)
        cards.paint_question(
            question, self.deal.question.text, self._note(), *self._token(), big_screen=big_screen
        )
        if self.deal.character.is_unpicked:
            self._paint_pile(board.inset(1, 1).columns(REST, REST, REST, gap=2))
        elif self._has_reason():
            answers, reason = board.columns(max(board.width // 3, 38), REST)
            cards.paint_answer_column(answers, self._answers())
            self._paint_reason(reason)
        else:
            cards.paint_answers(board, self._answers(), big_screen=big_screen)
        self._perform(stage)

    def _paint_small(self, area: Area) -> None:
        """One column, in which the cards take whatever height there is."""
        head, question, answers = self._head(), self.deal.question.text, self._answers()
        area, players = self._paint_rules(area), self._players()
        lines = [min(len(wrap(text, area.width - 4)), 3) for text in (head.text, question)]
        top, asked, board, seated, _ = area.rows(*grown(area.height, (*lines, 8, 1, 1), _TALL))
        if self._has_reason():
            stage = area.part(0, 0, REST, seated.y - area.y)
            needed = 2 + len(wrap(self.round.reason if self.round else "", area.width - 4))
            # The cards that everyone has read give way to it.
            sizes = grown(stage.height, (0, 0, 8, needed), ((1, lines[1]), (0, lines[0])))
            top, asked, board, reason = stage.rows(*sizes[:3], REST)
            self._paint_reason(reason)
        if top.height >= lines[0] + 2:
            cards.paint_head(top, head, big_screen=False)
        elif top.height:
            top.fill(ink.CARD).inset(1).text(head.text, ink.ON_CARD | ink.BOLD, centred=True)
        if asked.height >= max(len(wrap(question, area.width - 12)), 3) + 2:
            cards.paint_question(asked, question, self._note(), *self._token(), big_screen=False)
        elif asked.height:
            asked.inset(1).text(question, ink.TEXT | ink.BOLD, centred=True)
        if self.deal.character.is_unpicked:
            self._paint_pile(board.rows(REST, REST, REST))
        else:
            cards.paint_answer_column(board, answers)
        seated = seated.inset(1)
        rows = roster.small_roster(players, seated.width, seated.height)
        for y, spans in enumerate(rows):
            seated.spans(0, y, spans)
        chat = area.part(0, seated.y - area.y + min(len(rows), seated.height))
        paint_chat(
            chat if chat.height >= 5 else chat.inset(1), self.view, self.frame, self._pinned()
        )
        self._perform(area.part(0, 0, REST, seated.y - area.y))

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
        if isinstance(self.phase, RevealView) and self.unpaid:
            lost -= len(self.phase.round.paid)
        verdict: cards.Verdict = ""
        if self.round and not casual:
            verdict = "defeated" if self.round.defeated else "survives"
        taken = f"has taken {money.chips(self.trip, lost)}" if lost else ""
        return cards.HeadCard(
            title=sentences.head_title(self.trip, self.deal),
            text=sentences.head_text(self.view, character),
            face=face_of(character),
            warning=""
            if isinstance(self.phase, RevealView)
            else sentences.warning(self.trip, self.deal),
            note=self._flags("head") or taken,
            verdict=verdict,
            final=self.deal.head_number == HEADS,
        )

    def _flags(self, card: Flagged) -> str:
        flags = self.phase.flags if isinstance(self.phase, AnsweringView) else ()
        return "".join(f"{len(f.raised)} of {f.needed} flags" for f in flags if f.card == card)

    def _is_played_out(self) -> bool:
        assert isinstance(self.phase, RevealView)
        return self.frame.reached(
            PAYING + length(moments.of_reveal(self.view, self.trip, self.phase))
        )

    def _has_reason(self) -> bool:
        return bool(self.round and self.round.reason) and not self.unpaid

    def _paint_reason(self, area: Area) -> None:
        assert self.round is not None
        speaker = self._badge(self.deal.tripper)
        cards.paint_reason(area, speaker, self.round.reason, sentences.applause(self.round))

    def _paint_pile(self, spots: list[Area]) -> None:
        for number, (spot, card) in enumerate(zip(spots, self.deal.character.pile, strict=True), 1):
            cards.paint_phrase(spot, number, sentences.as_phrase(card.text))

    def _perform(self, stage: Area) -> None:
        if isinstance(self.phase, AnsweringView):
            perform(stage, moments.of_entrance(self.phase), self.frame)
        elif isinstance(self.phase, RevealView) and self.round:
            perform(stage, moments.of_reveal(self.view, self.trip, self.phase), self.frame, PAYING)

    def _token(self) -> tuple[str, float]:
        if isinstance(self.phase, RevealView):
            return self.phase.round.answer if self.flip > 0.5 else "?", abs(2 * self.flip - 1)
        return "?" if isinstance(self.phase, VotingView) else "", 1.0

    def _note(self) -> Span:
        if flags := self._flags("question"):
            return flags, ink.GOLD | ink.BOLD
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
        elif isinstance(self.phase, RevealView) and self.round and self._is_played_out():
            lines = sentences.consequences(self.view, self.trip, self.phase)
            if not self.round.reason and (applause := sentences.applause(self.round)):
                lines.append(f"The reason gets {applause}.")
        if self.frame.small and not isinstance(self.phase, RevealView):
            lines += filter(None, [sentences.warning(self.trip, self.deal).capitalize()])
        return [(line, ink.GOLD | ink.BOLD) for line in lines]

    def _badge(self, seat: Seat) -> people.Badge:
        return people.badge(self.view.member(seat))

    def _answers(self) -> tuple[cards.AnswerCard, ...]:
        return tuple(map(self._answer, OPTIONS))

    def _answer(self, option: Option) -> cards.AnswerCard:
        mark: cards.Mark = "chosen" if option == self.chosen else ""
        if self.round:
            mark = "right" if option == self.round.answer else "wrong"
        elif option == self._lit():
            mark = "lit"
        elif isinstance(self.phase, VotingView) and option in self.phase.blocked:
            mark = "blocked"
        voters = (seat for seat, ballot in self.ballots.items() if ballot.option == option)
        crowd = sum(call.option == option for call in self.round.audience) if self.round else 0
        text = self.deal.question.options[OPTIONS.index(option)].text
        return cards.AnswerCard(option, text, mark, tuple(map(self._badge, voters)), crowd)

    def _lit(self) -> str:
        wandered = self.frame.progress(0, BUILD_UP) if isinstance(self.phase, RevealView) else 1
        eased = 1 - (1 - wandered) ** 2
        return _SPOTLIGHT[int(eased * (len(_SPOTLIGHT) - 1))] if wandered < 1 else ""

    def _players(self) -> tuple[roster.Seated, ...]:
        rows = []
        for player in self.trip.players:
            badge = self._badge(player.seat)
            stack = roster.stack(self.trip, player.chips) if player.status == "seated" else ""
            brief = stack if "$" in stack or not stack else str(player.chips)
            rows.append(roster.Seated(badge, stack, brief, self._doing(player, badge.presence)))
        return tuple(rows)

    def _doing(self, player: PlayerView, presence: str) -> Span:
        seat, round_ = player.seat, self.round
        vote = self.ballots.get(seat)
        if player.status != "seated":
            return ("volcano", ink.BAD) if player.status == "fallen" else ("joining", ink.DIM)
        if presence in ("away", "out"):
            return presence, ink.BAD
        loss = " -1" if round_ and seat in round_.paid and not self.unpaid else ""
        if round_ and vote and vote.option:
            right = vote.option == round_.answer
            return (f"{vote.option} ✓", ink.GOOD) if right else (f"{vote.option} ✗{loss}", ink.BAD)
        if seat == self.deal.tripper:
            return "Tripper", ink.ACCENT | ink.BOLD
        if vote and vote.option:
            return f" {vote.option} ", ink.pill(cards.OPTION_HUES[vote.option])
        return "" if vote is None else f"late{loss}" if round_ else "…", ink.DIM


def _before(round_: Round, player: PlayerView) -> PlayerView:
    """The player as they were before this round was paid for."""
    seat = player.seat
    won = (seat == round_.hipster) + (seat == round_.prize_to) + round_.bonus
    return player.but(
        chips=max(player.chips + (seat in round_.paid) - won, 0),
        status="seated" if seat in round_.fallen else player.status,
    )


def ballots_of(phase: Phase) -> tuple[Ballot, ...]:
    if isinstance(phase, RevealView):
        return phase.round.ballots
    return phase.ballots if isinstance(phase, VotingView) else ()
