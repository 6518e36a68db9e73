"""What computer players say at a Head Trip table."""

from collections import Counter

import pytest

from engine.cards.library import Library
from engine.cards.models import MAX_CARD, Answer, Head, Pack, Question
from engine.headtrip.actions import OPTIONS, Vote
from engine.headtrip.phrasing import LONGEST
from engine.headtrip.sketches import deed_of, sketch_of
from engine.headtrip.voices import voice_of, voices
from engine.rooms.actions import Say
from tests.engine.bots.trip_talk import chat_of_a_game, players_at, seated, settle


def uses(line, occasion):
    """Whether a line has all the fixed words of one of its speaker's forms for an occasion."""
    for form in voices()[line.name.lower()].forms[occasion]:
        fixed = [piece.partition("{")[0].strip(" .,?!") for piece in form.split("}")]
        if all(piece in line.text for piece in fixed):
            return True
    return False


def check(chat):
    """What must hold of any game's chat."""
    assert max(Counter(line.text for line in chat).values()) == 1
    for line in chat:
        assert len(line.text) <= LONGEST
        assert not ("maya" in line.text and line.deal.character.card and gives_credit(line))
        if card := line.deal.character.card:
            sketch = sketch_of(card, is_phrase=bool(line.deal.character.pile))
            assert sketch.name.lower() in line.text.lower()
            that_round = " ".join(each.text for each in chat if each.round == line.round)
            assert all(that_round.count(fact) <= 1 for fact in sketch.facts.values())


def gives_credit(line):
    return any(uses(line, occasion) for occasion in ("persuaded", "second", "credit"))


def debating():
    """Beep has voted, maya is the Tripper, and three people have yet to vote."""
    table = seated(1, "bo", "cy", "dee", first="maya", one_mind=True)
    table.lock()
    players = players_at(table)
    settle(table, players)
    mine = next(ballot.option for ballot in table.phase.ballots if ballot.option)
    return table, players, OPTIONS[OPTIONS.index(mine) - 1]


@pytest.mark.parametrize("rules", [{}, {"chimera": True}, {"know_you": True}])
def test_a_games_lines_name_the_head_and_neither_repeat_nor_credit_the_silent(rules):
    check(chat_of_a_game(1, **rules))


def test_cards_from_a_file_are_talked_about_however_long_they_are():
    options = tuple(Answer(text=f"{letter} {'x' * (MAX_CARD - 2)}") for letter in "wxyz")
    pack = Pack(
        name="core",
        heads=tuple(Head(id=str(n), text=f"zq{n} " * 60, traits=("shy",)) for n in range(7)),
        questions=tuple(
            Question(id=str(n), text=f"{n}?", options=[o.but(traits=("shy",)) for o in options])
            for n in range(7)
        ),
    )
    chat = chat_of_a_game(1, library=Library([pack]))
    assert chat
    assert all(len(line.text) <= LONGEST and "zq" in line.text for line in chat)


def test_an_opening_puts_the_answer_into_words():
    table = seated(1, first="maya")
    table.lock()
    (line,) = settle(table, players_at(table))
    option, deal = table.phase.ballots[0].option, table.phase.deal
    sketch = sketch_of(deal.character.card, is_phrase=False)
    assert deed_of(deal.question, OPTIONS.index(option), sketch.pronouns) in line.text


@pytest.mark.parametrize(
    ("said", "occasion"),
    [(None, "follow"), ("brb, the door", "follow"), ("it must be {}, surely", "persuaded")],
)
def test_only_someone_who_spoke_for_the_answer_is_said_to_have_a_point(said, occasion):
    table, players, other = debating()
    if said:
        table.do("cy", Say(text=said.format(other.lower())))
    table.vote(bo=other, cy=other, dee=other)
    (line,) = settle(table, players)
    assert uses(line, occasion)
    assert ("cy" if occasion == "persuaded" else "bo") in line.text


def test_what_was_said_before_the_round_is_no_argument_in_it():
    table = seated(1, "bo", "cy", "dee", first="maya", one_mind=True)
    table.reveal("A", bo="B")
    table.do("cy", Say(text="A, B, C, D"))
    table.go_on()
    players = players_at(table)
    settle(table, players)
    table.lock()
    settle(table, players)
    mine = next(ballot.option for ballot in table.phase.ballots if ballot.option)
    for name in ("maya", "cy", "dee"):
        table.do(name, Vote(option=OPTIONS[OPTIONS.index(mine) - 1]))
    (line,) = settle(table, players)
    assert uses(line, "follow")


def test_a_person_who_votes_last_is_sometimes_taken_up_on_it():
    chat = (line for seed in range(5) for line in chat_of_a_game(seed))
    assert any(uses(line, "doubt") and "maya" in line.text for line in chat)


def test_the_debate_is_the_same_whichever_answer_is_locked():
    def debate(answer):
        table = seated(4, first="maya")
        table.lock(answer)
        return [line.text for line in settle(table, players_at(table))]

    debates = [debate(answer) for answer in OPTIONS]
    assert debates[0]
    assert debates == [debates[0]] * 4


def test_stand_ins_borrow_voices_that_nobody_else_has():
    table = seated(2, "bo", "cy")
    for name in ("bo", "cy"):
        table.drop(name)
        table.order("standin", name)
    view = table.view()
    heard = [voice_of(view, table.seat(name)) for name in ("Beep", "Cog", "bo", "cy")]
    assert len({voice.forms["argue"] for voice in heard}) == 4


@pytest.mark.soak
def test_a_hundred_games_of_chat():
    rule_sets = [{}, {}, {"chimera": True}, {"know_you": True}]
    for seed in range(100):
        check(chat_of_a_game(seed, 2 + seed % 7, **rule_sets[seed % 4]))
