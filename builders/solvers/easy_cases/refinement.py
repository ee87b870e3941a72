"""Colour refinement: sort nodes into classes, so that an isomorphism can only map a node to one of its own class."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping

from graphgauge.plugin import Node

from .structure import Links


def refined_classes(links: Links, marks: Mapping[Node, Hashable]) -> dict[Node, int]:
    """Return each node's class, such that the nodes of one have the same mark, and as many neighbours in any class.

    When a class is split, its largest piece need not be used to split others. So this takes about linear time.
    """
    numbers: dict[Hashable, int] = {}
    class_of = {node: numbers.setdefault(marks[node], len(numbers)) for node in links}
    members: list[dict[Node, None]] = [{} for _ in numbers]
    for node, number in class_of.items():
        members[number][node] = None
    pending = dict.fromkeys(range(len(members)))
    while pending:
        splitter, _ = pending.popitem()
        edges_to_it = Counter(other for node in members[splitter] for other in links[node])
        for number, pieces in _pieces_by_class(edges_to_it, class_of).items():
            numbers_now = _split(number, pieces, members, class_of)
            if number not in pending:
                numbers_now.remove(max(numbers_now, key=lambda each: len(members[each])))
            pending.update(dict.fromkeys(numbers_now))
    return class_of


def _pieces_by_class(counts: Mapping[Node, int], class_of: Mapping[Node, int]) -> dict[int, list[list[Node]]]:
    """Group the counted nodes of each class by their counts."""
    grouped: defaultdict[int, defaultdict[int, list[Node]]] = defaultdict(lambda: defaultdict(list))
    for node, count in counts.items():
        grouped[class_of[node]][count].append(node)
    return {number: list(by_count.values()) for number, by_count in grouped.items()}


def _split(
    number: int, pieces: list[list[Node]], members: list[dict[Node, None]], class_of: dict[Node, int]
) -> list[int]:
    """Give each piece of a class a class of its own, but leave the old one some nodes. Return all their numbers."""
    numbers = [number]
    for piece in pieces:
        if len(piece) == len(members[number]):
            break
        numbers.append(len(members))
        members.append(dict.fromkeys(piece))
        for node in piece:
            del members[number][node]
            class_of[node] = numbers[-1]
    return numbers
