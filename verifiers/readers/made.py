"""The readers of a graph or a molecule that the model made: written out, or built by its Python."""

import re
import textwrap
from collections.abc import Callable, Iterator
from typing import Any

from graphgauge.core.errors import LimitError
from graphgauge.core.graph import Graph
from graphgauge.core.item import Question, fingerprint
from graphgauge.core.registry import reader
from graphgauge.core.verdict import Reading

from ..graph_formats.atoms import smiles_of
from ..graph_formats.documents import from_gml, from_graphml
from ..graph_formats.dot import from_dot
from ..graph_formats.drawing import Drawing, NotAGraph
from ..graph_formats.lines import from_lines
from ..graph_formats.values import from_value
from ..literals import Found, bracketed
from ..sandbox.client import CodeFailed, run_code
from .markers import markers
from .reasoning import without_reasoning
from .run_ons import ends_turn, without_echo

_PYTHON = re.compile(
    r"^[ \t]*+(?:import \w|from \w++ import |def \w)|\bnx\.\w++\(|\.add_(?:edge|node)\w*+\(", re.MULTILINE
)
_SMILES = re.compile(r"(?:\[[^\[\]\s]{1,12}+\]|Cl|Br|[BCNOPSFIbcnops*]|[-=#:/\\.()%\d])++")
_NEARLY_SMILES = re.compile(r"[A-Za-z]++[\d=#()][\w=#()\[\]@+-]*+")
_INTRODUCED = re.compile(
    r"""smiles(?: string| notation)?[*"' ]{0,4}+(?: is\b)?[ :=*"'`\n]{1,12}+([^\s"'`*]++)""", re.IGNORECASE
)
_BETWEEN = re.compile(r"[\s,;]++(?:and\s++)?")
_RUN_ON = re.compile(r"\n[#* ]{0,6}+(?:Q|Question|Instruction|User|Human) ?\d?[:：]")


def _read(
    reply: str, question: Question, written: Callable[[str, bool], Any], built: Callable[[Graph], Any]
) -> Reading:
    text, left_open = without_reasoning(without_echo(reply.replace("\r\n", "\n"), question.prompt))
    text = ends_turn(text)
    if (closed := text.find("</answer>")) >= 0 and (run_on := _RUN_ON.search(text, closed)):
        text = text[: run_on.start()]
    found = markers(text)
    marker = next((marker for marker in reversed(found) if marker.requested), found[-1] if found else None)
    if marker and marker.closed:
        text = marker.text
    elif left_open:
        return Reading(left_open=True)
    elif marker:
        text = text[marker.start :].removeprefix("<answer>")
    try:
        if question.variant.get("reply_style") == "code":
            drawing = from_value(run_code(_program(text), int(fingerprint(question.prompt, length=8), 16)))
            value = built(drawing.graph(question.args.get("directed", False)))
        else:
            value = written(text, bool(marker and marker.closed))
    except (NotAGraph, CodeFailed, LimitError) as error:
        return Reading(left_open=left_open, reason=str(error))
    at_end = not (marker and marker.closed) and not text.rstrip().endswith(("}", "]", "```", ">", "."))
    return Reading([value], bool(marker and marker.requested), left_open, at_end)


def _fenced(text: str) -> list[str]:
    return [block.partition("\n")[2] if re.match(r"\w*+\n", block) else block for block in text.split("```")[1::2]]


def _program(text: str) -> str:
    """The last block that imports something, with any blocks of Python after it."""
    blocks = [block for block in _fenced(text) or [text] if _PYTHON.search(block)]
    if not blocks:
        raise NotAGraph("there is no Python in the reply")
    first = max(
        (at for at, block in enumerate(blocks) if re.search(r"\bnx\.\w*Graph\(|import networkx", block)), default=0
    )
    return "\n".join(textwrap.dedent(block) for block in blocks[first:])


def _candidates(text: str, marked: bool) -> Iterator[tuple[str, bool]]:
    """Where to look, best first: each fenced block from the last, and then the whole text."""
    yield from ((block, True) for block in _fenced(text)[:-6:-1] if not _PYTHON.search(block))
    outside = "\n".join(text.split("```")[::2])
    if _PYTHON.search(outside):
        raise NotAGraph("the reply gives code, and this item asks for the graph to be written out")
    yield outside, marked
    if _PYTHON.search(text):
        raise NotAGraph("the reply gives code, and this item asks for the graph to be written out")


