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
    return max((_left_after_dropping(fits, order) for order in (listed, listed[::-1])), key=int.bit_count)


def _left_after_dropping(fits: Fits, order: list[int]) -> int:
    left = list(order)
    mask = sum(1 << node for node in left)
    while min(degrees := [(fits[node] & mask).bit_count() for node in left]) < len(left) - 1:
        mask ^= 1 << left.pop(degrees.index(min(degrees)))
    return _first_fit(fits, [*left, *order])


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


def _among_alike(fits: Fits) -> int:
    """Look among the nodes that are alike in degree, in triangles or in their neighbours' degrees. Keep the best."""
    nodes = range(len(fits))
    around = [_members(mask) for mask in fits]
    degrees = [mask.bit_count() for mask in fits]
    triangles = [sum((fits[u] & fits[v]).bit_count() for v in around[u]) for u in nodes]
    degrees_around = [sum(degrees[v] for v in around[u]) / max(1, degrees[u]) for u in nodes]
    groups = [[node for node in nodes if degrees[node] == degree] for degree in sorted(set(degrees))]
    half = (len(fits) + 1) // 2
    found = []
    for counts in (degrees, triangles, degrees_around):
        ranked = sorted(nodes, key=counts.__getitem__)
        groups += [ranked[:half], ranked[half // 2 :][:half], ranked[-half:]]
        found += [_first_fit(fits, _outwards_from(ranked, quartile)) for quartile in (0.25, 0.5, 0.75)]
    for group in groups[: _most_runs(fits)]:
        found += _within(fits, group)
    return max(found, key=int.bit_count)


def _outwards_from(ranked: list[int], share: float) -> list[int]:
    """Order ranked nodes by how far each is from the place that lies this share of the way along."""
    places = sorted(range(len(ranked)), key=lambda place: abs(place - share * (len(ranked) - 1)))
    return [ranked[place] for place in places]


def _within(fits: Fits, group: list[int]) -> list[int]:
    """Find three sets in a group: by degree in it, by degree among the candidates, and by dropping nodes."""
    in_order = sorted(group)
    candidates = sum(1 << node for node in group)

    def degree(node: int) -> int:
        return (fits[node] & candidates).bit_count()

    by_degree = _first_fit(fits, sorted(in_order, key=degree, reverse=True))
    grown = 0
    while candidates:
        node = max(_members(candidates), key=degree)
        grown |= 1 << node
        candidates &= fits[node]
    return [by_degree, grown, _left_after_dropping(fits, in_order)]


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


@shortcut("clique_among_alike")
def clique_among_alike(given: Given) -> set[Node]:
    """Search greedily among the nodes of one degree, or those that rank alike by a local count."""
    return _clique(given, _among_alike)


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


@shortcut("independent_set_among_alike")
def independent_set_among_alike(given: Given) -> set[Node]:
    """Search greedily among the nodes of one degree, or those that rank alike by a local count."""
    return _independent_set(given, _among_alike)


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


@shortcut("cover_among_alike")
def cover_among_alike(given: Given) -> set[Node]:
    """Leave out nodes greedily, among those of one degree or those that rank alike by a local count."""
    return _cover(given, _among_alike)
