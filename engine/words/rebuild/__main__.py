"""Writes the referee's two data files. The same sources always give the same contents."""

import argparse
import gzip
from collections.abc import Iterable
from pathlib import Path

from engine.words import table
from engine.words.rebuild.entries import entries
from engine.words.rebuild.scowl import read_scowl
from engine.words.rebuild.sources import Sources
from engine.words.rebuild.suggestible import suggestible
from engine.words.rebuild.wordnet import read_wordnet


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m engine.words.rebuild", description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--out", type=Path, default=Path(table.__file__).with_name("data"))
    options = parser.parse_args()
    try:
        sources = Sources(read_wordnet(options.wordnet), read_scowl(options.scowl))
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing. On Debian: apt install wordnet-base scowl")
    found = list(entries(sources))
    _write(options.out / table.WORDS, [entry.line() for entry in found])
    _write(options.out / table.SUGGESTIBLE, suggestible(found, sources))


def _write(path: Path, lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in lines)
    path.write_bytes(gzip.compress(text.encode(), mtime=0))
    print(f"{path}: {len(text.splitlines()):,} words, {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
