"""The referee for a round that isn't in English.

It has no dictionary, so it forgives no slip: one letter may make another word. It goes by
spelling, and by Snowball's stemmer where there is one for the language.
"""

import re
import unicodedata
from collections.abc import Iterable

from engine.text import clean, without_spelling_marks
from engine.words import refusals, roots
from engine.words.languages import LANGUAGES, LATIN, OTHER, Language, script_of
from engine.words.spelling import APOSTROPHES, plain, umlauts_typed_out
from engine.words.stemming import stem
from engine.words.vocabulary import is_common

_SAME_LETTERS = str.maketrans(
    {chr(katakana): chr(katakana - 0x60) for katakana in range(ord("ァ"), ord("ヶ") + 1)}
    | dict(zip("أإآٱىیکךםןףץ", "ااااييكכמנפצ", strict=True))
    # These are letters of their own, which must not lose their marks as accents do.
    | {"й": "j", "ї": "ji"}
)
_VOWEL_POINTS = re.compile("[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u0652\u0670]")
_APOSTROPHES = str.maketrans(dict.fromkeys(APOSTROPHES, "'"))
_WORD_BREAK = re.compile(r"[\s\-‐‑/.]+")

_SHORTEST_PART = 3
_LAST_VOWELS = "aeiouyаеиоуыьэюяі"
_SOFTENED = str.maketrans("гкхц", "жчшч")  # before a Slavic suffix: снег, снежный
_SUFFIX = re.compile("it[ao]|ill[ao]|inh[ao]|in[ao]|ett|chen|lein|tje|[нкш]|[иое][кч]|ов")
_GENDER = re.compile("[ao](?=s?$)")
_GENDERED = ("Catalan", "Italian", "Portuguese", "Spanish")
_LONGEST_ENDING = 3


def same_root(a: str, b: str, language: str) -> bool:
    if _forms(a, language) & _forms(b, language):
        return True
    # A list that couldn't be told may be of names, played in English.
    return language == OTHER and is_common(a) and is_common(b) and roots.same_root(a, b)


def guess_is_right(guess: str, secret: str, language: str) -> bool:
    return any(
        _is_same_phrase(guessed, wanted, language)
        for guessed in _readings(guess, language)
        for wanted in _readings(secret, language)
    )


def is_spelled_alike(a: str, b: str, language: str) -> bool:
    return bool(_spellings(a, language) & _spellings(b, language))


def clue_problem(
    clue: str, secret: str, translations: Iterable[str], other_names: Iterable[str], language: str
) -> str | None:
    words = _readings(secret, language)[-1]
    whole = "".join(words)
    typed = _spellings(clue, language)
    spelled = _spellings(whole, language) | _spellings(secret, language)
    if same_root(clue, whole, language) or guess_is_right(clue, secret, language):
        return refusals.THE_SECRET
    if any(_contains(each, inner) for each in typed for inner in spelled):
        return refusals.COMPOUND
    if any(_is_derived(each, base) for each in typed for base in _bases(whole, language)):
        return refusals.THE_SECRET
    if _is_part(clue, words, language):
        return refusals.PART
    if any(guess_is_right(clue, name, language) for name in other_names):
        return refusals.OTHER_NAME
    if any(is_spelled_alike(clue, each, language) for each in translations):
        return refusals.TRANSLATION
    return refusals.BACKWARDS if any(each[::-1] in spelled for each in typed) else None


def _lower(text: str, language: str) -> str:
    text = unicodedata.normalize("NFKC", clean(text))
    if language == "Turkish":
        text = text.replace("I", "ı").replace("İ", "i")
    return _VOWEL_POINTS.sub("", without_spelling_marks(text.lower())).translate(_APOSTROPHES)


def _spellings(text: str, language: str) -> set[str]:
    """Every way to type it, as plain words: Löwe is "lowe" and "loewe"."""
    word = _lower(text, language).translate(_SAME_LETTERS)
    if language == "Vietnamese":  # its tones tell words apart
        return {"".join(filter(str.isalnum, word))} - {""}
    return {plain(word), plain(umlauts_typed_out(word))} - {""}


