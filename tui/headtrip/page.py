"""Head Trip's pages, and the keys that work on them."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import cast

from engine.headtrip.actions import (
    MAX_REASON,
    OPTIONS,
    Award,
    Boo,
    Cheer,
    Flag,
    Flip,
    Give,
    Lock,
    Option,
    Pick,
    Replace,
    Vote,
    Why,
    Withdraw,
)
from engine.headtrip.rule import Rule
from engine.headtrip.views import AnsweringView, OverView, RevealView, Round, TripView, VotingView
from engine.model import Refused
from engine.ready_check import Next
from engine.rooms.views import RoomView
from engine.text import clean, listed
from tui.headtrip import moments, money, roster, sentences
from tui.headtrip.board import PAYING, SUSPENSE, board, cues, status
from tui.headtrip.cards import BLOCKED, CHOSEN, MINE, Phase, answer_key, ballots_of
from tui.headtrip.story import story
from tui.pages.awards import Story
from tui.pages.context import SceneContext
from tui.pages.moments import length
from tui.pages.page import Asked, PageHost, RoomPage
from tui.pages.recap import RecapPage
from tui.scene.controls import (
    Control,
    Prompt,
    Run,
    choice,
    opener,
    silent,
)
from tui.scene.dialogs import Form, Item, Menu, Reader
from tui.scene.editor import TextBox
from tui.scene.events import Key
from tui.scene.parts import Cue, Marks, Part, Span

_VOTES = tuple(Vote(option=each) for each in OPTIONS)
_WITHDRAW = Withdraw()
_CHOICE_KEYS = tuple((letter, str(n + 1), choice(n)) for n, letter in enumerate("abcd"))


def page(host: PageHost, view: RoomView) -> RoomPage:
    return TripRecap(host, view) if sentences.trip_of(view).over else RoundPage(host, view)


class RoundPage(RoomPage):
    """Answering, voting and the reveal, which share one board."""

    def __init__(self, host: PageHost, view: RoomView) -> None:
        super().__init__(host, view)
        self.show(view)
        # It goes with this page at the lock, so a locked answer is never shown again.
        self._chosen: Option | None = None
        self._reason = Asked(TextBox("Your reason", MAX_REASON), self._give_reason)
        self._keys = f"a-{sentences.letters(view)[-1].lower()}"
        votes = [partial(self._vote, each) for each in _VOTES]
        self._votes = _choices("vote", self._keys, votes, self._put_vote_back)
        withdraw = partial(self._vote, _WITHDRAW)
        self._withdrawing = Control("w", "withdraw", withdraw, undo=self._put_vote_back)
        self._earlier_votes: list[Option | None] = []
        """What each of this player's votes replaced, in case its letter began a sentence."""
        self._reading = opener("o", "read the cards in full", self._read, shown="")
        self.drifts = self.trip.plays(Rule.DRUGS)
        if isinstance(self.phase, RevealView):
            self.suspense = SUSPENSE

    def show(self, view: RoomView) -> None:
        self.view, self.trip = view, sentences.trip_of(view)
        self.phase = cast(Phase, self.trip.phase)

    @property
    def has_secrets(self) -> bool:
        voted = isinstance(self.phase, VotingView) and self.phase.audience_vote
        return bool(voted) or self.view.may(Lock)

    def prompt(self) -> Prompt:
        if self._chosen:
            return Prompt("Lock it in, or choose again. Nobody else can see your pick.", mine=True)
        return sentences.prompt(self.view)

    def status(self, context: SceneContext) -> Sequence[Span]:
        return status(self.view, context)

    def scene(self, context: SceneContext) -> Part:
        return board(self.view, self.phase, context)

    def marks(self) -> Marks:
        vote, is_secret = self._own_vote()
        blocked = self.phase.blocked if isinstance(self.phase, VotingView) else ()
        marks = dict.fromkeys(blocked, BLOCKED)
        if vote:
            marks[vote] = MINE.but(private=True) if is_secret else MINE
        if self._chosen:
            marks[self._chosen] = CHOSEN
        return tuple([(answer_key(option), mark) for option, mark in marks.items()])

    def cues(self, context: SceneContext) -> Iterable[Cue]:
        return cues(self.view, self.phase, context)

    def controls(self) -> list[Control]:
        view, phase = self.view, self.phase
        may = set(map(type, self.trip.moves))
        controls: list[Control] = []
        if Pick in may:
            picks = [partial(self.play, each) for each in view.offers(Pick)]
            controls += _choices("pick", f"1-{len(picks)}", picks)
        elif Lock in may:
            choices = [partial(self._choose, each) for each in OPTIONS]
            controls += _choices("choose", self._keys, choices, partial(self._choose, self._chosen))
            controls.append(Control(Key.ENTER, "lock", self._lock))
        elif isinstance(phase, AnsweringView | VotingView) and view.you:
            # Sent even when it isn't allowed, so that the refusal says why.
            controls += self._votes if Vote in may else self._votes[1:]
        if isinstance(phase, VotingView) and view.you == phase.deal.tripper:
            shown = None if Flip in may else ""
            controls.append(Control(Key.ENTER, "reveal", partial(self.play, Flip()), shown))
        if view.you and Award in may:
            controls.append(Control(Key.ENTER, "keep it", partial(self.play, Award(seat=view.you))))
            controls.append(opener("g", "give it away", self._award))
        elif isinstance(phase, RevealView) and Next in may:
            controls.append(self.go_on(phase.waiting_for, may_hurry=phase.may_hurry))
        if Why in may:
            controls.append(opener("w", "say why", partial(self.take_sentence, "")))
        for each in view.offers(Cheer) if Cheer in may else ():
            key, label = ("b", "boo") if each.boo else ("c", "cheer")
            controls.append(Control(key, label, partial(self.play, each)))
        if Withdraw in may:
            controls.append(self._withdrawing)
        if Flag in may:
            controls.append(opener("f", "flag a card", self._flag))
        if Replace in may:
            controls.append(opener("r", "buy a new Head", self._replace))
        if Give in may and Award not in may:
            controls.append(opener("g", "give", self._give))
        return [*controls, self._reading]

    def asked(self) -> Asked | None:
        unexplained = isinstance(self.phase, RevealView) and not self.phase.round.reason
        return self._reason if unexplained and self.view.may(Why) else None

    def must_be_read(self, age: float) -> str:
        phase = self.phase
        if not (isinstance(phase, RevealView) and phase.round.reason):
            return ""
        show = moments.of_reveal(self.view, self.trip, phase)
        return phase.round.reason if age >= PAYING + length(show) else ""

    def overtaken_by(self, view: RoomView) -> None:
        phase, last = self.phase, _last_round(view)
        if isinstance(phase, RevealView) and last and last.number == phase.round.number:
            explained = phase.but(round=phase.round.but(reason=last.reason))
            self.show(self.view.but(play=self.trip.but(phase=explained)))

    def take_sentence(self, text: str) -> bool:
        """The Tripper may not talk, so what they type is their reason."""
        if not self.view.may(Why):
            return False
        host, number = self.host, self.trip.round_number

        def submit(texts: list[str]) -> None:
            if not clean(texts[0]):
                return
            view = host.view  # the timer may have revealed the answer meanwhile
            if (
                not (isinstance(view, RoomView) and (view.paused or view.may(Why)))
                or sentences.trip_of(view).round_number != number
            ):
                raise Refused("Too late: that round is over.")
            host.send(view.playing(Why(text=texts[0])))

        note = "" if isinstance(self.phase, RevealView) else "Nobody sees it until you reveal."
        form = Form(
            "Why that answer?", ["Because"], submit, limit=MAX_REASON, note=note, private=True
        )
        form.box().insert(text)
        host.open(form)
        return True

    def _give_reason(self, text: str) -> None:
        self.play(Why(text=text))

    def _own_vote(self) -> tuple[Option | None, bool]:
        """With whether it is from the audience."""
        phase, you = self.phase, self.view.you
        if isinstance(phase, VotingView) and phase.audience_vote:
            return phase.audience_vote, True
        for ballot in ballots_of(phase):
            if ballot.seat == you:
                return ballot.option, False
        return None, False

    def _vote(self, move: Vote | Withdraw) -> None:
        earlier, _ = self._own_vote()
        self.play(move)
        self._earlier_votes.append(earlier)

    def _put_vote_back(self) -> None:
        option = self._earlier_votes.pop()
        self.play(Vote(option=option) if option else _WITHDRAW)

    def _choose(self, option: Option | None) -> None:
        if option and Lock(option=option) not in self.view.offers(Lock):
            self.play(Lock(option=option))  # for its refusal
        self._chosen = option

    def _lock(self) -> None:
        if self._chosen is None:
            keys = listed(sentences.letters(self.view), "or").lower()
            raise Refused(f"Choose an answer first: {keys}.")
        self.play(Lock(option=self._chosen))

    def _menu(self, title: str, items: Callable[[], list[Item]], note: str = "") -> None:
        self.host.open(Menu(title, items, note, closes_with_phase=True))

    def _holder(self, seat: str) -> str:
        trip = self.trip
        held = sum(player.chips for player in trip.players if player.seat == seat)
        return f"{self.view.name(seat)}, who has {money.chips(trip, held)}"

    def _award(self) -> None:
        def items() -> list[Item]:
            awards = (each for each in self.view.offers(Award) if each.seat != self.view.you)
            return [
                Item(self._holder(each.seat), partial(self.play, each), id=each) for each in awards
            ]

        self._menu("Who gets it?", items)

    def _give(self) -> None:
        def items() -> list[Item]:
            gifts = self.view.offers(Give)
            return [
                Item(self._holder(each.seat), partial(self.play, each), id=each) for each in gifts
            ]

        self._menu(f"Give {money.a_chip(self.trip)} to", items)

    def _flag(self) -> None:
        def items() -> list[Item]:
            flags = self.view.offers(Flag)
            return [Item(f"The {each.card.title()}", partial(self.play, each)) for each in flags]

        self._menu("Flag a card", items, "It is replaced for free once enough of you have.")

    def _replace(self) -> None:
        cost = money.a_chip(self.trip)
        items = [Item(f"Spend {cost} on a new Head", partial(self.play, Replace()))]
        self._menu("You are the Headmaster", lambda: items)

    def _read(self) -> None:
        self.host.open(
            Reader("This round", lambda: sentences.facts(self.view, True), closes_with_phase=True)
        )


