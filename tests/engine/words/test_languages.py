"""The referee outside English, and telling which language a list is in."""

import pytest

from engine.cards.builtin import builtin_packs
from engine.words import clue_problem, clues_match, guess_is_right, pad_problem, refusals
from engine.words.detection import language_of
from tests.engine.words.cases import pairs

CLUE = "language, clue, secret"
GUESS = "language, guess, secret"
PAIR = "language, a, b"


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("English", "lantern volcano pillow"),
        ("English", "pizza taco paella croissant fiesta"),
        ("English", "Pikachu Hermione Tesco Zorblax sofa"),
        ("German", "Hund Löwe Fahrrad Kühlschrank Ball"),
        ("French", "chat chien pain voiture fenêtre table"),
        ("Spanish", "perro gato ventana cuchara"),
        ("Italian", "cane gatto finestra cucchiaio"),
        ("Portuguese", "cão janela colher coração"),
        ("Dutch", "hond fiets molen kaas"),
        ("Swedish", "häst fågel fönster sked"),
        ("Polish", "pies łyżka książka okno"),
        ("Turkish", "dağ ışık şeker kuş"),
        ("Russian", "кошка снег"),
        ("Ukrainian", "кішка сніг"),
        ("Japanese", "トマト 電車"),
        ("Chinese", "火车 熊猫"),
        ("Persian", "گربه کتاب"),
        ("Hebrew", "כלב שלג"),
        ("other", "mbwa paka nyumba kitabu"),
        ("other", "ძაღლი კატა"),
    ],
)
def test_a_list_is_told_by_its_script_words_and_spelling(language: str, words: str) -> None:
    assert language_of(tuple(words.split())) == language


def test_the_built_in_words_are_english() -> None:
    assert language_of(tuple(word.text for word in builtin_packs()[0].words[::10])) == "English"


@pairs(
    "Russian/кошек/кошка Russian/книжный/книга Russian/зимний/зима Russian/замка/замок "
    "Ukrainian/кішками/кішка German/Kätzchen/Katze German/Bäume/Baum German/Seehund/der+Hund "
    "German/Loewin/Löwe German/Spiegelei/Ei Spanish/gatito/gato French/chevaux/cheval "
    "French/l'eau/eau French/pommes/pomme+de+terre Turkish/KAPILAR/kapı Hebrew/כלבים/כלב "
    "Arabic/الكتاب/كتاب Korean/눈사람/눈 Chinese/火/火车 Japanese/ミニトマト/とまと "
    "German/dnuH/Hund Catalan/collegi/col·legi other/vitabu/kitabu+na+vitabu",
    CLUE,
)
def test_a_clue_that_holds_the_secret_word_or_is_a_form_of_it_is_refused(
    language: str, clue: str, secret: str
) -> None:
    assert clue_problem(clue, secret, language=language)


@pairs(
    "Russian/мошка/кошка Russian/дым/дом German/Maus/Haus German/weiß/Ei Spanish/castillo/cama "
    "Spanish/pato/gato French/rat/chat Chinese/汽车/火车 Hebrew/חתול/כלב Korean/겨울/눈",
    CLUE,
)
def test_a_word_that_only_looks_like_it_is_fair(language: str, clue: str, secret: str) -> None:
    assert clue_problem(clue, secret, language=language) is None


def test_a_cards_other_names_and_translations_hold_in_any_language() -> None:
    card = {"translations": ["car"], "other_names": ["Wagen"], "language": "German"}
    assert clue_problem("Wagen", "Auto", **card) == refusals.OTHER_NAME
    assert clue_problem("car", "Auto", **card) == refusals.TRANSLATION
    assert guess_is_right("der Wagen", "Auto", ["Wagen"], "German")


@pairs(
    "German/Knochen/knochens German/Bäume/Baum German/Größe/groesse Spanish/flores/flor "
    "French/l'école/écoles Russian/ёлка/елки Finnish/talossa/talo Japanese/ネコ/ねこ "
    "Persian/كتاب/کتاب other/bones/bone",
    PAIR,
)
def test_forms_and_spellings_match(language: str, a: str, b: str) -> None:
    assert clues_match(a, b, language)
    assert pad_problem(a, [b], language) == refusals.REPEATED_ROOT


@pairs(
    "German/Knochen/Kochen German/Hund/Mund Russian/мой/май Spanish/gato/pato Japanese/かき/かぎ "
    "Vietnamese/mèo/mẹo other/paka/paa",
    PAIR,
)
def test_one_letter_makes_another_word(language: str, a: str, b: str) -> None:
    assert not clues_match(a, b, language)
    assert not guess_is_right(a, b, language=language)


@pairs(
    "German/Hunde/Hund German/Hund/der+Hund German/STRASSE/Straße French/l’eau/eau "
    "French/le+chat/chat Spanish/los+gatos/gato Italian/gatti/gatto Russian/кошки/кошка "
    "Arabic/الكتاب/كتاب Hebrew/ג'ירפה/ג׳ירפה Catalan/collegi/col·legi Turkish/IŞIK/ışık "
    "Persian/کتاب+خانه/کتاب\u200cخانه Danish/oel/øl Japanese/ﾄﾏﾄ/トマト other/el+mbwa/mbwa",
    GUESS,
)
def test_articles_endings_and_ways_of_typing_do_not_count_in_a_guess(
    language: str, guess: str, secret: str
) -> None:
    assert guess_is_right(guess, secret, language=language)


@pairs("Spanish/puerto/puerta German/Hundehütte/Hund German/der/der+Hund German//Hund", GUESS)
def test_another_word_with_the_same_stem_is_a_wrong_guess(
    language: str, guess: str, secret: str
) -> None:
    assert not guess_is_right(guess, secret, language=language)


def test_without_a_language_the_script_decides() -> None:
    assert clue_problem("кошками", "кошка") == refusals.THE_SECRET
    assert clues_match("зимой", "зима")
    assert not guess_is_right("мошка", "кошка")
