"""Each measure prints its figures, beside the floor's from the same run where there is one."""

import asyncio
import contextlib
import math
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from statistics import mean, median, quantiles

import psutil

from sshd.host.painter import LATE_SECONDS
from sshd.web import files
from tests.bench import crowd
from tests.bench.crowd import ROOM, memory, recording, running, stop_recording
from tests.clients import eventually
from tests.hosts import HEADGAMES

VOTES = 600
EARLIER = "0d8074c"
"""The last commit whose pages painted cells by hand."""


def p99(values):
    return quantiles(values, n=100)[-1]


def report(name, value, unit, floor=None, target=None):
    ratio = value / floor if floor else value
    against = f" = {ratio:.2f} x the floor's {floor:.2f}" if floor else ""
    verdict = ""
    if target is not None:
        verdict = f"  [at most {target}: {'met' if ratio <= target else 'MISSED'}]"
    print(f"{name}: {value:.2f} {unit}{against}{verdict}", flush=True)


@contextlib.asynccontextmanager
async def _throttled(host, share):
    holder = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "tests.bench.throttle", str(host.process.pid), str(share)
    )
    try:
        yield
    finally:
        holder.kill()
        await holder.wait()
        host.process.send_signal(signal.SIGCONT)


async def _votes(
    module, players, *, chat, collect=False, slowed=False, seat=crowd.voting_room, source=None
):
    async with running(module, source=source) as host:
        await seat(host, 99)  # so that what is loaded once isn't counted per player
        before = memory(host)
        rooms = [await seat(host, number) for number in range(players // ROOM)]
        mark, process = len(host.log), psutil.Process(host.process.pid)
        async with _throttled(host, 0.5) if slowed else contextlib.nullcontext():
            with recording(rooms):
                cpu = sum(process.cpu_times()[:2])
                votes = await crowd.debate(rooms, max(VOTES, 6 * players), chat=chat)
                cpu = sum(process.cpu_times()[:2]) - cpu
        if collect:
            host.process.send_signal(signal.SIGUSR1)
            await eventually(lambda: "collection" in host.log[mark:])
        sent = [
            sum(len(data) for _, data in p.arrivals) / len(votes[n])
            for n, r in enumerate(rooms)
            for p in r
        ]
        waits = crowd.latencies(rooms, votes)
        return {
            "ms": [1000 * each for each in waits if each < math.inf],
            "lost": waits.count(math.inf),
            "cpu": 1000 * cpu / len(waits),
            "memory": (memory(host) - before) / players,
            "bytes": max(sent),
            "frame": max(len(data) for room in rooms for p in room for _, data in p.arrivals),
            "pauses": [
                1000 * float(each) for each in re.findall(r"collection (\S+)", host.log[mark:])
            ],
        }


def _report_votes(name, real, floor, middle, tail=None):
    count = len(real["ms"])
    report(
        f"{name}, median of {count} votes", median(real["ms"]), "ms", median(floor["ms"]), middle
    )
    report(f"{name}, p99", p99(real["ms"]), "ms", p99(floor["ms"]), tail)
    report(f"{name}, slowest vote", max(real["ms"]), "ms")
    report(f"{name}, votes that some screen never showed", real["lost"], "", target=0)


async def party():
    floor, real = [await _votes(module, 64, chat=True) for module in ("floor", "host")]
    _report_votes("64 players", real, floor, 5, 10)
    report("64 players, memory for each", real["memory"], "MB", target=0.25)


async def hall():
    floor = await _votes("floor", 256, chat=True)
    real = await _votes("host", 256, chat=True, collect=True)
    _report_votes("256 players", real, floor, 7, 20)
    name = f"256 players, longest of {len(real['pauses'])} full collections"
    report(name, max(real["pauses"]), "ms", target=60)
    report("256 players, memory for each", real["memory"], "MB", target=0.35)
    slowed = await _votes("host", 256, chat=True, slowed=True)
    _report_votes("256 players on half a core", slowed, floor, 25)


async def half_a_hall():
    floor = await _votes("floor", 128, chat=True)
    slowed = await _votes("host", 128, chat=True, slowed=True)
    _report_votes("128 players on half a core", slowed, floor, None)


async def overload():
    """Far more than the host can draw, and then relief, while the crowd plays on."""
    async with running("host") as host:
        rooms = [await crowd.voting_room(host, number) for number in range(256 // ROOM)]
        with recording(rooms):
            debate = asyncio.create_task(crowd.debate(rooms, 6 * 256, chat=True))
            async with _throttled(host, 0.25):
                await asyncio.sleep(20)
            relief = time.perf_counter()
            votes = await debate
        sent = [when for number in range(len(rooms)) for when, _, _ in votes[number]]
        waits = [*zip(sent, crowd.latencies(rooms, votes, may_skip=True), strict=True)]
        before = [1000 * wait for at, wait in waits if at < relief]
        name = "256 players on a quarter of a core"
        report(f"{name}, median of {len(before)} votes", median(before), "ms")
        report(f"{name}, votes taken for chat", crowd.misread(rooms), "", target=0)
        report(f"{name}, log lines that say it is too slow", host.log.count("too slow"), "")
        # News is drawn in order, so once a vote is shown promptly nothing older is waiting.
        prompt = min(at + wait for at, wait in waits if at > relief and wait < LATE_SECONDS)
        report("Given the whole core again, it catches up in", prompt - relief, "s", target=1)


async def earlier():
    """Beside the commit that `EARLIER` names. They take turns, to even out the machine's drift."""
    commit = os.environ.get("EARLIER", EARLIER)
    with tempfile.TemporaryDirectory() as then:
        archive = subprocess.run(["git", "archive", commit], check=True, stdout=subprocess.PIPE)  # noqa: ASYNC221
        subprocess.run(["tar", "-x", "-C", then], check=True, input=archive.stdout)  # noqa: ASYNC221
        for players, cpu_target in ((64, None), (256, 0.5)):
            turns = (then, None, None, then)
            runs = [await _votes("host", players, chat=True, source=each) for each in turns]
            old, new = runs[0]["ms"] + runs[3]["ms"], runs[1]["ms"] + runs[2]["ms"]
            name = f"{players} players, median of {len(new)} votes (the floor here is {commit})"
            report(name, median(new), "ms", median(old), 1.2)
            report(f"{players} players, p99", p99(new), "ms", p99(old))
            old, new = (mean(run["cpu"] for run in pair) for pair in (runs[::3], runs[1:3]))
            report(f"{players} players, all the host's CPU per vote", new, "ms", old, cpu_target)
            report(
                f"{players} players, memory for each", runs[1]["memory"], "MB", runs[0]["memory"]
            )


async def phones():
    over_ssh = await _votes("host", 64, chat=False)
    real = await _votes("host", 64, chat=False, seat=crowd.voting_phones)
    name = f"64 phones, median of {len(real['ms'])} votes (the floor here is the same over SSH)"
    report(name, median(real["ms"]), "ms", median(over_ssh["ms"]), 1)
    report("Bytes for a vote, mean at the terminal sent most", over_ssh["bytes"], "B", target=1000)
    report("Bytes in the largest single update", over_ssh["frame"], "B")
    report("64 phones, memory for each", real["memory"], "MB", target=0.2)
    zipped = sum(len(zipped) for _, zipped in files.contents().values())
    report("The page and all its files, with the font, gzipped", zipped / 1024, "KB", target=120)


async def quiet(rooms):
    """Wait for the screens to come to rest."""
    sizes = None
    while sizes != (sizes := [len(player.received) for room in rooms for player in room]):  # noqa: ASYNC110
        await asyncio.sleep(1)


def waits_for(sent, players):
    """From each key until the last of some players next heard from the host."""
    return [
        1000 * (max(min(when for when, _ in p.arrivals if when > at) for p in players) - at)
        for at in sent
    ]


async def _typing(module):
    async with running(module) as host:
        rooms = [await crowd.seat_room(host, number, "hackers") for number in range(8)]
        if not host.is_floor:
            for room in rooms:
                room[0].press("down", "down", "right", "enter")  # Red goes first
                await room[0].sees("your turn to write")
                room[0].press("enter")
                await room[0].sees("Secret Word: ")
        pairs = [(room[n], room[n + 1]) for room in rooms for n in (2, 4, 6)]
        await quiet(rooms)

        async def typist(number, writer):
            await asyncio.sleep(number * crowd.KEY_SECONDS / len(pairs))
            sent = []
            for key in ("wxyz" + "\x7f" * 4) * 8:
                sent.append(time.perf_counter())
                writer.press(key)
                await asyncio.sleep(crowd.KEY_SECONDS)
            return sent

        with recording(rooms):
            sent = await asyncio.gather(*(typist(n, pair[0]) for n, pair in enumerate(pairs)))
        return [
            wait for keys, pair in zip(sent, pairs, strict=True) for wait in waits_for(keys, pair)
        ]


async def pads():
    floor, real = [await _typing(module) for module in ("floor", "host")]
    report(f"24 shared pads, median of {len(real)} keys", median(real), "ms", median(floor))
    report("24 shared pads, p99", p99(real), "ms", p99(floor))


async def _reveals(module):
    waits = []
    async with running(module) as host:
        rooms = [await crowd.voting_room(host, number) for number in range(8)]
        for turn in range(6):
            trippers = [room[turn] for room in rooms]
            for room in rooms if not host.is_floor else ():
                if turn:
                    await room[turn].sees("You are the Tripper")
                    room[turn].press("a", "enter")
                for player in (player for player in room if player is not room[turn]):
                    await player.sees("Which answer did")
                    player.press("a")
            for tripper in trippers if not host.is_floor else ():
                await tripper.sees("Reveal your answer")
            await quiet(rooms)
            with recording(rooms):
                sent = time.perf_counter()
                for tripper in trippers:
                    tripper.press("enter")
                await asyncio.sleep(2)
            waits += waits_for([sent], [player for room in rooms for player in room])
            stop_recording(rooms)
            for player in (player for room in rooms for player in room if not host.is_floor):
                await player.sees("Go on when|keep it")
                player.press(*["enter"] * (1 + (player in trippers)))
    return waits


async def reveals():
    floor, real = [await _reveals(module) for module in ("floor", "host")]
    report(
        "8 rooms reveal at once, last of 64 screens, median of 6", median(real), "ms", median(floor)
    )


async def idle():
    async with running("host") as host:
        rooms = [await crowd.voting_room(host, number) for number in range(8)]
        await quiet(rooms)
        process = psutil.Process(host.process.pid)
        with recording(rooms):
            process.cpu_percent()
            await asyncio.sleep(35)
            report("64 idle players", process.cpu_percent(), "% of a core", target=1)
        report(
            "64 idle players, sent to terminals",
            sum(len(d) for r in rooms for p in r for _, d in p.arrivals),
            "B",
        )


async def _first_screens(module):
    waits = []
    async with running(module) as host:
        for number in range(21):
            began = time.perf_counter()
            guest = await host.openssh(f"guest{number}")
            while b"menu" not in guest.received:  # noqa: ASYNC110 (finer than `eventually`)
                await asyncio.sleep(0.0005)
            waits.append(1000 * (time.perf_counter() - began))
            guest.vanish()
            await guest.ended()
    return waits


async def start():
    floor, real = [await _first_screens(module) for module in ("floor", "host")]
    report("Real ssh to the first full screen, median of 21", median(real), "ms", median(floor), 2)
    helps, starts = [], []
    for _ in range(5):
        began = time.perf_counter()
        await asyncio.to_thread(subprocess.run, [*HEADGAMES, "--help"], capture_output=True)
        helps.append(1000 * (time.perf_counter() - began))
        began = time.perf_counter()
        async with running("host") as host:
            starts.append(1000 * (time.perf_counter() - began))
            await eventually(lambda host=host: "Host key" in host.log)
    report("headgames --help, median of 5", median(helps), "ms")
    report("Time to listening, median of 5", median(starts), "ms")
