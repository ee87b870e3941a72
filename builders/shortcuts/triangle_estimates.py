"""A shortcut for the number of triangles, which the starter of `graphgauge new` names."""

from graphgauge.core.shortcuts import Given, shortcut


@shortcut("a_triangle_for_each_spare_edge")
def a_triangle_for_each_spare_edge(given: Given) -> int:
    """Count the edges beyond those of a spanning tree, as if each closed one triangle."""
    return max(0, len(given.graph.edges) - len(given.graph.nodes) + 1)
