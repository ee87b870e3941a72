"""Rules on the links of a design, each of which goes `from` one id `to` another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any

from graphgauge.catalog.design_shapes import Design

from .rules import arrow, by_id, is_name, links_in, outside, rule

Said = Iterator[str]


@rule("joins")
def joins(design: Design, links: str, sources: str, targets: str) -> Said:
    ends = [("from", sources, by_id(design, sources)), ("to", targets, by_id(design, targets))]
    for link in links_in(design, links):
        for end, name, known in ends:
            if link[end] not in known:
                yield f"{arrow(link)} has the unknown id {link[end]!r}, which is not among the `{name}`"


@rule("no_self_links")
def no_self_links(design: Design, links: str) -> Said:
    return (f"{link['to']} is linked to itself" for link in links_in(design, links) if link["from"] == link["to"])


@rule("no_repeated_links")
def no_repeated_links(design: Design, links: str) -> Said:
    counts = Counter(map(arrow, links_in(design, links)))
    return (f"{link} is there {count} times" for link, count in counts.items() if count > 1)


@rule("two_sided")
def two_sided(design: Design, links: str, one: str, other: str) -> Said:
    sides = {name: by_id(design, name) for name in (one, other)}
    for link in links_in(design, links):
        yield from (
            f"{arrow(link)} joins two `{s}`" for s, ids in sides.items() if link["from"] in ids and link["to"] in ids
        )


@rule("no_cycles")
def no_cycles(design: Design, links: str) -> Said:
    order = TopologicalSorter[Any]()
    for link in links_in(design, links):
        order.add(link["to"], link["from"])
    try:
        order.prepare()
    except CycleError as error:
        yield f"there is the cycle {'→'.join(map(str, error.args[1][:50]))}"


@rule("forbidden_links")
def forbidden_links(design: Design, links: str, nodes: str, field: str, source: str, target: str) -> Said:
    label = {name: entry[field] for name, entry in by_id(design, nodes, {field: is_name}).items()}
    for link in links_in(design, links):
        if (label.get(link["from"]), label.get(link["to"])) == (source, target):
            yield f"{arrow(link)} goes from {source} to {target}"


def _degrees(design: Design, nodes: str, links: str, direction: str) -> dict[Any, int]:
    counts = Counter(link[{"incoming": "to", "outgoing": "from"}[direction]] for link in links_in(design, links))
    return {name: counts[name] for name in by_id(design, nodes)}


def _counted(count: int, direction: str, links: str) -> str:
    return f"{count} {direction} {links.removesuffix('s') if count == 1 else links}"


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
) -> Said:
    degrees, held = _degrees(design, nodes, links, direction), by_id(design, nodes, {field: is_name} if field else {})
    for name in ids or [name for name, entry in held.items() if not field or entry[field] == label]:
        if fault := outside(degree := degrees.get(name, 0), at_least, at_most):
            yield f"{name} has {_counted(degree, direction, links)} and {fault}"


@rule("balanced_links")
def balanced_links(
    design: Design, nodes: str, links: str, direction: str, at_most: int, but: Sequence[str] = ()
) -> Said:
    degrees = sorted((n, str(name)) for name, n in _degrees(design, nodes, links, direction).items() if name not in but)
    if degrees and degrees[-1][0] - degrees[0][0] > at_most:
        (low, least), (high, most) = degrees[0], degrees[-1]
        yield f"{most} has {_counted(high, direction, links)} and {least} has {low}, which differ by over {at_most}"
