"""A set of a user's own, small enough to build in a moment."""

MINI = """\
definition: A few questions and pictures.
version: 1.0.0
skills:
  words:
    definition: Questions in text.
    parts:
      - {suite: graphinstruct, tasks: [degree, neighbors], sizes: [tiny, small], count: 4}
      - {suite: ladder@2, tasks: [bridges], sizes: [nodes_16], count: 2}
  pictures:
    parts:
      - {suite: visiongraph, split: test_looks, tasks: [gnn], sizes: [easy], variants: {encoding: [picture]}, count: 2}
  chains:
    parts:
      - {suite: ladder@2, tasks: [mst_weight, topological_sort], sizes: [nodes_16, nodes_32], count: 4}
"""


def one_part(part, more=""):
    """The text of a set that has one skill with one part, on the fifth line."""
    return f"definition: Mine.\nversion: 1.0.0\nskills:\n  only:\n    parts: [{part}]\n{more}"
