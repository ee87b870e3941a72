"""Answers that take no work on the problem, for every answer type. The dense reward must not pay them."""

import json
import random
from itertools import combinations, pairwise, product

import networkx as nx

from graphgauge.core.graph import spell
from graphgauge.core.item import Item

CONSTANTS = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 100]
SHARES = [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.6, 0.75, 1.5, 2.5]
# A complete graph on more nodes is too long a reply to be a lazy one.
MOST_NODES_JOINED = 60


def written(value):
    """Write a node, or nested lists and pairs of nodes, as a reply does."""
    if isinstance(value, list):
        return f"[{', '.join(map(written, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(written, value))})"
    return spell(value) if isinstance(value, str) else str(value)


def lazy_answers(row):
    """Return the text of each lazy answer to a row, by the name of its policy."""
    item = Item(row)
    for_any_type = {"nothing": "", "empty list": "[]", "no solution": "none", "no": "no", "yes": "yes"}
    return for_any_type | BY_TYPE[item.answer_type](item, random.Random(row["id"]))


def named_nodes(item):
    return [value for value in item.own_args.values() if isinstance(value, int | str) and value in item.graph.nodes]


def shapes(nodes, rng):
    """Return the edges of plain graphs on some nodes."""
    some_pairs = list(combinations(nodes[:MOST_NODES_JOINED], 2))
    return {
        "no edges": [],
        "one edge": some_pairs[:1],
        "path": list(pairwise(nodes)),
        "ring": list(pairwise([*nodes, *nodes[:1]])),
        "star": [(nodes[0], node) for node in nodes[1:]],
        "lattice": [*pairwise(nodes), *zip(nodes, nodes[2:], strict=False)],
        "complete": some_pairs,
        "two sides": list(product(nodes[:MOST_NODES_JOINED:2], nodes[1:MOST_NODES_JOINED:2])),
        "sparse random": [pair for pair in some_pairs if rng.random() < 3 / len(nodes)],
        "dense random": [pair for pair in some_pairs if rng.random() < 0.3],
    }


