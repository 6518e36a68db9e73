"""Head Trip between maya and some computer players, keeping all that is said."""

from collections import namedtuple
from random import Random

from engine.headtrip.actions import Award, Flip, Lock, Pick, Vote
from engine.ready_check import Next
from engine.rooms.actions import AddBot, Say
from tests.engine.bots.simulation import computer_at
from tests.table import TripTable

Line = namedtuple("Line", "round deal name text")


def seated(computers, *people, **settings):
    table = TripTable("trip", "maya", *people, **settings)
    for _ in range(computers):
        table.do("maya", AddBot())
    return table.start()


def players_at(table, seed=0):
    names = [member.name for member in table.view().members if member.computer]
    return {name: computer_at(table, f"{seed}:{name}") for name in names}


def settle(table, players):
    """Let the computer players do all that they want to, and return what they said."""
    said = []
    while due := [
        (intent.after, name, intent)
        for name, player in players.items()
        if (intent := player.decide(table.view(name)))
    ]:
        _, name, intent = min(due, key=lambda each: each[:2])
        if isinstance(intent.action, Say):
            phase = table.phase
            deal = phase.round.deal if phase.kind == "reveal" else phase.deal
            said.append(Line(table.game.round_number, deal, name, intent.action.text))
        table.do(name, intent.action)
        players[name].did(intent)
    return said


def chat_of_a_game(seed, computers=3, **settings):
    """Maya plays at random, after the computer players, and never says a word."""
    table = seated(computers, seed=str(seed), **settings)
    players, chance, said = players_at(table, seed), Random(seed), []
    while table.room.running:
        said += settle(table, players)
        view = table.view("maya")
        moves = [move for kind in (Pick, Lock, Flip, Award) for move in view.offers(kind)]
        if view.offers(Vote) and not any(
            ballot.seat == view.you and ballot.option for ballot in table.phase.ballots
        ):
            moves = view.offers(Vote)
        if moves:
            table.do("maya", chance.choice(moves))
        elif table.phase.kind == "reveal":
            table.do("maya", Next())
        else:
            table.wait(2)
    return said
