"""Directed graphs that hide a Hamilton path, with two edges out of every node and two in, but at the path's ends.

The path is 0, 1, 2 and so on, and each node but the last also has a decoy edge. The nodes are dealt into switches. In
a switch, each node's decoy leads to where the next node's true edge does. So a Hamilton path takes all the decoys of a
switch or none. Nothing nearby tells which: a wrong choice only shows when a cycle closes.
"""

from itertools import pairwise

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint
from .wiring import Pair

Switch = list[int]

# With more switches than this, a small graph has too many Hamilton paths to get rid of.
_SWITCHES = 9
_NODES_FOR_A_SWITCH = 5
# In a larger graph, counting paths takes too long. About 6 in n settings of its switches are then a path.
_MOST_NODES_TO_COUNT_PATHS = 512
_SWAPS_AGAINST_PATHS = 400
_SHARE_OF_SWAPS_IN_ONE_SWITCH = 0.7
_ROUNDS_OF_MENDING = 50


@blueprint("planted_hamilton_path")
def planted_hamilton_path(rng: Rng, n: int) -> Drawn | None:
    """Add decoys to a path, such that no edge is forced and few other Hamilton paths arise, or none."""
    switches = _mended(rng, _deal_switches(rng, n), n)
    if switches is None:
        return None
    if n <= _MOST_NODES_TO_COUNT_PATHS:
        switches = _with_fewer_paths(rng, switches, n)
    decoys = [edge for switch in switches for edge in _decoys(switch)]
    return Drawn(Graph(True, range(n), [*pairwise(range(n)), *decoys]), witness=list(range(n)))


def _deal_switches(rng: Rng, n: int) -> list[Switch]:
    """Deal all nodes but the last into switches. With even sizes, parity alone spoils half of the settings."""
    nodes = rng.shuffled(range(n - 1))
    count = min(max(_SWITCHES, (n - 1).bit_length()), n // _NODES_FOR_A_SWITCH)
    cuts = [2 * (len(nodes) // 2 * number // count) for number in range(count)]
    return [nodes[start:end] for start, end in pairwise([*cuts, len(nodes)])]


def _decoys(switch: Switch) -> list[Pair]:
    return [(node, following + 1) for node, following in pairwise([*switch, switch[0]])]


def _plain_decoys(switches: list[Switch], n: int) -> list[int]:
    """List the nodes whose decoy is plain to see: a loop, one of two opposite edges, or a leap from start to end."""
    decoy = dict(edge for switch in switches for edge in _decoys(switch))
    return [u for u, v in decoy.items() if v in (u, u - 1) or decoy.get(v) == u or (u, v) == (0, n - 1)]


def _mended(rng: Rng, switches: list[Switch], n: int) -> list[Switch] | None:
    """Move each node with a plain decoy elsewhere, until there is no such node. Return None if that takes long."""
    for _ in range(_ROUNDS_OF_MENDING):
        plain = set(_plain_decoys(switches, n))
        if not plain:
            return switches
        places = [(switch, at) for switch in switches for at, node in enumerate(switch) if node in plain]
        for switch, at in places:
            _swap(rng, switch, at, rng.choice(switches))
    return None


def _swap(rng: Rng, switch: Switch, at: int, other: Switch) -> None:
    """Swap one node of a switch with a random node of another, which may be the same switch."""
    there = rng.integer(0, len(other) - 1)
    switch[at], other[there] = other[there], switch[at]


def _with_fewer_paths(rng: Rng, switches: list[Switch], n: int) -> list[Switch]:
    """Swap nodes at random, and keep each swap that adds no Hamilton paths, until only the planted one is left."""
    paths = _count_paths(switches, n, enough=2 ** len(switches))
    for _ in range(_SWAPS_AGAINST_PATHS):
        if paths == 1:
            break
        changed = [list(switch) for switch in switches]
        switch = rng.choice(changed)
        other = switch if rng.random() < _SHARE_OF_SWAPS_IN_ONE_SWITCH else rng.choice(changed)
        _swap(rng, switch, rng.integer(0, len(switch) - 1), other)
        if _plain_decoys(changed, n):
            continue
        paths_after = _count_paths(changed, n, enough=paths + 1)
        if paths_after <= paths:
            switches, paths = changed, paths_after
    return switches


def _count_paths(switches: list[Switch], n: int, enough: int) -> int:
    """Count the settings of the switches that close no cycle, and so give a Hamilton path. Stop at `enough`."""
    settings = [([(node, node + 1) for node in switch], _decoys(switch)) for switch in switches]
    paths = 0
    # How many switches are set, and for each end of a stretch that their edges form, its other end.
    stack = [(0, list(range(n)))]
    while stack and paths < enough:
        done, other_end = stack.pop()
        if done == len(switches):
            paths += 1
            continue
        for edges in settings[done]:
            joined = _joined(other_end, edges)
            if joined is not None:
                stack.append((done + 1, joined))
    return paths


def _joined(other_end: list[int], edges: list[Pair]) -> list[int] | None:
    """Return the ends of the stretches after these edges have joined them, or None if one closes a cycle."""
    other_end = list(other_end)
    for u, v in edges:
        first, last = other_end[u], other_end[v]
        if first == v:
            return None
        other_end[first] = last
        other_end[last] = first
    return other_end
