"""Measure the suite `frontier`: python benchmarks/frontier.py [heuristics | references] [ROWS].

`heuristics` scores policies that no problem was filtered on. `references` checks every step of the training references.
ROWS is how many to take of each task and difficulty, and by default all are.
"""

import random
import sys
from pathlib import Path
from statistics import fmean

import networkx as nx

import graphgauge as gg

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from frontier_steps import CHECKERS, check_reference
from greedy import HEURISTICS, reply_by

DIFFICULTIES = ("easy", "medium", "hard")
TRIES = 10


def random_clique(graph):
    """Each node in turn that is joined to all those taken."""
    clique = []
    for node in graph:
        if all(graph.has_edge(node, member) for member in clique):
            clique.append(node)
    return clique


def runner_up_clique(graph):
    """From every start, the second-best neighbour, and after that the best candidate each time."""

    def grow(start):
        clique, candidates = [start], list(graph[start])
        while candidates:
            ranked = sorted(candidates, key=lambda node: -len(graph[node].keys() & candidates))
            clique.append(ranked[:2][-1] if len(clique) == 1 else ranked[0])
            candidates = [node for node in candidates if node in graph[clique[-1]]]
        return clique

    return max(map(grow, graph), key=len)


def smallest_last(graph):
    """The first colour that fits, in the smallest-last order."""
    colour = nx.greedy_color(graph, "smallest_last")
    return [[node for node in graph if colour[node] == each] for each in set(colour.values())]


def first_fit_mapping(graph, first):
    """Breadth first through the first graph, each node gets the first partner that keeps its edges."""
    partner = {}
    for node in nx.bfs_tree(graph, next(node for node in graph if node in first)):
        free = (image for image in graph if image not in first and image not in partner.values())
        needed = {partner[other] for other in graph[node] if other in partner}
        fitting = [image for image in free if needed <= set(graph[image])]
        if not fitting:
            break
        partner[node] = fitting[0]
    return list(partner.items())


POLICIES = [
    *((task, "the usual heuristic", heuristic) for task, heuristic in HEURISTICS.items()),
    ("maximum_clique", "first fit", random_clique),
    ("maximum_clique", "runner-up from every start", runner_up_clique),
    ("independent_set", "first fit", lambda graph: random_clique(nx.complement(graph))),
    ("independent_set", "runner-up from every start", lambda graph: runner_up_clique(nx.complement(graph))),
    ("colouring", "smallest last", smallest_last),
    ("isomorphism", "first fit", first_fit_mapping),
    ("subgraph_matching", "first fit", first_fit_mapping),
]


def heuristics(limit):
    """Print how often one run of each policy is right, and how often any of ten is. Ties fall at random."""
    rng = random.Random(0)
    for task in dict.fromkeys(task for task, _, _ in POLICIES):
        tests = [
            list(gg.generate("frontier", split="test", tasks=task, difficulty=d, limit=limit)) for d in DIFFICULTIES
        ]
        for name, policy in (entry[1:] for entry in POLICIES if entry[0] == task):
            scores = []
            for rows in tests:
                runs = [[gg.grade(row, reply_by(policy, row, rng)).correct for _ in range(TRIES)] for row in rows]
                scores.append(f"{fmean(map(fmean, runs)):.0%} ({fmean(map(any, runs)):.0%})")
            print(f"{task}, {name}: {', '.join(scores)}", flush=True)


def references(limit):
    """Check each training reference that has steps, and print the share that do."""
    for task in CHECKERS:
        shares = []
        for difficulty in DIFFICULTIES:
            rows = list(gg.generate("frontier", split="train", tasks=task, difficulty=difficulty, limit=limit))
            for row in filter(gg.has_steps, rows):
                check_reference(row)
            shares.append(f"{fmean(map(gg.has_steps, rows)):.0%}")
        print(f"{task}: {', '.join(shares)}", flush=True)


if __name__ == "__main__":
    job = {"heuristics": heuristics, "references": references}[sys.argv[1] if sys.argv[1:] else "heuristics"]
    job(int(sys.argv[2]) if sys.argv[2:] else None)
