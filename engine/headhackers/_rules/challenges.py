"""The table outranks the referee: each team may put one verdict a round to the vote."""

from engine.game import Company, Moment
from engine.headhackers._rules.scoring import overturn
from engine.headhackers._rules.seating import playing
from engine.headhackers._rules.state import Hackers, Reveal
from engine.headhackers.actions import Verdict
from engine.headhackers.views import Dispute
from engine.ready_check import Onward

LEADER_WAITS = 30.0
"""Long enough that a leader can't shut down a challenge to their own team."""


def jury(game: Hackers, company: Company) -> tuple[int, ...]:
    """The teams that have a person in them."""
    return tuple(
        team
        for team in game.teams
        if any(seat not in company.computers for seat in playing(game, team, company))
    )


def undecided(game: Hackers, dispute: Dispute, company: Company) -> tuple[int, ...]:
    return tuple(team for team in jury(game, company) if team not in dispute.ayes + dispute.noes)


def open_dispute(game: Hackers, phase: Reveal, team: int, verdict: Verdict, at: Moment) -> Hackers:
    return game.entering(
        phase.but(
            dispute=Dispute(verdict=verdict, ayes=(team,)),
            challengers=(*phase.challengers, team),
            onward=Onward.starting(at.now, LEADER_WAITS),
        )
    )


def vote(phase: Reveal, dispute: Dispute, team: int, *, aye: bool) -> Reveal:
    if aye:
        return phase.but(dispute=dispute.but(ayes=(*dispute.ayes, team)))
    return phase.but(dispute=dispute.but(noes=(*dispute.noes, team)))


def count(
    game: Hackers, phase: Reveal, dispute: Dispute, at: Moment, *, final: bool = False
) -> Hackers:
    """Close the dispute once the missing votes can't change it, or when the count is final."""
    teams = jury(game, at.company)
    majority = len(teams) // 2 + 1
    ayes = sum(team in teams for team in dispute.ayes)
    if ayes >= majority:
        at.news.append("The challenge succeeds, and the round is scored again.")
        phase = phase.but(round=overturn(phase.round, dispute.verdict))
    elif final or ayes + len(undecided(game, dispute, at.company)) < majority:
        at.news.append("The challenge fails, and the verdict stands.")
    else:
        return game.but(phase=phase)
    return game.entering(phase.but(dispute=None, onward=Onward.starting(at.now)))
