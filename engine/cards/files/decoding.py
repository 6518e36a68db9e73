"""Bytes to text, for files that don't say how they are encoded."""

import codecs
import re
from contextlib import suppress

from engine.cards.files.findings import Findings, Unreadable, quoted

SAMPLE = 100_000

_MARKS = {  # UTF-32's little-endian mark begins with UTF-16's, so it goes first
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LATIN = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp1250": "Windows-1250"}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_GARBLED = re.compile(
    r"[\ufffdƒˆ˜†‡‰]"  # what the other code pages' accents turn into
    r"|[a-z][À-ÖØ-ÞŠŽŸŒ]"  # a capital inside a word
    r"|[^\W\d][^\x00-\x7f\w\s‘’´–—…·][^\W\d]"  # a symbol inside a word
    r"|[a-z][¹³¾£¥][a-z]"
)


def decode(data: bytes, findings: Findings) -> str:
    text = _unicode(data)
    if _is_binary(data.decode("latin-1") if text is None else text):
        raise Unreadable("This isn't a text file. Use a text list, CSV, TSV, xlsx or JSON.")
    if text is None:
        text, name = _legacy(data.removeprefix(codecs.BOM_UTF8))
        example = next((word for word in text.split() if not word.isascii()), "")
        findings.note(f"Read as {name}. If {quoted(example)} looks wrong, save the file as UTF-8.")
    return text.lstrip("\ufeff").rstrip("\x00\x1a")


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


def _legacy(data: bytes) -> tuple[str, str]:
    """The text and the name of its code page.

    A detector has too little to go on in a few accents, and takes "café" for Urdu. So it is
    asked only about other scripts, and Windows-1252 wins any tie among the Latin code pages.
    """
    if _is_another_script(data[:SAMPLE]):
        from charset_normalizer import from_bytes  # slow to import, and seldom needed

        if match := from_bytes(data).best():
            return str(match), match.encoding
    readings = [(_by_line(data, encoding), name) for encoding, name in _LATIN.items()]
    return min(readings, key=lambda reading: len(_GARBLED.findall(reading[0][:SAMPLE])))


def _is_another_script(data: bytes) -> bool:
    """Latin text has an accent here and there. Other scripts have whole words of high bytes."""
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{4,}", data)))
    return in_runs > len(re.findall(rb"[A-Za-z]", data)) / 2


def _by_line(data: bytes, encoding: str) -> str:
    """Lines that are good UTF-8 stay so, since a file may have been joined from two."""
    lines = []
    for line in data.splitlines(keepends=True):
        try:
            lines.append(line.decode())
        except UnicodeDecodeError:
            lines.append(line.decode(encoding, errors="replace"))
    return "".join(lines)
