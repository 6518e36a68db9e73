"""The commands that measure the referee and rebuild its table."""

import gzip
import subprocess
import sys
from pathlib import Path

import pytest

from engine.words import table
from engine.words.measure import report

REBUILD = [sys.executable, "-m", "engine.words.rebuild"]
HAS_SOURCES = Path("/usr/share/wordnet").is_dir() and Path("/usr/share/dict/scowl").is_dir()


def test_measuring_scores_each_kind_and_lists_the_misses(tmp_path: Path) -> None:
    path = tmp_path / "pairs.tsv"
    path.write_text("word_a\tword_b\tlabel\tkind\nsit\tsat\tmatch\tverb\nsit\tgo\tmatch\tverb\n")
    assert [" ".join(line.split()) for line in report(path, list_misses=True)] == [
        "50.0% 1 of 2 all",
        "50.0% 1 of 2 match",
        "50.0% 1 of 2 match: verb",
        "should be match: sit, go",
    ]


def test_rebuilding_without_the_sources_says_what_to_install(tmp_path: Path) -> None:
    result = subprocess.run([*REBUILD, "--wordnet", tmp_path], capture_output=True, text=True)
    assert result.returncode == 2
    assert "apt install wordnet-base scowl" in result.stderr


@pytest.mark.soak
@pytest.mark.skipif(not HAS_SOURCES, reason="needs Debian's wordnet-base and scowl")
def test_rebuilding_gives_the_shipped_table(tmp_path: Path) -> None:
    subprocess.run([*REBUILD, "--out", tmp_path], check=True)
    for name in (table.WORDS, table.SUGGESTIBLE):
        is_same = gzip.decompress((tmp_path / name).read_bytes()) == table.read(name)
        assert is_same, f"{name} is out of date"  # spares pytest a diff of megabytes
