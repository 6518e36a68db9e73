"""A Head's face, which follows its traits: hair and mouth from the first, eyes from the next."""

import zlib
from collections.abc import Mapping
from typing import NamedTuple

from engine.cards.models import TRAITS, Trait
from engine.headtrip.views import Character

_HAIR = {
    "bald": ("...........", "..#######.."),
    "bow": (".##.....##.", ".#########."),
    "cap": ("...#####...", "..#########"),
    "crown": (".#..#.#..#.", ".#########."),
    "halo": ("..#######..", "..........."),
    "hat": ("...#####...", "###########"),
    "horns": ("#.........#", "###########"),
    "spikes": ("#.#.#.#.#.#", ".#########."),
}
# Each is a letter for a small face, and then rows for a large one.
_EYES = {
    "angry": ("><", "#.#.....#.#", "#..#...#..#"),
    "beaten": ("xx", "#.#.#.#.#.#", "#..#...#..#"),
    "happy": ("^^", "#..#...#..#", "#.#.#.#.#.#"),
    "open": ("oo", "#..#...#..#", "#..#...#..#"),
    "sad": (";;", "#..#...#..#", "#.#.....#.#"),
    "shut": ("--", "#.........#", "#.###.###.#"),
    "sly": ("--", "#.###.###.#", "#...#...#.#"),
    "wide": ("OO", "#.##...##.#", "#.##...##.#"),
}
_MOUTH = {
    "fangs": ("w", "#.#######.#", "#..#...#..#"),
    "flat": ("_", "#.........#", "#..#####..#"),
    "frown": ("n", "#...###...#", "#..#...#..#"),
    "gape": ("0", "#...###...#", "#...###...#"),
    "grin": ("U", "#.#######.#", "#...###...#"),
    "small": (".", "#.........#", "#....#....#"),
    "smile": ("u", "#..#...#..#", "#...###...#"),
    "smirk": ("~", "#.......#.#", "#...####..#"),
}
_FEATURES: Mapping[Trait, tuple[str, str, str]] = {
    "ambitious": ("crown", "open", "smirk"), "bossy": ("crown", "angry", "gape"),
    "cautious": ("cap", "wide", "flat"), "curious": ("cap", "wide", "small"),
    "dramatic": ("spikes", "wide", "gape"), "fierce": ("horns", "angry", "fangs"),
    "gloomy": ("bald", "sad", "frown"), "greedy": ("hat", "sly", "grin"),
    "grumpy": ("bald", "angry", "frown"), "hungry": ("bald", "open", "gape"),
    "kind": ("halo", "happy", "smile"), "lazy": ("cap", "shut", "flat"),
    "nostalgic": ("hat", "sad", "smile"), "orderly": ("hat", "open", "flat"),
    "playful": ("spikes", "happy", "grin"), "reckless": ("spikes", "wide", "grin"),
    "romantic": ("bow", "happy", "small"), "shy": ("bow", "sad", "small"),
    "sneaky": ("hat", "sly", "smirk"), "sociable": ("cap", "happy", "grin"),
    "thrifty": ("cap", "sly", "flat"), "vain": ("crown", "shut", "smirk"),
    "wild": ("horns", "wide", "fangs"), "wise": ("halo", "shut", "smile"),
}  # fmt: skip


class Face(NamedTuple):
    hair: str
    eyes: str
    mouth: str

    def beaten(self) -> "Face":
        return self._replace(eyes="beaten")

    @property
    def small(self) -> str:
        return _MOUTH[self.mouth][0].join(_EYES[self.eyes][0])

    @property
    def pixels(self) -> tuple[str, ...]:
        cheeks, eyes, mouth = "#.........#", _EYES[self.eyes][1:], _MOUTH[self.mouth][1:]
        return (*_HAIR[self.hair], cheeks, *eyes, cheeks, *mouth, ".#.......#.", "..#######..")


def face_of(character: Character) -> Face:
    """A card with no traits gets some from its words, so that it too keeps one face."""
    card = character.card
    chance = zlib.crc32((card.text if card else character.person or "").encode())
    traits = (card and card.traits) or tuple(
        TRAITS[chance // 24**n % len(TRAITS)] for n in range(3)
    )
    first, second = _FEATURES[traits[0]], _FEATURES[traits[1 % len(traits)]]
    return Face(hair=first[0], eyes=second[1], mouth=first[2])