def _forms(text: str, language: str) -> set[str]:
    """Its spellings, and those of its stem."""
    word = _lower(text, language)
    if "'" in word:
        word = "".join(_readings(word, language)[-1])
    stems = _stems(word, language)
    return _spellings(word, language) | {f"{each}-" for each in stems}


def _stems(word: str, language: str) -> set[str]:
    # A stemmer expects the accents, but must treat a word typed without them the same.
    ways = {word, plain(word)} if script_of(word) == LATIN else {word}
    cut = filter(None, (stem(way, language.lower()) for way in ways))
    return {spelling for each in cut for spelling in _spellings(each, language)}


def _readings(text: str, language: str) -> list[list[str]]:
    """Its words as they stand, and then without a leading article if it has one."""
    words = [word for word in _WORD_BREAK.split(_lower(text, language)) if word]
    first = words[0] if words else ""
    for grammar in _grammars(language):
        if len(words) > 1 and plain(first) in map(plain, grammar.articles.split()):
            return [words, words[1:]]
        for article in grammar.joined.split():
            rest = first.removeprefix(article)
            if rest != first and (len(rest) > 1 or (not rest and len(words) > 1)):
                return [words, [*rest.split(), *words[1:]]]
    return [words]


def _grammars(language: str) -> list[Language]:
    """In a language that couldn't be told, any article may be its own."""
    return [LANGUAGES[language]] if language in LANGUAGES else list(LANGUAGES.values())


def _is_same_phrase(a: list[str], b: list[str], language: str) -> bool:
    if is_spelled_alike("".join(a), "".join(b), language):
        return True
    return 0 < len(a) == len(b) and all(
        _is_inflection(x, y, language) for x, y in zip(a, b, strict=True)
    )


def _is_inflection(a: str, b: str, language: str) -> bool:
    """A stemmer also joins derived words, and different nouns such as puerta and puerto."""
    if abs(len(a) - len(b)) > _LONGEST_ENDING:
        return False
    if language in _GENDERED and len({*_GENDER.findall(a), *_GENDER.findall(b)}) > 1:
        return False
    return bool(_forms(a, language) & _forms(b, language))


def _contains(clue: str, secret: str) -> bool:
    """A word of two letters is inside many others by chance, so it counts only at either end."""
    if _is_long_enough(secret):
        return secret in clue
    return len(secret) > 1 and (clue.startswith(secret) or clue.endswith(secret))


def _is_long_enough(word: str) -> bool:
    """To be a word inside another. A Chinese character is one, and Korean packs its letters."""
    if unicodedata.name(word[0], "").startswith("CJK"):
        return True
    letters = unicodedata.normalize("NFD", word) if script_of(word) == "HANGUL" else word
    return len(letters) >= _SHORTEST_PART


def _bases(word: str, language: str) -> set[str]:
    """What the word's relatives start with. A stemmer alone misses most of them."""
    bare = {each.rstrip(_LAST_VOWELS) for each in _spellings(word, language)}
    bases = bare | {each for each in _stems(word, language) if len(each) >= len(word) - 2}
    if script_of(word) == "CYRILLIC":
        # A vowel comes and goes before the last consonant: кошка, кошек; замок, замка.
        bases |= {each[:-1] + vowel + each[-1:] for each in bare for vowel in "ео"}
        bases |= {re.sub("(?<=...)[ео](?=[кцнл]$)", "", each) for each in bare}
        bases |= {each[:-1] + each[-1:].translate(_SOFTENED) for each in bases}
    return {each for each in bases if len(each) >= _SHORTEST_PART}


def _is_derived(clue: str, base: str) -> bool:
    """A short base needs a suffix after it: gatito is from gato, but castillo isn't from casa."""
    rest = clue.removeprefix(base)
    return rest != clue and (len(base) > _SHORTEST_PART or bool(_SUFFIX.match(rest)))


def _is_part(clue: str, words: list[str], language: str) -> bool:
    typed = filter(_is_long_enough, _spellings(clue, language))
    pieces = [spelling for word in words for spelling in _spellings(word, language)]
    if any(each in piece for each in typed for piece in pieces):
        return True
    return any(same_root(clue, word, language) for word in words if len(word) >= _SHORTEST_PART)
