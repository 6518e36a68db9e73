"""The table of word vectors, and the files that it is kept in."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.words.once import once

Floats = NDArray[np.float32]

DATA = Path(__file__).with_name("data")
VECTORS = DATA / "vectors.npz"
CLUES = DATA / "clues.txt"

SCALE = 127
"""The length of a stored vector, so that each of its numbers fits in a byte."""


@dataclass(frozen=True)
class Lexicon:
    rows: dict[str, int]
    """Each word's row, by its plain spelling. The commonest words come first."""
    vectors: NDArray[np.int8]
    crowding: Floats
    """How close each word is to its nearest neighbours. A crowded word seems to fit any clue."""
    touchy: NDArray[np.bool_]
    """Whether any clue for the word might offend."""
    families: NDArray[np.uint8]
    """A number shared by all animals, another by all plants, and so on. Zero for the rest."""
    links: NDArray[np.uint16]
    """In each column, two rows whose words the dictionary puts together."""

    def save(self, path: Path) -> None:
        words = np.frombuffer("\n".join(self.rows).encode(), np.uint8)
        np.savez_compressed(path, **{**vars(self), "rows": words})

    @classmethod
    def read(cls, path: Path) -> "Lexicon":
        with np.load(path) as arrays:
            words = arrays["rows"].tobytes().decode().split("\n")
            rows = {word: row for row, word in enumerate(words)}
            return cls(**{**arrays, "rows": rows})

    def linked(self, row: int) -> NDArray[np.float32]:
        """One for each word that is linked with this one, and zero for the rest."""
        marks = np.zeros(len(self.rows), np.float32)
        marks[self.links[1, self.links[0] == row]] = 1
        marks[self.links[0, self.links[1] == row]] = 1
        return marks

    def unit_vectors(self, rows: list[int]) -> Floats:
        return unit(self.vectors[rows].astype(np.float32))


@once
def lexicon() -> Lexicon:
    return Lexicon.read(VECTORS)


def allowed_clues() -> list[str]:
    """The only words that a computer player ever writes."""
    return CLUES.read_text(encoding="utf-8").split()


def unit(vectors: Floats) -> Floats:
    """Each vector at length one. Zeros stay zeros."""
    lengths: Floats = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), np.float32)


def cosines(these: Floats, those: Floats) -> Floats:
    """A row for each of these unit vectors, and a column for each of those."""
    # Unlike `@`, einsum stays on the caller's thread whichever BLAS numpy was built with.
    products: Floats = np.einsum("id,jd->ij", these, those)
    return products
