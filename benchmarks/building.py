"""Run a command from a cold cache, and measure its time and memory. Linux only."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path


def megabytes(pid: int) -> Iterator[tuple[float, float]]:
    """Of a process and each below it: now, and at its peak."""
    try:
        status = Path(f"/proc/{pid}/status").read_text()
        tasks = Path(f"/proc/{pid}/task").iterdir()
        children = [int(child) for task in tasks for child in (task / "children").read_text().split()]
        yield tuple(int(re.findall(rf"{key}:\s*(\d+)", status)[0]) * 1024 / 1e6 for key in ("VmRSS", "VmHWM"))
    except (OSError, IndexError):
        return
    for child in children:
        yield from megabytes(child)


def timed(arguments: list[object], pause: float = 0.2) -> tuple[float, float, float]:
    """Seconds, the most megabytes in all its processes, and the most in one."""
    command = [sys.executable, "-m", "graphgauge", *map(str, arguments)]
    start, together, alone = time.perf_counter(), 0.0, 0.0
    with tempfile.TemporaryDirectory() as cache:
        with subprocess.Popen(
            command, env=os.environ | {"GRAPHGAUGE_CACHE_DIR": cache}, stdout=subprocess.DEVNULL
        ) as job:
            while job.poll() is None:
                sizes = list(megabytes(job.pid))
                together, alone = (
                    max(together, sum(now for now, _ in sizes)),
                    max([alone, *(peak for _, peak in sizes)]),
                )
                time.sleep(pause)
        if job.returncode:
            sys.exit(job.returncode)
        return time.perf_counter() - start, together, alone


def timed_build(arguments: list[str], out: str) -> None:
    seconds, together, _ = timed(["build", *arguments, "--out", out])
    print(f"{seconds:.0f} s, and at most {together:.0f} MB in all its processes")
