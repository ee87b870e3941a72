"""Tell whether a constraint follows from others, as "it is connected" does from "its diameter is 4".

The rules are the common facts about our own quantities. They do not find every implication.
"""

from collections.abc import Sequence

from graphgauge.catalog.generation_specs import GenerationTaskSpec
from graphgauge.core.requirements import Requirement

from .bounds import Bounds, Key
from .graph_rules import narrow_structure

# Each round takes the consequences one step further.
_ROUNDS = 3
_CONGESTED_BELOW_MPH = 35
# Every bond is of one of these kinds.
_BONDS = ("single", "double", "triple", "aromatic")


def follows_from(task: GenerationTaskSpec, directed: bool, given: Sequence[Requirement], asked: Requirement) -> bool:
    """Tell whether whatever meets the given requirements meets the one asked about. The first given is the size."""
    known = Bounds(given, asked)
    n = given[0].value
    if n < 2:
        return False
    for _ in range(_ROUNDS):
        if task.answer == "molecule":
            _atoms_and_groups(known, n)
            _bonds_and_rings(known, n)
        else:
            narrow_structure(known, n, directed)
            _labels(known, n, task)
            _communities(known, n)
            _roads_and_devices(known, n, task)
    return known.imply(asked)


def any_follows(task: GenerationTaskSpec, directed: bool, requirements: Sequence[Requirement]) -> bool:
    """Tell whether one of these requirements follows from the others. The first, which is the size, never does."""
    for at in range(1, len(requirements)):
        others = [*requirements[:at], *requirements[at + 1 :]]
        if follows_from(task, directed, others, requirements[at]):
            return True
    return False


def _labels(known: Bounds, n: int, task: GenerationTaskSpec) -> None:
    """Relate the counts and shares of labels to each other, and to the numbers of nodes and edges."""
    for attribute, label, other in known.subjects("must_connect", "must_not_connect"):
        rules = [(rule, attribute, label, other) for rule in ("must_connect", "must_not_connect")]
        if any(map(known.least, rules)):
            known.at_least(("node_type_count", attribute, label), 1)
            known.at_least(("node_type_count", attribute, other), 1)
    for attribute, label in known.subjects("node_type_count", "node_type_share"):
        counts = [("node_type_count", attribute, each) for each in task.attributes[attribute].values]
        known.in_proportion(("node_type_share", attribute, label), ("node_type_count", attribute, label), n)
        known.all_parts_of("node_count", counts)
    for attribute, label in known.subjects("edge_type_count"):
        known.in_order(("edge_type_count", attribute, label), "edge_count")
    for (attribute,) in known.subjects("distinct_labels"):
        counts = [("node_type_count", attribute, each) for each in task.attributes[attribute].values]
        used = [count for count in counts if known.least(count)]
        possible = [count for count in counts if known.most(count)]
        known.at_least(("distinct_labels", attribute), max(len(used), 1))
        known.at_most(("distinct_labels", attribute), len(possible))


def _communities(known: Bounds, n: int) -> None:
    """Relate the modularity to the number of communities, each of which has two members or more."""
    known.at_least("community_count", 1)
    known.at_most("community_count", n / 2)
    known.at_most("modularity", 1 - 1 / known.most("community_count"))
    if known.least("modularity") < 1:
        known.at_least("community_count", 1 / (1 - known.least("modularity")))


def _roads_and_devices(known: Bounds, n: int, task: GenerationTaskSpec) -> None:
    """Relate congestion to speed, and find the hidden rules that hold because there is nothing to break them."""
    if known.most(("node_type_count", "type", "endpoint")) < 2:
        known.at_least("endpoints_apart", 1)
    feeders = known.most(("node_type_count", "road", "feeder"))
    all_are_near = known.most("diameter") <= 3 and feeders < n
    if not feeders or (known.least("connected") and (feeders <= 3 or all_are_near)):
        known.at_least("road_hierarchy", 1)

    known.at_most("congested_count", n)
    speed = task.attributes.get("speed")
    if speed and speed.limits and speed.limits[0] < _CONGESTED_BELOW_MPH < speed.limits[1]:
        slowest, fastest = speed.limits
        mean = ("node_attribute_mean", "speed")
        # The most that congested nodes take from the mean, and the least that the others add to it.
        lost_by_each = (fastest - _CONGESTED_BELOW_MPH) / n
        added_by_each = (_CONGESTED_BELOW_MPH - slowest) / n
        known.at_most(mean, fastest - lost_by_each * known.least("congested_count"))
        known.at_least(mean, slowest + added_by_each * (n - known.most("congested_count")))
        known.at_most("congested_count", (fastest - known.least(mean)) / lost_by_each)
        known.at_least("congested_count", n - (known.most(mean) - slowest) / added_by_each)


def _atoms_and_groups(known: Bounds, n: int) -> None:
    """Relate the atoms of each element to their shares, and to the functional groups that need them."""
    elements = {"C", "N", "O", *(element for (element,) in known.subjects("atom_count", "element_ratio"))}
    for element in elements:
        known.in_proportion(("element_ratio", element), ("atom_count", element), n)
    known.parts_of("heavy_atom_count", [("atom_count", element) for element in elements])
    known.parts_of(("atom_count", "O"), [_group("carbonyl"), _group("hydroxyl"), _group("ether"), _group("ester")])
    known.parts_of(("atom_count", "N"), [_group("amine"), _group("nitrile")])
    # A nitrogen has up to three bonds to carbonyl carbons, and such a carbon up to two to nitrogen or oxygen.
    known.in_order(_group("amide"), ("atom_count", "N"), 1 / 3)
    known.in_order(_group("amide"), _group("carbonyl"), 1 / 2)
    known.in_order(_group("ester"), _group("carbonyl"), 1 / 2)
    known.in_order(_group("carbonyl"), ("bond_count", "double"))
    known.in_order(_group("nitrile"), ("bond_count", "triple"))


def _group(name: str) -> Key:
    return ("functional_group", name)


def _bonds_and_rings(known: Bounds, n: int) -> None:
    """Relate the bonds of each kind to the rings, of which there are as many as bonds beyond a tree's."""
    known.at_least("bonds", n - 1 + known.least("ring_count"))
    known.at_most("bonds", n - 1 + known.most("ring_count"))
    known.all_parts_of("bonds", [("bond_count", kind) for kind in _BONDS])
    known.at_least("ring_count", known.least("bonds") - (n - 1))
    known.at_most("ring_count", known.most("bonds") - (n - 1))
    known.parts_of("ring_count", [("ring_size_count", size) for size in known.sizes("ring_size_count")])
    known.in_order("aromatic_ring_count", "ring_count")
    known.in_order("aromatic_ring_count", ("bond_count", "aromatic"), 3)
    if not known.most("aromatic_ring_count"):
        known.at_most(("bond_count", "aromatic"), 0)
    for size in known.sizes("ring_size_count"):
        if size > n:
            known.at_most(("ring_size_count", size), 0)
