"""Spoil a row's right answer step by step. Each step adds one more fault of the same kind."""

import json
import random
from itertools import combinations

from lazy_answers import written

from graphgauge.core.answers import NO_SOLUTION
from graphgauge.core.graph import spell
from graphgauge.core.item import Item

STEPS = 6


def spoiled_answers(row, seed=0):
    """Return, for each kind of fault that suits a row, the texts of answers with one such fault, two, and so on."""
    item = Item(row)
    if item.answer is NO_SOLUTION or item.answer_type not in BY_TYPE:
        return {}
    chains = BY_TYPE[item.answer_type](item, random.Random(f"{row['id']} {seed}"))
    return {kind: texts[:STEPS] for kind, texts in chains.items() if texts}


def counts_up_to(entries):
    return range(1, min(len(entries), STEPS) + 1)


def dropping(entries, rng):
    doomed = rng.sample(range(len(entries)), len(entries))
    return [[entry for at, entry in enumerate(entries) if at not in doomed[:count]] for count in counts_up_to(entries)]


def adding(entries, candidates, rng):
    extras = rng.sample(candidates, len(candidates))
    return [entries + extras[:count] for count in counts_up_to(extras)]


def as_texts(chains, form="{}"):
    return {kind: [form.format(written(answer)) for answer in chain] for kind, chain in chains.items()}


def numbers(item, rng):
    right = item.stored_answer
    step = 1 if item.answer_type == "integer" else 0.02 * (right or 1)
    return {
        kind: [f"{round(right + sign * count * step, 6)}" for count in range(1, STEPS + 1)]
        for kind, sign in (("too high", 1), ("too low", -1))
    }


def node_sets(item, rng):
    right = item.stored_answer
    # The members of a cut's side are not what is counted: moving one across may add weight or take it away.
    if item.constraints[0].type == "separates":
        return {}
    others = [node for node in item.final_graph.nodes if node not in right]
    return as_texts({"too few": dropping(right, rng), "too many": adding(right, others, rng)})


def sequences(item, rng):
    right = list(item.answer)
    form = {"witnessed": "yes, {}", "path_with_total": f"{{}}, total {getattr(item.answer, 'total', 0)}"}
    middle = len(right) // 2
    head, tail = right[:middle], right[middle:]
    # Where what is left is joined by an edge, the answer has another kind of fault, or none.
    counts = [
        count for count in counts_up_to(tail[1:]) if head and not item.final_graph.has_edge(head[-1], tail[count])
    ]
    chains = {
        "cut short": [right[:-count] for count in counts_up_to(right[1:])],
        "a stretch left out": [head + tail[count:] for count in counts],
        "a node repeated": [head + tail[:1] * count + tail for count in counts_up_to(right)],
    }
    # A search may go on from an earlier node, so what is left may be a valid start though no edge joins it.
    if item.constraints[-1].type in ("depth_first", "breadth_first"):
        del chains["a stretch left out"]
    return as_texts(chains, form.get(item.answer_type, "{}"))


def pairs(item, rng):
    right = list(map(tuple, item.stored_answer))
    graph = item.final_graph
    used = {frozenset(pair[:2]) for pair in right}
    weight = right[0][2:] if right else ()
    unused_edges = [(*edge[:2], *weight) for edge in graph.edges if frozenset(edge[:2]) not in used]
    some_pairs = (pair for pair in combinations(graph.nodes[:40], 2) if frozenset(pair) not in used)
    no_edges = [(*pair, *weight) for pair in some_pairs if not graph.has_edge(*pair)]
    chains = {"too few": dropping(right, rng), "further edges": adding(right, unused_edges, rng)}
    return as_texts(chains | {"pairs that are no edges": adding(right, no_edges, rng)})


def groups(item, rng):
    right = item.stored_answer
    movable = [node for group in right for node in group[1:]]
    moved = rng.sample(movable, len(movable))

    def without(count):
        return [[node for node in group if node not in moved[:count]] for group in right]

    alone = [without(count) + [[node] for node in moved[:count]] for count in counts_up_to(moved)]
    return as_texts({"nodes left out": list(map(without, counts_up_to(moved))), "nodes set apart": alone})


def matrices(item, rng):
    right = item.stored_answer
    cells = rng.sample([(u, v) for u in range(len(right)) for v in range(len(right))], min(STEPS, len(right) ** 2))
    return {
        "cells flipped": [
            str([[cell ^ ((u, v) in cells[:count]) for v, cell in enumerate(line)] for u, line in enumerate(right)])
            for count in counts_up_to(cells)
        ]
    }


def vectors(item, rng):
    nodes = item.graph.nodes

    def text(count):
        listed = [[part + (at < count) for part in item.stored_answer[str(node)]] for at, node in enumerate(nodes)]
        return "{" + ", ".join(f"{spell(node)}: {vector}" for node, vector in zip(nodes, listed, strict=True)) + "}"

    return {"wrong vectors": list(map(text, counts_up_to(nodes)))}


def made_graphs(item, rng):
    """Drop just one edge. Dropping another may bring some quantity back within its bounds."""
    graph = json.loads(item.reference.rpartition("<answer>")[2].removesuffix("</answer>"))
    return {"an edge missing": [json.dumps(graph | {"edges": edges}) for edges in dropping(graph["edges"], rng)[:1]]}


def molecules(item, rng):
    return {"a longer chain": ["C" + item.answer]}


def designs(item, rng):
    right = item.stored_answer
    name = list(right)[-1]
    entries = right[name]
    keyed = [[entry | {"extra": 1} for entry in entries[:count]] + entries[count:] for count in counts_up_to(entries)]
    return {
        "an entry missing": [json.dumps(right | {name: kept}) for kept in dropping(entries, rng)[:1]],
        "unknown fields": [json.dumps(right | {name: listed}) for listed in keyed],
    }


BY_TYPE = {
    "integer": numbers,
    "number": numbers,
    "node_set": node_sets,
    "node_sequence": sequences,
    "path": sequences,
    "path_with_total": sequences,
    "witnessed": sequences,
    "pairs": pairs,
    "edge_list": pairs,
    "weighted_edge_list": pairs,
    "node_groups": groups,
    "matrix": matrices,
    "node_vectors": vectors,
    "graph": made_graphs,
    "molecule": molecules,
    "design": designs,
}
