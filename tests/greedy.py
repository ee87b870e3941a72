"""The first heuristic that one would try for each optimisation task of `frontier`."""

import networkx as nx

from asking import graph_of, tagged
from graphgauge.plugin import Item


def reply_by(heuristic, row, rng):
    """A heuristic's reply to a row, with the nodes in a random order so that its ties fall at random."""
    graph = graph_of(row)
    shuffled = nx.empty_graph(rng.sample(list(graph), len(graph)), type(graph))
    shuffled.add_edges_from(rng.sample(list(graph.edges(data=True)), graph.size()))
    return tagged(heuristic(shuffled, **Item(row).own_args))


def independent_set(graph):
    """The node with the fewest neighbours that are left, again and again."""
    rest, chosen = graph.copy(), []
    while rest:
        chosen.append(min(rest, key=rest.degree))
        rest.remove_nodes_from([chosen[-1], *rest[chosen[-1]]])
    return chosen


def vertex_cover(graph):
    """The node that covers the most edges that are left."""
    rest, chosen = graph.copy(), []
    while rest.size():
        chosen.append(max(rest, key=rest.degree))
        rest.remove_node(chosen[-1])
    return chosen


def colouring(graph):
    """DSATUR."""
    colour = nx.greedy_color(graph, "DSATUR")
    return [[node for node in graph if colour[node] == each] for each in set(colour.values())]


def tour(graph):
    """The nearest unvisited node each time, from the first, going back at a dead end."""
    pending = [[next(iter(graph))]]
    while len(order := pending.pop()) < len(graph) or not graph.has_edge(order[-1], order[0]):
        onward = sorted(set(graph[order[-1]]) - set(order), key=lambda node: -graph[order[-1]][node]["weight"])
        pending += [[*order, node] for node in onward]
    return order


def cut(graph, source, target):
    """The source's side grows by the node that leaves the lightest cut, and the best side on the way is kept."""

    def across(side):
        return nx.cut_size(graph, side, weight="weight")

    sides = [[source]]
    while rest := [node for node in graph if node not in (*sides[-1], target)]:
        sides.append(min(([*sides[-1], node] for node in rest), key=across))
    return min(sides, key=across)


HEURISTICS = {
    "travelling_salesman": tour,
    "maximum_clique": lambda graph: independent_set(nx.complement(graph)),
    "independent_set": independent_set,
    "vertex_cover": vertex_cover,
    "colouring": colouring,
    "minimum_cut": cut,
}
