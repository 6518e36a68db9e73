"""What should cost little more in a crowd, or late in a long game, than it does at first."""

import asyncio
import signal
import time
from functools import partial
from statistics import mean, median

import psutil

from sshd.host.limits import KEEPALIVE_SECONDS
from sshd.host.room_list import gathering_seconds
from tests.bench import crowd
from tests.bench.crowd import ROOM, SIZES, arrive, recording, running, stop_recording
from tests.bench.measures import quiet, report, waits_for

JOINS, ORDERS, VOTES, REVEALS = 24, 40, 100, 5


async def _cpu_for_each(host, steps):
    """Milliseconds of the host's CPU, with what it put off until afterwards, less its idling."""
    process, settling = psutil.Process(host.process.pid), gathering_seconds(len(host.clients)) + 1

    def clocks():
        return sum(process.cpu_times()[:2]), time.monotonic()

    await asyncio.sleep(settling)
    cpu_at_rest, at_rest = clocks()
    await asyncio.sleep(KEEPALIVE_SECONDS)
    cpu_before, before = clocks()
    for step in steps:
        await step()
        await asyncio.sleep(0.25)
    await asyncio.sleep(settling)
    cpu_after, after = clocks()
    idling = (cpu_before - cpu_at_rest) / (before - at_rest) * (after - before)
    return 1000 * (cpu_after - cpu_before - idling) / len(steps)


async def room_list():
    """Guests join the three rooms at the top of the list, which everyone on it can see."""
    costs = []
    for waiting in (24, 240):
        async with running("host", "--max-per-address", "400") as host:
            leaders = [await host.guest(f"lead{n}", "new trip") for n in range(30)]
            codes = [await leader.room_code() for leader in leaders]
            for number in range(waiting):
                await arrive(host, f"idle{number}", None, SIZES[0])
            joins = [
                partial(arrive, host, f"new{n}", f"join {codes[n % 3]}", SIZES[0])
                for n in range(JOINS)
            ]
            costs.append(await _cpu_for_each(host, joins))
            if waiting == 240:
                for number in range(10):
                    await arrive(host, f"more{number}", None, SIZES[0])
                last, lines = leaders[-1], ["bot", "kick Beep"] * (ORDERS // 2)
                order = await _cpu_for_each(host, [partial(last.do, x) for x in lines])
    name = "CPU for a guest joining, with 240 on the room list (the floor here is with 24)"
    report(name, costs[1], "ms", costs[0], 1.5)
    report(
        "CPU for a bot or a kick, with 250 on the list and that room off screen",
        order,
        "ms",
        target=10,
    )


async def _one_at_a_time(room, voters):
    """Milliseconds until every screen has heard of each vote. The audience votes in between."""
    sent, audience = [], room[ROOM:]
    with recording([room]):
        for number in range(VOTES):
            option = "abcd"[(number // len(voters) + 1) % 4]
            sent.append(time.perf_counter())
            voters[number % len(voters)].press(option)
            await asyncio.sleep(0.08)
            if audience:
                audience[number % len(audience)].press("abcd"[number % 3])
            await asyncio.sleep(0.08)
    waits = waits_for(sent, room)
    stop_recording([room])
    return median(waits)


async def _votes_and_reveals(spectators):
    async with running("host") as host:
        room = await crowd.voting_room(host, 0)
        code = await room[0].room_code()
        room += [
            await arrive(host, f"fan{n}", f"watch {code}", SIZES[0]) for n in range(spectators)
        ]
        vote, reveals = await _one_at_a_time(room, room[1:ROOM]), []
        await asyncio.sleep(1)
        for turn in range(REVEALS):
            tripper = room[turn]
            if turn:
                await tripper.sees("You are the Tripper")
                tripper.press("a", "enter")
            for player in (each for each in room if each is not tripper):
                await player.sees("has locked in")
                player.press("b" if player is room[ROOM - 1 - turn % 2] else "a")
            await tripper.sees("Reveal your answer")
            await quiet([room])
            with recording([room]):
                sent = time.perf_counter()
                tripper.press("enter")
                await asyncio.sleep(2.5)
            reveals += waits_for([sent], room)
            stop_recording([room])
            for player in room[:ROOM]:
                await player.sees("Go on when")
                player.press("enter")
        return vote, median(reveals)


async def big_room():
    small, big = [await _votes_and_reveals(spectators) for spectators in (0, 64 - ROOM)]
    for what, floor, value in zip(("vote", "reveal"), small, big, strict=True):
        report(f"A {what} in a room of 64 (the floor here is a room of 8)", value, "ms", floor, 4)


async def _vote_in_round(host, number):
    names = [f"c{number}-{seat}" for seat in range(ROOM)]
    plain = await host.room("trip", *names)
    await plain[0].do("set casual on\nfirst\nstart")
    for played in range(number):
        tripper = plain[played % ROOM]
        await tripper.do("answer A")
        if played < number - 1:
            await asyncio.gather(*(each.do("vote B") for each in plain if each is not tripper))
            while (await tripper.do("reveal"))["play"]["phase"]["kind"] != "reveal":
                pass
            await asyncio.gather(*(each.do("next") for each in plain))
    for each in plain:
        each.vanish()
        await each.ended()
    await asyncio.sleep(0.5)
    room = [await arrive(host, name, None, SIZES[0]) for name in names]
    return room, [each for each in room if each.name != tripper.name]


async def long_game():
    async with running("host") as host:
        host.process.send_signal(signal.SIGUSR2)  # to reach round 300 in seconds
        rooms = [await _vote_in_round(host, number) for number in (10, 300)]
        host.process.send_signal(signal.SIGUSR2)
        early, late = zip(
            *[[await _one_at_a_time(*room) for room in rooms] for _ in range(3)], strict=True
        )
    name = "A vote in round 300 of Casual Mode (the floor here is round 10)"
    report(name, mean(late), "ms", mean(early), 1.2)
