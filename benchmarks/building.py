"""Run a build from a cold cache, and print its time and memory. Linux only."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def megabytes(pid: int) -> float:
    """Of a process and all below it."""
    try:
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
        tasks = Path(f"/proc/{pid}/task").iterdir()
        children = [int(child) for task in tasks for child in (task / "children").read_text().split()]
    except OSError:
        return 0
    return own + sum(map(megabytes, children))


def timed_build(arguments: list[str], out: str) -> None:
    command = [sys.executable, "-m", "graphgauge", "build", *arguments, "--out", out]
    start, peak = time.perf_counter(), 0.0
    with (
        tempfile.TemporaryDirectory() as cache,
        subprocess.Popen(command, env=os.environ | {"GRAPHGAUGE_CACHE_DIR": cache}) as build,
    ):
        while build.poll() is None:
            peak = max(peak, megabytes(build.pid))
            time.sleep(0.5)
    print(f"{time.perf_counter() - start:.0f} s, and at most {peak:.0f} MB in all its processes")
