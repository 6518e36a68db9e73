"""Which clues are refused in English."""

from collections.abc import Iterator
from itertools import pairwise

from engine.words import refusals
from engine.words.affixes import singulars
from engine.words.guesses import guess_is_right, is_other_name, lemmas
from engine.words.roots import roots, same_root
from engine.words.spelling import (
    digits_as_letters,
    plain,
    umlauts_typed_out,
    within_edits,
    without_repeats,
    words_in,
)
from engine.words.table import look_up
from engine.words.vocabulary import is_common, is_known

_SHORTEST_PART = 3
_TOO_LONG_FOR_CHANCE = 6  # letters: a made-up word that holds so many of them in a row means to
_RHYMES = ("rhyme", "rime")
_WITHS = ("with", "w", "wiv", "wif")


def clue_problem(
    clue: str, secret: str, translations: list[str], other_names: list[str]
) -> str | None:
    word = plain(clue)
    if same_root(word, secret) or (is_known(clue) and guess_is_right(word, secret)):
        return refusals.THE_SECRET
    if _is_part(word, secret):
        return refusals.PART
    if _is_translation(word, translations):
        return refusals.TRANSLATION
    if _is_compound(word, plain(secret)):
        return refusals.COMPOUND
    if not is_known(clue) and _is_misspelling(word, secret):
        return refusals.MISSPELLING
    if any(is_other_name(word, name) for name in other_names):
        return refusals.OTHER_NAME
    return refusals.BACKWARDS if _is_backwards(word, secret) else None


def says_rhymes_with(first: str, second: str) -> bool:
    return _is_any_of(first, _RHYMES) and _is_any_of(second, _WITHS)


def _is_part(word: str, secret: str) -> bool:
    """Letters of it in a row, or a form of a word that it is built from: men for snowman."""
    pieces = words_in(secret)
    if len(word) >= _SHORTEST_PART and any(word in piece for piece in pieces):
        return True
    pairs = [first + second for first, second in pairwise(pieces)]
    pieces += pairs + [part for piece in pieces for part in (*_parts(piece), *_halves(piece))]
    return any(same_root(word, piece) for piece in pieces if len(piece) >= _SHORTEST_PART)


def _is_translation(word: str, translations: list[str]) -> bool:
    typed = [umlauts_typed_out(each) for each in translations]
    foreign = {plain(each) for each in translations + typed}
    is_plural = not look_up(word) and not foreign.isdisjoint(
        [*singulars(word), word.removesuffix("es")]
    )
    return (word in foreign or is_plural) and not is_common(word)


def _is_compound(word: str, secret: str) -> bool:
    forms = lemmas(secret)
    if any(forms & roots(part) for part in _parts(word)):
        return True
    if look_up(word):
        return False  # so it holds the letters by chance, as carpet holds car
    if len(secret) >= _TOO_LONG_FOR_CHANCE and secret in word and not is_known(word):
        return True
    forms |= {f"{form}s" for form in forms}
    rests = {rest for form in forms for rest in (word.removeprefix(form), word.removesuffix(form))}
    return any(map(_is_an_addition, rests - {word})) and not word.isdigit()


def _is_an_addition(rest: str) -> bool:
    """What turns the Secret Word into a made-up compound: bigsnow, snow2."""
    return rest.isdigit() or (len(rest) >= _SHORTEST_PART and is_common(rest))


def _parts(word: str) -> list[str]:
    """What the word, or one that it comes from, is a compound of: snow, for snowboarder."""
    return [part for root in roots(word) if (entry := look_up(root)) for part in entry.parts]


def _halves(word: str) -> Iterator[str]:
    """The two common words that make up one that the table lacks: skatepark."""
    if not look_up(word):
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            if is_common(word[:cut]) and is_common(word[cut:]):
                yield from (word[:cut], word[cut:])


def _is_misspelling(word: str, secret: str) -> bool:
    """Whatever would pass as a guess, and the same tricks on the shortest words: kat, caaat."""
    letters, typed = plain(secret), digits_as_letters(word)
    if guess_is_right(word, secret) or without_repeats(typed) == without_repeats(letters):
        return True
    return len(letters) >= _SHORTEST_PART and within_edits(word, letters, 1)


def _is_backwards(word: str, secret: str) -> bool:
    """A real word counts only if it is the exact reverse: "rats" for star, but not "rat"."""
    if word[::-1] == plain(secret):
        return True
    return not look_up(word) and not lemmas(word[::-1]).isdisjoint(lemmas(plain(secret)))


def _is_any_of(clue: str, words: tuple[str, ...]) -> bool:
    """In any form, or misspelled."""
    if any(same_root(clue, word) for word in words):
        return True
    return not is_known(clue) and any(
        within_edits(form, word, 1)
        for form in lemmas(plain(clue))
        for word in words
        if len(word) > 3
    )
