"""Isomorphisms and subgraphs, with the whole search in the steps. `first` holds the nodes of the first graph."""

from collections.abc import Sequence
from functools import partial

from graphgauge.plugin import NO_SOLUTION, Graph, Node, NoSolution, Solution, Steps, solver

from .isomorphisms import map_into, map_onto, second_graph
from .near_misses import with_wrong_length
from .reasoning import search_shown_if_short

_ONTO_RULE = (
    "A node's partner must be unused, have as many neighbours as the node, "
    "and be joined to the partners of its paired neighbours and to no other partner."
)
_INTO_RULE = (
    "A node's partner must be unused, have at least as many neighbours as the node, "
    "and be joined to the partners of its paired neighbours."
)


@solver("show_isomorphism_search")
def show_isomorphism_search(graph: Graph, steps: Steps, first: Sequence[Node]) -> Solution | NoSolution:
    """Find an isomorphism from the first graph to the second by backtracking, and show every try."""
    return search_shown_if_short(
        graph, steps, _Search(graph, first, onto=True).run, partial(map_onto, graph, first=first)
    )


@solver("show_subgraph_search")
def show_subgraph_search(graph: Graph, steps: Steps, first: Sequence[Node]) -> Solution | NoSolution:
    """Find a copy of the first graph within the second by backtracking, and show every try."""
    return search_shown_if_short(
        graph, steps, _Search(graph, first, onto=False).run, partial(map_into, graph, first=first)
    )


class _Search:
    """A backtracking search that always pairs the node with the fewest possible partners."""

    def __init__(self, graph: Graph, first: Sequence[Node], onto: bool) -> None:
        self._neighbors = graph.successors
        self._first = first
        self._second = second_graph(graph, first)
        self._onto = onto

    def run(self, steps: Steps) -> Solution | NoSolution:
        """Search for a mapping, and return it as a list of pairs."""
        if self._onto and len(self._first) != len(self._second):
            line = "The first graph has {value} nodes and the second has {value}, so there is no isomorphism."
            steps.say(line, len(self._first), len(self._second))
            return NO_SOLUTION
        steps.say(_ONTO_RULE if self._onto else _INTO_RULE)
        options = {node: [image for image in self._second if self._is_alike(node, image)] for node in self._first}
        mapping = self._extend(steps, options)
        if mapping is None:
            steps.say("No choice is left to go back to, so there is no such pairing.")
            return NO_SOLUTION
        steps.say("Every node now has a partner, and every edge goes to an edge.")
        pairs = [(node, mapping[node]) for node in self._first]
        return Solution(pairs, misses=[with_wrong_length(pairs)])

    def _is_alike(self, node: Node, image: Node) -> bool:
        """Tell whether a node's degree, and any self-loop, allow it this partner."""
        extra_edges = len(self._neighbors[image]) - len(self._neighbors[node])
        degree_suits = extra_edges == 0 if self._onto else extra_edges >= 0
        return degree_suits and self._agree(node in self._neighbors[node], image in self._neighbors[image])

    def _agree(self, nodes_are_joined: bool, partners_are_joined: bool) -> bool:
        if self._onto:
            return nodes_are_joined == partners_are_joined
        return partners_are_joined or not nodes_are_joined

    def _extend(self, steps: Steps, options: dict[Node, list[Node]]) -> dict[Node, Node] | None:
        """Pair each of these nodes with one of its options. Return None if that fails."""
        if not options:
            return {}
        node = min(options, key=lambda node: len(options[node]))
        images = options[node]
        if not images:
            steps.say("Node {node} has no possible partner, which is a dead end.", node)
        for image in images:
            if len(images) == 1:
                steps.say("Node {node} can only pair with {node}.", node, image)
            elif image == images[0]:
                steps.say("Node {node} can pair with any of {nodes}. Try {node}.", node, images, image)
            else:
                steps.say("Go back to node {node}, and try {node}.", node, image)
            rest = self._extend(steps, self._after_pairing(options, node, image))
            if rest is not None:
                return rest | {node: image}
        return None

    def _after_pairing(self, options: dict[Node, list[Node]], node: Node, image: Node) -> dict[Node, list[Node]]:
        """Return the options that the other nodes keep once a node has its partner."""
        around_image = self._neighbors[image]
        narrowed = {}
        for other, images in options.items():
            if other in self._neighbors[node]:
                narrowed[other] = [each for each in images if each != image and each in around_image]
            elif self._onto:
                narrowed[other] = [each for each in images if each != image and each not in around_image]
            else:
                narrowed[other] = [each for each in images if each != image]
        del narrowed[node]
        return narrowed
