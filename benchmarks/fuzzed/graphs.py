"""Graphs at the size limits, graphs that make a search long, and odd attributes."""

import json
from collections.abc import Iterator
from random import Random
from typing import Any

import networkx as nx

from .cases import FULL_SIZE, Case, Row, generation_rows, tagged

TASKS = ("er", "ws", "ba", "complete", "dblp", "reddit", "pems_bay", "iot")
ODD_VALUES = [
    0,
    -1,
    1e17,
    1e308,
    5e-324,
    10**17,
    10**400,
    float("nan"),
    float("inf"),
    True,
    None,
    "",
    "9" * 300,
    [1],
    {},
]
ROWS_A_GRAPH = 3


def written(graph: nx.Graph, row: Row) -> str:
    """Write a graph with the node attributes that the row's witness has, and as many edges as a reply holds."""
    graph = nx.convert_node_labels_to_integers(graph)
    samples = json.loads(row["answer"]).get("node_attributes", {})
    nodes = [{"id": node} | {name: values[0] for name, values in samples.items()} for node in graph]
    edges = list(graph.edges)
    while len(reply := tagged({"nodes": nodes if samples else list(graph), "edges": edges})) > FULL_SIZE:
        del edges[len(edges) * 19 // 20 :]
    return reply


def on_some_rows(shapes: dict[str, nx.Graph], rng: Random) -> Iterator[Case]:
    for name, graph in shapes.items():
        for row in rng.sample(generation_rows(*TASKS), ROWS_A_GRAPH):
            yield Case(name, row, written(graph, row))


def joined_pentagons(count: int, copies: int) -> nx.Graph:
    """A dense graph that needs more colours than its largest clique has nodes, which is 2 for each pentagon."""
    blown_up = nx.lexicographic_product(nx.cycle_graph(5), nx.empty_graph(copies))
    return nx.lexicographic_product(nx.complete_graph(count), blown_up)


def dense_graphs(rng: Random) -> Iterator[Case]:
    """Up to the 500 nodes at which motifs and distances are still measured."""
    for size in (40, 100, 500):
        shapes = {
            "complete": nx.complete_graph(size),
            "Moon–Moser": nx.turan_graph(size, size // 3),
            "path": nx.path_graph(size),
            "lollipop": nx.lollipop_graph(size // 2, size // 2),
            "grid": nx.grid_2d_graph(size // 20, 20),
            "ring lattice": nx.circulant_graph(size, range(1, 9)),
            "scale-free": nx.barabasi_albert_graph(size, 3, rng.randrange(10**9)),
            "joined pentagons": joined_pentagons(2, size // 10),
            "the complement of joined pentagons": nx.full_join(
                nx.complement(joined_pentagons(2, size // 10 - 1)), nx.empty_graph(range(10))
            ),
            "cliques round hubs": nx.full_join(nx.caveman_graph(3, size // 4), nx.empty_graph(range(-size // 4, 0))),
        }
        shapes |= {f"{parts}-partite": nx.turan_graph(size, parts) for parts in (2, 3, 4, 5)}
        for share in (0.03, 0.12, 0.5, 0.9):
            shapes[f"density {share}"] = nx.gnp_random_graph(size, share, rng.randrange(10**9))
        yield from on_some_rows({f"{name}, {size} nodes": graph for name, graph in shapes.items()}, rng)


def large_graphs(rng: Random) -> Iterator[Case]:
    """At the limits on nodes, edges and bytes."""
    shapes = {
        "a path": nx.path_graph(10_000),
        "a star": nx.star_graph(9_999),
        "a grid": nx.grid_2d_graph(100, 100),
        "no edges": nx.empty_graph(10_000),
        "K632": nx.complete_graph(632),
        "K20,9980": nx.complete_bipartite_graph(20, 9_980),
        "a ring lattice": nx.circulant_graph(10_000, range(1, 18)),
        "a random graph": nx.gnm_random_graph(10_000, 175_000, rng.randrange(10**9)),
        "a scale-free graph": nx.barabasi_albert_graph(10_000, 18, rng.randrange(10**9)),
    }
    return on_some_rows(shapes, rng)


def graph_formats(rng: Random) -> Iterator[Case]:
    """A large graph in each format, where reading is most of the work."""
    edges = list(nx.complete_graph(632).edges)
    formats = {
        "Python tuples": ("[", "({0},{1}),", "]"),
        "bare tuples": ("", "({0},{1}),", ""),
        "an edge list": ("", "{0} {1}\n", ""),
        "dashes": ("", "{0}-{1},", ""),
        "DOT": ("graph {\n", "{0}--{1};", "}"),
        "GML": ("graph [\n", "edge [ source {0} target {1} ]\n", "]"),
        "GraphML": ("<graphml><graph>", '<edge source="{0}" target="{1}"/>', "</graph></graphml>"),
    }
    texts = {}
    for name, (opening, form, closing) in formats.items():
        fitting = edges[: FULL_SIZE // len(form.format(100, 100))]
        texts[name] = opening + "".join(form.format(*edge) for edge in fitting) + closing
    texts["a matrix"] = "\n".join(" ".join("0" if u == v else "1" for v in range(632)) for u in range(632))
    texts["a matrix of noughts"] = ("0 " * 1_000 + "\n") * 1_000
    texts["an adjacency list"] = "\n".join(f"{u}: {' '.join(map(str, range(u)))}" for u in range(1, 632))
    texts["50 attributes on one edge"] = [[0, 1, {f"a{at}": 1 for at in range(50)}], *edges[1:]]
    for name, text in texts.items():
        yield Case(name, rng.choice(generation_rows("er", "ws")), tagged(text))


def with_odd_values(count: int, samples: dict[str, list[Any]], rng: Random) -> list[dict[str, Any]]:
    """Give each of so many nodes or edges its attributes, with an odd value on one of them or on all."""
    owners = [{name: values[at] for name, values in samples.items()} for at in range(count)]
    if samples:
        name = rng.choice(list(samples))
        value = rng.choice(ODD_VALUES)
        for owner in rng.choice([owners, owners[:1]]):
            owner[name] = value
    return owners


def odd_attributes(rng: Random) -> Iterator[Case]:
    for number in range(300):
        row = rng.choice(generation_rows("dblp", "reddit", "pems_bay", "iot"))
        witness = json.loads(row["answer"])
        of_nodes = with_odd_values(len(witness["nodes"]), witness.get("node_attributes", {}), rng)
        of_edges = with_odd_values(len(witness["edges"]), witness.get("edge_attributes", {}), rng)
        nodes = [{"id": node} | own for node, own in zip(witness["nodes"], of_nodes, strict=True)]
        edges = [{"source": u, "target": v} | own for (u, v), own in zip(witness["edges"], of_edges, strict=True)]
        yield Case(f"witness {number}", row, tagged({"nodes": nodes, "edges": edges}))


def tiny_graphs(rng: Random) -> Iterator[Case]:
    """Graphs on which a quantity may have nothing to divide by."""
    shapes = {f"number {number} of the atlas": nx.graph_atlas(number) for number in range(12)}
    shapes["20 loose nodes"] = nx.empty_graph(20)
    shapes["K20"] = nx.complete_graph(20)
    for name, graph in shapes.items():
        for row in generation_rows(*TASKS):
            yield Case(name, row, written(graph, row))


FAMILIES = {
    family.__name__: family for family in (tiny_graphs, dense_graphs, large_graphs, graph_formats, odd_attributes)
}
