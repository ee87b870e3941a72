"""Greedy colourings, independent sets and tours that are quick on a graph of any size."""

from graphgauge.builders.solvers import restarted_colourings, restarted_sets, restarted_tours

from graphgauge.plugin import Given, Node, shortcut


@shortcut("colour_by_degree_with_restarts")
def colour_by_degree_with_restarts(given: Given) -> list[list[Node]]:
    """Give each node the first colour that fits, from the greatest degree down, as Welsh and Powell do."""
    return restarted_colourings.welsh_powell_colouring(given.graph)


@shortcut("colour_by_saturation_with_restarts")
def colour_by_saturation_with_restarts(given: Given) -> list[list[Node]]:
    """Run DSATUR: always colour the node with the most colours around it, and then the greatest degree."""
    return restarted_colourings.dsatur_colouring(given.graph)


@shortcut("least_degree_first_with_restarts")
def least_degree_first_with_restarts(given: Given) -> set[Node]:
    """Always take the node with the fewest neighbours left, and then swap one node for two where that is possible."""
    return restarted_sets.least_degree_set(given.graph)


@shortcut("first_fit_set_with_restarts")
def first_fit_set_with_restarts(given: Given) -> set[Node]:
    """Take each node that fits, and then swap one node for two where that is possible."""
    return restarted_sets.first_fit_set(given.graph)


@shortcut("first_fit_set_from_every_start")
def first_fit_set_from_every_start(given: Given) -> set[Node]:
    """After each first node, take each node that fits, as listed or in reverse. A large graph gets fewer starts."""
    return restarted_sets.set_from_every_start(given.graph)


@shortcut("nearest_neighbor_with_restarts")
def nearest_neighbor_with_restarts(given: Given) -> list[Node]:
    """Always go to the nearest unvisited node, from a few starts, and keep the best."""
    return restarted_tours.nearest_neighbor_tour(given.graph)


@shortcut("two_opt_with_restarts")
def two_opt_with_restarts(given: Given) -> list[Node]:
    """Go to the nearest node from a few starts, reverse stretches while that saves weight, and keep the best."""
    return restarted_tours.two_opt_tour(given.graph)


@shortcut("lightest_edges_first")
def lightest_edges_first(given: Given) -> list[Node] | None:
    """Take the lightest edges that join the ends of two paths, until one path is left."""
    return restarted_tours.lightest_edges_tour(given.graph)
