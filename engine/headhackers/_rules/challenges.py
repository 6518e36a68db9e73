"""The table outranks the referee: each team may put one verdict a round to the vote."""

from engine.game import Context, Presence
from engine.headhackers._rules.scoring import overturn
from engine.headhackers._rules.seating import playing
from engine.headhackers._rules.state import Hackers, Reveal
from engine.headhackers.actions import Verdict
from engine.headhackers.views import Dispute
from engine.ready_check import ReadyCheck

LEADER_WAITS = 30.0
"""Long enough that a leader can't shut down a challenge to their own team."""


def jury(game: Hackers, presence: Presence) -> tuple[int, ...]:
    """The teams that have a person in them."""
    return tuple(
        team
        for team in game.teams
        if any(seat not in presence.computers for seat in playing(game, team, presence))
    )


def undecided(game: Hackers, dispute: Dispute, presence: Presence) -> tuple[int, ...]:
    return tuple(team for team in jury(game, presence) if team not in dispute.ayes + dispute.noes)


def open_dispute(
    game: Hackers, phase: Reveal, team: int, verdict: Verdict, context: Context
) -> Hackers:
    return game.entering(
        phase.but(
            dispute=Dispute(verdict=verdict, ayes=(team,)),
            challengers=(*phase.challengers, team),
            onward=ReadyCheck.starting(context.now, LEADER_WAITS),
        )
    )


def vote(phase: Reveal, dispute: Dispute, team: int, *, aye: bool) -> Reveal:
    if aye:
        return phase.but(dispute=dispute.but(ayes=(*dispute.ayes, team)))
    return phase.but(dispute=dispute.but(noes=(*dispute.noes, team)))


def count(
    game: Hackers, phase: Reveal, dispute: Dispute, context: Context, *, final: bool = False
) -> Hackers:
    """Close the dispute once the missing votes can't change it, or when the count is final."""
    teams = jury(game, context.presence)
    majority = len(teams) // 2 + 1
    ayes = sum(team in teams for team in dispute.ayes)
    if ayes >= majority:
        context.news.append("The challenge succeeds, and the round is scored again.")
        phase = phase.but(round=overturn(phase.round, dispute.verdict))
    elif final or ayes + len(undecided(game, dispute, context.presence)) < majority:
        context.news.append("The challenge fails, and the verdict stands.")
    else:
        return game.but(phase=phase)
    return game.entering(phase.but(dispute=None, onward=ReadyCheck.starting(context.now)))
