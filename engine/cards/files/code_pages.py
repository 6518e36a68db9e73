"""Guessing the code page of a file that isn't Unicode."""

import re
from contextlib import suppress

SAMPLE = 100_000

WESTERN = "cp1252"
_LATIN = {
    WESTERN: "Windows-1252",
    "mac-roman": "Mac Roman",
    "cp1250": "Windows-1250",
    "cp1254": "Windows-1254",
    "cp1257": "Windows-1257",
}
NAMES = _LATIN | {
    "cp1251": "Windows-1251",
    "koi8-r": "KOI8-R",
    "cp866": "cp866",
    "cp1253": "Windows-1253",
    "cp1255": "Windows-1255",
    "cp1256": "Windows-1256",
    "cp874": "Windows-874",
    "gb18030": "GBK",
    "big5hkscs": "Big5",
    "cp932": "Shift-JIS",
    "euc_jis_2004": "EUC-JP",
    "cp949": "EUC-KR",
}
_ALPHABETS = {  # the letters beyond ASCII of each language that a code page was made for
    WESTERN: ("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúüºª", "áàâãçéêíóôõúºª", "àèéìòù", "æøåé",
              "åäöé", "àçéèíïòóúü", "áæðéíóöúýþ"),
    "cp1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "čćđšž",
               "ăâîşţ"),
    "cp1254": ("âçğıîöşûü",),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž", "äõöüšž"),
}  # fmt: skip
_GARBLED = re.compile(
    r"[\ufffdƒˆ˜†‡‰]"  # what the other code pages' accents turn into
    r"|[a-z][À-ÖØ-ÞŠŽŸŒ]"  # a capital inside a word
    r"|[^\W\d][^\x00-\x7f\w\s‘’´–—…·][^\W\d]"  # a symbol inside a word
    r"|[a-z][¹³¾£¥][a-z]"
    r"|[aeiou]–[aeiou][a-z]{0,2}\b"  # Mac Roman's ñ
)
_FOREIGN_WORD = re.compile(
    rb"(?:[\x81-\xfe][\x40-\xfe]){3,}"  # Shift-JIS and Big5 pair a high byte with any other
    rb"|(?<![A-Za-z])[\x80-\xff]{2,}|[\x80-\xff]{4,}"
)
_FEW_ACCENTS = 3
_HEAD_START = 2.5
"""How many times better another code page must score to beat plausible Windows-1252."""


def guess(data: bytes) -> tuple[str, str]:
    """The text and the name of its code page."""
    lines = [(line, _as_utf8(line)) for line in data.splitlines(keepends=True)]
    legacy = [line for line, text in lines if text is None]
    page = _likeliest(b"".join(legacy)[:SAMPLE])
    # A file may have been joined from two, but a long list has a few lines of UTF-8 by chance.
    in_utf8 = sum(not text.isascii() for _, text in lines if text)
    if page in _LATIN or in_utf8 > max(len(legacy) / 2, 2):
        return "".join(text or line.decode(page, "replace") for line, text in lines), NAMES[page]
    return data.decode(page, "replace"), NAMES[page]


def _as_utf8(line: bytes) -> str | None:
    if re.fullmatch(rb"([\xc2-\xdf][\x80-\xbf]){1,2}\s*", line):
        return None  # as likely to be a Chinese character or two
    with suppress(UnicodeDecodeError):
        return line.decode()
    return None


def _likeliest(sample: bytes) -> str:
    if not re.search(rb"[A-Za-z][\x80-\xff]|[\x80-\xff][A-Za-z]", sample):
        # Any English is in other columns, and would drown a few short words.
        sample = re.sub(rb"(?<![\x80-\xff])[ -~]+", b" ", sample)
    scores = _scores(sample)
    best = max(NAMES, key=scores.__getitem__)
    return best if best not in _LATIN and _is_another_script(sample) else _latin(sample, scores)


def _scores(sample: bytes) -> dict[str, float]:
    from chardet import detect_all  # slow to import, and seldom needed

    results = detect_all(sample, ignore_threshold=True, include_encodings=NAMES, compat_names=False)
    found = {each["encoding"]: each["confidence"] for each in results}
    return {page: found.get(page, 0.0) for page in NAMES}


def _is_another_script(data: bytes) -> bool:
    """Latin text has an accent here and there. Other scripts have whole words of high bytes."""
    in_words = sum(map(len, _FOREIGN_WORD.findall(data)))
    return in_words > len(re.findall(rb"[\x80-\xff]", data)) / 2


def _latin(sample: bytes, scores: dict[str, float]) -> str:
    """The detector has too little to go on in a few accents, so spelling has the first say."""
    readings = {page: sample.decode(page, "replace") for page in _LATIN}
    faults = {page: len(_GARBLED.findall(text)) for page, text in readings.items()}
    if not _is_turkish(readings[WESTERN]):
        accented = {word for word in sample.split() if not word.isascii()}
        if len(accented) < _FEW_ACCENTS:
            return min(_LATIN, key=faults.__getitem__)
        scores = scores | {WESTERN: scores[WESTERN] * _HEAD_START}
    return min(
        _LATIN,
        key=lambda page: (faults[page], _mixes_alphabets(page, readings[page]), -scores[page]),
    )


def _is_turkish(as_western: str) -> bool:
    """Turkish's own letters take the place of Icelandic's, which seldom come without its vowels."""
    letters = set(as_western.lower())
    return not letters.isdisjoint("ðýþ") and letters.isdisjoint("áéíóúæ")


def _mixes_alphabets(page: str, text: str) -> bool:
    letters = {char for char in text.lower() if char.isalpha() and not char.isascii()}
    return not any(map(letters.issubset, _ALPHABETS.get(page, _ALPHABETS[WESTERN])))
