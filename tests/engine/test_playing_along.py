"""Reasons, cheers, bets and the audience: none of them changes a game."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.headhackers import actions as hackers
from engine.headtrip.actions import Cheer, Flip, Vote, Why
from engine.model import Refused
from engine.rooms.actions import Stand
from tests.engine.random_play import Monkeys, started_table, useful_move
from tests.table import hackers_table, trip_table


def without_audience(value):
    if isinstance(value, dict):
        return {
            k: without_audience(v)
            for k, v in value.items()
            if k not in ("audience", "cheers", "boos")
        }
    return [*map(without_audience, value)] if isinstance(value, list | tuple) else value


@pytest.mark.parametrize("game", ["trip", "hackers"])
@settings(max_examples=5)
@given(seed=st.integers(0, 2**32))
def test_a_game_goes_the_same_way_whatever_the_audience_does(game, seed):
    quiet, rowdy = started_table(game, seed), started_table(game, seed)
    chance, monkeys, calls = Random(seed), Monkeys(seed, ("seldom", "hardly", "nobody")), 0
    for _ in range(50):
        if not quiet.room.running:
            break
        if moves := rowdy.view("fan").play.moves:
            rowdy.do("fan", monkeys.filled(chance.choice(moves)))
            calls += 1
        views = (quiet.view(member.name) for member in quiet.room.players)
        view, move = next(((v, move) for v in views if (move := useful_move(v))), (None, None))
        if isinstance(move, Vote):
            move = Vote(option=chance.choice("AB"))
        for table in (quiet, rowdy):
            table.do(view.name(view.you), move) if move else table.wait(2)
        assert without_audience(quiet.room.model_dump()) == without_audience(
            rowdy.room.model_dump()
        )
    assert calls


def voting():
    table = trip_table("ana", "bo", "cy")
    table.join("fan", watch=True)
    table.lock("B")
    return table


def reveal(table):
    table.vote(bo="B", cy="C")
    table.wait(2)
    table.do("ana", Flip())
    return table.phase.round


def test_a_reason_and_the_audiences_votes_come_out_at_the_reveal():
    table = voting()
    table.do("ana", Why(text="she would"))
    table.vote(fan="B")
    assert "she would" not in table.view("ana").model_dump_json()
    round_ = reveal(table)
    assert (round_.reason, [call.right for call in round_.audience]) == ("she would", [True])


def test_a_reason_may_come_after_the_reveal_and_each_onlooker_cheers_or_boos_once():
    table = voting()
    reveal(table)
    table.do("ana", Why(text="she would"))
    for name, boo in (("bo", False), ("fan", False), ("bo", True)):
        table.do(name, Cheer(boo=boo))
    round_ = table.phase.round
    assert (table.names(round_.cheers), table.names(round_.boos)) == (["fan"], ["bo"])
    for name, move in (("ana", Cheer()), ("fan", Cheer()), ("bo", Why()), ("ana", Why(text="or"))):
        with pytest.raises(Refused):
            table.do(name, move)


def test_a_muted_tripper_types_no_reason():
    table = voting()
    table.order("lead", "bo")
    table.order("mute", "ana")
    with pytest.raises(Refused, match="muted"):
        table.do("ana", Why(text="rude"))


def test_whoever_knows_the_secret_cannot_join_the_audience():
    table = voting()
    table.do("ana", Stand())
    assert not table.view("ana").play.moves
    table = hackers_table("ana bo", "cy dee")
    table.turn_card()
    table.write_pads()
    table.do("cy", Stand())
    with pytest.raises(Refused, match="seen the card"):
        table.do("cy", hackers.Guess(word="skeleton"))


def test_a_bet_and_the_audiences_guesses_come_out_at_the_reveal():
    table = hackers_table("ana bo", "cy dee")
    table.join("fan", watch=True)
    table.turn_card("skeleton")
    table.do("bo", hackers.Bet(hacked=1))
    table.write_pads("femur halloween skinny", "bones scary halloween")
    table.do("fan", hackers.Guess(word="skeletons"))
    assert table.phase.kind == "guessing"
    table.do("bo", hackers.Pass())
    round_ = table.phase.round
    assert (round_.bet, round_.hacked, [call.right for call in round_.audience]) == (1, 1, [True])


def test_the_likeliest_challenges_come_first():
    table = hackers_table("ana bo", "cy dee")
    table.reveal("femur spooky skinny", "femur skin spoon")
    verdicts = [each.verdict for each in table.view("cy").offers(hackers.Challenge)]
    assert (verdicts[0].kind, {each.kind for each in verdicts[-2:]}) == ("miss", {"guess", "match"})
