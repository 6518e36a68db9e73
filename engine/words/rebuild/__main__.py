"""Writes the table and the words to suggest. The same sources always give the same contents."""

import argparse
from pathlib import Path

from engine.words import table
from engine.words.rebuild.entries import entries
from engine.words.rebuild.files import DATA, write
from engine.words.rebuild.scowl import read_scowl
from engine.words.rebuild.sources import Sources
from engine.words.rebuild.suggestible import suggestible
from engine.words.rebuild.wordnet import read_wordnet


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m engine.words.rebuild", description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--out", type=Path, default=DATA)
    options = parser.parse_args()
    try:
        sources = Sources(read_wordnet(options.wordnet), read_scowl(options.scowl))
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing. On Debian: apt install wordnet-base scowl")
    found = list(entries(sources))
    write(options.out / table.WORDS, [entry.line() for entry in found])
    write(options.out / table.SUGGESTIBLE, suggestible(found, sources))


if __name__ == "__main__":
    main()
