"""Gathering the cards of several files into packs."""

from collections.abc import Collection, Sequence
from itertools import count
from pathlib import Path

from engine.cards.builtin import builtin_packs
from engine.cards.files.card import NOUNS, card_from
from engine.cards.files.extras import unknown_traits, with_extras
from engine.cards.files.findings import Draft, Findings, Unreadable, quoted
from engine.cards.files.source import read_drafts
from engine.cards.models import KINDS, Card, Kind, Pack
from engine.model import Frozen, Refused, refuse
from engine.text import clean, counted, fold


class Reading(Frozen):
    packs: tuple[Pack, ...] = ()
    notes: tuple[str, ...] = ()
    """A line for each thing that was dropped or guessed."""


class BadCards(Exception):
    """Everything that is wrong with the files, a line each."""

    def __init__(self, problems: Sequence[str]) -> None:
        super().__init__("\n".join(problems))
        self.problems = tuple(problems)


def read_packs(files: Sequence[tuple[Kind, Path]]) -> Reading:
    """A pack for each file, named after it. Files of different kinds with one name share one."""
    packs: dict[str, Pack] = {}
    seen: dict[Kind, set[str]] = {kind: set() for kind in KINDS}
    notes: list[str] = []
    problems: list[str] = []
    for kind, path in files:
        findings = Findings(str(path))
        if cards := _without_repeats(_read_cards(kind, path, findings), seen[kind], findings):
            name = _pack_name(kind, path, packs.values(), findings)
            packs[fold(name)] = packs.get(fold(name), Pack(name=name)).but(**{kind: cards})
        notes += findings.notes
        problems += findings.problems
    if problems:
        raise BadCards(problems)
    return Reading(packs=tuple(packs.values()), notes=tuple(notes))


def _read_cards(kind: Kind, path: Path, findings: Findings) -> list[Card]:
    try:
        drafts = read_drafts(kind, path, findings)
    except Unreadable as error:
        findings.problem(str(error), error.place)
        return []
    if not drafts and not findings.problems:
        findings.problem(f"The file holds no {NOUNS[kind]}s.")
    _note_unknown_traits(drafts, findings)
    cards = []
    for draft in drafts:
        try:
            refuse(draft.problem)
            cards.append(with_extras(card_from(kind, draft.texts), draft))
        except Refused as refusal:
            findings.problem(str(refusal), draft.place)
    return cards


def _note_unknown_traits(drafts: Sequence[Draft], findings: Findings) -> None:
    if unknown := [(name, draft.place) for draft in drafts for name in unknown_traits(draft)]:
        name, place = unknown[0]
        ignored = counted(len(unknown), "unknown trait")
        findings.note(f"Ignored {ignored}, starting with {quoted(name)}.", place)


def _without_repeats(cards: Sequence[Card], seen: set[str], findings: Findings) -> tuple[Card, ...]:
    kept = []
    for card in cards:
        if card.id not in seen:
            seen.add(card.id)
            kept.append(card)
    if repeats := len(cards) - len(kept):
        findings.note(f"Dropped {counted(repeats, 'repeat')}.")
    return tuple(kept)


def _pack_name(kind: Kind, path: Path, packs: Collection[Pack], findings: Findings) -> str:
    taken = {fold(pack.name) for pack in builtin_packs()}
    taken |= {fold(pack.name) for pack in packs if pack.cards(kind)}
    stem = clean(path.stem) or "cards"
    if fold(stem) not in taken:
        return stem
    name = next(name for n in count(2) if fold(name := f"{stem}-{n}") not in taken)
    findings.note(f"Named the pack {quoted(name)}, because {quoted(stem)} is taken.")
    return name
