"""Opening a file, and choosing its reader by what it holds rather than by its name."""

import re
from pathlib import Path

from engine.cards.files.decoding import decode
from engine.cards.files.delimited import text_sheet
from engine.cards.files.drafts import drafts_in
from engine.cards.files.findings import Draft, Findings, Unreadable
from engine.cards.files.json_cards import json_drafts
from engine.cards.files.limits import MAX_BYTES, check_size
from engine.cards.models import Kind

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old .xls file, or one with a password. Save it as .xlsx or CSV",
    b"%PDF-": "a PDF. Copy its cards into a text file",
    b"{\\rtf": "rich text. Save it as plain text",
    b"\x1f\x8b": "a compressed file. Unpack it first",
}
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table)\b", re.IGNORECASE)
_JSON = re.compile(r'\s*(\{\s*"[^"]*"\s*:|\[\s*\{\s*"|\[\s*"[^"]*"\s*,)')


def read_drafts(kind: Kind, path: Path, findings: Findings) -> list[Draft]:
    data = _contents(path)
    if data.startswith(b"PK\x03\x04"):
        from engine.cards.files.workbook import workbook_sheets  # openpyxl is slow to import

        sheets = workbook_sheets(kind, data, findings)
        return [draft for sheet in sheets for draft in drafts_in(kind, sheet, findings)]
    for signature, what in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise Unreadable(f"This is {what}.")
    text = decode(data, findings)
    if not text.strip():
        raise Unreadable("The file is empty.")
    if _MARKUP.match(text):
        raise Unreadable("This is a web page or XML. Save it as .xlsx or CSV.")
    suffix = path.suffix.lower()
    if suffix == ".json" or _JSON.match(text):
        return json_drafts(kind, text)
    return drafts_in(kind, text_sheet(kind, text, suffix, findings), findings)


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)  # a pipe has no size to ask for
    except FileNotFoundError:
        raise Unreadable("There is no such file.") from None
    except IsADirectoryError:
        raise Unreadable("This is a folder. Name a file in it.") from None
    except OSError as error:
        raise Unreadable(f"The file can't be read: {error.strerror}.") from None
    check_size(len(data))
    return data
