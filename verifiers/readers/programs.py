"""Find the program in a reply, and take the graph from what the sandbox returns."""

import re
import textwrap
from typing import Any

from graphgauge.core.limits import GRAPH_EDGES, GRAPH_NODES

from .graph_formats.attributes import scalar
from .graph_formats.code_blocks import fenced, is_python
from .graph_formats.errors import NotAGraph
from .graph_formats.written_graph import WrittenGraph
from .values.decoration import undecorated

_NOUNS = frozenset("code program script snippet networkx graph g molecule".split())
_FENCE = re.compile(r"\n[ \t]*+(?:```|~~~)")
_NO_PYTHON = "there is no Python in the reply"


def program_in(prose: str) -> str:
    """Return the last block that is a program of its own, with any blocks of Python after it."""
    blocks = [block for block in fenced(prose) or [prose] if is_python(block)]
    if not blocks:
        raise NotAGraph(_NO_PYTHON)
    whole = [at for at, block in enumerate(blocks) if "import networkx" in block and re.search(r"\bG ?=", block)]
    return "\n".join(textwrap.dedent(block) for block in blocks[max(whole, default=0) :])


def marked_program(marked: str) -> str:
    """Return the one program in a marker. All but its label and its fence is run, so no line of it is skipped."""
    program = undecorated(marked, _NOUNS, _starts_with_a_statement).text
    if _FENCE.search(program):
        raise NotAGraph("the marker must hold one program and nothing else, and has text outside its block of code")
    if not is_python(program):
        raise NotAGraph(_NO_PYTHON)
    _, newline, indent = marked.partition(program)[0].rpartition("\n")
    return textwrap.dedent(indent + program) if newline and indent.isspace() else program


def _starts_with_a_statement(text: str) -> bool:
    return "=" in text.partition("\n")[0]


def points_to_a_program(marked: str, whole: str, requested: bool) -> bool:
    """Return whether a marker only names the graph of a program outside it, or is a string in such a program."""
    programs = [block for block in fenced(whole) if is_python(block)] if "```" in whole else []
    if not programs or is_python(marked):
        return False
    if undecorated(marked, _NOUNS, _starts_with_a_statement).text == "G":
        return True
    return any(marked.strip() in program and ("</answer>" in program or not requested) for program in programs)


def read_built_graph(result: Any) -> WrittenGraph:
    """Read what the sandbox returned. The program can write that itself, so it may be any JSON at all."""
    try:
        directed, nodes, edges = result["directed"], result["nodes"], result["edges"]
        written = WrittenGraph(bool(directed), lists_all_nodes=True)
        if len(nodes) > GRAPH_NODES.value:
            return WrittenGraph(fault=str(GRAPH_NODES.passed("the number of nodes")))
        if len(edges) > GRAPH_EDGES.value:
            return WrittenGraph(fault=str(GRAPH_EDGES.passed("the number of edges")))
        for name, fields in nodes:
            written.declare_node(name, _scalars(fields))
        for u, v, fields in edges:
            written.add_edge(u, v, _scalars(fields))
    except (TypeError, ValueError, KeyError, AttributeError, RecursionError):
        raise NotAGraph("the code leaves no NetworkX graph in `G`") from None
    return written


def _scalars(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: scalar(value) for key, value in fields.items()}
