"""What every part of the engine is made of."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict

Seat = str
"""A place in a room. It outlives the connection of whoever sits in it."""


class Frozen(BaseModel):
    """An immutable value that survives a trip through JSON."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def __eq__(self, other: object) -> bool:
        # Pydantic's allows for much that these never have, and every view is compared at each move.
        return type(other) is type(self) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(tuple(self.__dict__.values()))

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        return self.model_copy(update=changes)


class Refused(Exception):
    """An action that can't be carried out. Nothing changed, and the message is for the player."""


def refuse(problem: str | None) -> None:
    """Raise the problem, if there is one."""
    if problem:
        raise Refused(problem)
