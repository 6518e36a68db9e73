"""Head Hackers' commands in line mode."""

from collections.abc import Mapping

from engine.headhackers import actions as hackers
from engine.headhackers.views import RevealView
from engine.rooms.views import RoomView
from tui.headhackers.sentences import claim_of, game_of
from tui.pages.command import NEXT, Command, just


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


def _calls(view: RoomView) -> list[str]:
    if not (view.play and isinstance(phase := game_of(view).phase, RevealView)):
        return []
    offers = enumerate(view.offers(hackers.Challenge), 1)
    return [f"challenge {n}: {claim_of(phase.round, each.verdict)}." for n, each in offers]


def _judge(about: str, *, overturn: bool) -> Command:
    move = hackers.Judge(overturn=overturn)
    return Command("", about, lambda *_: move, lambda view: move in view.offers(hackers.Judge))


COMMANDS: Mapping[str, Command] = {
    "write": just(hackers.Write(), "be the Writer"),
    "listen": just(hackers.Listen(), "be the Guesser"),
    "clues": Command(
        "ONE TWO THREE",
        "write the pad and lock it",
        lambda _, rest: hackers.Clues(words=tuple(rest.replace(",", " ").split())),
        private=True,
    ),
    "clue": Command("N WORD", "write one line of the pad", _clue, prompted=False, private=True),
    "lock": Command(
        "", "lock the pad as it is", lambda *_: hackers.LockPad(), prompted=False, private=True
    ),
    "unlock": just(hackers.Unlock(), "open the pad again"),
    "redraw": just(hackers.Redraw(), "swap a word that you don't know"),
    "bet": Command(
        "0|1|2|3", "say how many clues will be hacked", lambda _, r: hackers.Bet(hacked=int(r))
    ),
    "guess": Command("WORD", "make your one guess", lambda _, rest: hackers.Guess(word=rest)),
    "pass": just(hackers.Pass(), "give up the guess"),
    "yes": _judge("back the challenge", overturn=True),
    "no": _judge("back the referee", overturn=False),
    "next": NEXT,
    "cheer": Command("N", "cheer a clue", lambda _, rest: hackers.Cheer(clue=int(rest) - 1)),
    "challenge": Command(
        "[N]", "list the referee's calls, or dispute one", _challenge, alone=_calls
    ),
}
