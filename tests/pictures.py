"""The README's pictures, taken from real SSH sessions and Chromium: make pictures"""

import asyncio
import io
import tempfile
from pathlib import Path
from random import Random

from PIL import Image

from engine.bots.wordplay import write_clues
from tests.hosts import HostProcess
from tests.phones import Phone, chromium
from tests.photograph import photograph, side_by_side
from tests.sshd import playing

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
FRAME_MS = 100
COLOUR = {"env": {"COLORTERM": "truecolor"}}


async def save(name, *guests, phone=None):
    sent = None
    while sent != (sent := [len(guest.received) for guest in guests]):  # noqa: ASYNC110
        await asyncio.sleep(1)  # until the screens are still
    images = [picture(guest) for guest in guests]
    if phone:
        images.append(Image.open(io.BytesIO(await phone.page.screenshot())))
    sheet = side_by_side(images, columns=len(images))
    sheet.quantize(128).save(FOLDER / f"{name}.png", optimize=True)


def picture(guest):
    assert guest.text  # which brings its screen up to date
    return photograph(guest.screen)


async def film(name, guest, seconds):
    """What arrives is only noted at the time, as drawing it would be too slow to keep up."""
    marks = []
    for _ in range(seconds * 1000 // FRAME_MS):
        marks.append(len(guest.received))
        await asyncio.sleep(FRAME_MS / 1000)
    received, frames = guest.received, []
    for mark in marks:
        guest.received = received[:mark]
        frames.append(picture(guest).quantize(48))
    guest.received = received
    first, *rest = frames
    first.save(FOLDER / f"{name}.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


async def head_trip(host, browser):
    ana, bo, cy, dee = await host.room("trip", "ana", "bo", "cy", "dee", size=(120, 36), **COLOUR)
    eli = await Phone.open(browser, f"{host.url}/{host.code}", "eli", (360, 648))
    await eli.room_code()
    tv = await host.guest("tv", f"tv {host.code}", size=(120, 30), **COLOUR)
    ana.press("f", "enter")
    await ana.sees("You are the Tripper")
    ana.press("a", "enter")
    await eli.tap("A:")
    for guest, vote, remark in (
        (cy, "c", "it's C. it is so obviously C"),
        (dee, "d", "that's what ana WANTS you to think"),
        (bo, "a", "cy has never been right. and yet"),
    ):
        await guest.sees("Which answer did")
        guest.press(vote, "t", remark, "enter")
        await ana.sees(remark[:12])
    await save("head-trip", bo, phone=eli)
    ana.press("w", "I asked myself what I would never do", "enter")
    await ana.sees("Reveal your answer")
    assert tv.text
    asyncio.get_running_loop().call_later(1, ana.press, "enter")
    asyncio.get_running_loop().call_later(7, bo.press, "c")
    await film("reveal", tv, 9)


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
            async with chromium() as browser:
                await head_trip(host, browser)
            await head_hackers(host)
        finally:
            await host.go_home()
            await host.kill()


if __name__ == "__main__":
    asyncio.run(main())
