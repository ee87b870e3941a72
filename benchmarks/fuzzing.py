"""Grade replies that are built to be costly or odd: python benchmarks/fuzzing.py [FAMILY…] [--seed N].

Each reply is graded on a real row, in a process of its own, so that a stall or a crash is reported like an exception.
The exit status is 1 if any reply raised or took over 3 s of CPU time. It needs the data of text2graph, and `fork`.
"""

import argparse
import gc
import json
import multiprocessing
import random
import resource
import sys
import time
from multiprocessing.connection import Connection
from typing import NamedTuple

from fuzzed import designs, graphs, molecules, questions
from fuzzed.cases import Case

import graphgauge as gg
from graphgauge.core.limits import REPLY_BYTES
from graphgauge.files.terminal import table

MOST_SECONDS = 3
STOPPED_AT_SECONDS = 10
FAMILIES = molecules.FAMILIES | graphs.FAMILIES | designs.FAMILIES | questions.FAMILIES


class Outcome(NamedTuple):
    name: str
    seconds: float
    was_read: bool = False
    error: str = ""


def measure(case: Case, name: str) -> Outcome:
    """Grade one reply, and check that its verdict can be stored."""
    start = time.process_time()
    try:
        if case.as_steps:
            was_read = any(true is not None for _, true in gg.check_steps(case.row, case.reply))
            return Outcome(name, time.process_time() - start, was_read)
        verdict = gg.grade(case.row, case.reply)
        seconds = time.process_time() - start
        stored = [verdict.answer, verdict.metrics, [check.reason for check in verdict.checks]]
        json.dumps(stored, allow_nan=False, ensure_ascii=False).encode()
    except Exception as error:
        message = " ".join(str(error).split())[:200]
        return Outcome(name, time.process_time() - start, error=f"{type(error).__name__}: {message}")
    return Outcome(name, seconds, verdict.status in ("correct", "wrong"))


def measure_and_send(case: Case, name: str, sender: Connection) -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (STOPPED_AT_SECONDS, STOPPED_AT_SECONDS))
    sender.send(measure(case, name))


def measure_apart(case: Case) -> Outcome:
    """Measure one reply in a child process, which the system stops if it stalls."""
    name = f"{case.name} [{case.row['task']}]"
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=measure_and_send, args=(case, name, sender))
    # Or else the child's collector would spend time on the objects from which the reply was built.
    gc.freeze()
    child.start()
    gc.unfreeze()
    child.join()
    if receiver.poll():
        return receiver.recv()
    return Outcome(name, STOPPED_AT_SECONDS, error=f"it stalled or crashed, with the exit code {child.exitcode}")


def run_family(family: str, seed: int) -> list[Outcome]:
    """Measure the replies of a family, and print each that fails."""
    outcomes = []
    for case in FAMILIES[family](random.Random(f"{family} {seed}")):
        if len(case.reply.encode()) > REPLY_BYTES.value:
            raise ValueError(f"the reply {case.name!r} is over the size limit, so it tests nothing")
        outcome = measure_apart(case)
        if has_failed(outcome):
            print(f"FAILED {family}: {outcome.name}: {outcome.error or f'{outcome.seconds:.2f} s'}", flush=True)
        outcomes.append(outcome)
    return outcomes


def has_failed(outcome: Outcome) -> bool:
    return bool(outcome.error) or outcome.seconds > MOST_SECONDS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", metavar="FAMILY", help=f"any of: {', '.join(FAMILIES)}")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if unknown := set(options.families).difference(FAMILIES):
        parser.error(f"there is no family {min(unknown)}. Choose from: {', '.join(FAMILIES)}")

    lines = []
    status = 0
    for family in options.families or FAMILIES:
        outcomes = run_family(family, options.seed)
        read = [outcome for outcome in outcomes if outcome.was_read]
        failed = list(filter(has_failed, outcomes))
        slowest = max(outcomes, key=lambda outcome: outcome.seconds)
        lines.append([family, len(outcomes), len(read), len(failed), f"{slowest.seconds:.2f}", slowest.name])
        if failed:
            status = 1
    print(table(["family", "replies", "read", "failed", "slowest (s)", "which"], lines))
    return status


if __name__ == "__main__":
    sys.exit(main())
