"""Which guesses are right."""

from engine.words import guess_is_right
from tests.engine.words.cases import pairs

GUESS = "guess, secret"


@pairs("SKELETON/skeleton cafe/café piñata/Pinata rubiks+cube/Rubik's+cube", GUESS)
def test_case_and_accents_do_not_count(guess: str, secret: str) -> None:
    assert guess_is_right(guess, secret)


@pairs(
    "snow+man/snowman icecream/ice+cream x+ray/x-ray usa/U.S.A. +cat+/cat a+corn/acorn "
    "fish+&+chips/fish+and+chips",
    GUESS,
)
def test_spacing_and_punctuation_do_not_count(guess: str, secret: str) -> None:
    assert guess_is_right(guess, secret)


@pairs("a+skeleton/skeleton an+egg/egg The+Moon/moon moon/the+moon", GUESS)
def test_a_leading_article_does_not_count(guess: str, secret: str) -> None:
    assert guess_is_right(guess, secret)


@pairs(
    "skeletons/skeleton mice/mouse stair/stairs swam/swimming snow+men/snowman "
    "icecreams/ice+cream mothers+in+law/mother-in-law",
    GUESS,
)
def test_inflection_does_not_count(guess: str, secret: str) -> None:
    assert guess_is_right(guess, secret)


@pairs(
    "harbor/harbour colours/color theater/theatre pyjamas/pajamas donuts/doughnut "
    "aeroplane/airplane mustache/moustache jewelry/jewellery chili/chilli tire/tyre",
    GUESS,
)
def test_us_and_uk_spellings_are_the_same(guess: str, secret: str) -> None:
    assert guess_is_right(guess, secret)


@pairs("grpae/grape castel/castle skelliton/skeleton castels/castle ice+creem/ice+cream", GUESS)
def test_a_small_slip_that_is_no_word_is_right(guess: str, secret: str) -> None:
    assert guess_is_right(guess, secret)


@pairs("cta/cat cassel/castle skellitun/skeleton", GUESS)
def test_a_slip_too_big_for_the_length_of_the_word_is_wrong(guess: str, secret: str) -> None:
    assert not guess_is_right(guess, secret)


@pairs("horse/house dessert/desert ice+dream/ice+cream 1985/1984", GUESS)
def test_a_slip_that_is_another_word_is_wrong(guess: str, secret: str) -> None:
    assert not guess_is_right(guess, secret)


@pairs("home/house bake/baker baker/bake sunny/sun snow/snowman bear/polar+bear", GUESS)
def test_synonyms_derived_words_and_parts_are_wrong(guess: str, secret: str) -> None:
    assert not guess_is_right(guess, secret)


@pairs("rise/rose see/saw light/lighter new/news", GUESS)
def test_a_noun_that_only_looks_inflected_is_its_own_word(guess: str, secret: str) -> None:
    assert not guess_is_right(guess, secret)


@pairs("phone/telephone a+bike/bicycle limos/limousine aeroplane/plane lorrey/truck", GUESS)
def test_another_name_on_the_card_is_right(guess: str, secret: str) -> None:
    assert guess_is_right(guess, secret)


@pairs(
    "boxing/box fencing/fence box/boxing bowling/bowl bowl/bowling training/train parking/park "
    "falling/autumn Fanta/Santa",
    GUESS,
)
def test_a_form_that_has_become_another_thing_is_wrong(guess: str, secret: str) -> None:
    assert not guess_is_right(guess, secret)


def test_another_card_is_wrong_unless_it_is_only_a_plural_or_a_spelling() -> None:
    deck = ["Drumming", "drum", "drums", "harbor"]
    assert guess_is_right("drumming", "drum")
    assert not guess_is_right("drumming", "drum", deck=deck)
    assert guess_is_right("drums", "drum", deck=deck)
    assert guess_is_right("harbor", "harbour", deck=deck)
    assert guess_is_right("a drum", "drum", deck=deck)


@pairs("/cat +/cat the/cat ?/! cat+dog/cat", GUESS)
def test_no_guess_or_two_guesses_are_wrong(guess: str, secret: str) -> None:
    assert not guess_is_right(guess, secret)
