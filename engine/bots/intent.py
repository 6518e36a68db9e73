"""What a computer player means to do next."""

from dataclasses import dataclass

from engine.rooms.actions import Action


@dataclass(frozen=True)
class Intent:
    action: Action
    after: float
    """Seconds to wait first, so that people can follow."""
    once: str = ""
    """A name for it, if it should be done only once in this phase."""
