"""Find the program in a reply, and take the graph from what the sandbox returns."""

import re
import textwrap
from typing import Any

from graphgauge.core.json_values import Json, JsonObject
from graphgauge.core.limits import GRAPH_EDGES, GRAPH_NODES

from .graph_formats.attributes import scalar
from .graph_formats.code_blocks import fenced, is_python
from .graph_formats.errors import NotAGraph
from .graph_formats.written_graph import WrittenGraph
from .values.decoration import undecorated

# What a label may call a program.
_NOUNS = frozenset("code program script snippet networkx graph g molecule".split())
_FENCE = re.compile(r"\n[ \t]*+(?:```|~~~)")
_NO_PYTHON = "there is no Python in the reply"


def program_in(prose: str) -> str:
    """Return the last block that is a whole program, with any blocks of Python after it, or raise NotAGraph.

    If no block is whole, the program is all of them. A text without fences is one block.
    """
    candidates = fenced(prose) or [prose]
    blocks = [block for block in candidates if is_python(block)]
    if not blocks:
        raise NotAGraph(_NO_PYTHON)
    first = max((at for at, block in enumerate(blocks) if _is_a_whole_program(block)), default=0)
    return "\n".join(map(textwrap.dedent, blocks[first:]))


def _is_a_whole_program(block: str) -> bool:
    """Tell whether a block of Python both imports NetworkX and assigns the graph `G`."""
    return "import networkx" in block and bool(re.search(r"\bG ?=", block))


def marked_program(marked: str) -> str:
    """Return the one program in a marker's text, or raise NotAGraph.

    All but its label and its fence is run, so no line of it is skipped.
    """
    program = undecorated(marked, _NOUNS, _starts_with_a_statement).text
    if _FENCE.search(program):
        raise NotAGraph("the marker must hold one program and nothing else, and has text outside its block of code")
    if not is_python(program):
        raise NotAGraph(_NO_PYTHON)
    # The first line has lost its indent, which is put back so that all the lines lose the same.
    _, newline, indent = marked.partition(program)[0].rpartition("\n")
    return textwrap.dedent(indent + program) if newline and indent.isspace() else program


def _starts_with_a_statement(text: str) -> bool:
    """Tell whether the first line has an equals sign, so that "G =" in it is code and no label."""
    return "=" in text.partition("\n")[0]


def points_to_a_program(marked: str, reply: str, is_tagged: bool) -> bool:
    """Tell whether a marker only names the graph of a program elsewhere in the reply, or is a string in that program.

    What seems to be between answer tags is such a string only if the closing tag is in the program too.
    """
    if "```" not in reply:
        return False
    programs = [block for block in fenced(reply) if is_python(block)]
    if not programs or is_python(marked):
        return False
    if undecorated(marked, _NOUNS, _starts_with_a_statement).text == "G":
        return True
    return any(marked.strip() in program and ("</answer>" in program or not is_tagged) for program in programs)


def read_built_graph(result: Any) -> WrittenGraph:
    """Return the nodes and edges that the sandbox reports, or raise NotAGraph.

    The program can write that report itself, so it may be any JSON at all.
    """
    try:
        written = WrittenGraph(bool(result["directed"]), lists_all_nodes=True)
        nodes = result["nodes"]
        edges = result["edges"]
        if len(nodes) > GRAPH_NODES.value:
            return WrittenGraph(fault=str(GRAPH_NODES.exceeded("the number of nodes")))
        if len(edges) > GRAPH_EDGES.value:
            return WrittenGraph(fault=str(GRAPH_EDGES.exceeded("the number of edges")))
        for name, fields in nodes:
            written.declare_node(name, _scalars(fields))
        for u, v, fields in edges:
            written.add_edge(u, v, _scalars(fields))
    except (TypeError, ValueError, KeyError, AttributeError, RecursionError):
        raise NotAGraph("the code leaves no NetworkX graph in `G`") from None
    return written


def _scalars(fields: JsonObject) -> dict[str, Json]:
    """Return the attributes of a node or an edge, each as a plain value that a verdict can hold."""
    return {key: scalar(value) for key, value in fields.items()}
