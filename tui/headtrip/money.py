"""Chips, or in the Platinum+ Edition, bills."""

from engine.headtrip.rule import Rule
from engine.headtrip.views import TripView
from engine.text import counted

BILL = 100


def chips(trip: TripView, number: int) -> str:
    return f"${number * BILL:,}" if trip.plays(Rule.PLATINUM) else counted(number, "chip")


def a_chip(trip: TripView) -> str:
    return f"a ${BILL} bill" if trip.plays(Rule.PLATINUM) else "a chip"
