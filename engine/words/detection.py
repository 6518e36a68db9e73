"""Telling the language of a list of words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from engine.words.languages import ENGLISH, LANGUAGES, LATIN, OTHER, script_of, written_in
from engine.words.once import once
from engine.words.spelling import plain, words_in
from engine.words.table import look_up
from engine.words.vocabulary import is_common, is_known

SAMPLE = 120
"""Words enough to tell a language by."""

# Shares of a list's words. An English list may be full of names and in-jokes.
_FOREIGN = 0.35
_FOREIGN_IF_UNTOLD = 0.6
_EVIDENCE = 0.1
_SIGN = 0.5  # what a telling spelling counts for, beside a word that is known
_LEAD = 1.15  # how many times the runner-up's evidence a language needs


@lru_cache(maxsize=256)
def language_of(words: tuple[str, ...], script: str | None = None) -> str:
    """The language of the words that are in one script: by default, in their commonest."""
    scripts = [script_of(word) for word in words]
    script = script or max(scripts, key=scripts.count, default=LATIN)
    words = tuple(word for word, its in zip(words, scripts, strict=True) if its == script)
    if script == LATIN:
        return _latin_language(words)
    evidence = _signs(words, script)
    return max(written_in(script), key=evidence.__getitem__, default=OTHER)


def _latin_language(words: Sequence[str]) -> str:
    doubtful = [word for word in words if not all(map(is_common, words_in(word)))]
    evidence = _signs(doubtful, LATIN)
    foreign = 0
    for word in doubtful:
        speakers = _speakers(word)
        foreign += bool(speakers) or not all(map(is_known, words_in(word)))
        for name in speakers:
            evidence[name] += 1 / len(speakers)
    # Names belong to no language, so they count for neither side.
    english = sum(all(map(look_up, words_in(word))) and not _is_theirs(word) for word in words)
    share = foreign / max(foreign + english, len(words) / 2, 1)
    best, second, *_ = sorted(evidence, key=evidence.__getitem__, reverse=True)
    has_evidence = evidence[best] >= max(_EVIDENCE * len(words), 1)
    if share < (_FOREIGN if has_evidence else _FOREIGN_IF_UNTOLD):
        return ENGLISH
    return best if has_evidence and evidence[best] >= _LEAD * evidence[second] else OTHER


def _is_theirs(word: str) -> bool:
    return bool(_speakers(word)) and not is_common(word)


def _signs(words: Sequence[str], script: str) -> dict[str, float]:
    """For each language of the script, how many of the words are spelled in its way."""
    lowered = [unicodedata.normalize("NFC", word.lower()) for word in words]
    found = Counter(
        name
        for name in written_in(script)
        if (signs := LANGUAGES[name].signs)
        for word in lowered
        if re.search(signs, word)
    )
    return {name: _SIGN * found[name] for name in written_in(script)}


def _speakers(word: str) -> list[str]:
    """The languages in which it is an everyday noun. It may come with its article."""
    nouns = {plain(word), *words_in(word)[1:2]}
    return [
        name for name, known in _everyday_nouns().items() if any(f" {n} " in known for n in nouns)
    ]


@once
def _everyday_nouns() -> dict[str, str]:
    """Each language's as one string with spaces round each, which takes little memory."""
    from engine.cards.builtin import translations  # here, so that importing stays cheap

    nouns = {
        name: translations(language.column) if language.column else language.words.split()
        for name, language in LANGUAGES.items()
    }
    return {name: f" {' '.join(map(plain, words))} " for name, words in nouns.items() if words}
