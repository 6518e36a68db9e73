"""Room codes: four letters that can be read out across a noisy room."""

from random import Random

# No vowels, so no words. No N, V or L either, which are misheard or misread as M, B and I.
LETTERS = "BCDFGHJKMPQRSTWXZ"

# Consonants are enough to suggest some words.
_RUDE = (
    "BCH", "BDSM", "BTC", "CHK", "CMS", "DCK", "DMB", "FCK", "FG", "FK", "FRT", "GTF", "HMP", "JW",
    "JZ", "PHK", "PRK", "RP", "RTD", "SCK", "SHT", "SPC", "SPZ", "STD", "STF", "SX", "TW", "WHR",
    "WTF",
)  # fmt: skip


def room_code(chance: Random) -> str:
    while True:
        code = "".join(chance.sample(LETTERS, 4))
        if not any(rude in code for rude in _RUDE):
            return code
