"""Isomorphisms and subgraphs of large graphs."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence

from graphgauge.plugin import Budget, Graph, Node

from .refinement import refined_classes
from .structure import Links, among, edge_count, links_of, nodes_on_odd_cycles, parts_of, sides_of

#: Tells whether a node of the first graph may be mapped to a node of the second.
_MayPair = Callable[[Node, Node], bool]

# A step of the budget pays for passing over so many nodes.
_NODES_PASSED_A_STEP = 25


def mapping_in(graph: Graph, first: Sequence[Node], second: Sequence[Node], onto: bool) -> dict[Node, Node] | None:
    """Map `first` one-to-one into `second` so that edges go to edges, or return None if that cannot be done.

    With `onto`, the mapping must also use every node and edge of the second graph.
    """
    budget = Budget("the search for a mapping")
    links = links_of(graph)
    pattern = among(links, first)
    host = among(links, second)
    looped = {node for node in graph.nodes if graph.has_edge(node, node)}
    is_as_large = len(pattern) == len(host) and edge_count(pattern) == edge_count(host)
    if onto or (is_as_large and not looped):
        classes = refined_classes(links, {node: node in looped for node in links})
        return _isomorphism(pattern, host, classes, budget) if is_as_large else None
    if _cannot_fit(pattern, host):
        return None

    def may_pair(node: Node, image: Node) -> bool:
        return len(links[image]) >= len(links[node]) and (image in looped or node not in looped)

    return _Search(pattern, host, may_pair, budget).run()


def _isomorphism(first: Links, second: Links, classes: dict[Node, int], budget: Budget) -> dict[Node, Node] | None:
    """Pair each connected part of the first graph with one of the second. Any that is isomorphic to it will do."""

    def signature(part: Sequence[Node], links: Links) -> tuple[bool, tuple[int, ...]]:
        return _is_bipartite(among(links, part)), tuple(sorted(classes[node] for node in part))

    def may_pair(node: Node, image: Node) -> bool:
        return classes[node] == classes[image]

    unpaired = defaultdict(list)
    for part in parts_of(second):
        unpaired[signature(part, second)].append(part)
    mapping: dict[Node, Node] = {}
    for part in parts_of(first):
        candidates = unpaired[signature(part, first)]
        for at in reversed(range(len(candidates))):
            if found := _Search(among(first, part), among(second, candidates[at]), may_pair, budget).run():
                mapping |= found
                del candidates[at]
                break
        else:
            return None
    return mapping


def _is_bipartite(links: Links) -> bool:
    return not nodes_on_odd_cycles(links, sides_of(links))


def _cannot_fit(pattern: Links, host: Links) -> bool:
    """Tell whether the pattern has more of something than the host: nodes of high degree, cycles, or length."""
    degrees = sorted(map(len, pattern.values()), reverse=True)
    host_degrees = sorted(map(len, host.values()), reverse=True)
    if len(pattern) > len(host) or any(need > has for need, has in zip(degrees, host_degrees, strict=False)):
        return True
    parts = parts_of(pattern)
    host_parts = parts_of(host)
    host_sizes = set(map(len, host_parts))
    if max(map(len, parts)) > max(host_sizes):
        return True
    # A part whose nodes all need every edge of their images has to be a whole part of the host.
    saturated = [part for part in parts if all(len(pattern[node]) == host_degrees[0] for node in part)]
    if any(len(part) not in host_sizes for part in saturated):
        return True
    cycles = edge_count(pattern) - len(pattern) + len(parts)
    host_cycles = edge_count(host) - len(host) + len(host_parts)
    if cycles > host_cycles or (_is_bipartite(host) and not _is_bipartite(pattern)):
        return True
    return host_cycles == 0 and _longest_path(pattern) > _longest_path(host)


def _longest_path(forest: Links) -> int:
    """Count the edges of a forest's longest path, which starts at the last node of some breadth-first search."""
    longest = 0
    for part in parts_of(forest):
        distance = {part[-1]: 0}
        queue = [part[-1]]
        for node in queue:
            onward = [other for other in forest[node] if other not in distance]
            distance.update(dict.fromkeys(onward, distance[node] + 1))
            queue += onward
        longest = max(longest, distance[queue[-1]])
    return longest


class _Search:
    """Backtracking that grows the mapping along edges, so that a node has only the neighbours of one image to try."""

    def __init__(self, pattern: Links, host: Links, may_pair: _MayPair, budget: Budget) -> None:
        self._pattern = pattern
        self._host = host
        self._may_pair = may_pair
        self._budget = budget
        self._image: dict[Node, Node] = {}
        self._used: set[Node] = set()
        self._by_degree = sorted(host, key=lambda node: len(host[node]))

    def run(self) -> dict[Node, Node] | None:
        """Return a mapping of the whole pattern, or None if there is none."""
        order = _closely_joined_order(self._pattern)
        stack = [self._options(order[0])]
        while stack:
            node = order[len(stack) - 1]
            if node in self._image:
                self._used.remove(self._image.pop(node))
            image = next(stack[-1], None)
            if image is None:
                stack.pop()
                continue
            self._image[node] = image
            self._used.add(image)
            if len(stack) == len(order):
                return self._image
            stack.append(self._options(order[len(stack)]))
        return None

    def _options(self, node: Node) -> Iterator[Node]:
        """Yield each image that fits a node, given those of the nodes before it. The least free come first."""
        host = self._host
        anchors = [self._image[other] for other in self._pattern[node] if other in self._image]
        edges_to_come = len(self._pattern[node]) - len(anchors)
        candidates: Collection[Node] = self._by_degree
        if anchors:
            candidates = host[min(anchors, key=lambda anchor: len(host[anchor]))]
            # A leaf has nothing to look ahead to, and a hub has too many leaves to sort them again for each.
            if edges_to_come:
                candidates = sorted((image for image in candidates if image not in self._used), key=self._free_edges)
        self._budget.spend(1 + len(anchors) + len(candidates) // _NODES_PASSED_A_STEP)
        for image in candidates:
            if image in self._used:
                continue
            self._budget.spend()
            fits = self._may_pair(node, image) and all(anchor in host[image] for anchor in anchors)
            if fits and self._free_edges(image) >= edges_to_come:
                yield image

    def _free_edges(self, image: Node) -> int:
        self._budget.spend(1 + len(self._host[image]) // _NODES_PASSED_A_STEP)
        return sum(other not in self._used for other in self._host[image])


def _closely_joined_order(links: Links) -> list[Node]:
    """Order the nodes so that each has the most neighbours before it. Each part starts with a node of a rare degree."""
    degree_counts = Counter(map(len, links.values()))
    order: list[Node] = []
    placed: set[Node] = set()
    neighbors_placed: Counter[Node] = Counter()
    for part in sorted(parts_of(links), key=len, reverse=True):
        # Among equals, the node that has waited longest comes first, so the order spreads evenly.
        met = [min(part, key=lambda node: (degree_counts[len(links[node])], -len(links[node])))]
        heap = [(0, 0)]
        while heap:
            node = met[heapq.heappop(heap)[1]]
            if node in placed:
                continue
            placed.add(node)
            order.append(node)
            for other in links[node]:
                neighbors_placed[other] += 1
                heapq.heappush(heap, (-neighbors_placed[other], len(met)))
                met.append(other)
    return order
