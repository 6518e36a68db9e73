"""Playing whole rounds as people would: by the keys and words on the screen, or in line mode."""

import re

from tests.clients import eventually

# None is in a built-in word or made from one, so they are legal whatever the secret.
CLUES = ("seldom", "hardly", "perhaps")
HACKS = ("seldom", "awfully", "nobody")


async def whoever(guests, pattern):
    def find():
        return next((guest for guest in guests if re.search(pattern, guest.words)), None)

    return await eventually(find, lambda: f"{pattern}\n" + "\n".join(g.text for g in guests))


async def skip_the_show(guests):
    for guest in guests:
        if (await guest.sees("Here it comes|Go on when|keep it"))[0] == "Here it comes":
            guest.press(" ")


async def go_on(guests):
    await skip_the_show(guests)
    for guest in guests:
        await guest.sees("Go on when you are ready")
    for guest in guests:
        guest.press("enter")


async def trip_round(guests, *, right):
    """Returns whether it was the last."""
    tripper = await whoever(guests, "You are the Tripper")
    tripper.press("b", "enter")
    for guest in guests:
        if (
            guest is not tripper
            and (await guest.sees("Which answer did|No chips"))[0] != "No chips"
        ):
            guest.press("b" if right else "4")
    await tripper.sees("Reveal your answer")
    tripper.press("enter")
    await skip_the_show([tripper])
    if right:
        await tripper.sees("keep it, or give it away")
        tripper.press("enter")
    last = (await tripper.sees("(The group (wins|loses)|It was B).* Go on"))[2]
    await go_on(guests)
    return last


async def open_hackers_round(guests):
    chooser = await whoever(guests, "your turn to write")
    chooser.press("enter")
    secret = (await chooser.sees(r"Secret Word: ([A-Z]+(?:[ -][A-Z]+\b)*)"))[1]
    return chooser, await whoever(guests, "You are the Guesser"), secret


async def write_pad(guest, clues):
    guest.press(*(key for clue in clues for key in (clue, "enter")))
    await guest.sees("Happy with these three")
    guest.press("enter")


async def finish_hackers_round(guests, writer, guesser, secret):
    await write_pad(await whoever(guests, "Write the three clues that you think"), HACKS)
    await write_pad(writer, CLUES)
    await guesser.sees("What is the word")
    guesser.press(secret.lower(), "enter")
    await guesser.sees("Is that your guess")
    guesser.press("enter")
    await go_on(guests)


def next_command(view):
    """What a line-mode player types to move the game on, if it is their move."""
    play = view["play"]
    verbs = {move["verb"] for move in play["moves"]}
    phase = play["phase"]
    unvoted = any(b["seat"] == view["you"] and not b["option"] for b in phase.get("ballots", ()))
    commands = {
        "answer": "answer B",
        "vote": "vote B" if unvoted else None,
        "reveal": "reveal",
        "award": "award me",
        "write": "write",
        "clues": f"clues {' '.join(CLUES)}",
        "guess": "guess nothing",
        "next": "next" if view["you"] in phase.get("waiting_for", ()) else None,
    }
    return next((command for verb, command in commands.items() if command and verb in verbs), None)


async def steps(guests):
    """Play in line mode to the end, yielding each mover and their view after each move."""
    while True:
        for guest in list(guests):
            view = await guest.do()
            if view["play"]["phase"]["kind"] == "over":
                return
            if command := next_command(view):
                view = await guest.do(command)
                assert not re.search("^Sorry:", guest.reply, re.MULTILINE), guest.reply
                yield guest, view
                break
