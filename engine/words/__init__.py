"""The word referee of Head Hackers: what matches, what is refused, and which guess is right.

It works offline. For English it has a table built from WordNet and SCOWL. See docs/referee.md.
"""

from engine.words.loading import load
from engine.words.referee import clue_problem, clues_match, guess_is_right, pad_problem, same_root
from engine.words.suggestions import suggestion
from engine.words.vocabulary import is_known

__all__ = [
    "clue_problem",
    "clues_match",
    "guess_is_right",
    "is_known",
    "load",
    "pad_problem",
    "same_root",
    "suggestion",
]
