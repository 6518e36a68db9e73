"""Writes the names and the slang that the table lacks, from the vocabulary of spaCy's vectors.

That vocabulary runs from the commonest word on the web to the rarest, and keeps capitals. A word
that is mostly written with one is a name. It is full of misspellings too, so the rarer a word is,
the less it may look like a slip for a common one. Run this after rebuilding the table.
"""

import argparse
from collections.abc import Iterable, Iterator
from pathlib import Path

from engine.words import table
from engine.words.rebuild.files import DATA, write
from engine.words.slips import CHEAP
from engine.words.spelling import plain
from engine.words.suggestions import readings
from engine.words.vocabulary import unstretched

# Ranks in the vocabulary.
_FAMOUS = 70_000
_NAMES = 340_000
_SLANG = 100_000
_INITIALS = 30_000  # nearly any three letters are somebody's initials
_MUCH_COMMONER = 3  # times


def commonest_spellings(vocabulary: Iterable[str]) -> dict[str, tuple[int, str]]:
    """For each plain word, the rank and the spelling of its commonest form."""
    found: dict[str, tuple[int, str]] = {}
    for rank, text in enumerate(vocabulary):
        if rank < _NAMES and text.isalpha() and (word := plain(text)).isascii():
            found.setdefault(word, (rank, text))
    return found


def names(spellings: dict[str, tuple[int, str]]) -> Iterator[str]:
    for word, rank in _missing(spellings, lower_case=False):
        slips = (spellings.get(each.word) for each in readings(word) if each.cost <= CHEAP)
        commoner = [text for at, text in filter(None, slips) if at * _MUCH_COMMONER < rank]
        # However often it is seen, a slip for another name has its capital from that name.
        if not commoner or (rank < _FAMOUS and all(text.islower() for text in commoner)):
            yield word


def slang(spellings: dict[str, tuple[int, str]]) -> Iterator[str]:
    for word, rank in _missing(spellings, lower_case=True):
        if rank < _SLANG and not readings(word):
            yield word


def _missing(
    spellings: dict[str, tuple[int, str]], *, lower_case: bool
) -> Iterator[tuple[str, int]]:
    for word, (rank, text) in sorted(spellings.items()):
        is_long_enough = len(word) > 3 or (len(word) == 3 and rank < _INITIALS)
        is_wanted = is_long_enough and text.islower() == lower_case
        if is_wanted and not table.look_up(unstretched(word)):
            yield word, rank


def main() -> None:
    import spacy  # here, so that the rest can be tested without it

    parser = argparse.ArgumentParser(prog="python -m engine.words.rebuild.web", description=__doc__)
    parser.add_argument("--model", default="en_core_web_lg", help="its name or its folder")
    parser.add_argument("--out", type=Path, default=DATA)
    options = parser.parse_args()
    vocab = spacy.load(options.model).vocab
    spellings = commonest_spellings(vocab.strings[key] for key in vocab.vectors.key2row)
    write(options.out / table.NAMES, names(spellings))
    write(options.out / table.SLANG, slang(spellings))


if __name__ == "__main__":
    main()
