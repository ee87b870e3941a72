"""Rules on the links of a design, each of which goes `from` one id `to` another."""

from collections import Counter
from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from graphgauge.catalog.design_shapes import Design

from .entries import Name, describe_broken_bound, describe_link, entries_by_id, is_name, usable_links
from .faults import independent_cycles
from .rules import Violations, rule

_LONGEST_CYCLE_SHOWN = 50
#: The end of a link at which it counts, for each direction.
_COUNTED_END = {"incoming": "to", "outgoing": "from"}


@rule("joins")
def joins(design: Design, links: str, sources: str, targets: str) -> Violations:
    """Report each link that does not start at an id in the list `sources`, and each that does not end in `targets`."""
    known_sources = entries_by_id(design, sources)
    known_targets = entries_by_id(design, targets)
    for link in usable_links(design, links):
        if link["from"] not in known_sources:
            yield f"{describe_link(link)} has the unknown id {link['from']!r}, which is not among the `{sources}`"
        if link["to"] not in known_targets:
            yield f"{describe_link(link)} has the unknown id {link['to']!r}, which is not among the `{targets}`"


@rule("no_self_links")
def no_self_links(design: Design, links: str) -> Violations:
    """Report each link from an id to itself."""
    for link in usable_links(design, links):
        if link["from"] == link["to"]:
            yield f"{link['to']} is linked to itself"


@rule("no_repeated_links")
def no_repeated_links(design: Design, links: str) -> Violations:
    """Report each link that is there more than once in the same direction."""
    counts = Counter(map(describe_link, usable_links(design, links)))
    for link, count in counts.items():
        if count > 1:
            yield f"{link} is there {count} times"


@rule("two_sided")
def two_sided(design: Design, links: str, one: str, other: str) -> Violations:
    """Report each link that has both ends in the list `one`, or both in the list `other`."""
    sides = {side: entries_by_id(design, side) for side in (one, other)}
    for link in usable_links(design, links):
        for side, ids in sides.items():
            if link["from"] in ids and link["to"] in ids:
                yield f"{describe_link(link)} joins two `{side}`"


@rule("no_cycles", faults=independent_cycles)
def no_cycles(design: Design, links: str) -> Violations:
    """Report one directed cycle of the links, if they have any."""
    order = TopologicalSorter[Name]()
    for link in usable_links(design, links):
        order.add(link["to"], link["from"])
    try:
        order.prepare()
    except CycleError as error:
        cycle = error.args[1]
        yield f"there is the cycle {'→'.join(map(str, cycle[:_LONGEST_CYCLE_SHOWN]))}"


@rule("forbidden_links")
def forbidden_links(design: Design, links: str, nodes: str, field: str, source: str, target: str) -> Violations:
    """Report each link from a node whose `field` is the label `source` to one whose `field` is the label `target`."""
    label_of = {name: entry[field] for name, entry in entries_by_id(design, nodes, {field: is_name}).items()}
    for link in usable_links(design, links):
        if label_of.get(link["from"]) == source and label_of.get(link["to"]) == target:
            yield f"{describe_link(link)} goes from {source} to {target}"


@rule("allowed_links")
def allowed_links(design: Design, links: str, options: Mapping[str, Sequence[str]]) -> Violations:
    """Report each link whose end is not among the options of its start. An id that has no options may start none."""
    for link in usable_links(design, links):
        if link["to"] not in options.get(link["from"], ()):
            yield f"{describe_link(link)} is not among the `{links}` that are allowed"


@rule("link_count")
def link_count(
    design: Design,
    nodes: str,
    links: str,
    direction: str,
    at_least: int | None = None,
    at_most: int | None = None,
    ids: Sequence[str] = (),
    field: str | None = None,
    label: str | None = None,
) -> Violations:
    """Report each node with too few or too many links in a direction, which is incoming or outgoing.

    The nodes checked are those in `ids`, or else those whose `field` is `label`, or else all.
    """
    degrees = _degrees(design, nodes, links, direction)
    if field:
        labelled = entries_by_id(design, nodes, {field: is_name})
        selected = [name for name, entry in labelled.items() if entry[field] == label]
    else:
        selected = list(degrees)
    for name in ids or selected:
        degree = degrees.get(name, 0)
        if fault := describe_broken_bound(degree, at_least, at_most):
            yield f"{name} has {_describe_degree(degree, direction, links)} and {fault}"


@rule("balanced_links")
def balanced_links(
    design: Design, nodes: str, links: str, direction: str, at_most: int, but: Sequence[str] = ()
) -> Violations:
    """Report it if two nodes' numbers of links in a direction differ by over `at_most`. Those in `but` are exempt."""
    degrees = _degrees(design, nodes, links, direction)
    compared = [(degree, str(name)) for name, degree in degrees.items() if name not in but]
    if not compared:
        return
    lowest, least_linked = min(compared)
    highest, most_linked = max(compared)
    if highest - lowest > at_most:
        yield (
            f"{most_linked} has {_describe_degree(highest, direction, links)} and {least_linked} has {lowest}, "
            f"which differ by over {at_most}"
        )


def _degrees(design: Design, nodes: str, links: str, direction: str) -> dict[Name, int]:
    """Count the incoming or the outgoing links of each node."""
    counts = Counter(link[_COUNTED_END[direction]] for link in usable_links(design, links))
    return {name: counts[name] for name in entries_by_id(design, nodes)}


def _describe_degree(degree: int, direction: str, links: str) -> str:
    """Write a number of links, as in "1 incoming road" or "3 outgoing roads"."""
    noun = links.removesuffix("s") if degree == 1 else links
    return f"{degree} {direction} {noun}"
