"""Puts the findings together as one entry for each word."""

from collections.abc import Iterator

from engine.words.rebuild import lists
from engine.words.rebuild.compounds import Compounds
from engine.words.rebuild.derivations import Derivations
from engine.words.rebuild.inflections import inflections, is_a_noun_in_its_own_right
from engine.words.rebuild.scowl import COMMON
from engine.words.rebuild.sources import Links, Pairs, Sources, by_word, reachable
from engine.words.rebuild.variants import variants
from engine.words.table import Entry


def entries(sources: Sources) -> Iterator[Entry]:
    inflected, respelled = inflections(sources), variants(sources)
    derived = Derivations(sources, inflected).find()
    ambiguous = _ambiguous(inflected, sources)
    links = by_word(derived | respelled | inflected - ambiguous)
    first_steps = by_word(ambiguous)
    spellings = by_word(respelled)
    lemmas = by_word(pair for pair in inflected if not is_a_noun_in_its_own_right(*pair, sources))
    parts = Compounds(sources, links).find()
    listed = {word for name in ("related", "short-forms") for word, _ in lists.pairs(name)}
    for word in sorted(sources.words | sources.names | set(spellings) | listed):
        roots = _reachable_from({word, *first_steps[word]}, links)
        forms = _reachable_from({word, *lemmas[word]}, spellings)
        forms |= {lemma for spelling in spellings[word] for lemma in lemmas[spelling]}
        yield Entry(
            word,
            is_common=sources.scowl.level(word) <= COMMON,
            lemmas=frozenset(forms),
            roots=frozenset(roots | forms),
            parts=tuple(parts.get(word, ())),
        )


def _ambiguous(inflected: Pairs, sources: Sources) -> Pairs:
    """Irregular forms that are also words of their own: "founder" is not from find."""
    irregular = inflected.intersection(sources.wordnet.irregular["v"])
    return {
        (form, lemma)
        for form, lemma in irregular
        if sources.wordnet.is_a(form, "nv") and not form.endswith("ing")
    }


def _reachable_from(words: set[str], links: Links) -> set[str]:
    return {found for word in words for found in reachable(word, links)}
