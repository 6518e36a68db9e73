"""The shipped table, and loading it."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.words import same_root, table
from engine.words.once import once
from engine.words.rebuild import lists, web


def run(code: str) -> str:
    """What the code prints in an interpreter that has loaded nothing yet."""
    return subprocess.check_output([sys.executable, "-c", code], text=True).strip()


def test_the_table_is_sorted_and_can_be_searched_from_end_to_end() -> None:
    lines = table.words().decode().splitlines()
    assert lines == sorted(lines)
    for line in [*lines[::500], lines[-1]]:
        entry = table.look_up(line.partition("\t")[0])
        assert entry is not None
        assert entry.line() == line
    assert table.look_up("") is None
    assert table.look_up("猫") is None


@pytest.mark.parametrize("name", ["related", "short-forms", "inflections", "variants"])
def test_the_table_was_rebuilt_after_pairs_were_listed(name: str) -> None:
    assert [pair for pair in lists.pairs(name) if not same_root(*pair)] == []


@pytest.mark.parametrize("name", ["new-names", "new-words", "slang"])
def test_the_table_was_rebuilt_after_words_were_listed(name: str) -> None:
    assert [word for word in lists.words(name) if not table.look_up(word)] == []


def test_names_and_slang_are_told_from_misspellings() -> None:
    common = ["elephant", "Einstein", *["the"] * 9]
    spellings = web.commonest_spellings(
        [*common, "Zorblax", "zorblax", "Einstien", "elefant", "fnarg"]
    )
    assert list(web.names(spellings)) == ["zorblax"]
    assert list(web.slang(spellings)) == ["fnarg"]


def test_no_pair_listed_as_unrelated_is_joined_another_way() -> None:
    assert sorted(pair for pair in lists.pairs("unrelated") if same_root(*pair)) == []


def test_importing_the_referee_loads_no_table_or_library() -> None:
    heavy = {"rapidfuzz", "snowballstemmer", "engine.cards.builtin"}
    assert run(f"import sys, engine.words; print({heavy} & set(sys.modules))") == "set()"


def test_nothing_is_left_to_read_or_import_after_loading() -> None:
    code = """
import sys
from engine import words
words.load()
words.load()
sys.addaudithook(lambda event, args: event in ("open", "import") and print(event, args))
words.clue_problem("pumkins", "skeleton"), words.suggestion("pumkin")
words.clues_match("pumkin", "bone"), words.guess_is_right("pumkin", "pumpkin")
"""
    assert run(code) == ""


def test_threads_that_ask_together_share_one_load() -> None:
    @once
    def slow() -> object:
        time.sleep(0.02)
        return object()

    with ThreadPoolExecutor(4) as pool:
        loads = [pool.submit(slow) for _ in range(4)]
    assert len({load.result() for load in loads}) == 1
