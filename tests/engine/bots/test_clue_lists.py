"""The clue lists, and the guessing, writing and hacking that is built on them."""

from itertools import combinations
from random import Random

import pytest

from engine.bots import rank_guesses
from engine.bots.levels import FAIR, GENTLE, SHARP
from engine.bots.vectors import measure
from engine.bots.vectors.clue_lists import OBVIOUS, clue_lists
from engine.bots.vectors.lexicon import lexicon
from engine.bots.vectors.pads import Ideas
from engine.bots.wordplay import guess_word, hack_clues, write_clues
from engine.words import clue_problem
from engine.words.spelling import plain

WORDS = measure.secret_words()
SOME = WORDS[::150]


def places(pad, secret):
    return sorted(clue_lists().place(clue, secret) for clue in pad)


def test_every_built_in_word_has_obvious_and_sly_clues_to_write():
    lists = clue_lists()
    assert set(lists.secrets) == set(map(plain, WORDS))
    for word in WORDS:
        kept = lists.writable(word).values()
        assert sum(place < OBVIOUS for place in kept) >= 5, word
        assert sum(place >= OBVIOUS for place in kept) >= 10, word


def test_starred_and_touchy_clues_are_understood_but_never_written():
    lists, table = clue_lists(), lexicon()
    assert table.touchy[table.rows["italian"]]
    for clue, word in (("italian", "pizza"), ("ginger", "freckle")):
        assert lists.place(clue, word) is not None
        assert clue not in {each.rstrip("*") for each in lists.writable(word)}


@pytest.mark.parametrize(
    ("clues", "word"),
    [
        ("pea tiara frog", "princess"),
        ("Minotaur hedge Pacman", "maze"),
        ("Pingu Linux", "penguin"),
        ("peas tiaras frogs", "princess"),
    ],
)
def test_sly_clues_are_guessed(clues, word):
    assert guess_word(clues.split(), WORDS, Random(0)) == word


def test_a_word_without_a_list_can_beat_words_with_one():
    assert rank_guesses(["tenant", "property", "lease"], [*WORDS, "landlord"])[0] == "landlord"


def test_a_hasty_guess_goes_by_the_first_clue():
    clues, words = ["hedge", "tiara", "frog"], ["princess", "maze"]
    assert guess_word(clues, words, Random(0)) == "princess"
    assert guess_word(clues, words, Random(0), haste=1) == "maze"


def test_a_pad_mixes_obvious_and_sly_clues_that_single_the_word_out():
    for word in [*SOME, "seahorse"]:
        pad = write_clues(word, Random(0))
        assert places(pad, word)[0] < 3 < OBVIOUS <= places(pad, word)[2]
        assert rank_guesses(pad, WORDS)[0] == word


@pytest.mark.parametrize(("level", "sly"), [(GENTLE, 1), (FAIR, 2)], ids=["gentle", "fair"])
def test_being_hacked_makes_a_writer_as_sly_as_its_level_allows(level, sly):
    for word in SOME[:3]:
        pad = write_clues(word, Random(0), level=level, times_hacked=3)
        assert sum(place >= OBVIOUS for place in places(pad, word)) == sly


def test_four_hacking_teams_write_four_different_pads():
    pads = [set(hack_clues("cookie", Random(n), share=(n, 4))) for n in range(4)]
    assert all(one != other for one, other in combinations(pads, 2))
    assert len(set().union(*pads)) >= 6


def test_hackers_learn_how_obvious_a_writer_is():
    def pad(*clues):
        seen = [(clue, "skeleton") for clue in clues]
        return places(hack_clues("volcano", Random(0), level=SHARP, seen=seen), "volcano")

    assert pad("bones", "skull", "closet") == [0, 1, 2]
    assert 3 <= min(pad("dead", "ribs", "spooky")) <= max(pad("dead", "ribs", "spooky")) < OBVIOUS
    assert min(pad("luge", "crew", "marrow", "sled", "key", "coco")) >= OBVIOUS


def test_a_pad_is_filled_from_the_vectors_when_a_list_runs_out():
    ideas = Ideas("oar", ())
    del ideas.all[1:]
    pad = ideas.fill_pad(lambda idea, pad: 0, 1, Random(0))
    assert (pad[0], len(pad)) == ("row", 3)
    assert not any(clue_problem(clue, "oar") for clue in pad)


@pytest.mark.soak
def test_the_held_out_cases_meet_the_aims():
    assert measure.ranked_first(measure.held_out("sly")) >= 0.75
    assert measure.ranked_first(measure.held_out("strongest")) >= 0.82
    assert measure.ranked_first(measure.held_out("next")) >= 0.65
    assert measure.on_hacking_pad(measure.held_out("strongest"), Random(0)) >= 0.33


@pytest.mark.soak
def test_each_level_guesses_more_and_is_hacked_less_than_the_one_below():
    gentle, fair, sharp = (
        measure.self_play(WORDS[::10], Random(0), level) for level in (GENTLE, FAIR, SHARP)
    )
    assert gentle.guessed < fair.guessed < sharp.guessed
    assert gentle.hacked_by_one > fair.hacked_by_one > sharp.hacked_by_one
