"""Questions that are answered by writing out the graph, or a part of it."""

from graphgauge.builders.encodings.text import matrix_of

from graphgauge.core.graph import Graph, Node
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps


@solver("list_isolated")
def list_isolated(graph: Graph, steps: Steps) -> set[Node]:
    """Find the nodes that have no edge, by looking at each node."""
    isolated = [node for node in graph.nodes if not (graph.successors[node] or graph.predecessors[node])]
    steps.say("The nodes that are at the end of no edge are: {nodes}.", isolated)
    return set(isolated)


@solver("write_matrix")
def write_matrix(graph: Graph, steps: Steps) -> Solution:
    """Write out the adjacency matrix, with its rows and columns in the order of the nodes."""
    steps.say("The rows and the columns are those of the nodes {nodes}.", graph.nodes)
    matrix = matrix_of(graph)
    first_row, *other_rows = matrix
    last_entry_flipped = [*first_row[:-1], 1 - first_row[-1]]
    return Solution(matrix, misses=[[last_entry_flipped, *other_rows]])


@solver("write_edges")
def write_edges(graph: Graph, steps: Steps) -> Solution:
    """Write out each edge once, sorted by the order of the nodes."""
    edges = _sorted_edges(graph)
    steps.say("The edges are: {edges}.", edges)
    miss = edges[:-1] if edges else [(graph.nodes[0], graph.nodes[-1])]
    return Solution(edges, misses=[miss])


@solver("write_weighted_edges")
def write_weighted_edges(graph: Graph, steps: Steps) -> Solution:
    """Write out each edge once, sorted by the order of the nodes, with its weight. The graph has an edge."""
    edges = [(u, v, graph.successors[u][v]) for u, v in _sorted_edges(graph)]
    for u, v, weight in edges:
        steps.say("The edge {edge} has the weight {value}.", (u, v), weight)
    *others, (u, v, weight) = edges
    wrong_weight = 2 * weight if weight else 1
    return Solution(edges, misses=[others, [*others, (u, v, wrong_weight)]])


def _sorted_edges(graph: Graph) -> list[tuple[Node, Node]]:
    """List each edge once, sorted by the order of the nodes."""
    index = {node: i for i, node in enumerate(graph.nodes)}
    edges = []
    for u in graph.nodes:
        for v in graph.in_order(graph.successors[u]):
            if graph.directed or index[u] <= index[v]:
                edges.append((u, v))
    return edges
