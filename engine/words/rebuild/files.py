"""Writes a data file. The same lines always give the same bytes."""

import gzip
from collections.abc import Iterable
from pathlib import Path

from engine.words import table

DATA = Path(table.__file__).with_name("data")


def write(path: Path, lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in lines)
    path.write_bytes(gzip.compress(text.encode(), mtime=0))
    print(f"{path}: {len(text.splitlines()):,} words, {path.stat().st_size:,} bytes")
