"""Show that reading takes linear time on degenerate replies of up to 2 MB: python benchmarks/reading.py."""

import time

import networkx as nx

import graphgauge as gg
from graphgauge.files.terminal import table

SMALL, LARGE = 250_000, 2_000_000
GRAPH = nx.path_graph(4)
ROWS = [
    gg.ask("connectivity", GRAPH, source=0, target=3),
    gg.ask("degree", GRAPH, node=1),
    gg.ask("pagerank_top", GRAPH),
    gg.ask("neighbors", GRAPH, node=1),
    gg.ask("shortest_path", GRAPH, source=0, target=3),
    gg.ask("matching", GRAPH, left=[0, 2]),
    MADE := next(gg.generate("text2graph", tasks="er")),
    MADE
    | {"answer_type": "molecule", "constraints": '[{"type": "valence", "category": "", "op": "==", "value": true}]'},
]
UNITS = [
    "1",
    "1 ",
    "1, ",
    "1 -> ",
    "no ",
    "is ",
    "[",
    "(1, ",
    "<answer>",
    "<think>",
    "\\boxed{",
    "\n",
    "The answer is 1. ",
]


def seconds(row: dict[str, object], unit: str, size: int) -> float:
    reply = unit * (size // len(unit))
    start = time.perf_counter()
    gg.grade(row, reply)
    return time.perf_counter() - start


if __name__ == "__main__":
    lines = []
    for unit in UNITS:
        small, row = max(((seconds(row, unit, SMALL), row) for row in ROWS), key=lambda timed: timed[0])
        large = seconds(row, unit, LARGE)
        lines.append([repr(unit), row["answer_type"], f"{small:.3f}", f"{large:.3f}", f"{large / small:.1f}"])
    print(table(["repeated", "slowest type", "250 kB (s)", "2 MB (s)", "ratio (8 is linear)"], lines))
