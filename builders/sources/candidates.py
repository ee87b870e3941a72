"""Turn what a shape has sketched into a graph to try, under numbers that hide how it was made."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from graphgauge.core.canvas import Canvas, Sketch
from graphgauge.core.graph import SIDE, Graph, Node
from graphgauge.core.item import Arguments

from .train_test import role_of_edges

_SHUFFLES = 8


class Candidate(NamedTuple):
    """A graph to try, with the arguments and the weights that its shape has decided."""

    graph: Graph
    fixed: Arguments
    weights: Mapping[tuple[Node, Node], int]


def shuffled_into_role(sketch: Sketch, canvas: Canvas, role: str) -> Candidate | None:
    """Shuffle the node numbers until the graph has the role. Sorting the edges then hides how it was made."""
    for _ in range(_SHUFFLES):
        new = canvas.rng.shuffled(range(sketch.n or canvas.n))
        if canvas.directed:
            edges = sorted({(new[u], new[v]) for u, v in sketch.edges})
        else:
            edges = sorted({(new[u], new[v]) if new[u] < new[v] else (new[v], new[u]) for u, v in sketch.edges})
        if role_of_edges(canvas.directed, len(new), edges) == role:
            fixed = {name: _renumbered(value, new) for name, value in sketch.args.items()}
            weights = _renumbered_weights(sketch, new, canvas.directed)
            return Candidate(Graph(canvas.directed, list(range(len(new))), edges), fixed, weights)
    return None


def _renumbered_weights(sketch: Sketch, new: Sequence[int], directed: bool) -> dict[tuple[Node, Node], int]:
    """Return the weights that a shape has decided, by the new numbers. An undirected edge is there both ways."""
    weights: dict[tuple[Node, Node], int] = {}
    for (u, v), weight in sketch.weights.items():
        weights[new[u], new[v]] = weight
        if not directed:
            weights[new[v], new[u]] = weight
    return weights


def _renumbered(argument: int | list[int], new: Sequence[int]) -> int | list[int]:
    return new[argument] if isinstance(argument, int) else sorted(new[node] for node in argument)


def as_applicants_and_jobs(graph: Graph, left: Sequence[Node]) -> Candidate:
    """Call the nodes on the left of a bipartite graph A0, A1 and so on, and the others J0, J1 and so on."""
    right = [node for node in graph.nodes if node not in left]
    applicants = [f"A{number}" for number in range(len(left))]
    jobs = [f"J{number}" for number in range(len(right))]
    names = applicants + jobs
    position = {node: at for at, node in enumerate([*left, *right])}
    pairs = sorted(sorted((position[edge[0]], position[edge[1]])) for edge in graph.edges)
    edges = [(names[u], names[v]) for u, v in pairs]
    sides = ["applicant"] * len(applicants) + ["job"] * len(jobs)
    return Candidate(Graph(False, names, edges, {SIDE: sides}), {"left": applicants}, {})
