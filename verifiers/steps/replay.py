"""The state of an algorithm, kept from its written steps alone."""

from __future__ import annotations

from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from fractions import Fraction

import networkx as nx
from graphgauge.verifiers.measures.flows_and_trees import matching_size, max_flow
from graphgauge.verifiers.measures.propagation import pagerank_top

from graphgauge.core.graph import Node, Weight
from graphgauge.core.item import Arguments
from graphgauge.core.lazy import lazy

from .forms import Edge


@dataclass
class HamiltonFindings:
    """What the true lines of a reply have shown about Hamilton paths."""

    #: Each last node and set of unvisited nodes from which no path can be finished.
    dead_ends: set[tuple[Node, frozenset[Node]]] = field(default_factory=set)
    #: A node at which some Hamilton path starts, if there is any.
    only_start: Node | None = None
    #: The separate parts of what is left when some nodes are taken out.
    parts: set[frozenset[Node]] = field(default_factory=set)
    #: Whether an argument has shown that there is no Hamilton path.
    is_ruled_out: bool = False


class Replay:
    """A question's graph and arguments, with what the lines of one reply have done so far.

    The claims change this state as their lines say, even if a line is false. What only some algorithms need is worked
    out on first use, and only once however many lines ask for it.
    """

    def __init__(self, graph: nx.Graph[Node], args: Arguments) -> None:
        self.graph = graph
        self.args = args
        self.nodes_by_name = {str(node): node for node in graph}
        #: The nodes that a search has visited.
        self.seen: list[Node] = []
        #: The stack of a depth-first search, or the queue of a breadth-first one.
        self.open_nodes: list[Node] = []
        #: The partner of each node in a matching.
        self.partner: dict[Node, Node] = {}
        #: The weight of a spanning tree, or the value of a flow.
        self.total = Fraction(0)
        #: The edges that were last listed as a cut.
        self.cut: list[Edge] = []
        self.hamilton = HamiltonFindings()

    @lazy
    def remaining(self) -> nx.Graph[Node]:
        """The nodes and edges that no step has removed or used up."""
        return self.graph.copy()

    @lazy
    def forest(self) -> nx.Graph[Node]:
        """All the nodes, with the edges that Kruskal's algorithm has considered."""
        forest: nx.Graph[Node] = nx.Graph()
        forest.add_nodes_from(self.graph)
        return forest

    @lazy
    def spare_capacity(self) -> dict[Edge, Weight]:
        """How much more can be sent along each edge of the residual graph."""
        return {(u, v): self.graph[u][v]["weight"] for u in self.graph for v in self.graph[u]}

    @lazy
    def ranks(self) -> dict[Node, float]:
        """Each node's PageRank after the rounds so far."""
        return dict.fromkeys(self.graph, 1 / len(self.graph))

    @lazy
    def distances(self) -> dict[Node, float]:
        """The true distance, by weight, from the question's source to each node that it reaches."""
        return nx.single_source_dijkstra_path_length(self.graph, self.args["source"])

    @lazy
    def diameter(self) -> int:
        """The graph's true diameter."""
        return nx.diameter(self.graph)

    @lazy
    def top_ranked(self) -> set[Node]:
        """The nodes that truly have the highest PageRank after the question's rounds."""
        return pagerank_top(self.graph, self.args["damping"], self.args["iterations"])

    @lazy
    def max_flow(self) -> float:
        """The true maximum flow from the question's source to its target."""
        return max_flow(self.graph, self.args["source"], self.args["target"])

    @lazy
    def matching_size(self) -> int:
        """The true size of a largest matching."""
        return matching_size(self.graph, self.args["left"])


def lists_exactly(listed: Collection[Hashable], wanted: Collection[Hashable]) -> bool:
    """Tell whether a list holds each wanted thing once and nothing else, in any order."""
    return len(listed) == len(wanted) and set(listed) == set(wanted)


def require_directed(graph: nx.Graph[Node]) -> nx.DiGraph[Node]:
    """Return the graph if it is directed. Otherwise raise ValueError, which makes a claim about directions false."""
    if not isinstance(graph, nx.DiGraph):
        raise ValueError("the graph is not directed")
    return graph
