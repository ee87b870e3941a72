"""The closeness of groups of nodes to a colouring, or to the one right grouping."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

from graphgauge.plugin import Item, Mended, Node

from .gaps import gap_closed, graph_of, right_size

Groups = Sequence[Sequence[Node]]


def to_a_partition(groups: Groups, item: Item) -> Mended:
    """Keep each node in the first group that has it, and make a new group of the nodes that are left out."""
    nodes = graph_of(item).nodes
    group_of = _group_numbers(groups)
    left_out = [node for node in nodes if node not in group_of]
    repeats = sum(map(len, groups)) - len(group_of)
    mended: dict[int, list[Node]] = {}
    for node, number in group_of.items():
        mended.setdefault(number, []).append(node)
    return Mended(gap_closed(len(left_out) + repeats, len(nodes) / 2), _filled([*mended.values(), left_out]))


def to_a_colouring(groups: Groups, item: Item) -> Mended:
    """Count the edges inside a group, against those of random groups. A clash costs a further group too."""
    edges = graph_of(item).edges
    group_of = _group_numbers(groups)
    clashes = [edge[0] for edge in edges if edge[0] in group_of and group_of[edge[0]] == group_of.get(edge[1])]
    by_chance = len(edges) / max(len(groups), right_size(item), 1)
    return Mended(gap_closed(len(clashes), by_chance), _filled([*groups, clashes]))


def to_groups(answer: Groups, item: Item, groups: Groups) -> float:
    """Return how close a grouping is to `groups`, by the pairs of nodes that it wrongly joins or parts.

    One group of all the nodes is trivial, and so is a group for each.
    """
    given, wanted = _group_numbers(answer), _group_numbers(groups)
    misplaced = len(given.keys() ^ wanted.keys()) + sum(map(len, answer)) - len(given)
    joined, to_join = _pairs_alike(given.values()), _pairs_alike(wanted.values())
    rightly_joined = _pairs_alike((number, wanted[node]) for node, number in given.items() if node in wanted)
    faults = joined + to_join - 2 * rightly_joined
    to_part = len(wanted) * (len(wanted) - 1) // 2 - to_join
    if faults and len(set(given.values())) in (1, len(given)):
        return 0.0
    trivial = min(to_join or to_part, to_part or to_join)
    return gap_closed(misplaced, len(wanted) / 2) * gap_closed(faults, trivial)


def _group_numbers(groups: Groups) -> dict[Node, int]:
    """Map each node to the number of the first group that has it."""
    numbers: dict[Node, int] = {}
    for number, group in enumerate(groups):
        for node in group:
            numbers.setdefault(node, number)
    return numbers


def _pairs_alike(labels: Iterable[Hashable]) -> int:
    """Count the pairs of labels that are equal."""
    return sum(count * (count - 1) // 2 for count in Counter(labels).values())


def _filled(groups: Groups) -> list[list[Node]]:
    return [list(group) for group in groups if group]
