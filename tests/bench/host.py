"""The real `headgames`, with a full garbage collection on SIGUSR1 and each one's length printed."""

import gc
import os
import signal
import time

from sshd.cli.main import main

began = 0.0


def timed(phase, info):
    global began
    if phase == "start":
        began = time.perf_counter()
    elif info["generation"] == 2:
        print(f"full collection {time.perf_counter() - began:.4f}", flush=True)


gc.callbacks.append(timed)
signal.signal(signal.SIGUSR1, lambda *_: gc.collect())
if os.environ.get("BENCH_HURRY"):  # to reach round 300 in seconds
    from engine.headtrip._rules import rules
    from sshd.host import limits

    rules.STILL_FOR, limits.COMMANDS = 1e-6, limits.Rate(1e6, 1e6)
main()
