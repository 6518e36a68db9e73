"""Filling in a voice's forms, without using one twice in a hurry."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from engine.headtrip.sketches import Sketch

LONGEST = 140
"""Characters in a remark."""
REST = 20
"""Rounds before a form may be heard again."""

_BLANK = re.compile(r"\{(\w+)\}")
_DOUBLED_STOP = re.compile(r'([?!]"?|\.\.\.")[.?!]|(?<=[?!]),')

Blanks = Mapping[str, str]
Turn = tuple[int, int, str]
"""One chance to speak: the round, the phase, and which of that phase's remarks it is."""


def blanks_for(sketch: Sketch, *, fact: str = "", **words: str) -> dict[str, str]:
    """Each blank that can be filled. One spelt with a capital begins a sentence."""
    about = {"name": sketch.name, "fact": fact and f"{sketch.name} {fact}"}
    given = {**about, **sketch.pronouns._asdict(), **words}
    blanks = {blank: text for blank, text in given.items() if text}
    for blank, text in list(blanks.items()):
        keeps_case = sketch.is_player and blank in about
        blanks[blank.capitalize()] = text if keeps_case else text[0].upper() + text[1:]
    return blanks


def filled(form: str, blanks: Blanks) -> str | None:
    """None if the form has a blank that can't be filled, or comes out too long."""
    if not all(blank in blanks for blank in _BLANK.findall(form)):
        return None
    line = _DOUBLED_STOP.sub(r"\1", form.format_map(blanks))
    return line if len(line) <= LONGEST else None


class Phrasebook:
    """Remembers which forms one player has used. Asking again in a turn uses up no more."""

    def __init__(self) -> None:
        self._used: dict[Turn, str] = {}

    def line(
        self, forms: Sequence[str], blanks: Blanks, turn: Turn, chance: Random, *, rest: int = REST
    ) -> str | None:
        """From the form that has rested longest, if that is at least `rest` rounds."""
        now = turn[0]
        # A rematch counts its rounds from 1 again.
        self._used = {
            when: form for when, form in self._used.items() if now - REST < when[0] <= now
        }
        rested = {form: now - when[0] for when, form in self._used.items() if when != turn}
        lines = {
            form: line
            for form in chance.sample(forms, len(forms))
            if rested.get(form, REST) >= rest and (line := filled(form, blanks))
        }
        if not lines:
            return None
        form = max(lines, key=lambda each: (rested.get(each, REST), "{fact}" in each.lower()))
        self._used[turn] = form
        return lines[form]
