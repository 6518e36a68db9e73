"""The real `headgames`, with a full garbage collection on SIGUSR1 and each one's length printed."""

import gc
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
main()
