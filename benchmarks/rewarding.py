"""Time the reward on 40 kB of junk, for every answer type: python benchmarks/rewarding.py.

It exits with 1 if any takes over 10 ms. Each time is the best of five, in processor time.
"""

import json
import random
import string
import sys
import time

import networkx as nx

import graphgauge as gg
from graphgauge.files.terminal import table
from graphgauge.rewards import verl_score

SIZE = 40_000
MOST_MILLISECONDS = 10
GRAPH = nx.connected_watts_strogatz_graph(30, 4, 0.3, seed=0)
MADE = next(gg.generate("text2graph", tasks="er"))
ROWS = [
    gg.ask("connectivity", GRAPH, source=0, target=3),
    gg.ask("connectivity_path", GRAPH, source=0, target=3),
    gg.ask("degree", GRAPH, node=1),
    gg.ask("jaccard", GRAPH, source=0, target=3),
    gg.ask("pagerank_top", GRAPH),
    gg.ask("neighbors", nx.relabel_nodes(GRAPH, "Person {}".format), node="Person 1"),
    gg.ask("dfs_order", GRAPH, node=1),
    gg.ask("shortest_path", GRAPH, source=0, target=3),
    gg.ask("matching", nx.path_graph(30), left=list(range(0, 30, 2))),
    gg.ask("bridges", GRAPH),
    gg.ask("colouring", GRAPH),
    gg.ask("print_graph", GRAPH),
    gg.ask("gnn", GRAPH, embeddings=[[0, 1]] * 30),
    MADE,
    MADE
    | {"answer_type": "molecule", "constraints": '[{"type": "valence", "category": "", "op": "==", "value": true}]'},
    next(gg.generate("graphsavvy", split="test", tasks="social")),
]
UNITS = ["1", "1 ", "1, ", "1 -> ", "no ", "is ", "[", "(1, ", "{}", "<", "\n", "?", "Q: why?\n", "The answer is 1. "]
UNITS += ["<answer>", "<answer>1</answer>", "<think>", "</think>", "\\boxed{", "\\text{", "Final answer: ", "wait "]
UNITS += ["yes, ", "1\n", "C", "c1", "0 1\n", "[0, 1], ", "a -- b; ", '{"a": 1}']
PLACES = {
    "bare": "{}",
    "in the tags": "<answer>{}</answer>",
    "before": "{}<answer>1</answer>",
    "after": "<answer>1</answer>{}",
}


def junk() -> dict[str, str]:
    rng = random.Random(0)
    words = "the degree of node 1 is a path from 0 to 3 so we check and then not 7 , . \n".split(" ")
    return {
        "random characters": "".join(rng.choices(string.printable, k=SIZE)),
        "random words": " ".join(rng.choices(words, k=SIZE))[:SIZE],
        **{repr(unit): unit * (SIZE // len(unit)) for unit in UNITS},
    }


def milliseconds(row: dict[str, object], reply: str) -> float:
    truth, times = json.dumps(row), []
    for _ in range(5):
        start = time.process_time()
        verl_score("junk", reply, truth)
        times.append(time.process_time() - start)
    return 1000 * min(times)


if __name__ == "__main__":
    worst = []
    for name, text in junk().items():
        timed = [
            (milliseconds(row, form.format(text)), name, place, row["answer_type"])
            for row in ROWS
            for place, form in PLACES.items()
        ]
        worst.append(max(timed))
    lines = [[name, place, answer_type, f"{taken:.1f}"] for taken, name, place, answer_type in worst]
    print(table(["junk", "slowest place", "slowest type", "ms"], lines))
    sys.exit(max(worst)[0] > MOST_MILLISECONDS)
