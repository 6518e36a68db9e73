"""Which language a round is in: the one that the leader named, or else its Secret Word's pack's."""

from collections.abc import Sequence

from engine import words
from engine.cards.models import Pack, Word
from engine.headhackers._rules.settings import AUTO, LANGUAGE
from engine.settings import Choices
from engine.text import listed
from engine.words.detection import SAMPLE, language_of
from engine.words.languages import ENGLISH, LATIN, script_of


def of_round(chosen: str, word: Word, packs: Sequence[Pack]) -> str:
    if chosen != AUTO:
        return chosen
    if home := next((pack for pack in packs if any(each is word for each in pack.words)), None):
        return _of_word(word.text, home)
    # A write-in is in the table's language. Where the packs disagree, an English word is English.
    languages = [_of_word(word.text, pack) for pack in packs if pack.words]
    if ENGLISH in languages and words.is_known(word.text):
        return ENGLISH
    return next((each for each in languages if each != ENGLISH), ENGLISH)


def computers_caveat(choices: Choices, packs: Sequence[Pack]) -> str | None:
    chosen = LANGUAGE.chosen(choices)
    if chosen == AUTO:
        foreign = [pack.name for pack in packs if language_of(_sample(pack)) != ENGLISH]
        which = f"the words in {listed(foreign)}" if foreign else None
    else:
        which = None if chosen == ENGLISH else "these words"
    return which and f"Computer players don't know {which}: they play only in English."


def _of_word(text: str, pack: Pack) -> str:
    """A pack may mix scripts, so a word goes with the others in its own."""
    script = script_of(text)
    language = language_of((*_sample(pack), text), script)
    if script == LATIN and language == ENGLISH:
        return language_of(_sample(pack))  # "iPhone" in a Russian pack is played in Russian
    return language


def _sample(pack: Pack) -> tuple[str, ...]:
    """From all through it, since it may be in alphabetical order."""
    return tuple(word.text for word in pack.words[:: len(pack.words) // SAMPLE + 1])
