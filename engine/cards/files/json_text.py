"""Parsing JSON as people write it: with comments and trailing commas, or as JSON5."""

import json
import re

from engine.cards.files.findings import Unreadable

_SUFFIXES = {".json", ".json5", ".jsonc"}
_COMMENT = r"//[^\r\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
_GAP = rf"(?:\s|{_COMMENT})*+"
_STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'"""
_FENCED = re.compile(r"\s*```\w*(.*)```\s*", re.DOTALL)  # as copied from a chat
_OPENING = re.compile(
    rf"{_GAP}(?:\[{_GAP})?\{{{_GAP}(?:{_STRING}|\w+){_GAP}:{_GAP}[-\d\"'\[{{tfn]"
    rf"|{_GAP}\[{_GAP}(?:{_STRING}){_GAP}(?:,|\]{_GAP}\Z)"
)
_SENTENCE = re.compile(
    r'[{\[][^\n}\]]*[}\]] \w[^\n}\]"]*(\n|\Z)'
)  # a card that opens with a bracket
_EXTRAS = re.compile(rf"({_STRING})|{_COMMENT}|,(?={_GAP}[\]}}])")


def is_json(text: str, suffix: str) -> bool:
    if suffix in _SUFFIXES:
        return True
    return bool(_OPENING.match(_unfenced(text))) and not _SENTENCE.match(text)


def parse(text: str) -> object:
    try:
        return _parse(re.sub(r"\r\n?", "\n", _unfenced(text)))
    except (RecursionError, ValueError):
        raise Unreadable("This JSON nests too deeply, or holds too long a number.") from None


def _unfenced(text: str) -> str:
    return found[1] if (found := _FENCED.fullmatch(text)) else text


def _parse(text: str) -> object:
    """json5 takes many seconds a megabyte, so it gets only the files that need it."""
    try:
        return json.loads(_EXTRAS.sub(_blanked, text), strict=False)
    except json.JSONDecodeError as error:
        line, column, cause = error.lineno, error.colno, error.msg.removesuffix(" at")
        could_be_json5 = cause.startswith(("Expecting", "Invalid")) and text[error.pos :].strip()
    if could_be_json5:
        import json5

        try:
            return json5.loads(text, strict=False)
        except ValueError as error:
            if found := re.search(r":(\d+) (.*) at column (\d+)", str(error), re.DOTALL):
                line, column, cause = int(found[1]), int(found[3]), found[2]
    raise Unreadable(f"This isn't valid JSON at column {column}: {cause}.", f"line {line}")


def _blanked(found: re.Match[str]) -> str:
    """Strings stay. Spaces take the place of the rest, so that an error keeps its position."""
    return found[1] or re.sub(".", " ", found[0])
