"""Finds the lemma of each plural, tense and comparative: mice, sat, happier."""

from collections.abc import Iterator

from engine.words.affixes import bases, singulars
from engine.words.rebuild import lists
from engine.words.rebuild.scowl import BASIC, KNOWN
from engine.words.rebuild.sources import Pairs, Sources

_ENDINGS = {"ed": "v", "ing": "v", "er": "a", "est": "a"}
_OWN_WORDS = lists.words("own-words")


def inflections(sources: Sources) -> Pairs:
    found = {(word, lemma) for word in sources.words for lemma in _regular(word, sources)}
    for pairs in sources.wordnet.irregular.values():
        found |= {pair for pair in pairs if sources.words.issuperset(pair)}
    for name in sources.names - sources.words:  # Vikings, but not Mars
        found |= {(name, one) for one in singulars(name) if len(one) > 3 and one in sources.names}
    found |= lists.pairs("inflections")
    return {(form, lemma) for form, lemma in found if form != lemma} - lists.pairs("unrelated")


def is_a_noun_in_its_own_right(form: str, lemma: str, sources: Sources) -> bool:
    """Whether a player would hear another word: "rose" is seldom "rise", or "lighter" "light"."""
    wordnet = sources.wordnet
    if form in _OWN_WORDS:
        return True
    if not wordnet.is_a(form, "n") or form.endswith(("s", "ing", "ed")):
        return False
    if form.endswith("er"):
        return form != "better"
    is_familiar = wordnet.uses[form, "n"] > 0 or wordnet.is_a(form, "v")
    return is_familiar and (form, lemma) in wordnet.irregular["v"]


def _regular(word: str, sources: Sources) -> Iterator[str]:
    wordnet = sources.wordnet
    for lemma in singulars(word):
        is_lemma_too = bool(wordnet.meanings(word))
        if lemma in sources.words and (wordnet.is_a(lemma, "nv") or not is_lemma_too):
            yield lemma
    if word.endswith("men") and (man := word[:-2] + "an") in sources.words:
        yield man
    for ending, part_of_speech in _ENDINGS.items():
        lemmas = [each for each in bases(word, ending) if each in sources.words]
        fitting = [each for each in lemmas if wordnet.is_a(each, part_of_speech)]
        if not fitting and part_of_speech == "v" and not wordnet.meanings(word):
            fitting = lemmas  # a verb that WordNet has as a noun, or not at all: "texting"
        # "Singing" is from sing, not singe: the commoner lemma wins, unless both are basic.
        level = min(map(sources.scowl.level, fitting), default=KNOWN)
        yield from (each for each in fitting if sources.scowl.level(each) <= max(level, BASIC))
