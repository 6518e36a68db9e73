from pathlib import Path
from random import Random

import numpy as np
import pytest

from engine.bots.vectors.associates import SHRUGS, associates
from engine.bots.vectors.chance import pick
from engine.bots.vectors.lexicon import VECTORS, Lexicon, allowed_clues, lexicon
from engine.bots.vectors.meanings import meanings, safe_reading
from engine.cards.builtin import builtin_packs
from engine.words.spelling import plain


def test_the_table_is_at_most_ten_megabytes() -> None:
    assert VECTORS.stat().st_size <= 10_000_000


def test_a_table_reads_back_as_it_was_saved(tmp_path: Path) -> None:
    saved = Lexicon(
        rows={"toll": 0, "cat": 1, "booth": 2},
        vectors=np.array([[127, 0], [0, -127], [90, 90]], np.int8),
        crowding=np.array([0.1, 0.2, 0.3], np.float32),
        touchy=np.zeros(3, np.bool_),
        families=np.array([0, 1, 0], np.uint8),
        links=np.array([[0], [2]], np.uint16),
    )
    saved.save(tmp_path / "small.npz")
    read = Lexicon.read(tmp_path / "small.npz")
    np.testing.assert_equal(vars(read), vars(saved))
    assert [read.linked(row).tolist() for row in range(3)] == [[0, 0, 1], [0, 0, 0], [1, 0, 0]]


def test_every_word_of_the_standard_pack_can_be_given_clues() -> None:
    words = [word.text for pack in builtin_packs() if not pack.adult for word in pack.words]
    assert [word for word in words if not safe_reading(word)] == []


def test_every_allowed_clue_is_in_the_table_and_not_touchy() -> None:
    table = lexicon()
    assert not table.touchy[[table.rows[plain(clue)] for clue in allowed_clues()]].any()


def test_only_allowed_clues_come_to_mind() -> None:
    assert {each.word for each in associates("dog")} == set(allowed_clues()) >= set(SHRUGS)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("ICE-CREAM", "ice cream"), ("walruses", "walrus"), ("Café!", "cafe"), ("girafe", "giraffe")],
)
def test_a_word_is_found_however_it_is_typed(typed: str, meant: str) -> None:
    np.testing.assert_array_equal(*meanings([typed, meant]).vectors)


def test_a_phrase_is_mostly_its_rarer_words() -> None:
    phrase, goose = meanings(["the goose", "goose"]).vectors
    assert phrase @ goose > 0.99


def test_a_pick_favours_the_best_by_less_as_whim_grows() -> None:
    def bests(whim: float) -> int:
        rng = Random(0)
        return sum(pick([(False, 0.2), (True, 0.3)], whim, rng) for _ in range(200))

    assert 100 < bests(0.1) < bests(0.001) == 200
