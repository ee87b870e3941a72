"""Greedy guesses at the lightest tour. Each takes a missing edge as a very heavy one."""

from collections.abc import Iterable
from itertools import combinations, pairwise

from graphgauge.plugin import Given, Graph, Node, Weight, shortcut

#: The weight between every two nodes, by their places in the graph.
Costs = list[list[Weight]]
#: The places of the nodes in the order of a tour, without the return to the first.
Order = list[int]

# Divided by the cube of the number of nodes, this is how many first nodes are tried.
_EFFORT = 200_000
_MOST_PATHS = 500


@shortcut("tour_by_nearest_neighbor")
def tour_by_nearest_neighbor(given: Given) -> list[Node]:
    """Always go to the nearest unvisited node, from every start, and keep the best."""
    costs = _costs(given.graph)
    return _best(given.graph, costs, (_nearest_neighbor(costs, start) for start in _starts(costs)))


@shortcut("tour_by_first_found")
def tour_by_first_found(given: Given) -> list[Node]:
    """Go to the nearest unvisited node and back up at a dead end, from every start. Keep the best first tour."""
    graph = given.graph
    costs = _costs(graph)
    index = {node: i for i, node in enumerate(graph.nodes)}
    neighbors = [[index[v] for v in sorted(around, key=around.__getitem__)] for around in graph.successors.values()]
    tours = (_first_tour(neighbors, start) or _nearest_neighbor(costs, start) for start in _starts(costs))
    return _best(graph, costs, tours)


@shortcut("tour_by_two_opt")
def tour_by_two_opt(given: Given) -> list[Node]:
    """Go to the nearest node from every start, reverse stretches while that saves weight, and keep the best."""
    costs = _costs(given.graph)
    return _best(given.graph, costs, (_two_opt(costs, _nearest_neighbor(costs, start)) for start in _starts(costs)))


@shortcut("tour_by_insertion")
def tour_by_insertion(given: Given) -> list[Node]:
    """Insert the nodes as they are listed, each where it adds the least, beginning at every node. Keep the best."""
    costs = _costs(given.graph)
    return _best(given.graph, costs, (_insertion(costs, start) for start in _starts(costs)))


@shortcut("tour_by_lightest_edges")
def tour_by_lightest_edges(given: Given) -> list[Node]:
    """Take the lightest edges that join the ends of two paths, until one path is left."""
    costs = _costs(given.graph)
    path_ending_at = {node: [node] for node in range(len(costs))}
    for u, v in sorted(combinations(range(len(costs)), 2), key=lambda pair: costs[pair[0]][pair[1]]):
        if u in path_ending_at and v in path_ending_at and path_ending_at[u] is not path_ending_at[v]:
            to_u = path_ending_at.pop(u)
            from_v = path_ending_at.pop(v)
            joined = (to_u if to_u[-1] == u else to_u[::-1]) + (from_v if from_v[0] == v else from_v[::-1])
            path_ending_at[joined[0]] = path_ending_at[joined[-1]] = joined
    return _best(given.graph, costs, path_ending_at.values())


def _costs(graph: Graph) -> Costs:
    missing = 1 + 2 * sum(max(weight, -weight) for _, _, weight in graph.weighted_edges())
    return [[graph.successors[u].get(v, missing) for v in graph.nodes] for u in graph.nodes]


def _starts(costs: Costs) -> range:
    return range(len(costs))[: max(1, _EFFORT // len(costs) ** 3)]


def _best(graph: Graph, costs: Costs, orders: Iterable[Order]) -> list[Node]:
    def weight(tour: Order) -> Weight:
        return sum(costs[u][v] for u, v in pairwise(tour))

    best = min(([*order, order[0]] for order in orders), key=weight)
    return [graph.nodes[place] for place in best]


def _nearest_neighbor(costs: Costs, start: int) -> Order:
    order = [start]
    left = [node for node in range(len(costs)) if node != start]
    while left:
        order.append(min(left, key=costs[order[-1]].__getitem__))
        left.remove(order[-1])
    return order


def _first_tour(neighbors: list[list[int]], start: int) -> Order | None:
    """Search depth first, in the order of the neighbours. Return the first tour, or None if none comes soon."""
    stack = [[start]]
    for _ in range(_MOST_PATHS):
        if not stack:
            break
        order = stack.pop()
        if len(order) == len(neighbors) and start in neighbors[order[-1]]:
            return order
        stack += [[*order, node] for node in reversed(neighbors[order[-1]]) if node not in order]
    return None


def _two_opt(costs: Costs, order: Order) -> Order:
    """Reverse each stretch of the tour whose reversal saves weight, until none does."""
    improved = True
    while improved:
        improved = False
        for i, j in combinations(range(len(order)), 2):
            before, first, last, after = order[i - 1], order[i], order[j - 1], order[j]
            if (
                costs[before][last] + costs[first][after] < costs[before][first] + costs[last][after]
                and before != after
            ):
                order[i:j] = order[i:j][::-1]
                improved = True
    return order


def _insertion(costs: Costs, start: int) -> Order:
    order = [start]
    for node in [*range(start + 1, len(costs)), *range(start)]:
        added = [costs[u][node] + costs[node][v] - costs[u][v] for u, v in pairwise([order[-1], *order])]
        order.insert(added.index(min(added)), node)
    return order
