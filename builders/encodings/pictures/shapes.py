"""The shapes of nodes. Each lies within the scene's radius of its centre."""

import math
from itertools import pairwise

_HALF_ROOT_OF_3 = math.sqrt(3) / 2
#: Half the side of a square, whose rounded corners keep it within the radius.
_HALF_SIDE = 0.7875

#: For a radius of 1, the corners of each shape but the circle, clockwise on the page.
CORNERS = {
    "square": [(_HALF_SIDE * x, _HALF_SIDE * y) for x, y in [(1, 1), (-1, 1), (-1, -1), (1, -1)]],
    "diamond": [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)],
    "hexagon": [(x, _HALF_ROOT_OF_3 * y) for x, y in [(1, 0), (0.5, 1), (-0.5, 1), (-1, 0), (-0.5, -1), (0.5, -1)]],
}
#: For a radius of 1, the radius of the largest circle in each shape. A node's text lies in that circle.
INNER_RADIUS = {"circle": 1.0, "square": _HALF_SIDE, "diamond": math.sqrt(0.5), "hexagon": _HALF_ROOT_OF_3}


def reach(shape: str, dx: float, dy: float) -> float:
    """Return how far a shape of radius 1 reaches from its centre in a direction. An arrow ends there."""
    if shape not in CORNERS:
        return 1
    corners = CORNERS[shape]
    # The middle of each side, which is also its outward direction, and is `inner` from the centre.
    middles = [((x + next_x) / 2, (y + next_y) / 2) for (x, y), (next_x, next_y) in pairwise([*corners, corners[0]])]
    inner = INNER_RADIUS[shape]
    steepest = max(dx * x + dy * y for x, y in middles) / math.sqrt(dx * dx + dy * dy)
    return min(1, inner * inner / steepest)
