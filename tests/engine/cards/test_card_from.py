import pytest

from engine.cards.files import card_from
from engine.cards.models import MAX_CARD, MAX_WORD, Head, Kind, Question, card_id
from engine.model import Refused


def test_text_stays_text() -> None:
    card = card_from("phrases", [" [bold]*very*\r\nlate \x1b[31m"])
    assert card == Head(id=card_id("[bold]*very* late"), text="[bold]*very* late")


def test_a_question_is_known_by_its_answers_too() -> None:
    question = card_from("questions", ["Tea?", "a", "b", "c", "d"])
    assert isinstance(question, Question)
    assert question.id == card_from("questions", ["TEA?", "A", "B", "C", "D"]).id
    assert question.id != card_from("questions", ["Tea?", "a", "b", "c", "e"]).id


@pytest.mark.parametrize(
    "word", ["ice cream", "x-ray", "Dr. Who", "24/7", "o'clock", "o’clock", "किताब", "寿司"]
)
def test_secret_words(word: str) -> None:
    assert card_from("words", [word]).text == word


@pytest.mark.parametrize(
    ("kind", "texts", "cause"),
    [
        ("heads", [], "blank"),
        ("heads", [" \u200b"], "blank"),
        ("heads", ["a", "b"], "one text"),
        ("heads", ["a" * (MAX_CARD + 1)], "too long"),
        ("words", ["a" * (MAX_WORD + 1)], "too long"),
        ("words", ["kite!"], 'has "!" in it'),
        ("words", ["-./"], "needs a letter"),
        ("questions", ["Tea?", "a", "b", "c"], "has 3 answers"),
        ("questions", ["Tea?", "a", "", "c", "d"], "Answer B is blank"),
        ("questions", ["Tea?", "a", "b", "c", "d" * (MAX_CARD + 1)], "Answer D is too long"),
        ("questions", ["Tea?", "yes", "b", "YES", "d"], "Answers A and C are the same"),
    ],
)
def test_refusals(kind: Kind, texts: list[str], cause: str) -> None:
    with pytest.raises(Refused, match=cause):
        card_from(kind, texts)
