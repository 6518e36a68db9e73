"""Half an hour of games and reconnects, with the host's memory noted each minute."""

import asyncio
import time
from collections import Counter
from itertools import count
from random import Random

from tests.bench.crowd import SIZES, memory, running
from tests.sshd import playing

MINUTES = 30
TABLES = 4


async def _table(host, number, tally):
    """One game after another, each in a new room, with a screen that keeps dropping out."""
    chance = Random(number)
    for game in count():
        names = [f"t{number}g{game}p{seat}" for seat in range(4)]
        keys = {name: host.key(name[-2:]) for name in names}
        guests = [
            await host.guest(names[0], f"new {('trip', 'hackers')[game % 2]}", key=keys[names[0]])
        ]
        code = await guests[0].room_code()
        for name in names[1:]:
            guests.append(await host.guest(name, f"join {code}", key=keys[name]))
            await guests[-1].room_code()
        screen = await host.guest("tv", f"tv {code}", size=chance.choice(SIZES))
        await guests[0].do("start")
        async for _ in playing.steps(guests):
            await asyncio.sleep(0.1)
            if chance.random() < 0.1:
                seat = chance.randrange(4)
                for size in (chance.choice(SIZES), None):
                    guests[seat].press(*(("ctrl+c", "y") if guests[seat].screen else ("quit\n",)))
                    await _gone(host, guests[seat])
                    guests[seat] = await host.guest(names[seat], key=keys[names[seat]], size=size)
                    await guests[seat].room_code()
                    tally["reconnects"] += 1
        for guest in guests:
            await guest.do("leave")
        for guest in (*guests, screen):
            guest.vanish()
            await _gone(host, guest)
        tally["games"] += 1


async def _gone(host, guest):
    await guest.ended()
    guest.vanish()
    host.clients.remove(guest)


async def soak():
    async with running("host") as host:
        tally = Counter()
        tables = [asyncio.create_task(_table(host, number, tally)) for number in range(TABLES)]
        began = time.monotonic()
        for minute in range(1, MINUTES + 1):
            done, _ = await asyncio.wait(
                tables,
                timeout=began + 60 * minute - time.monotonic(),
                return_when=asyncio.FIRST_EXCEPTION,
            )
            for table in done:
                table.result()
            print(f"Minute {minute}: {memory(host):.1f} MB after {dict(tally)}", flush=True)
        for table in tables:
            table.cancel()
