"""Shortcuts that estimate a diameter, the top PageRank or a measure of a neighbourhood."""

from collections.abc import Mapping
from fractions import Fraction

from graphgauge.builders.solvers.layers import layers
from graphgauge.builders.solvers.pagerank import pagerank_rounds

from graphgauge.core.graph import Adjacency, Graph, Node
from graphgauge.core.shortcuts import Given, shortcut


def _sweep(adjacency: Adjacency, start: Node) -> tuple[Node, int]:
    """Search breadth first from a node, and return the last node that is reached, with its distance."""
    by_distance = [[start], *layers(adjacency, start)]
    return by_distance[-1][-1], len(by_distance) - 1


@shortcut("one_sweep")
def one_sweep(given: Given) -> int:
    """Give the largest distance from the first node."""
    _, distance = _sweep(given.graph.successors, given.graph.nodes[0])
    return distance


@shortcut("one_sweep_plus_one")
def one_sweep_plus_one(given: Given) -> int:
    """Give one more than the largest distance from the first node."""
    return one_sweep(given) + 1


@shortcut("sweep_from_least_degree")
def sweep_from_least_degree(given: Given) -> int:
    """Give the largest distance from a node with the fewest edges out."""
    successors = given.graph.successors
    _, distance = _sweep(successors, min(successors, key=lambda node: len(successors[node])))
    return distance


@shortcut("two_sweeps")
def two_sweeps(given: Given) -> int:
    """Find a node that is farthest from the first, and give the largest distance to it from any other."""
    farthest, _ = _sweep(given.graph.successors, given.graph.nodes[0])
    _, distance = _sweep(given.graph.predecessors, farthest)
    return distance


@shortcut("two_sweeps_plus_one")
def two_sweeps_plus_one(given: Given) -> int:
    """Give one more than `two_sweeps` does."""
    return two_sweeps(given) + 1


@shortcut("three_sweeps")
def three_sweeps(given: Given) -> int:
    """Search from a node with the fewest edges out, back from the farthest that it reaches, and forwards once more."""
    return _three_sweeps(given.graph)


@shortcut("three_sweeps_with_other_ties")
def three_sweeps_with_other_ties(given: Given) -> int:
    """Do as `three_sweeps` does, but go through the nodes and the edges from last to first."""
    graph = given.graph
    return _three_sweeps(Graph(graph.directed, graph.nodes[::-1], graph.edges[::-1]))


@shortcut("three_sweeps_backwards")
def three_sweeps_backwards(given: Given) -> int:
    """Do as `three_sweeps` does, but begin against the edges, from a node with the fewest edges in."""
    graph = given.graph
    return _three_sweeps(Graph(graph.directed, graph.nodes, [(v, u) for u, v, *_ in graph.edges]))


def _three_sweeps(graph: Graph) -> int:
    node = min(graph.nodes, key=lambda node: len(graph.successors[node]))
    distance = 0
    # No search is shorter than the one before it, since it can go back the same way.
    for adjacency in (graph.successors, graph.predecessors, graph.successors):
        node, distance = _sweep(adjacency, node)
    return distance


@shortcut("three_sweeps_plus_one")
def three_sweeps_plus_one(given: Given) -> int:
    """Give one more than `three_sweeps` does."""
    return three_sweeps(given) + 1


@shortcut("best_of_two_starts")
def best_of_two_starts(given: Given) -> int:
    """Give the larger of `two_sweeps` and `sweep_from_least_degree`."""
    return max(two_sweeps(given), sweep_from_least_degree(given))


def _ranked(scores: Mapping[Node, int]) -> list[Node]:
    """List the nodes from the highest score down. Those that tie keep their order."""
    return sorted(scores, key=lambda node: -scores[node])


def _by_edges_in(given: Given) -> list[Node]:
    return _ranked({node: len(others) for node, others in given.graph.predecessors.items()})


def _by_rank_after(given: Given, rounds: int) -> list[Node]:
    """List the nodes by their PageRank after so many rounds. Several shortcuts ask, so the graph keeps the list."""
    damping = given.args["damping"]
    key = f"nodes by rank after {rounds} rounds with the damping factor {damping}"
    if key not in given.graph.memo:
        *_, last_round = pagerank_rounds(given.graph, damping, rounds)
        given.graph.memo[key] = _ranked(last_round.numerators)
    return list(given.graph.memo[key])


@shortcut("most_edges_in")
def most_edges_in(given: Given) -> Node:
    """Give a node to which the most edges lead."""
    return _by_edges_in(given)[0]


@shortcut("second_most_edges_in")
def second_most_edges_in(given: Given) -> Node:
    """Give the runner-up of `most_edges_in`."""
    return _by_edges_in(given)[:2][-1]


@shortcut("next_after_most_edges_in")
def next_after_most_edges_in(given: Given) -> Node | None:
    """Give the node with the most edges in, of those that the choice of `most_edges_in` points to."""
    return _busiest_successor(given, most_edges_in(given))


@shortcut("top_after_one_round")
def top_after_one_round(given: Given) -> Node:
    """Give a node that leads after the first round of PageRank."""
    return _by_rank_after(given, 1)[0]


