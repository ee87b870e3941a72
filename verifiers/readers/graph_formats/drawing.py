"""The names by which the readers of replies import these."""

from .attributes import scalar
from .errors import NotAGraph, quoted
from .written_graph import WrittenGraph as Drawing

__all__ = ["Drawing", "NotAGraph", "quoted", "scalar"]
