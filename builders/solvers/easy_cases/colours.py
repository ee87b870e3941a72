"""Colourings of large graphs with the fewest colours."""

import heapq
from collections import Counter

from graphgauge.plugin import Budget, Node

from .sets import largest_clique_in
from .structure import Links, among, parts_of, remove


def fewest_colours_in(links: Links) -> dict[Node, int]:
    """Return each node's colour, from 0, in a colouring with the fewest. A largest clique says where to start."""
    budget = Budget("the search for a colouring")
    count = len(largest_clique_in(links))
    while (colouring := colouring_with(count, links, budget)) is None:
        count += 1
    return colouring


def colouring_with(count: int, links: Links, budget: Budget) -> dict[Node, int] | None:
    """Return a colouring with at most so many colours, or None if there is none."""
    core = among(links, links)
    set_aside = _remove_easy_nodes(core, count)
    colouring: dict[Node, int] = {}
    for part in parts_of(core):
        search = _Search(among(core, part), count, budget)
        if not search.run():
            return None
        colouring |= search.colouring
    for node in reversed(set_aside):
        taken = {colouring.get(other) for other in links[node]}
        colouring[node] = next(colour for colour in range(count) if colour not in taken)
    return colouring


def _remove_easy_nodes(links: Links, count: int) -> list[Node]:
    """Remove in turn each node with fewer neighbours than there are colours. It can always be coloured last."""
    easy = [node for node in links if len(links[node]) < count]
    for node in easy:
        easy += [other for other in remove(links, node) if len(links[other]) == count - 1]
    return easy


class _Search:
    """Backtracking that takes the node with the most colours around it first. A move costs only that node's edges."""

    def __init__(self, links: Links, count: int, budget: Budget) -> None:
        self.colouring: dict[Node, int] = {}
        self._links = links
        self._count = count
        self._budget = budget
        self._nodes = list(links)
        self._position = {node: at for at, node in enumerate(links)}
        #: For each node, how many of its neighbours have each colour.
        self._around: dict[Node, Counter[int]] = {node: Counter() for node in links}
        #: The ranks that nodes have had. One that is out of date is skipped.
        self._heap = sorted(map(self._rank, links))

    def run(self) -> bool:
        """Colour every node, and tell whether that could be done."""
        # Each node in turn, the colours still to try on it, and how many colours were in use before it.
        stack: list[tuple[Node, list[int], int]] = []
        in_use = 0
        while len(self.colouring) < len(self._nodes):
            node = self._most_constrained()
            # All unused colours are alike, so only the first of them is tried.
            colours = reversed(range(min(in_use + 1, self._count)))
            stack.append((node, [colour for colour in colours if colour not in self._around[node]], in_use))
            while not stack[-1][1]:
                given_up, _, _ = stack.pop()
                heapq.heappush(self._heap, self._rank(given_up))
                if not stack:
                    return False
                self._uncolour(stack[-1][0])
            node, untried, in_use_before = stack[-1]
            self._colour(node, untried.pop())
            in_use = max(in_use_before, self.colouring[node] + 1)
        return True

    def _rank(self, node: Node) -> tuple[int, int, int]:
        return -len(self._around[node]), -len(self._links[node]), self._position[node]

    def _most_constrained(self) -> Node:
        while True:
            rank = heapq.heappop(self._heap)
            node = self._nodes[rank[-1]]
            if node not in self.colouring and rank == self._rank(node):
                return node

    def _colour(self, node: Node, colour: int) -> None:
        self._budget.spend(2 * len(self._links[node]))
        self.colouring[node] = colour
        for other in self._links[node]:
            self._around[other][colour] += 1
            if self._around[other][colour] == 1 and other not in self.colouring:
                heapq.heappush(self._heap, self._rank(other))

    def _uncolour(self, node: Node) -> None:
        colour = self.colouring.pop(node)
        for other in self._links[node]:
            self._around[other][colour] -= 1
            if not self._around[other][colour]:
                del self._around[other][colour]
                if other not in self.colouring:
                    heapq.heappush(self._heap, self._rank(other))
