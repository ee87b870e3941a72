"""Graphs whose nodes cannot be put in order by their degrees, their distances or one walk."""

from itertools import cycle, pairwise

from graphgauge.core.canvas import Canvas, Edges, Sketch
from graphgauge.core.roles import shape

from ..shapes import acyclic, connected
from .sections import sections

_FEWEST_NODES = 8
_NODES_ON_THE_LONG_WAY = 3
_USUAL_LAYERS = 4
_NODES_FOR_EACH_FURTHER_LAYER = 12
_NODES_FOR_EACH_UNREACHABLE = 10
_SHARE_OF_ONWARD_EDGES = 0.2


@shape("waisted_acyclic")
def waisted_acyclic(canvas: Canvas) -> Sketch:
    """Draw a directed acyclic graph with a waist: an edge whose start looks later than its end.

    Edges funnel into the start, which has no other edge out, and fan out from the end, which has no other in. Each
    funnel has a long way and a short one, so that no distance from the first nodes or to the last ones gives an order.
    """
    if canvas.n < _FEWEST_NODES or not canvas.directed:
        return acyclic(canvas)
    rng = canvas.rng
    fewest_on_a_side = max(_NODES_ON_THE_LONG_WAY, canvas.n // 4)
    start = rng.integer(fewest_on_a_side, canvas.n - 2 - fewest_on_a_side)
    end = start + 1
    before = range(start)
    after = range(canvas.n - 1, end, -1)
    edges = [(start, end), *_funnel(canvas, before, start)]
    edges += [(v, u) for u, v in _funnel(canvas, after, end)]
    edges += [(0, rng.integer(end + 1, end + 2)), (rng.integer(start - 2, start - 1), canvas.n - 1)]
    rank = rng.shuffled(range(canvas.n))
    links = [(min(rank[u], rank[v]), max(rank[u], rank[v])) for u, v in canvas.links()]
    # An edge to the last node of a long way, or from the first, could make that way a short one.
    links = [(u, v) for u, v in links if u not in (start, end, end + 1) and v not in (start - 1, start, end)]
    return Sketch(edges + rng.sample(links, max(1, len(links) - len(edges) // 2)))


def _funnel(canvas: Canvas, side: range, waist: int) -> Edges:
    """Draw two ways from a side's outermost node to the waist, of one edge and of three or more, and tributaries."""
    rng = canvas.rng
    outermost, *between, nearest = side
    on_the_way = set(rng.sample(between, rng.integer(1, 1 + len(between) // 3)))
    long_way = [outermost, *(node for node in between if node in on_the_way), nearest, waist]
    others = [node for node in between if node not in on_the_way]
    joining = rng.sample(others, rng.integer(2, max(3, round(canvas.degree / 2))))
    edges = [(outermost, waist), *pairwise(long_way)]
    for node in joining:
        later = [other for other in long_way[:-2] if abs(other - waist) < abs(node - waist)]
        edges.append((node, rng.choice([*later, waist])))
    return edges


@shape("forked_limbs")
def forked_limbs(canvas: Canvas) -> Sketch:
    """Draw a core that holds `node`, with two limbs that each fork into two more. A limb hangs on one node.

    A depth-first search must come back out of each, and finish a fork before the core, whichever neighbours it prefers.
    """
    if canvas.n < _FEWEST_NODES:
        return connected(canvas)
    rng = canvas.rng
    reachable = _reachable_count(canvas)
    # The core, the two limbs, and their four twigs. Twigs have two nodes as far as there are enough.
    least_sizes = [1, 1, 1] + [2 if reachable > 7 + number else 1 for number in range(4)]
    core, one, other, *twigs = sections(rng, reachable, least_sizes, rng.sample(range(len(least_sizes)), 2))
    edges = _edges_of_limb(canvas, 0, core[1:])
    for limb, its_twigs in ((one, twigs[:2]), (other, twigs[2:])):
        edges += _edges_of_limb(canvas, rng.choice(core), limb)
        fork = rng.choice(limb)
        for twig in its_twigs:
            edges += _edges_of_limb(canvas, fork, twig)
    return Sketch(edges + _edges_from_unreachable(canvas, reachable), {"node": 0})


def _edges_of_limb(canvas: Canvas, joint: int, limb: range) -> Edges:
    """Draw edges by which the joint reaches all of a limb. Two of the limb's nodes are its neighbours."""
    nodes = [joint, *limb]
    edges = [(canvas.rng.choice(nodes[:at]), nodes[at]) for at in range(1, len(nodes))]
    if len(limb) > 1:
        edges += [(joint, limb[1]), (limb[0], limb[1]), (limb[1], limb[0])]
    links = [(nodes[u], nodes[v]) for u, v in canvas.links(0, len(nodes))]
    return edges + canvas.oriented(canvas.rng.sample(links, max(0, len(links) - len(limb) // 2)))


@shape("deep_layers")
def deep_layers(canvas: Canvas) -> Sketch:
    """Draw three layers or more round `node`, in each of which the nodes have different parents in the one before.

    So the order within one layer of a breadth-first search decides that within the next.
    """
    if canvas.n < _FEWEST_NODES:
        return connected(canvas)
    rng = canvas.rng
    reachable = _reachable_count(canvas)
    depth = min(_USUAL_LAYERS + rng.integer(0, reachable // _NODES_FOR_EACH_FURTHER_LAYER), (reachable - 1) // 2)
    layers = sections(rng, reachable, [1] + [2] * depth, growing=range(1, depth + 1))
    edges: Edges = []
    for parents, children in pairwise(layers):
        edges += zip(cycle(rng.shuffled(parents)), children)
    layer_of = [number for number, layer in enumerate(layers) for _ in layer]
    links = canvas.links(0, reachable)
    for u, _ in rng.sample(links, max(0, len(links) - len(edges))):
        edges += _edge_that_skips_no_layer(canvas, layers, layer_of[u], u)
    return Sketch(edges + _edges_from_unreachable(canvas, reachable), {"node": 0})


def _edge_that_skips_no_layer(canvas: Canvas, layers: list[range], depth: int, node: int) -> Edges:
    """Draw an edge from a node to another that brings no node nearer to the start, or none if it would be a loop.

    Few lead on to the next layer, since a node with many parents may come almost anywhere in its own.
    """
    rng = canvas.rng
    if rng.random() < _SHARE_OF_ONWARD_EDGES and depth + 1 < len(layers):
        other = rng.choice(layers[depth + 1])
    elif canvas.directed:
        other = rng.integer(0, layers[depth][-1])
    else:
        other = rng.choice(layers[depth])
    return [] if other == node else [(node, other)]


def _reachable_count(canvas: Canvas) -> int:
    """Draw how many nodes the search is to reach. In a directed graph it may miss a few."""
    if not canvas.directed:
        return canvas.n
    return canvas.n - canvas.rng.integer(0, canvas.n // _NODES_FOR_EACH_UNREACHABLE)


def _edges_from_unreachable(canvas: Canvas, reachable: int) -> Edges:
    """Draw edges from each of the nodes from `reachable` on, to earlier ones."""
    count = max(1, round(canvas.degree / 2))
    return [(u, v) for u in range(reachable, canvas.n) for v in canvas.rng.sample(range(u), count)]
