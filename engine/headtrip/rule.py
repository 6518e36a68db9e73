"""The names of Head Trip's house rules."""

from enum import StrEnum


class Rule(StrEnum):
    """Each value is the name of the rule's setting."""

    CASUAL = "casual"
    HIPSTER = "hipster"
    ALTRUISM = "altruism"
    ONE_MIND = "one-mind"
    LADDER = "ladder"
    CHIMERA = "chimera"
    HEADMASTER = "headmaster"
    KNOW_YOU = "know-you"
    HARDCORE = "hardcore"
    BREAK = "break"
    DRUGS = "drugs"
    PLATINUM = "platinum"
    MALKOVICH = "malkovich"
    WRIGHT = "wright"
