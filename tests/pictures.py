"""The README's pictures, taken from real SSH sessions with a real host: make pictures"""

import asyncio
import tempfile
from pathlib import Path
from random import Random

from engine.bots.wordplay import write_clues
from tests.hosts import HostProcess
from tests.photograph import photograph, side_by_side
from tests.sshd import playing

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
COLOUR = {"env": {"COLORTERM": "truecolor"}}


async def save(name, *guests):
    sent = None
    while sent != (sent := [len(guest.received) for guest in guests]):  # noqa: ASYNC110
        await asyncio.sleep(1)  # until the screens are still
    assert all(guest.text for guest in guests)
    sheet = side_by_side([photograph(guest.screen) for guest in guests], columns=len(guests))
    sheet.quantize(128).save(FOLDER / f"{name}.png", optimize=True)


async def head_trip(host):
    guests = await host.room("trip", "ana", "bo", "cy", "dee", "eli", size=(120, 36), **COLOUR)
    ana, bo, cy, dee, eli = guests
    ana.press("f", "enter")
    for _ in range(2):
        await playing.trip_round(guests, right=True)
    await cy.sees("You are the Tripper")
    cy.press("a", "enter")
    for guest, vote, remark in (
        (ana, "c", "it's C. it is so obviously C"),
        (dee, "a", "that's what cy WANTS you to think"),
        (bo, "c", "ana has never been right. and yet"),
    ):
        await guest.sees("Which answer did")
        guest.press(vote, "t", remark, "enter")
        await eli.sees(remark[:12])
    dee.press("e", "4")
    await save("head-trip", bo)


async def head_hackers(host):
    guests = await host.room("hackers", "fay", "gus", "hal", "ivy", size=(80, 24), **COLOUR)
    guests[0].press("enter")
    for _ in range(3):
        await playing.finish_hackers_round(guests, *await playing.open_hackers_round(guests))
    writer, guesser, secret = await playing.open_hackers_round(guests)
    first, second, _ = write_clues(secret.lower(), Random(1))
    writer.press(first, "enter", second[:4])
    await save("writer-and-guesser", writer, guesser)


async def main():
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        host = HostProcess(Path(folder))
        try:
            await host.start("--seed", "5")
            await head_trip(host)
            await head_hackers(host)
        finally:
            await host.go_home()
            await host.kill()


if __name__ == "__main__":
    asyncio.run(main())
