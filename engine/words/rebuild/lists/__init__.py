"""Model-labelled corrections to what the sources say. Each file starts with what it is for."""

from importlib.resources import files


def groups(name: str) -> list[list[str]]:
    """A list's entries, each split at its slashes."""
    lines = (files(__name__) / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [entry.split("/") for line in lines for entry in line.partition("#")[0].split()]


def words(name: str) -> set[str]:
    return {word for (word,) in groups(name)}


def pairs(name: str) -> set[tuple[str, str]]:
    """An entry "base/one/two" gives the pairs (one, base) and (two, base)."""
    return {(word, base) for base, *others in groups(name) for word in others}
