"""A short way to write many pairs of words."""

import pytest


def pairs(text: str, names: str = "a, b") -> pytest.MarkDecorator:
    """Runs a test on each "one/other" in the text. A plus sign stands for a space."""
    cases = [pair.replace("+", " ").split("/") for pair in text.split()]
    return pytest.mark.parametrize(names, cases)
