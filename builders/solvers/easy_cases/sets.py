"""Largest cliques and independent sets of large graphs."""

from collections.abc import Sequence

from graphgauge.plugin import Budget, Node

from .structure import MOST_NODES_SEARCHED, Links, among, edge_count, nodes_on_odd_cycles, parts_of, remove, sides_of

# So many nodes are tried both in and out of the set, in the hope that what is left falls apart.
_MOST_BRANCHINGS = 6
_HIGHEST_SPARSE_DEGREE = 6
# A step of the budget pays for so many bits of the masks.
_BITS_A_STEP = 64


def largest_clique_in(links: Links) -> list[Node]:
    """Return a largest clique, by a search among each node's neighbours of no lower degree."""
    budget = Budget("the search for the best set")
    by_degree = sorted(links, key=lambda node: len(links[node]))
    rank = {node: at for at, node in enumerate(by_degree)}
    best: list[Node] = []
    for node in by_degree:
        later = [other for other in links[node] if rank[other] > rank[node]]
        if len(later) >= len(best):
            best = max(best, [node, *search_for_clique(links, later, budget, to_beat=len(best) - 1)], key=len)
    return best


def largest_independent_set_in(links: Links) -> list[Node]:
    """Return a largest independent set. Trees, rings, chordal and bipartite graphs of any size need no search."""
    return _independent_set(links, list(links), Budget("the search for the best set"), _MOST_BRANCHINGS)


def search_for_clique(
    links: Links, nodes: Sequence[Node], budget: Budget, complement: bool = False, to_beat: int = 0
) -> list[Node]:
    """Return a largest clique among some nodes, or of their complement, by branch and bound on bit masks.

    The list is empty if no clique has more nodes than `to_beat`.
    """
    neighbor_masks = _neighbor_masks(links, nodes, complement, budget)
    best = 0
    # Each clique that is still to be extended, and its candidates: the nodes that are joined to all of it.
    stack = [(0, (1 << len(nodes)) - 1)]
    while stack:
        clique, candidate_mask = stack.pop()
        candidates = [i for i in range(candidate_mask.bit_length()) if candidate_mask >> i & 1]
        budget.spend(1 + len(candidates))
        if clique.bit_count() + len(candidates) <= max(best.bit_count(), to_beat):
            continue
        if not candidates:
            best = clique
            continue
        degrees = [(neighbor_masks[i] & candidate_mask).bit_count() for i in candidates]
        if max(degrees) >= len(candidates) - 2:
            # A candidate that misses at most one of the others is in some largest clique, so it is never left out.
            chosen = candidates[degrees.index(max(degrees))]
        else:
            chosen = candidates[degrees.index(min(degrees))]
            stack.append((clique, candidate_mask & ~(1 << chosen)))
        stack.append((clique | (1 << chosen), candidate_mask & neighbor_masks[chosen]))
    return [node for i, node in enumerate(nodes) if best >> i & 1]


def _neighbor_masks(links: Links, nodes: Sequence[Node], complement: bool, budget: Budget) -> list[int]:
    """Return each node's neighbours among these nodes as a bit mask, or with `complement` all the others."""
    if len(nodes) > MOST_NODES_SEARCHED:
        budget.spend(len(nodes) ** 2 // _BITS_A_STEP)
    index = {node: i for i, node in enumerate(nodes)}
    masks = [sum(1 << index[other] for other in links[node].keys() & index.keys()) for node in nodes]
    if not complement:
        return masks
    all_nodes = (1 << len(nodes)) - 1
    return [all_nodes ^ mask ^ (1 << i) for i, mask in enumerate(masks)]


def _independent_set(links: Links, nodes: Sequence[Node], budget: Budget, branchings: int) -> list[Node]:
    """Return a largest independent set among some nodes: those that are safe to take, and the best of each part."""
    rest = among(links, nodes)
    chosen = _take_safe_nodes(rest)
    for part in parts_of(rest):
        chosen += _independent_set_of_part(among(rest, part), budget, branchings)
    return chosen


def _take_safe_nodes(links: Links) -> list[Node]:
    """Remove, with its neighbours, each node whose neighbours form a clique. Some largest set holds all of them."""
    taken = []
    pending = dict.fromkeys(links)
    while pending:
        node, _ = pending.popitem()
        if node in links and _has_a_clique_around(links, node):
            taken.append(node)
            for neighbor in remove(links, node):
                pending.update(dict.fromkeys(remove(links, neighbor)))
    return taken


def _has_a_clique_around(links: Links, node: Node) -> bool:
    around = links[node]
    return all(u == v or v in links[u] for u in around for v in around)


def _independent_set_of_part(part: Links, budget: Budget, branchings: int) -> list[Node]:
    """Solve a connected graph: by a matching if bipartite, by cutting an odd cycle if sparse, or else by search."""
    sides = sides_of(part)
    odd = nodes_on_odd_cycles(part, sides)
    if not odd:
        return _bipartite_independent_set(part, [node for node in part if sides[node]])
    if not branchings or 2 * edge_count(part) > _HIGHEST_SPARSE_DEGREE * len(part):
        return search_for_clique(part, list(part), budget, complement=True)
    budget.spend(len(part))
    node = max(odd, key=lambda node: len(part[node]))
    others = [other for other in part if other != node]
    apart = [other for other in others if other not in part[node]]
    with_it = [node, *_independent_set(part, apart, budget, branchings - 1)]
    return max(with_it, _independent_set(part, others, budget, branchings - 1), key=len)


def _bipartite_independent_set(links: Links, left: Sequence[Node]) -> list[Node]:
    """Return a largest independent set of a bipartite graph, from a maximum matching, as in Kőnig's theorem."""
    partner: dict[Node, Node] = {}
    while True:
        matched = len(partner)
        # The searches of one round share what they have seen, so a round takes linear time.
        seen: set[Node] = set()
        for start in [node for node in left if node not in partner]:
            _augment_from(start, links, partner, seen)
        if len(partner) == matched:
            left_side = set(left)
            return [node for node in links if (node in seen) == (node in left_side)]


def _augment_from(start: Node, links: Links, partner: dict[Node, Node], seen: set[Node]) -> None:
    """Match an unmatched node by switching the edges of an alternating path through unseen nodes, if there is one."""
    came_from: dict[Node, Node] = {}
    queue = [start]
    for node in queue:
        seen.add(node)
        for other in links[node]:
            if other in seen:
                continue
            seen.add(other)
            came_from[other] = node
            if other not in partner:
                _switch_back_from(other, came_from, partner)
                return
            queue.append(partner[other])


def _switch_back_from(end: Node, came_from: dict[Node, Node], partner: dict[Node, Node]) -> None:
    """Pair each node of an alternating path with the one from which the search came to it."""
    right: Node | None = end
    while right is not None:
        left = came_from[right]
        earlier = partner.get(left)
        partner[left] = right
        partner[right] = left
        right = earlier