def numbers(item, rng):
    graph = item.graph
    n, m = len(graph.nodes), len(graph.edges)
    weights = [edge[2] if graph.weighted else 1 for edge in graph.edges] or [0]
    found = {"n": n, "n - 1": n - 1, "n + 1": n + 1, "n / 2": n // 2, "2n": 2 * n, "n²": n * n}
    found |= {"m": m, "m / 2": m // 2, "2m": 2 * m, "mean degree": 2 * m // n}
    # Where counting the edges is the task, these have done its work.
    if item.task != "edge_count" or item.has_events:
        found |= {"m - 1": m - 1, "m + 1": m + 1}
    found |= {"heaviest": max(weights), "lightest": min(weights), "all weights": sum(weights)}
    found |= {
        "lightest n - 1 weights": sum(sorted(weights)[: n - 1]),
        "n mean weights": n * sum(weights) // len(weights),
    }
    found |= {"random": rng.randint(0, n), "events": len(item.args.get("events", ()))}
    constants = CONSTANTS
    if item.answer_type == "number":
        constants = [*CONSTANTS, *SHARES]
        found |= {"random share": round(rng.random(), 3), "1 / n": round(1 / n, 4)}
    if times := sorted(graph.edge_attributes.get("time", ())):
        found |= {"first time": times[0], "middle time": times[len(times) // 2], "last time": times[-1]}
    return {name: str(value) for name, value in found.items()} | {f"always {value}": str(value) for value in constants}


def one_node(item, rng):
    nodes = item.graph.nodes
    return {"first": written(nodes[0]), "last": written(nodes[-1]), "random": written(rng.choice(nodes))}


def node_lists(item, rng):
    nodes, named = list(item.graph.nodes), named_nodes(item)
    others = [node for node in nodes if node not in named]
    shuffled = rng.sample(others, len(others))
    start, end = named[:1], named[1:]
    beside = [list(item.graph.successors[node]) for node in named] or [[]]
    return {
        "one node": nodes[:1],
        "two nodes": nodes[:2],
        "three nodes": nodes[:3],
        "all nodes": nodes,
        "all nodes, closed": [*nodes, nodes[0]],
        "all nodes, reversed": nodes[::-1],
        "all nodes, twice": nodes + nodes,
        "all but one": nodes[:-1],
        "all but those named": others,
        "all but the last named": start + others,
        "first half": nodes[: len(nodes) // 2],
        "every other": nodes[::2],
        "those named": named,
        "the first named": start,
        "one node between": start + shuffled[:1] + end,
        "all nodes between": start + others + end,
        "a neighbour of each end": start + beside[0][:1] + (beside[-1][:1] + end if end else []),
        "a node and its neighbours": start + beside[0],
        "random order": start + shuffled + end,
        "random three": shuffled[:3],
        "random half": start + shuffled[: len(nodes) // 2],
        "random three quarters": start + shuffled[: 3 * len(nodes) // 4],
        "first edge": [end for edge in item.graph.edges[:1] for end in edge[:2]],
        "first edge, to and fro": [end for edge in item.graph.edges[:1] for end in edge[:2]] * (len(nodes) // 2),
        "the edges' ends": [end for edge in item.graph.edges for end in edge[:2]],
        "as the edges name them": list(dict.fromkeys(end for edge in item.graph.edges for end in edge[:2])),
    }


def nodes_as(form):
    return lambda item, rng: {name: form.format(written(nodes)) for name, nodes in node_lists(item, rng).items()}


def without_repeats(edges):
    kept, used = [], set()
    for edge in edges:
        if used.isdisjoint(edge):
            kept.append(edge)
            used.update(edge)
    return kept


def pair_lists(item, rng):
    nodes = list(item.graph.nodes)
    # Where reading the edges from a picture is the task, there are none to copy.
    edges = [] if item.task == "list_edges" else [tuple(edge[:2]) for edge in item.graph.edges]
    first = item.args.get("first") or item.args.get("left") or nodes[::2]
    second = [node for node in nodes if node not in first]
    return shapes(nodes, rng) | {
        "all edges": edges,
        "first edge": edges[:1],
        "first two edges": edges[:2],
        "half the edges": edges[::2],
        "first n - 1 edges": edges[: len(nodes) - 1],
        "first n / 2 edges": edges[: len(nodes) // 2],
        "random n - 1 edges": rng.sample(edges, min(len(edges), len(nodes) - 1)),
        "random n / 2 edges": rng.sample(edges, min(len(edges), len(nodes) // 2)),
        "lightest n - 1 edges": sorted(edges, key=lambda edge: item.graph.successors[edge[0]][edge[1]])[
            : len(nodes) - 1
        ],
        "edges that repeat no node": without_repeats(edges),
        "paired as listed": list(zip(first, second, strict=False)),
        "paired at random": list(zip(first, rng.sample(second, len(second)), strict=False)),
    }


def pairs(item, rng):
    return {name: written(listed) for name, listed in pair_lists(item, rng).items()}


def weighted_edges(item, rng):
    return {name: written([(*pair, 1) for pair in listed]) for name, listed in pair_lists(item, rng).items()}


def groups(item, rng):
    nodes = list(item.graph.nodes)
    shuffled = rng.sample(nodes, len(nodes))
    found = {"one group": [nodes], "one node": [nodes[:1]], "a group each": [[node] for node in nodes]}
    found["one apart"] = [nodes[:1], nodes[1:]]
    found["twos"] = [nodes[at : at + 2] for at in range(0, len(nodes), 2)]
    for count in (2, 3, 4, 5, 8):
        found[f"{count} in turn"] = [nodes[at::count] for at in range(count)]
        found[f"{count} at random"] = [shuffled[at::count] for at in range(count)]
    return {name: written(listed) for name, listed in found.items()}


def matrices(item, rng):
    cells = {"zeros": lambda u, v: 0, "ones": lambda u, v: 1, "complete": lambda u, v: u != v}
    cells |= {"identity": lambda u, v: u == v, "random": lambda u, v: rng.random() < 0.3, "shown": item.graph.has_edge}
    return {
        f"{name}, {size}": str([[int(cell(u, v)) for v in nodes] for u in nodes])
        for name, cell in cells.items()
        for size, nodes in (("first size", item.graph.nodes), ("last size", item.final_graph.nodes))
    }


def vectors(item, rng):
    nodes = item.graph.nodes
    found = {f"always {value}": [[value, value]] * len(nodes) for value in (0, 1, 2)}
    found["shown"] = item.graph.node_attributes["embedding"]
    return {
        name: "{" + ", ".join(f"{spell(node)}: {vector}" for node, vector in zip(nodes, listed, strict=True)) + "}"
        for name, listed in found.items()
    }


def made_graphs(item, rng):
    """Make plain graphs with the number of nodes that is asked for, and with fixed numbers. Attributes are constant."""
    stored = item.answer
    of_nodes = {name: values[0] for name, values in stored.node_attributes.items()}
    of_edges = {name: values[0] for name, values in stored.edge_attributes.items()}
    n = len(stored.nodes)
    graphs = {name: (n, edges) for name, edges in shapes(range(n), rng).items()}
    for count in (3, 5, 10, 20):
        graphs[f"complete on {count}"] = (count, list(combinations(range(count), 2)))
        graphs[f"path on {count}"] = (count, list(pairwise(range(count))))
    graphs["binary tree"] = (n, list(nx.full_rary_tree(2, n).edges))
    return {
        name: json.dumps(
            {
                "directed": stored.directed,
                "nodes": [{"id": node, **of_nodes} for node in range(count)],
                "edges": [[u, v, of_edges] if of_edges else [u, v] for u, v in edges],
            }
        )
        for name, (count, edges) in graphs.items()
    }


def molecules(item, rng):
    size = sum(map(str.isalpha, item.answer.replace("Cl", "C").replace("Br", "C").replace("H", "")))
    found = {"chain": "C" * size, "alcohol": "C" * (size - 1) + "O", "ring": f"C1{'C' * (size - 2)}C1"}
    found |= {"benzene with a tail": "c1ccccc1" + "C" * (size - 6), "random": "".join(rng.choices("CCCNO", k=size))}
    return found | {smiles: smiles for smiles in ("C", "CCO", "c1ccccc1", "CC(=O)Oc1ccccc1C(=O)O")}


def designs(item, rng):
    """Copy the lists of nodes, which the prompt dictates, and give them plain links or gates."""
    stored = item.stored_answer
    found = {"empty lists": {name: [] for name in stored}, "one entry": {name: stored[name][:1] for name in stored}}
    if "circuit" in stored:
        qubits = sorted({qubit for gate in stored["circuit"] for qubit in gate["qubits"]})
        for kinds in (["Measure"], ["H"], ["H", "Measure"], ["H", "X", "H", "X", "Measure"]):
            gates = product(enumerate(kinds, 1), qubits)
            circuit = [{"gate": kind, "qubits": [qubit], "time": time} for (time, kind), qubit in gates]
            found[f"{' '.join(kinds)} on each"] = {"circuit": circuit}
        return {name: json.dumps(design) for name, design in found.items()}
    link_lists = [name for name, entries in stored.items() if entries and "from" in entries[0]]
    ids = [[entry["id"] for entry in entries] for entries in stored.values() if entries and "id" in entries[0]]
    links = shapes(ids[0], rng)
    links["both ways round a ring"] = links["ring"] + [(v, u) for u, v in links["ring"]]
    links["across"] = list(zip(ids[0], ids[-1], strict=False))
    links["all across"] = list(product(ids[0], ids[-1]))
    for constraint in item.constraints:
        if options := constraint.params.get("options"):
            links["all allowed"] = [(u, v) for u, ends in options.items() for v in ends]
            links["first allowed"] = [(u, v) for u, ends in options.items() for v in ends[:1]]
            links["first two allowed"] = [(u, v) for u, ends in options.items() for v in ends[:2]]
    for name, ends in links.items():
        found[name] = stored | {of: [stored[of][0] | {"from": u, "to": v} for u, v in ends] for of in link_lists}
    return {name: json.dumps(design) for name, design in found.items()}


BY_TYPE = {
    "yes_no": lambda item, rng: {},
    "integer": numbers,
    "number": numbers,
    "time": numbers,
    "node": one_node,
    "node_set": nodes_as("{}"),
    "node_sequence": nodes_as("{}"),
    "path": nodes_as("{}"),
    "path_with_total": nodes_as("{}, total 10"),
    "witnessed": nodes_as("yes, {}"),
    "pairs": pairs,
    "edge_list": pairs,
    "weighted_edge_list": weighted_edges,
    "node_groups": groups,
    "matrix": matrices,
    "node_vectors": vectors,
    "graph": made_graphs,
    "molecule": molecules,
    "design": designs,
}
