"""The teams of any game that has them, numbered from 1."""

TEAM_NAMES = ("Red", "Blue", "Yellow", "Green", "Pink", "White")


def team_name(number: int) -> str:
    return TEAM_NAMES[number - 1]
