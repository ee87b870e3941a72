"""What each form of line claims, as a check on networkx. There is a module for each subject.

A claim takes the replay and then the values in its line's slots, and tells whether the line is true. If the line is a
step of an algorithm, the claim also makes that step in the replay. It may simply raise on a node, an edge or an
argument that is not there: the line is then false.
"""

from ..forms import Claim
from . import (
    cycles,
    distances,
    flows,
    hamilton,
    matchings,
    neighbours,
    orders,
    pagerank,
    searches,
    spanning_trees,
    trails,
)

#: The claim of every form of line, by its template.
LINES: dict[str, Claim] = {
    **neighbours.CLAIMS,
    **pagerank.CLAIMS,
    **distances.CLAIMS,
    **cycles.CLAIMS,
    **spanning_trees.CLAIMS,
    **flows.CLAIMS,
    **matchings.CLAIMS,
    **searches.CLAIMS,
    **hamilton.CLAIMS,
    **orders.CLAIMS,
    **trails.CLAIMS,
}
