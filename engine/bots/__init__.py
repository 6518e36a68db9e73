"""The computer players."""

from engine.bots.wordplay import rank_guesses

__all__ = ["rank_guesses"]
