"""Writing on a pad. Only a seat that has seen the card gets this far, so refusals are safe."""

from collections.abc import Sequence

from engine import words
from engine.headhackers._rules.state import Writing
from engine.headhackers.actions import CLUES, MAX_CLUE, Clue, Clues, Jot, LockPad, Suggest
from engine.headhackers.views import Pad, PadLine
from engine.model import Refused, Seat, refuse
from engine.words.filler import FILLER, is_all_filler
from engine.words.languages import ENGLISH


def write(
    phase: Writing, pad: Pad, seat: Seat, move: Jot | Clue | Clues | Suggest | LockPad
) -> Pad:
    match move:
        case Jot():
            refuse(_too_long(move.text))
            return _with_line(pad, move.line, PadLine(text=move.text, by=seat))
        case Clue():
            others = [
                line.text for n, line in enumerate(pad.lines) if n != move.line and line.entered
            ]
            refuse(
                _problem(phase, move.text, others) or _query(phase, move.text, insist=move.insist)
            )
            return _with_line(pad, move.line, PadLine(text=move.text, entered=True, by=seat))
        case Suggest():
            return pad.but(ideas=tuple(w for w in move.words[:CLUES] if not _problem(phase, w, ())))
        case Clues():
            if len(move.words) != CLUES:
                raise Refused("Write exactly three clues, one word each.")
            lines = tuple(PadLine(text=word, by=seat) for word in move.words)
            return _lock(phase, pad.but(lines=lines), insist=move.insist)
        case LockPad():
            return _lock(phase, pad, insist=move.insist)


def write_for_computer(
    phase: Writing, pad: Pad, seat: Seat, move: Jot | Clue | Clues | Suggest | LockPad
) -> Pad:
    """As `write`, with its filler marked. It knows only English, so all else is filler."""
    is_foreign = phase.card.language != ENGLISH
    match move:
        case Suggest() if is_foreign or is_all_filler(move.words):
            return pad
        case Clue():
            offered = {move.line: move.text}
            move = move.but(text=_or_filler(phase, move.text, pad.words[: move.line]))
        case Clues():
            offered = dict(enumerate(move.words))
            fair: list[str] = []
            for word in move.words:
                fair.append(_or_filler(phase, word, fair))
            move = move.but(words=tuple(fair))
        case _:
            return write(phase, pad, seat, move)
    pad = write(phase, pad, seat, move)
    is_stumped = is_all_filler(pad.words)
    for number, line in enumerate(pad.lines):
        if is_stumped or (number in offered and (is_foreign or line.text != offered[number])):
            pad = _with_line(pad, number, line.but(filler=True))
    return pad


def _or_filler(phase: Writing, clue: str, others: Sequence[str]) -> str:
    """A computer player can't read a refusal, and would offer the same clue for ever."""
    return next((word for word in (clue, *FILLER) if not _problem(phase, word, others)), clue)


def as_it_stands(phase: Writing, pad: Pad) -> Pad:
    """Lock a pad that its team didn't finish. Whatever isn't a legal clue becomes a blank."""
    kept: list[PadLine] = []
    for line in pad.lines:
        legal = not _problem(phase, line.text, [each.text for each in kept if each.text])
        kept.append(line.but(entered=True) if legal else PadLine())
    return pad.but(lines=tuple(kept), locked=True)


def _lock(phase: Writing, pad: Pad, *, insist: bool) -> Pad:
    if not all(pad.words):
        raise Refused("Write all three clues before you lock the pad.")
    for number, line in enumerate(pad.lines):
        if problem := _problem(phase, line.text, pad.words[:number]):
            raise Refused(f"Clue {number + 1}: {problem}")
    # All at once, since insisting keeps them all.
    queries = [_query(phase, line.text, insist=insist or line.entered) for line in pad.lines]
    refuse(" ".join(f"Clue {n}: {query}" for n, query in enumerate(queries, 1) if query))
    return pad.but(lines=tuple(line.but(entered=True) for line in pad.lines), locked=True)


def _with_line(pad: Pad, number: int, line: PadLine) -> Pad:
    if not 0 <= number < CLUES:
        raise Refused("A pad has three lines.")
    return pad.but(lines=(*pad.lines[:number], line, *pad.lines[number + 1 :]))


def _too_long(clue: str) -> str | None:
    return f"A clue has at most {MAX_CLUE} letters." if len(clue) > MAX_CLUE else None


def _problem(phase: Writing, clue: str, others: Sequence[str]) -> str | None:
    card = phase.card
    return (
        _too_long(clue)
        or words.clue_problem(clue, card.secret, card.translations, card.other_names, card.language)
        or words.pad_problem(clue, others, card.language)
    )


def _query(phase: Writing, clue: str, *, insist: bool) -> str | None:
    if insist or phase.card.language != ENGLISH or not (meant := words.suggestion(clue)):
        return None
    return f'Did you mean "{meant}"? Fix it, or enter it again to keep it.'
