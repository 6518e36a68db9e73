"""Which clues count as the same word."""

import pytest

from engine.words import clues_match, is_known, same_root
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
    "corn/corner new/news car/caring hop/hoping cover/recover even/evening "
    "secret/secretary wit/witness candid/candidate crisis/critic must/musty"
)
def test_look_alikes_do_not_match(a: str, b: str) -> None:
    assert not clues_match(a, b)


@pairs("leaf/leave find/founder wind/wounded")
def test_a_word_with_two_meanings_does_not_join_them(a: str, b: str) -> None:
    assert not same_root(a, b)


@pairs("snow/snowman snowball/snowman")
def test_a_compound_is_a_word_of_its_own(a: str, b: str) -> None:
    assert not same_root(a, b)


@pairs(
    "haloween/Halloween skeleton/skelteon femur/femurr femurr/femurrr halowen/Halloween "
    "dinasour/dinosaur elefant/elephant b0nes/bony bonez/bone Pikachoo/Pikachu"
)
def test_a_misspelling_matches_the_word_meant(a: str, b: str) -> None:
    assert clues_match(a, b)
    assert clues_match(b, a)


@pairs(
    "Fanta/Santa Groot/root Ewok/wok Dobby/hobby CO2/cow PS5/PS4 Salah/salad Tesco/teach "
    "Miley/mile Buffy/buff MI5/MI6 A380/A320"
)
def test_a_name_or_a_code_is_no_misspelling(a: str, b: str) -> None:
    assert not clues_match(a, b)
    assert not clues_match(b, a)


@pairs("Zobby/hobby Vrooth/tooth Qarrot/parrot Marlik/garlic")
def test_a_name_that_the_referee_lacks_is_no_misspelling_of_a_rhyme(a: str, b: str) -> None:
    assert not is_known(a)
    assert not clues_match(a, b)


@pairs(
    "yum/yummy yuck/yucky maths/mathematics granny/grandma gran/grandmother meow/miaow "
    "woooof/woof mooooo/moo looove/loving photo/photography fridge/refrigerator"
)
def test_short_pet_and_drawn_out_forms_share_a_root(a: str, b: str) -> None:
    assert same_root(a, b)


@pairs("house/horse cat/hat 1984/1985 猫/犬 дом/дым")
def test_different_words_one_letter_apart_do_not_match(a: str, b: str) -> None:
    assert not clues_match(a, b)


def test_marks_that_are_letters_are_not_dropped_as_accents() -> None:
    assert not same_root("दिल", "दाल")


@pytest.mark.parametrize("other", ["", " ", "a", "bone", "?"])
def test_a_blank_matches_nothing(other: str) -> None:
    assert not clues_match("", other)
    assert not clues_match(other, " ")
