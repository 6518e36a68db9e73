"""make bench, or for some of it: make bench ARGS="party idle". The soak runs only when named."""

import asyncio
import os
import platform
import sys

from sshd.cli.main import prepare_process

prepare_process()

from sshd.host.system import allow_open_files  # noqa: E402
from tests.bench import card_files, dialogs, growth, measures, relay, uploads  # noqa: E402
from tests.bench.soak import soak  # noqa: E402

USUAL = (
    measures.party,
    measures.hall,
    measures.half_a_hall,
    measures.overload,
    measures.earlier,
    measures.phones,
    growth.room_list,
    growth.big_room,
    growth.long_game,
    measures.pads,
    measures.reveals,
    dialogs.dialogs,
    relay.relay,
    card_files.card_files,
    uploads.uploads,
    measures.idle,
    measures.start,
)
BY_NAME = {each.__name__: each for each in (*USUAL, soak)}

if unknown := set(sys.argv[1:]) - BY_NAME.keys():
    sys.exit(f"No measure called {', '.join(unknown)}. There are: {', '.join(BY_NAME)}.")
allow_open_files(1024)
print(
    f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores", flush=True
)
for measure in [BY_NAME[name] for name in sys.argv[1:]] or USUAL:
    asyncio.run(measure())
