"""How hard the computer players make Head Hackers. docs/computer-players.md has the figures."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    name: str
    slyness: int
    """Where the Writer starts, from 0 for mostly obvious clues to 3 for mostly sly ones."""
    most_slyness: int
    """How far being hacked can push it."""
    hacker_whim: float
    """How far a hacking team strays from the likeliest clues."""
    learning: float
    """What each of a Writer's earlier clues counts for, against one for Writers in general."""
    haste: float
    """The chance of guessing from just one of a computer partner's clues.

    The two know the same clue lists, so without it such a team would never miss.
    """


GENTLE = Level("gentle", slyness=0, most_slyness=1, hacker_whim=1.0, learning=0.3, haste=0.8)
FAIR = Level("fair", slyness=1, most_slyness=3, hacker_whim=0.2, learning=0.8, haste=0.45)
SHARP = Level("sharp", slyness=2, most_slyness=3, hacker_whim=0.1, learning=1.5, haste=0.15)

LEVELS = {level.name: level for level in (GENTLE, FAIR, SHARP)}
