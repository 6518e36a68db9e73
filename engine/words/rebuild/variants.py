"""Finds the usual American spelling of each British or variant one: colour, tyre, doughnut."""

import re
from collections.abc import Iterator

from engine.words.rebuild import lists
from engine.words.rebuild.sources import Pairs, Sources
from engine.words.spelling import within_edits

_RESPELLINGS = (
    ("our", "or"), ("is(?=[eai])", "iz"), ("ys(?=[eai])", "yz"), ("(?<=[bt])re", "er"),
    ("ll", "l"), ("l(?!l)", "ll"), ("[ao]e", "e"), ("ence", "ense"), ("ogue", "og"),
    ("oul", "ol"), ("mme", "m"), ("grey", "gray"), ("ough", "ow"), ("(?<=g)e(?=ment|ing)", ""),
    ("e(?=able)", ""),
)  # fmt: skip


def variants(sources: Sources) -> Pairs:
    unusual = sources.words - sources.scowl.american
    found = {(word, usual) for word in unusual for usual in _usual_spellings(word, sources)}
    return (found | lists.pairs("variants")) - lists.pairs("unrelated")


def _usual_spellings(word: str, sources: Sources) -> Iterator[str]:
    american = sources.scowl.american
    respelled = {word}
    for pattern, replacement in _RESPELLINGS:
        respelled |= {re.sub(pattern, replacement, each) for each in respelled}
    synonyms = sources.wordnet.synonyms(word)
    by_rule = respelled & american
    if synonyms and all(map(sources.wordnet.meanings, by_rule)):
        by_rule &= synonyms  # WordNet knows both, so it can say if they are the same word
    close = {each for each in synonyms & american if within_edits(word, each, 1 + len(word) // 6)}
    yield from by_rule or close
