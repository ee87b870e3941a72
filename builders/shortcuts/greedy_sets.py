"""Greedy guesses at a largest clique, a largest independent set and a smallest vertex cover.

Each rule is written once, for a clique. An independent set is a clique of the complement, and leaves a vertex cover.
A set of nodes is a bit mask, in which bit i stands for the graph's i-th node.
"""

from collections.abc import Callable, Iterable, Sequence

from graphgauge.plugin import Given, Node, shortcut

#: For each node, the nodes that may be in one set with it.
Fits = Sequence[int]
Rule = Callable[[Fits], int]

# Divided by the square of the number of nodes, this is how many greedy runs are made.
_EFFORT = 200_000


def _members(mask: int) -> list[int]:
    return [i for i in range(mask.bit_length()) if mask >> i & 1]


def _most_runs(fits: Fits) -> int:
    return max(1, _EFFORT // len(fits) ** 2)


def _first_fit(fits: Fits, order: Iterable[int]) -> int:
    """Take each node in turn if it fits all that are taken."""
    chosen = 0
    for node in order:
        if fits[node] & chosen == chosen:
            chosen |= 1 << node
    return chosen


def _in_order(fits: Fits) -> int:
    """Take the nodes as listed and by degree, each in both directions and after every first node. Keep the best."""
    listed = list(range(len(fits)))
    by_degree = sorted(listed, key=lambda node: -fits[node].bit_count())
    orders = (listed, listed[::-1], by_degree, by_degree[::-1])
    runs = (_first_fit(fits, [first, *order]) for order in orders for first in order[: _most_runs(fits)])
    return max(runs, key=int.bit_count)


def _grown(fits: Fits, pick: Callable[[list[int]], int]) -> int:
    """Grow a set from every first node, by the candidate whose degree among the others is the `pick`, with all ties."""
    firsts = sorted(range(len(fits)), key=lambda node: -fits[node].bit_count())
    # The sets of one size, by their candidates. Two with the same candidates have the same future.
    runs = {fits[node]: 1 << node for node in firsts}
    while any(runs):
        larger: dict[int, int] = {}
        for candidates in list(filter(None, runs))[: _most_runs(fits)]:
            nodes = _members(candidates)
            degrees = [(fits[node] & candidates).bit_count() for node in nodes]
            wanted = pick(degrees)
            for node, degree in zip(nodes, degrees, strict=True):
                if degree == wanted:
                    larger[candidates & fits[node]] = runs[candidates] | 1 << node
        runs = larger
    return runs[0]


def _by_most_choices(fits: Fits) -> int:
    return _grown(fits, max)


def _by_fewest_choices(fits: Fits) -> int:
    return _grown(fits, min)


def _by_dropping(fits: Fits) -> int:
    """Drop the node that fits the fewest others until all fit, with ties either way. Then put back what fits."""
    listed = list(range(len(fits)))
    found = []
    for order in (listed, listed[::-1]):
        left = list(order)
        mask = (1 << len(fits)) - 1
        while min(degrees := [(fits[node] & mask).bit_count() for node in left]) < len(left) - 1:
            mask ^= 1 << left.pop(degrees.index(min(degrees)))
        found.append(_first_fit(fits, [*left, *order]))
    return max(found, key=int.bit_count)


def _with_swaps(fits: Fits) -> int:
    """Take the nodes by degree, and then swap one chosen node for two others for as long as that is possible."""
    by_degree = sorted(range(len(fits)), key=lambda node: -fits[node].bit_count())
    chosen = _first_fit(fits, by_degree)
    while (larger := _after_a_swap(fits, chosen)) is not None:
        chosen = _first_fit(fits, [*_members(larger), *by_degree])
    return chosen


def _after_a_swap(fits: Fits, chosen: int) -> int | None:
    for leaving in _members(chosen):
        kept = chosen ^ 1 << leaving
        options = sum(1 << node for node, mask in enumerate(fits) if mask & kept == kept)
        for node in _members(options):
            if partners := _members(fits[node] & options):
                return kept | 1 << node | 1 << partners[0]
    return None


def _neighbor_masks(given: Given) -> list[int]:
    index = {node: i for i, node in enumerate(given.graph.nodes)}
    return [sum(1 << index[v] for v in around if v != u) for u, around in given.graph.successors.items()]


def _clique(given: Given, rule: Rule) -> set[Node]:
    return {given.graph.nodes[i] for i in _members(rule(_neighbor_masks(given)))}


def _independent_set(given: Given, rule: Rule) -> set[Node]:
    all_nodes = (1 << len(given.graph.nodes)) - 1
    fits = [all_nodes ^ mask ^ 1 << i for i, mask in enumerate(_neighbor_masks(given))]
    return {given.graph.nodes[i] for i in _members(rule(fits))}


def _cover(given: Given, rule: Rule) -> set[Node]:
    return set(given.graph.nodes) - _independent_set(given, rule)


@shortcut("clique_in_order")
def clique_in_order(given: Given) -> set[Node]:
    """Take each node that fits, as listed or by degree, in either direction and from every start."""
    return _clique(given, _in_order)


@shortcut("clique_by_most_choices")
def clique_by_most_choices(given: Given) -> set[Node]:
    """From every start, add the candidate that is joined to the most other candidates."""
    return _clique(given, _by_most_choices)


@shortcut("clique_by_fewest_choices")
def clique_by_fewest_choices(given: Given) -> set[Node]:
    """From every start, add the candidate that is joined to the fewest other candidates."""
    return _clique(given, _by_fewest_choices)


@shortcut("clique_by_dropping")
def clique_by_dropping(given: Given) -> set[Node]:
    """Drop the node of the least degree until a clique is left."""
    return _clique(given, _by_dropping)


@shortcut("clique_with_swaps")
def clique_with_swaps(given: Given) -> set[Node]:
    """Take the nodes by degree, and then swap one for two while that is possible."""
    return _clique(given, _with_swaps)


@shortcut("independent_set_in_order")
def independent_set_in_order(given: Given) -> set[Node]:
    """Take each node that fits, as listed or by degree, in either direction and from every start."""
    return _independent_set(given, _in_order)


@shortcut("independent_set_by_most_choices")
def independent_set_by_most_choices(given: Given) -> set[Node]:
    """From every start, add the node with the fewest neighbours left."""
    return _independent_set(given, _by_most_choices)


@shortcut("independent_set_by_fewest_choices")
def independent_set_by_fewest_choices(given: Given) -> set[Node]:
    """From every start, add the node with the most neighbours left."""
    return _independent_set(given, _by_fewest_choices)


@shortcut("independent_set_by_dropping")
def independent_set_by_dropping(given: Given) -> set[Node]:
    """Drop the node of the greatest degree until no edge is left."""
    return _independent_set(given, _by_dropping)


@shortcut("independent_set_with_swaps")
def independent_set_with_swaps(given: Given) -> set[Node]:
    """Take the nodes by degree, and then swap one for two while that is possible."""
    return _independent_set(given, _with_swaps)


@shortcut("cover_in_order")
def cover_in_order(given: Given) -> set[Node]:
    """Leave out each node that can be, as listed or by degree, in either direction and from every start."""
    return _cover(given, _in_order)


@shortcut("cover_by_most_choices")
def cover_by_most_choices(given: Given) -> set[Node]:
    """From every start, take the neighbours of the node that has the fewest left."""
    return _cover(given, _by_most_choices)


@shortcut("cover_by_fewest_choices")
def cover_by_fewest_choices(given: Given) -> set[Node]:
    """From every start, take the neighbours of the node that has the most left."""
    return _cover(given, _by_fewest_choices)


@shortcut("cover_by_dropping")
def cover_by_dropping(given: Given) -> set[Node]:
    """Take the node that covers the most edges left, and at the end drop those that are not needed."""
    return _cover(given, _by_dropping)


@shortcut("cover_with_swaps")
def cover_with_swaps(given: Given) -> set[Node]:
    """Leave out nodes by degree, and then swap two of the cover for one while that is possible."""
    return _cover(given, _with_swaps)
