"""What a word could be made from, going by its spelling alone."""

import re

from engine.words.affixes import bases

# Each with the parts of speech that it is added to: noun, verb, adjective, adverb (r).
SAFE_SUFFIXES = {
    "ly": "an", "ally": "a", "ness": "anv", "ful": "nva", "less": "nv", "like": "n", "ship": "na",
    "hood": "na", "dom": "na", "ment": "v", "able": "vn", "ism": "na", "ist": "na", "ize": "na",
    "ish": "na", "ity": "a", "ation": "v", "ance": "v", "ence": "v", "ive": "v", "ous": "n",
    "esque": "n", "some": "nv",
}  # fmt: skip
SUFFIXES = (
    *SAFE_SUFFIXES, "y", "ey", "ie", "er", "or", "ar", "ier", "eer", "ee", "ess", "ette", "let",
    "ling", "ing", "ed", "en", "th", "al", "ial", "ual", "ic", "ical", "atic", "etic", "istic",
    "ics", "an", "ian", "arian", "ese", "ant", "ent", "ancy", "ency", "cy", "acy", "ty", "ry",
    "ery", "ary", "ory", "atory", "age", "ate", "ion", "ition", "ure", "ature", "ative", "itive",
    "ible", "ify", "ious", "eous", "uous", "ster", "ward", "wise", "itude", "ology",
    "ator", "ication", "ization", "teen",
)  # fmt: skip
# Endings that give way to a suffix: toler-ate, toler-able.
REPLACED = (
    "y", "ate", "a", "um", "us", "o", "is", "ion", "ism", "ic", "ics", "ous", "ent", "ant", "ize",
    "ify", "ish", "ity", "or", "al",
)  # fmt: skip
SAFE_PREFIXES = ("un", "non")
PREFIXES = (
    *SAFE_PREFIXES, "dis", "mis", "re", "in", "im", "il", "ir", "de", "en", "em", "pre", "anti",
    "co", "sub", "semi",
)  # fmt: skip


def before_suffix(word: str) -> set[str]:
    found: set[str] = set()
    for suffix in SUFFIXES:
        found.update(bases(word, suffix))
        if word.endswith(suffix) and len(stem := word.removesuffix(suffix)) >= 4:
            found.update(stem + each for each in ("", *REPLACED) if len(each) <= len(suffix))
    return found - {word}


def after_prefix(word: str, prefixes: tuple[str, ...] = PREFIXES) -> set[str]:
    return {word.removeprefix(prefix) for prefix in prefixes} - {word}


def look_related(shorter: str, longer: str) -> bool:
    """Whether they start alike, as decide and decision do, or but for a vowel: sing and song."""
    start = max(3, (len(shorter) + 1) // 2)
    if shorter[:start] == longer[:start]:
        return True
    return shorter[0] == longer[0] and _consonants(shorter) == _consonants(longer)


def _consonants(word: str) -> str:
    return re.sub("[aeiou]", "", word)
