"""Traits of a problem's plain picture, with which a suite keeps the page from telling the answer."""

from graphgauge.builders.encodings.pictures.scenes import lay_out

from graphgauge.core.answers import Answer
from graphgauge.core.graph import Graph
from graphgauge.core.item import Arguments
from graphgauge.core.roles import trait

# As a share of the side of the page.
_FAR = 0.6


@trait("far_on_the_page")
def far_on_the_page(graph: Graph, args: Arguments, answer: Answer) -> bool:
    """Tell whether the picture shows the source and the target far apart."""
    scene = lay_out(graph)
    (x, y), (other_x, other_y) = (scene.marks[graph.nodes.index(args[end])].at for end in ("source", "target"))
    far = _FAR * scene.side
    return (x - other_x) ** 2 + (y - other_y) ** 2 > far * far
