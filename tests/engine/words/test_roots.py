"""Which clues count as the same word."""

import pytest

from engine.words import clues_match, same_root
from tests.engine.words.cases import pairs


@pairs("sit/sitting bone/bones baby/babies big/biggest hope/hoping dog/dog's text/texted")
def test_regular_forms_share_a_root(a: str, b: str) -> None:
    assert same_root(a, b)
    assert same_root(b, a)


@pairs("sit/sat sat/sitting mouse/mice go/went person/people good/best knife/knives men/man")
def test_irregular_forms_share_a_root(a: str, b: str) -> None:
    assert same_root(a, b)


@pairs(
    "hunt/hunter hunting/hunters sun/sunny dead/death scary/scared brave/bravery tour/tourism "
    "strong/strength explode/explosion Italy/Italian"
)
def test_derived_words_share_a_root(a: str, b: str) -> None:
    assert same_root(a, b)


@pairs("clear/unclear lucky/unluckily visible/invisible appear/disappeared write/rewrote")
def test_a_prefix_keeps_the_root(a: str, b: str) -> None:
    assert same_root(a, b)


@pairs("color/colour colorful/colours organise/organization grey/gray tyre/tire seven/7")
def test_other_spellings_share_a_root(a: str, b: str) -> None:
    assert same_root(a, b)


@pairs("SIT/sat café/CAFES naïve/naively ｃａｔ/cat Straße/strasse ΓΆΤΑ/γατα")
def test_case_and_accents_make_no_difference(a: str, b: str) -> None:
    assert same_root(a, b)


@pairs("pizza/pizzaish yeet/yeeting Einstein/Einstein's snow/unsnow")
def test_made_up_words_share_the_root_that_they_were_made_from(a: str, b: str) -> None:
    assert same_root(a, b)


@pairs("house/home big/large moon/lunar buy/purchase")
def test_synonyms_do_not_match(a: str, b: str) -> None:
    assert not clues_match(a, b)


@pairs(
    "car/carpet universe/university animal/animation sever/several admire/admiral cow/coward "
    "corn/corner new/news car/caring hop/hoping cover/recover even/evening"
)
def test_look_alikes_do_not_match(a: str, b: str) -> None:
    assert not clues_match(a, b)


@pairs("leaf/leave find/founder wind/wounded")
def test_a_word_with_two_meanings_does_not_join_them(a: str, b: str) -> None:
    assert not same_root(a, b)


@pairs("snow/snowman snowball/snowman")
def test_a_compound_is_a_word_of_its_own(a: str, b: str) -> None:
    assert not same_root(a, b)


@pairs("haloween/Halloween skeleton/skelteon femur/femurr femurr/femurrr")
def test_an_unknown_word_matches_within_one_edit(a: str, b: str) -> None:
    assert clues_match(a, b)
    assert clues_match(b, a)


@pairs("halowen/Halloween house/horse cat/hat 1984/1985 猫/犬")
def test_two_edits_known_words_and_single_characters_do_not_match(a: str, b: str) -> None:
    assert not clues_match(a, b)


def test_marks_that_are_letters_are_not_dropped_as_accents() -> None:
    assert not same_root("दिल", "दाल")


@pytest.mark.parametrize("other", ["", " ", "a", "bone", "?"])
def test_a_blank_matches_nothing(other: str) -> None:
    assert not clues_match("", other)
    assert not clues_match(other, " ")
