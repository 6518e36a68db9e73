"""Computer players in a room of Head Hackers: levels, memory and write-ins."""

import pytest

from engine.bots.vectors.clue_lists import OBVIOUS, clue_lists
from engine.headhackers.actions import Listen, Pass
from engine.rooms.actions import AddBot, AddCard, PickTeam
from tests.engine.bots import simulation
from tests.table import HackersTable


def lobby(*people, **settings):
    """Each person leads a team with a computer partner, and computers fill the second team."""
    table = HackersTable("hackers", *people, first_team="Red", **settings)
    for number, name in enumerate(people, 1):
        table.do(name, PickTeam(team=number))
    for _ in range(4 - len(people)):
        table.do(table.leader, AddBot())
    return table


def act(table, name):
    player = simulation.computer_at(table, name)
    while intent := player.decide(table.view(name)):
        table.do(name, intent.action)
        player.did(intent)


def pad_of(table, name):
    pad = table.view(name).play.phase.insider.pad
    return pad.ideas or pad.words


def places(table, clues):
    return sorted(clue_lists().place(clue, table.secret) for clue in clues)


def partner(table, name):
    team = table.game.team_of(table.seat(name))
    return next(each for each in table.names(team.seats) if each != name)


@pytest.mark.parametrize(("level", "most_obvious"), [("gentle", 2), ("fair", 1), ("sharp", 0)])
def test_the_leaders_level_sets_how_obvious_a_writer_is(level, most_obvious):
    table = lobby("ana", level=level).start()
    table.do("ana", Listen())
    table.rig_secret("volcano")
    act(table, table.writer)
    clues = pad_of(table, table.writer)
    assert sum(place < 3 for place in places(table, clues)) == most_obvious


def test_a_persons_clues_get_the_best_guess_even_on_gentle():
    table = lobby("ana", level="gentle").start()
    table.turn_card("princess")
    table.write_pads("pea frog tiara")
    act(table, table.guesser)
    assert table.phase.round.right


def again_for_red(table):
    """Blue takes its turn, and the hat comes back."""
    table.play_round()
    assert table.game.hat == 1


def test_rivals_remember_that_this_writer_was_sly():
    table = lobby("ana", "bo", track=48).start()
    for _ in range(2):
        table.do(partner(table, "ana"), Listen())
        table.rig_secret("skeleton")
        table.write_pads("luge marrow crew")
        act(table, table.guesser)
        table.go_on()
        again_for_red(table)
    table.do(partner(table, "ana"), Listen())
    table.rig_secret("volcano")
    assert [each.word for each in table.view("bo").play.phase.insider.earlier] == ["skeleton"] * 2
    act(table, partner(table, "bo"))
    assert min(places(table, pad_of(table, "bo"))) >= OBVIOUS


def test_a_writer_that_was_hacked_drops_the_most_obvious_clues():
    table = lobby("ana", "bo").start()
    table.do("ana", Listen())
    table.rig_secret("skeleton")
    table.write_pads("bones halloween femur", "bones white dead")
    table.do("ana", Pass())
    table.go_on()
    again_for_red(table)
    table.do("ana", Listen())
    table.rig_secret("volcano")
    act(table, table.writer)
    assert min(places(table, pad_of(table, table.writer))) >= 3


def test_a_write_in_waits_for_a_guesser_who_is_a_person():
    table = lobby("ana", "bo")
    table.do("bo", AddCard(kind="words", texts=("landlord",)))
    table.start().turn_card()
    assert table.view().member(table.turn.guesser).computer
    assert table.secret != "landlord"
    table.rig_secret("skeleton")
    table.write_pads()
    act(table, table.guesser)
    table.go_on()
    again_for_red(table)
    table.do("ana", Listen())
    assert table.secret == "landlord"


def test_a_write_in_that_is_also_in_a_pack_may_go_to_a_computer():
    table = lobby("ana", "bo")
    table.do("bo", AddCard(kind="words", texts=("volcano",)))
    table.start().turn_card()
    assert table.view().member(table.turn.guesser).computer
    assert table.secret == "volcano"
