"""The referee's verdicts in any language. Each goes to the English rules or to the others.

`language` is the round's. Without one, a word is English unless its script says otherwise.
"""

from collections.abc import Iterable

from engine.text import fold
from engine.words import clues, foreign, guesses, matching, refusals, roots
from engine.words.builtin import aliases
from engine.words.detection import language_of
from engine.words.languages import ENGLISH, LANGUAGES, LATIN, script_of


def same_root(a: str, b: str, language: str = ENGLISH) -> bool:
    """Whether two words share a stem or root, whatever their case or accents.

    Sit, sat and sitting do; so do hunt and hunter, and color and colour.
    Synonyms and look-alikes don't: house and home, car and carpet.
    """
    language = _for_words(language, a, b)
    return roots.same_root(a, b) if language == ENGLISH else foreign.same_root(a, b, language)


def clues_match(a: str, b: str, language: str = ENGLISH) -> bool:
    """Whether one clue hacks the other. In English, misspelling a clue doesn't hide it."""
    if _for_words(language, a, b) == ENGLISH:
        return matching.clues_match(a, b)
    return same_root(a, b, language)


def clue_problem(
    clue: str,
    secret: str,
    translations: Iterable[str] = (),
    other_names: Iterable[str] = (),
    language: str = ENGLISH,
) -> str | None:
    """Why the clue is refused for this Secret Word, or None if it is fair.

    What a built-in card lists is always known. `translations` and `other_names` add to that.
    """
    if problem := refusals.shape_problem(clue):
        return problem
    language = _for_words(language, secret)
    if language != ENGLISH:
        return foreign.clue_problem(clue, secret, translations, other_names, language)
    listed = aliases(secret)
    return clues.clue_problem(
        clue, secret, [*listed.translations, *translations], [*listed.other_names, *other_names]
    )


def pad_problem(clue: str, others: Iterable[str], language: str = ENGLISH) -> str | None:
    """Why the clue can't join the other clues on its pad, or None if it can."""
    for other in others:
        if clues.says_rhymes_with(clue, other) or clues.says_rhymes_with(other, clue):
            return refusals.RHYMES_WITH
        if same_root(clue, other, language):
            return refusals.REPEATED_ROOT
    return None


def guess_is_right(
    guess: str,
    secret: str,
    other_names: Iterable[str] = (),
    language: str = ENGLISH,
    deck: Iterable[str] = (),
) -> bool:
    """Whether the guess is the Secret Word, or another name for it.

    `deck` is the Secret Words in play. One of those is not taken for a slip or a verb form.
    """
    language = _for_words(language, secret)
    if language == ENGLISH:
        names = [secret, *aliases(secret).other_names, *other_names]
        if any(guesses.is_same_noun(guess, name) for name in names):
            return True
        is_close = guesses.guess_is_right(guess, secret)
        is_close |= any(guesses.is_other_name(guess, name) for name in names)
    else:
        names = [secret, *other_names]
        if any(foreign.is_spelled_alike(guess, name, language) for name in names):
            return True
        is_close = any(foreign.guess_is_right(guess, name, language) for name in names)
    return is_close and fold(guess) not in map(fold, deck)


def _for_words(language: str, *words: str) -> str:
    """The round's language, unless the words are in a script that it doesn't use."""
    script = script_of("".join(words))
    if script == LATIN or (language in LANGUAGES and LANGUAGES[language].script == script):
        return language
    return language_of(words, script)