class TripRecap(RecapPage):
    """The recap, with the row of Heads and their booing."""

    def story(self) -> Story:
        return story(self.view)

    def board(self) -> Part | None:
        trip = sentences.trip_of(self.view)
        seated = sum(each.status == "seated" for each in trip.players)
        return roster.heads(
            self.view, trip.defeated, None, seated, drawn=self.host.profile.in_browser
        )

    def controls(self) -> list[Control]:
        boo = [opener("b", "boo a Head", self._boo)] if self.view.may(Boo) else []
        return [*super().controls(), *boo]

    def _boo(self) -> None:
        def items() -> list[Item]:
            over = sentences.trip_of(self.view).phase
            assert isinstance(over, OverView)
            heads = [sentences.head_text(self.view, each.character) for each in over.hardest]
            return [
                Item(heads[boo.rank - 1], partial(self.play, boo)) for boo in self.view.offers(Boo)
            ]

        self.host.open(Menu("Boo", items, "The greediest comes first.", closes_with_phase=True))


def _last_round(view: RoomView) -> Round | None:
    match view.play:
        case TripView(phase=AnsweringView(last=last) | OverView(rounds=(*_, last))):
            return last
    return None


def _choices(label: str, shown: str, runs: Sequence[Run], undo: Run | None = None) -> list[Control]:
    """`a` to `d`, `1` to `4`, or a click."""
    controls = [Control("a", label, runs[0], shown, in_menu=False, undo=undo)]
    for (letter, *others), run in zip(_CHOICE_KEYS, runs, strict=False):
        controls.append(silent(letter, run, undo, *others))
    return controls
