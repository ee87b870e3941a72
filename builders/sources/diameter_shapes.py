"""A shape whose diameter follows neither from its degrees nor from a search or two."""

from typing import NamedTuple

from graphgauge.core.canvas import Canvas, Edges, Sketch
from graphgauge.core.roles import shape

from .levels import can_switch, switched
from .shapes import connected

_FEWEST_NODES = 5
# How many chords a ring of a dozen nodes has for each node. A larger ring has more, to keep it about as wide.
_UNDIRECTED_CHORDS = (0.2, 0.4)
_DIRECTED_CHORDS = (0.85, 1.0)
_DOZEN = 12
_GROWTH_OF_CHORDS = 0.55
# The diameters to aim for, up to so many nodes. Beyond that they grow with the logarithm.
_UNDIRECTED_DIAMETERS = (3, 6)
_DIRECTED_DIAMETERS = (4, 7)
_NODES_OF_THOSE_DIAMETERS = 48
# A miss of the second search counts as much as so many edges that the first falls short.
_WEIGHT_OF_A_SECOND_MISS = 10
_TRIALS = 150
# On a larger graph a trial is slower.
_MOST_NODES_TIMES_TRIALS = 3_000


class _Survey(NamedTuple):
    """A graph's diameter, and by how much the cheap searches fall short of it, on average over where they start."""

    diameter: int
    shortfall: float


@shape("hidden_diameter")
def hidden_diameter(canvas: Canvas) -> Sketch:
    """Draw a ring with chords, and rewire it towards a diameter that is drawn apart from its degrees.

    A switch of two edges is kept unless it leads away from that diameter, or lets the cheap searches come closer to it.
    """
    rng = canvas.rng
    n = canvas.n
    if n < _FEWEST_NODES:
        return Sketch(_ring(n)) if canvas.directed else connected(canvas)
    edges = _ring_with_chords(canvas)
    wanted = rng.integer(*(_DIRECTED_DIAMETERS if canvas.directed else _UNDIRECTED_DIAMETERS))
    wanted += (n // _NODES_OF_THOSE_DIAMETERS).bit_length()

    def merit(candidate: Edges) -> tuple[int, float]:
        survey = _survey(candidate, n, canvas.directed)
        return (-abs(survey.diameter - wanted), survey.shortfall) if survey else (-n - wanted, 0)

    best = merit(edges)
    for _ in range(min(_TRIALS, _MOST_NODES_TIMES_TRIALS // n)):
        one = rng.choice(edges)
        other = rng.choice(edges)
        if can_switch(set(edges), one, other, canvas.directed):
            candidate = switched(edges, one, other)
            if (found := merit(candidate)) >= best:
                edges = candidate
                best = found
    return Sketch(edges)


def _ring(n: int) -> Edges:
    return [(node, (node + 1) % n) for node in range(n)]


def _ring_with_chords(canvas: Canvas) -> Edges:
    """Draw a ring through all the nodes, with some of the family's edges as chords."""
    rng = canvas.rng
    n = canvas.n
    place = rng.shuffled(range(n))
    links = [(place[u], place[v]) for u, v in canvas.links()]
    chords = [rng.choice([(u, v), (v, u)]) for u, v in links if (u - v) % n not in (1, n - 1)]
    chords_a_node = rng.uniform(*(_DIRECTED_CHORDS if canvas.directed else _UNDIRECTED_CHORDS))
    growth = (min(n, _NODES_OF_THOSE_DIAMETERS) / _DOZEN) ** _GROWTH_OF_CHORDS
    return _ring(n) + rng.sample(chords, round(n * chords_a_node * growth))


def _survey(edges: Edges, n: int, directed: bool) -> _Survey | None:
    """Search from all nodes at once, with sets of nodes as bit masks. Return None if some node cannot reach another.

    The cheap searches are one from a node, and then one from the last node that it reaches.
    """
    arcs = edges if directed else edges + [(v, u) for u, v in edges]
    everything = (1 << n) - 1
    balls = [1 << node for node in range(n)]
    eccentricity = [0] * n
    farthest = list(balls)
    while min(balls) != everything:
        wider = list(balls)
        for u, v in arcs:
            wider[u] |= balls[v]
        if wider == balls:
            return None
        for node, (before, after) in enumerate(zip(balls, wider, strict=True)):
            if after != before:
                eccentricity[node] += 1
                farthest[node] = after ^ before
        balls = wider
    diameter = max(eccentricity)
    far_ends = 0
    for node in range(n):
        if eccentricity[node] == diameter:
            far_ends |= farthest[node]
    # A second search finds the diameter if the first ended at one end of a longest distance.
    second_misses = sum((last & ~far_ends).bit_count() / last.bit_count() for last in farthest)
    first_misses = sum(diameter - own for own in eccentricity)
    return _Survey(diameter, (first_misses + _WEIGHT_OF_A_SECOND_MISS * second_misses) / n)
