"""What the leader can choose for Head Hackers."""

from engine.settings import TIMER, Setting
from engine.teams import TEAM_NAMES
from engine.words.languages import LANGUAGES, OTHER

WORDS_ON_A_CARD = 6
AUTO = "auto"

TRACK = Setting(
    name="track",
    label="Track length",
    about="Squares in a lap. A round moves a team about two.",
    values=tuple(str(squares) for squares in range(12, 49)),
    default="24",
)
FIRST_TEAM = Setting(
    name="first-team",
    label="First team",
    about="Who gets the tinfoil hat first.",
    values=("random", *TEAM_NAMES),
    default="random",
)
EQUAL_TURNS = Setting(
    name="equal-turns",
    label="Equal Turns",
    about="Going first helps, so let the hat finish its circuit before anyone wins.",
)
LANGUAGE = Setting(
    name="language",
    label="Language",
    about="Of the Secret Words and the clues. Auto follows each word's pack.",
    values=(AUTO, *LANGUAGES, OTHER),
    default=AUTO,
    group="Cards",
)

SETTINGS = (TRACK, TIMER, FIRST_TEAM, EQUAL_TURNS, LANGUAGE)
