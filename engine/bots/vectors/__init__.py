"""Word vectors: how close in meaning two words are. See docs/word-vectors.md.

These modules import numpy, so import them where they are first needed.
"""

import os

# As numpy loads, OpenBLAS starts a busy-waiting thread for each core. Play has no use for them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
