"""Bytes to text, for files that don't say how they are encoded."""

import codecs
import re
from contextlib import suppress

from engine.cards.files.code_pages import SAMPLE, guess
from engine.cards.files.findings import Findings, Unreadable, quoted

_MARKS = {  # UTF-32's little-endian mark begins with UTF-16's, so it goes first
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_TWICE_ENCODED = re.compile(r"\S*(?:Ã[\xa0-\xbf]|â€|(?:[ÐÑ×ØÙ][^\x00-\x7f\xc0-\xff]){3})\S*")


def codec_named(name: str) -> str | None:
    """Python's name for a text encoding, if it has one."""
    for spelling in (name, name.lower().replace("windows-", "cp")):
        with suppress(LookupError, ValueError):
            "a".encode(spelling)
            return codecs.lookup(spelling).name
    return None


def decode(data: bytes, encoding: str | None, findings: Findings) -> str:
    text = _unicode(data)
    if encoding and not _is_surely_unicode(data, text, encoding):
        text = _as_told(data, encoding)
    if _is_binary(data.decode("latin-1") if text is None else text):
        raise Unreadable("This isn't a text file. Use a text list, CSV, a workbook or JSON.")
    if text is None:
        text, name = guess(data.removeprefix(codecs.BOM_UTF8))
        example = quoted(next((word for word in text.split() if not word.isascii()), ""))
        findings.note(f"Read as {name}. If {example} looks wrong, give the right --encoding.")
    elif garbled := next(filter(None, map(_TWICE_ENCODED.match, text[:SAMPLE].split())), None):
        findings.note(f"{quoted(garbled[0])} looks garbled by an earlier save. Export it afresh.")
    return text.lstrip("\ufeff").rstrip("\x00\x1a")


def _is_surely_unicode(data: bytes, text: str | None, encoding: str) -> bool:
    """One --encoding covers every file given, and mustn't spoil those that needed no guess."""
    if text is None:
        return False
    if data.startswith(tuple(_MARKS)):
        return True
    return not text.isascii() and not (codec_named(encoding) or "").startswith(("utf-16", "utf-32"))


def _as_told(data: bytes, encoding: str) -> str:
    try:
        return data.decode(codec_named(encoding) or encoding)
    except (UnicodeError, LookupError) as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        cause = f"This isn't {encoding}. Give another --encoding, or none to have it guessed."
        raise Unreadable(cause, f"line {line}") from None


def _unicode(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            try:
                return data.decode(encoding)
            except UnicodeDecodeError:
                raise Unreadable(f"This {encoding.upper()} file is damaged.") from None
    with suppress(UnicodeDecodeError):
        return data.decode(_unmarked(data[:SAMPLE]))
    return None


def _unmarked(data: bytes) -> str:
    """UTF-16 shows in the zero bytes of its spaces and line ends, all on one side of a pair."""
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > max(4 * min(even, odd), len(data) / 50, 1):
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def _is_binary(text: str) -> bool:
    sample = text[:SAMPLE].rstrip("\x00")
    return len(_CONTROL.findall(sample)) > max(2, len(sample) / 20)