def _drawing(text: str, marked: bool) -> Drawing:
    for part, alone in _candidates(text, marked):
        for parse in (from_graphml, from_gml, from_dot, _from_literal, lambda part: from_lines(part, alone)):  # noqa: B023
            try:
                return parse(part)
            except NotAGraph as error:
                if str(error):
                    raise
    raise NotAGraph("the reply holds no graph in a format that is read")


def _from_literal(text: str) -> Drawing:
    found = _with_runs_joined(text, list(bracketed(text)))
    if found and found[-1].value is None and found[-1].end - found[-1].start > 20:
        raise NotAGraph("the JSON is malformed, or a bracket is never closed")
    for literal in reversed(found):
        line = text[
            max(text.rfind("\n", max(literal.start - 200, 0), literal.start), literal.start - 200, -1)
            + 1 : literal.start
        ]
        # The attributes at the end of a line of an edge list are no graph of their own.
        if (
            re.fullmatch(r"\s*+\S++(?:[\s,>-]++\S++)?\s*+", line)
            and re.search(r"\d|^\s*+\w+ \w+ $", line)
            and ":" not in line
        ):
            if isinstance(literal.value, dict):
                continue
        try:
            drawing = from_value(literal.value)
        except NotAGraph:
            continue
        if isinstance(literal.value, list) and not drawing.nodes:
            _name_nodes(drawing, text[: literal.start])
        return drawing
    raise NotAGraph


def _with_runs_joined(text: str, found: list[Found]) -> list[Found]:
    """Edges that follow each other with commas between them are one list, though no bracket is around it."""
    runs: list[list[Found]] = []
    for literal in found:
        flat = isinstance(literal.value, list) and not any(isinstance(part, list) for part in literal.value)
        is_edge = flat and text[literal.start] != "{"
        if (
            is_edge
            and runs
            and isinstance(runs[-1][0].value, list)
            and _BETWEEN.fullmatch(text, runs[-1][-1].end, literal.start)
        ):
            runs[-1].append(literal)
        else:
            runs.append([literal])
    return [run[0] if len(run) == 1 else Found(run[0].start, run[-1].end, [edge.value for edge in run]) for run in runs]


def _name_nodes(drawing: Drawing, before: str) -> None:
    """A list of edges may come after `nodes = [...]`, or after its number of nodes."""
    if count := re.search(r"(?:^|\n)\s*+(\d{1,4}), *+$", before[-50:]):
        drawing.nodes = from_value([int(count[1]), [[u, v] for u, v, _ in drawing.edges]]).nodes
    for label in list(re.finditer(r"\b(?:nodes|vertices)\W{0,4}[:=]\s*+(?=[\[{])", before, re.IGNORECASE))[-1:]:
        listed = next(bracketed(before[label.end() :]), None)
        if listed and isinstance(listed.value, list):
            drawing.nodes = from_value({"nodes": listed.value, "edges": []}).nodes


@reader("graph")
def read_graph(reply: str, question: Question) -> Reading:
    def written(text: str, marked: bool) -> Graph:
        return _drawing(text, marked).graph(question.args.get("directed", False))

    return _read(reply, question, written, lambda graph: graph)


@reader("molecule")
def read_molecule(reply: str, question: Question) -> Reading:
    """What looks like SMILES is read as it is, so that an invalid molecule is wrong and not unread."""
    return _read(reply, question, _molecule, smiles_of)


def _molecule(text: str, marked: bool) -> str:
    bare = re.sub(r"^\\(?:text|mathrm|texttt)\{(.*)\}$", r"\1", "".join(_fenced(text)[-1:]).strip() or text.strip())
    bare = bare.strip("`*\"'$ \n").removesuffix(".")
    if _is_smiles(bare) or _NEARLY_SMILES.fullmatch(bare):
        return bare
    introduced = [found[1].rstrip(".,") for found in _INTRODUCED.finditer(text)]
    quoted = re.findall(r"(?:`|\*\*|(?:is|:) ++|^)([^\s`*]{3,}?)(?:`|\*\*|\.?$)", text[-20_000:], re.MULTILINE)
    for candidates in (introduced, quoted):
        if smiles := [candidate for candidate in candidates if _is_smiles(candidate)]:
            return str(smiles[-1])
    try:
        return smiles_of(_drawing(text, marked).graph(False))
    except NotAGraph as error:
        raise NotAGraph(str(error).replace("no graph", "no SMILES, and no graph of atoms")) from None


def _is_smiles(text: str) -> bool:
    return bool(_SMILES.fullmatch(text) and re.match(r"[A-Za-z]|\[\d*[A-Za-z]", text)) and text not in (
        "No",
        "no",
        "NO",
        "I",
    )
