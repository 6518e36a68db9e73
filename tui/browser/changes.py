"""A part as JSON, leaving out whatever the browser has already. `patch.js` puts it back."""

from functools import lru_cache

from msgspec import Raw
from msgspec.json import encode

from tui.scene.parts import Box, Card, Marks, Part, Text


@lru_cache(maxsize=64)
def marked(body: Part, marks: Marks) -> Part:
    """With a player's own marks on its cards."""
    return _marked(body, dict(marks)) if marks else body


def _marked(part: Part, marks: dict[str, Text]) -> Part:
    if type(part) is Box:
        parts = tuple([_marked(each, marks) for each in part.parts])
        return part if parts == part.parts else part.but(parts=parts)
    return part.marked(marks[part.key]) if part.key in marks and type(part) is Card else part


@lru_cache(maxsize=256)
def changes(old: Part | None, new: Part | None) -> Raw:
    """Kept by value, so that a room's phones share the work, for sub-trees too."""
    if isinstance(old, Box) and isinstance(new, Box):
        return Raw(encode(new.but(parts=_inside(old.parts, new.parts))))
    if isinstance(old, Card) and isinstance(new, Card) and old.body and new.body:
        return Raw(encode(new.but(body=_inside((old.body,), (new.body,))[0])))
    return Raw(encode(new))


def _inside(old: tuple[Part, ...], new: tuple[Part, ...]) -> list[object]:
    """Each is the number of an old part, such a number with the changes to it, or a new part."""
    places = {part: n for n, part in enumerate(old)}
    keyed = {part.key: n for n, part in enumerate(old) if part.key}

    def sent(n: int, part: Part) -> object:
        if part in places:
            return places[part]
        n = keyed.get(part.key, n)
        return (n, changes(old[n], part)) if n < len(old) else part

    return [sent(n, part) for n, part in enumerate(new)]
