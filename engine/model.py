"""What every part of the engine is made of."""

import contextlib
from collections.abc import Callable
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

Seat = str
"""A place in a room. It outlives the connection of whoever sits in it."""


class Frozen(BaseModel):
    """An immutable value that survives a trip through JSON."""

    __slots__ = ("_hash",)  # outside `__dict__`, so it is never compared, copied or saved

    model_config = ConfigDict(frozen=True, extra="forbid")

    def __eq__(self, other: object) -> bool:
        # Pydantic's allows for much that these never have, and every view is compared at each move.
        return type(other) is type(self) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        try:
            return _known_hash(self)
        except AttributeError:
            value = hash(tuple(self.__dict__.values()))
            _set_hash(self, value)
            return value

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        # `model_copy` takes three times as long, over what these never have.
        copy = object.__new__(type(self))
        _set(copy, "__dict__", self.__dict__ | changes)
        _set(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__)
        _set(copy, "__pydantic_extra__", None)
        _set(copy, "__pydantic_private__", None)
        return copy


# By name, a slot is reached through pydantic's slow `__getattr__` and `__setattr__`.
_known_hash: Callable[[Frozen], int] = vars(Frozen)["_hash"].__get__
_set = object.__setattr__
_set_hash = vars(Frozen)["_hash"].__set__


def drop_attribute_hook() -> None:
    """For a process that is all ours. It saves a few percent of a host's time.

    Pydantic's hook serves private and extra attributes, which no model here has, and while it is
    there Python can't take its short cut to any other.
    """
    with contextlib.suppress(AttributeError):
        del BaseModel.__getattr__  # type: ignore[attr-defined]


class Refused(Exception):
    """An action that can't be carried out. Nothing changed, and the message is for the player."""


def refuse(problem: str | None) -> None:
    """Raise the problem, if there is one."""
    if problem:
        raise Refused(problem)
