"""The speed of building and grading, as multiples of a yardstick: python benchmarks/speed.py [--scale].

`--scale` also builds and validates 150,000 and 1.5 million rows. Linux only.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import networkx as nx

import graphgauge as gg
from building import timed
from graphgauge.dataset.stored import Release

YARDS = {"small": (8, 15, 0.43), "large": (26, 35, 0.3)}
ROUNDS = 5


def rate(work: Callable[[], int]) -> float:
    start = time.process_time()
    return work() / (time.process_time() - start)


def own_yardstick(size: str) -> float:
    """Items a CPU-second of a bare generator, which draws a weighted graph, finds a distance and writes a prompt."""
    fewest, most, density = YARDS[size]

    def work() -> int:
        for seed in range(count := 3000 if size == "small" else 1000):
            rng = random.Random(seed)
            graph = nx.gnp_random_graph(rng.randint(fewest, most), density, seed=rng)
            for *_, data in graph.edges(data=True):
                data["weight"] = rng.randint(1, 10)
            nx.single_source_dijkstra_path_length(graph, 0)
            ", ".join([f"({u}, {v}, {w})" for u, v, w in graph.edges(data="weight")])
        return count

    return rate(work)


def rows_of(size: str, seed: int) -> list[dict]:
    return list(gg.generate("graphinstruct", split="test_sizes", difficulty=size, seed=seed, limit=50))


def against_the_yardstick(script: Path | None) -> None:
    rows_of("tiny", 0)
    found: dict[str, list[tuple[float, float]]] = {"build, small": [], "build, large": [], "grade, small": []}
    for seed in range(ROUNDS):
        yard = (
            json.loads(subprocess.check_output([sys.executable, script]))
            if script
            else {s: own_yardstick(s) for s in YARDS}
        )
        for size in YARDS:
            found[f"build, {size}"].append((rate(lambda: len(rows_of(size, seed))), yard[size]))  # noqa: B023
        rows = rows_of("small", seed) * 5
        grading = rate(lambda: sum(gg.grade(row, row["reference"]).correct for row in rows))  # noqa: B023
        found["grade, small"].append((grading, yard["small"]))
    for name, pairs in found.items():
        ours, multiple = statistics.median(a for a, _ in pairs), statistics.median(a / b for a, b in pairs)
        print(f"{name}: {ours:,.0f} a CPU-second, {multiple:.3f} times the yardstick")


def against_math_verify() -> None:
    from math_verify import parse, verify

    rows = list(gg.generate("graphinstruct", split="test", tasks="degree"))
    prose = "Node 3 is joined to nodes 1 and 4, so I count $2 + 1 = 3$ so far. Let me check the next line too.\n" * 205
    replies = [(row, f"{at}. {prose}So the answer is $\\boxed{{{row['answer']}}}$.") for at, row in enumerate(rows)]
    assert verify(parse("1"), parse(r"\boxed{1}"))
    ours = rate(lambda: sum(gg.grade(row, reply).correct for row, reply in replies * 5))
    theirs = rate(lambda: sum(verify(parse(row["answer"]), parse(reply)) for row, reply in replies))
    print(
        f"{len(replies[0][1]) / 1000:.0f} kB replies: {ours:,.0f} a CPU-second, {ours / theirs:.1f} times Math-Verify"
    )


def commands(folder: Path) -> None:
    print(f"--help: {statistics.median(timed(['--help'], pause=0.002)[0] for _ in range(9)):.2f} s")
    one, two = (timed(["build", "graphinstruct", "--workers", n, "--out", folder / "whole"])[0] for n in (1, 2))
    print(
        f"graphinstruct: {one:.1f} s with one worker and {two:.1f} s with two, which is {one / two:.2f} times as fast"
    )


def scale(folder: Path) -> None:
    (folder / "specs/suites").mkdir(parents=True)
    for rows in (150_000, 1_500_000):
        split = f"{{role: test, count: {round(rows / 21)}, sizes: [tiny, small]}}"
        (folder / "specs/suites/many.yaml").write_text(f"extends: graphinstruct\nsplits: {{test: {split}}}")
        release, replies = folder / "release", folder / "replies.jsonl"
        built = timed(["build", "many", "--specs", folder / "specs", "--out", release])
        with replies.open("w") as file:
            for at, row in enumerate(Release(release).rows(None, ["id", "reference"])):
                print(
                    json.dumps({"id": row["id"], "response": row["reference"] if at % 4 else "<answer>1</answer>"}),
                    file=file,
                )
        graded = timed(["validate", replies, "--release", release, "--out", folder / "results"])
        print(
            f"{rows:,} rows: build {built[0]:.0f} s, {built[2]:.0f} MB; validate {graded[0]:.0f} s, {graded[2]:.0f} MB"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--scale", action="store_true")
    parser.add_argument("--yardstick", type=Path, help="A script that prints the rates `small` and `large` as JSON.")
    options = parser.parse_args()
    against_the_yardstick(options.yardstick)
    against_math_verify()
    with tempfile.TemporaryDirectory() as scratch:
        commands(Path(scratch))
        if options.scale:
            scale(Path(scratch))
