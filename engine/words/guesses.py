"""When an English guess is the Secret Word."""

from engine.words.affixes import singulars
from engine.words.slips import sounds
from engine.words.spelling import edits_forgiven, plain, within_edits, words_in
from engine.words.table import look_up
from engine.words.vocabulary import is_all_known

_ARTICLES = ("a", "an", "the")
_VERB_ENDINGS = ("ing", "ed")


def guess_is_right(guess: str, secret: str) -> bool:
    """Whether the guess is the Secret Word.

    Case, accents, spacing, a leading article, inflection and US or UK spelling don't count,
    nor does a small slip that is no word itself. Synonyms and derived words are wrong.
    """
    return any(
        _is_same_phrase(guessed, wanted) or _is_slip(guessed, wanted)
        for guessed in _readings(guess)
        for wanted in _readings(secret)
    )


def is_other_name(text: str, name: str) -> bool:
    """Like a right guess, but a name is a noun: "falls" is autumn, and "falling" is not."""
    return not _is_made_a_verb(plain(text), plain(name)) and guess_is_right(text, name)


def is_same_noun(guess: str, secret: str) -> bool:
    """Whether they differ by no more than a plural or a spelling: colours and color."""
    a, b = plain(guess), plain(secret)
    is_verb = _is_made_a_verb(a, b) or _is_made_a_verb(b, a)
    return bool(a) and not is_verb and not lemmas(a).isdisjoint(lemmas(b))


def lemmas(word: str) -> frozenset[str]:
    """A plain word, and what it is an inflection or another spelling of."""
    entry = look_up(word)
    return entry.lemmas if entry else frozenset((word, *singulars(word)))


def _is_made_a_verb(word: str, noun: str) -> bool:
    return word.endswith(_VERB_ENDINGS) and not noun.removesuffix("s").endswith(_VERB_ENDINGS)


def _readings(text: str) -> list[list[str]]:
    """Its words with a leading article and without, since "a corn" may be an acorn."""
    words = words_in(text)
    if len(words) > 1 and words[0] in _ARTICLES:
        return [words, words[1:]]
    return [words] if words else []


def _is_same_phrase(a: list[str], b: list[str]) -> bool:
    if len(a) == len(b) and all(lemmas(x) & lemmas(y) for x, y in zip(a, b, strict=True)):
        return True
    return bool(_run_together(a) & _run_together(b))


def _run_together(words: list[str]) -> frozenset[str]:
    """The phrase's lemmas as one word, so that "snow men" meets "snowman"."""
    start = "".join(words[:-1])
    return lemmas(start + words[-1]) | {start + lemma for lemma in lemmas(words[-1])}


def _is_slip(guessed: list[str], wanted: list[str]) -> bool:
    guess, secret = " ".join(guessed), "".join(wanted)
    edits = edits_forgiven(secret)
    is_close = any(within_edits(each, secret, edits) for each in lemmas(plain(guess)))
    is_close |= edits > 0 and sounds(plain(guess)) == sounds(secret)  # foto, parott
    return is_close and not is_all_known(guess)