@shortcut("second_after_one_round")
def second_after_one_round(given: Given) -> Node:
    """Give the runner-up of `top_after_one_round`."""
    return _by_rank_after(given, 1)[:2][-1]


@shortcut("third_after_one_round")
def third_after_one_round(given: Given) -> Node:
    """Give the node that comes third after one round."""
    return _by_rank_after(given, 1)[:3][-1]


@shortcut("fourth_after_one_round")
def fourth_after_one_round(given: Given) -> Node:
    """Give the node that comes fourth after one round."""
    return _by_rank_after(given, 1)[:4][-1]


@shortcut("top_after_two_rounds")
def top_after_two_rounds(given: Given) -> Node:
    """Give a node that leads after the second round of PageRank."""
    return _by_rank_after(given, 2)[0]


@shortcut("second_after_two_rounds")
def second_after_two_rounds(given: Given) -> Node:
    """Give the runner-up of `top_after_two_rounds`."""
    return _by_rank_after(given, 2)[:2][-1]


@shortcut("third_after_two_rounds")
def third_after_two_rounds(given: Given) -> Node:
    """Give the node that comes third after two rounds."""
    return _by_rank_after(given, 2)[:3][-1]


@shortcut("next_after_two_rounds")
def next_after_two_rounds(given: Given) -> Node | None:
    """Give the node with the most edges in, of those that the choice of `top_after_two_rounds` points to."""
    return _busiest_successor(given, top_after_two_rounds(given))


@shortcut("sole_heir")
def sole_heir(given: Given) -> Node | None:
    """Of the nodes that have one edge out, take the one that leads after one round, and give the node it points to."""
    successors = given.graph.successors
    return next(
        (heir for node in _by_rank_after(given, 1) if len(successors[node]) == 1 for heir in successors[node]), None
    )


def _busiest_successor(given: Given, node: Node) -> Node | None:
    return next((other for other in _by_edges_in(given) if given.graph.has_edge(node, other)), None)


def _degrees_of_the_pair(given: Given) -> tuple[int, int]:
    """Return the numbers of neighbours of the source and the target, the smaller first."""
    smaller, larger = sorted(len(given.graph.successors[given.args[end]]) for end in ("source", "target"))
    return smaller, larger


@shortcut("smaller_degree")
def smaller_degree(given: Given) -> int:
    """Take every neighbour of the node with fewer to be shared."""
    return _degrees_of_the_pair(given)[0]


@shortcut("overlap_by_chance")
def overlap_by_chance(given: Given) -> int:
    """Give the number of neighbours that two nodes of these degrees would share on average."""
    smaller, larger = _degrees_of_the_pair(given)
    return round(smaller * larger / len(given.graph.nodes))


@shortcut("ratio_of_degrees")
def ratio_of_degrees(given: Given) -> Fraction:
    """Give the Jaccard coefficient that `smaller_degree` implies."""
    smaller, larger = _degrees_of_the_pair(given)
    return Fraction(smaller, larger or 1)


@shortcut("jaccard_by_chance")
def jaccard_by_chance(given: Given) -> Fraction:
    """Give the Jaccard coefficient that `overlap_by_chance` implies."""
    shared = overlap_by_chance(given)
    return Fraction(shared, sum(_degrees_of_the_pair(given)) - shared or 1)


@shortcut("clustering_by_chance")
def clustering_by_chance(given: Given) -> Fraction:
    """Take the node's neighbours to be joined as densely as the whole graph is, to the nearest edge."""
    graph = given.graph
    degree = len(graph.successors[given.args["node"]])
    ways = 1 if graph.directed else 2
    possible = degree * (degree - 1) // ways
    density = ways * len(graph.edges) / max(len(graph.nodes) * (len(graph.nodes) - 1), 1)
    return Fraction(round(density * possible), possible or 1)


@shortcut("one_edge_among_neighbors")
def one_edge_among_neighbors(given: Given) -> Fraction:
    """Take there to be just one edge among the node's neighbours."""
    degree = len(given.graph.successors[given.args["node"]])
    return Fraction(1 if given.graph.directed else 2, degree * (degree - 1)) if degree > 1 else Fraction(0)


@shortcut("successors_instead")
def successors_instead(given: Given) -> set[Node]:
    """Give the nodes that the node points to, which its own line of the prompt lists."""
    return set(given.graph.successors[given.args["node"]])


@shortcut("successors_that_point_back")
def successors_that_point_back(given: Given) -> set[Node]:
    """Look for predecessors only among the nodes that the node points to."""
    return {other for other in successors_instead(given) if given.graph.has_edge(other, given.args["node"])}


@shortcut("first_predecessor")
def first_predecessor(given: Given) -> set[Node]:
    """Stop at the first node that points to the node."""
    return _first_predecessors(given, 1)


@shortcut("first_two_predecessors")
def first_two_predecessors(given: Given) -> set[Node]:
    """Stop at the second node that points to the node."""
    return _first_predecessors(given, 2)


@shortcut("first_three_predecessors")
def first_three_predecessors(given: Given) -> set[Node]:
    """Stop at the third node that points to the node."""
    return _first_predecessors(given, 3)


def _first_predecessors(given: Given, count: int) -> set[Node]:
    return set(given.graph.in_order(given.graph.predecessors[given.args["node"]])[:count])
