"""Shapes in which what a neighbourhood holds is drawn evenly, so that degrees say little about it."""

from itertools import combinations, permutations

from graphgauge.core.canvas import Canvas, Sketch
from graphgauge.core.roles import shape

from .shapes import plain

# With fewer nodes there is no neighbourhood to draw.
_FEWEST_NODES = 4
_LEAST_DEGREE_OF_A_PAIR = 3
_LEAST_DEGREE_OF_A_CENTRE = 4
# How far above the mean degree that of a node which is asked about may be.
_ABOVE_THE_MEAN = 3
_FEWEST_PREDECESSORS = 4
_SHARE_OF_ADJACENT_PAIRS = 0.3


@shape("any_overlap")
def any_overlap(canvas: Canvas) -> Sketch:
    """Draw the family's graph, and give `source` and `target` neighbours, of which they share any number."""
    if canvas.n < _FEWEST_NODES:
        return plain(canvas)
    rng = canvas.rng
    source, target, *others = rng.shuffled(range(canvas.n))
    half = (len(others) + 1) // 2
    first, second = (_draw_degree(canvas, _LEAST_DEGREE_OF_A_PAIR, half) for _ in range(2))
    shared = rng.integer(max(0, first + second - len(others)), min(first, second))
    edges = [(source, node) for node in others[:first]]
    edges += [(target, node) for node in others[first - shared : first - shared + second]]
    if rng.random() < _SHARE_OF_ADJACENT_PAIRS:
        edges += canvas.oriented([(source, target)])
    for u, v in plain(canvas).edges:
        gives_a_neighbor = u in (source, target) or (v in (source, target) and not canvas.directed)
        if not gives_a_neighbor:
            edges.append((u, v))
    return Sketch(edges, {"source": source, "target": target})


@shape("any_clustering")
def any_clustering(canvas: Canvas) -> Sketch:
    """Draw the family's graph, and give `node` neighbours that have any number of edges among them equally often.

    Edges are taken or added elsewhere to make up for those, so the number of all edges says little.
    """
    if canvas.n < _FEWEST_NODES:
        return plain(canvas)
    rng = canvas.rng
    centre, *others = rng.shuffled(range(canvas.n))
    degree = _draw_degree(canvas, _LEAST_DEGREE_OF_A_CENTRE, canvas.n // 2 + 1)
    neighbors = others[:degree]
    strangers = others[degree:]
    possible = list(permutations(neighbors, 2) if canvas.directed else combinations(neighbors, 2))
    among = rng.sample(possible, rng.integer(0, len(possible)))

    elsewhere = []
    for u, v in plain(canvas).edges:
        gives_a_neighbor = u == centre or (v == centre and not canvas.directed)
        if not gives_a_neighbor and not (u in neighbors and v in neighbors):
            elsewhere.append((u, v))
    shortfall = len(possible) // 2 - len(among)
    if shortfall < 0:
        elsewhere = rng.sample(elsewhere, max(len(elsewhere) + shortfall, len(elsewhere) // 3))
    elif strangers:
        further = [(rng.choice(strangers), rng.choice(others)) for _ in range(shortfall)]
        elsewhere += canvas.oriented([(u, v) for u, v in further if u != v])
    return Sketch([(centre, node) for node in neighbors] + among + elsewhere, {"node": centre})


@shape("many_predecessors")
def many_predecessors(canvas: Canvas) -> Sketch:
    """Draw the family's graph, and have any number of nodes point to `node`, four or more where there is room."""
    rng = canvas.rng
    node, *others = rng.shuffled(range(canvas.n))
    fewest = min(_FEWEST_PREDECESSORS, canvas.n // 2)
    most = min(canvas.n * 3 // 4, round(canvas.degree) + _FEWEST_PREDECESSORS)
    edges = [(other, node) for other in others[: rng.integer(fewest, most)]]
    edges.append((node, others[-1]))
    return Sketch(edges + [(u, v) for u, v in plain(canvas).edges if v != node], {"node": node})


def _draw_degree(canvas: Canvas, least: int, most: int) -> int:
    """Draw a degree near the canvas's mean, and at least `least` unless that is over `most`."""
    highest = min(most, max(least, round(canvas.degree) + _ABOVE_THE_MEAN))
    return canvas.rng.integer(min(least, highest), highest)
