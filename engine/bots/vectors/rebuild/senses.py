"""Each word's senses in WordNet, the commonest first."""

from pathlib import Path

from engine.words.rebuild.wordnet import Sense, WordNet

Senses = dict[tuple[str, str], list[Sense]]
"""By headword and part of speech."""

_FILES = {"n": "index.noun", "v": "index.verb", "a": "index.adj"}


def read_senses(folder: Path, wordnet: WordNet) -> Senses:
    """Only the index files have the order."""
    senses: Senses = {}
    for part, name in _FILES.items():
        for line in (folder / name).read_text(encoding="utf-8").splitlines():
            if not line.startswith(" "):  # the licence is indented
                headword, _, count, *rest = line.split()
                senses[headword, part] = [wordnet.senses[part + at] for at in rest[-int(count) :]]
    return senses
