"""What computer players say in Head Trip."""

from collections.abc import Mapping
from random import Random

from engine.cards.models import Trait

_SUCH_A_ONE: Mapping[Trait, tuple[str, ...]] = {
    "ambitious": ("has a five-year plan", "plays to win", "wants the top job"),
    "bossy": ("likes being obeyed", "has to be in charge", "gives orders in their sleep"),
    "cautious": ("reads the small print", "takes no chances", "checks the door twice"),
    "curious": ("has to know", "presses every button", "can't leave a lid shut"),
    "dramatic": ("lives for a scene", "never does anything quietly", "needs an audience"),
    "fierce": ("never backs down", "came here for a fight", "bites first"),
    "gloomy": ("expects the worst", "enjoys a good sulk", "travels with a rain cloud"),
    "greedy": ("wants all of it", "doesn't share", "always asks what's in it for them"),
    "grumpy": ("has had enough", "is not in the mood", "was born complaining"),
    "hungry": ("is thinking about lunch", "follows their stomach", "could always eat"),
    "kind": ("is a softie", "thinks of everyone else first", "can't say no"),
    "lazy": ("is not getting up", "does the bare minimum", "would rather be napping"),
    "nostalgic": ("misses the old days", "hates anything new", "lives in the past"),
    "orderly": ("has a system", "loves a rule", "labels everything"),
    "playful": ("takes nothing seriously", "is in it for the laugh", "can't resist a game"),
    "reckless": ("leaps before looking", "has never heard of consequences", "has no brakes"),
    "romantic": ("leads with the heart", "falls in love daily", "sighs at sunsets"),
    "shy": ("hates a fuss", "would rather not be noticed", "knows where the exits are"),
    "sneaky": ("is up to something", "always has an angle", "leaves no fingerprints"),
    "sociable": ("hates being alone", "knows everybody", "would chat to a lamp post"),
    "thrifty": ("never pays full price", "wastes nothing", "counts every coin"),
    "vain": ("loves a mirror", "has an image to keep up", "is their own biggest fan"),
    "wild": ("was not made for indoors", "can't be tamed", "runs on instinct"),
    "wise": ("has seen it all", "takes the long view", "knows better"),
}
_FOR = (
    "{option}. This one {reason}.",
    "Someone who {reason}? That's {option}.",
    "I say {option}: we're dealing with someone who {reason}.",
    "This one {reason}, so {option}.",
    "It has to be {option} for anyone who {reason}.",
)
_HUNCH = (
    "{option}, on a hunch.",
    "Nothing fits, but {option} fits least badly.",
    "{option}. Call it a feeling in my circuits.",
    "Tough one. I lean towards {option}.",
)
_SWAYED = (
    "Fine, {name} has a point. {option}.",
    "I trust {name} on this. Moving to {option}.",
    "On second thoughts, I'm with {name}: {option}.",
    "{name} looks very sure. {option} it is.",
)
_BECAUSE = (
    "I was someone who {reason}. So, {option}.",
    "{option}, because this one {reason}.",
    "Think of someone who {reason}. It was always {option}.",
)
_WHIM = (
    "None of them fitted, so {option} on a whim.",
    "{option} just felt right in there.",
    "I went with my gut, if I have one: {option}.",
)
_ONLY_B = (
    "After long thought: B.",
    "Hear me out. B.",
    "A bold choice, but B.",
    "Has anyone tried B?",
)


def argument(option: str, trait: Trait | None, chance: Random) -> str:
    return _line(_FOR if trait else _HUNCH, option, trait, chance)


def explanation(option: str, trait: Trait | None, chance: Random) -> str:
    return _line(_BECAUSE if trait else _WHIM, option, trait, chance)


def swayed(option: str, name: str, chance: Random) -> str:
    return chance.choice(_SWAYED).format(option=option, name=name)


def only_b(chance: Random) -> str:
    return chance.choice(_ONLY_B)


def _line(forms: tuple[str, ...], option: str, trait: Trait | None, chance: Random) -> str:
    reason = chance.choice(_SUCH_A_ONE[trait]) if trait else ""
    return chance.choice(forms).format(option=option, reason=reason)
