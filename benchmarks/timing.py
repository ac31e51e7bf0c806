"""Runs a command, and measures its time and memory. For Linux and macOS."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from typing import NamedTuple

WARLEDGER = [sys.executable, "-m", "warledger"]
# A child's peak memory starts at its parent's, so a small process does the measuring.
_STOPWATCH = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process."""


def cost_of(command: Sequence[object], env: Mapping[str, str]) -> Cost:
    call = [sys.executable, "-c", _STOPWATCH, *map(str, command)]
    seconds, peak = subprocess.check_output(call, env={**os.environ, **env}).split()
    return Cost(float(seconds), int(peak) / (1e6 if sys.platform == "darwin" else 1e3))
