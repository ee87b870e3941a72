"""Read a user's file of one graph: an edge list, GraphML or GML. Its content tells which."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from graphgauge.core.errors import GraphGaugeError, QuestionError
from graphgauge.core.graph import Graph, Node, callers_graph

_SOURCES = re.compile(r"(?:source|src|from|origin)(?:[ _-].*|node.*|id)?|(?:node|id|author)[ _]?[1a]")
_TARGETS = re.compile(r"(?:target|dst|dest|destination|to|sink)(?:[ _-].*|node.*|id)?|(?:node|id|author)[ _]?[2b]")
_WEIGHTS = re.compile(r"w|.*(?:weight|cost|length|distance|capacity).*")
# As networkx writes an edge's attributes.
_ATTRIBUTES = re.compile(r"[\s,;]\{(?:.*?['\"]weight['\"]: *([^,}]+))?.*\}\s*$")
_NUMBER = re.compile(r"[-+]?(?:\d+[.,]?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_LINES_TO_JUDGE_BY = 50


class Listing(NamedTuple):
    """What a file lists, with names as text. An edge is its ends and its weight, or None."""

    nodes: Sequence[str]
    edges: Sequence[tuple[str, str, Any]]
    directed: bool | None = None


def listing_in(text: str, path: Path, weighted: bool = True) -> Listing:
    text = unicodedata.normalize("NFC", text)
    if re.match(r"\s*<", text):
        return _document(text, path, "GraphML")
    if re.search(r"(?m)^\s*graph\s*\[", text[:10_000]):
        return _document(text, path, "GML")
    return Listing((), _edge_list(text, path, weighted))


def graph_in(text: str, path: Path, directed: bool) -> Graph:
    """In one order, whatever the file's. An edge that is listed again is the same edge."""
    listing = listing_in(text, path)
    directed = directed if listing.directed is None else listing.directed
    texts = {*listing.nodes, *(end for edge in listing.edges for end in edge[:2])}
    numbered = all(re.fullmatch(r"0|-?[1-9][0-9]{0,17}", name) for name in texts)
    name: dict[str, Any] = {text: int(text) if numbered else text for text in texts}
    weights: dict[tuple[Node, ...], Any] = {}
    for u, v, weight in listing.edges:
        ends = (name[u], name[v]) if directed else tuple(sorted((name[u], name[v])))
        if weights.setdefault(ends, weight) != weight:
            raise GraphGaugeError(
                f"{path}: the edge {ends} has the weights {weights[ends]} and {weight}. "
                "Keep one, or if the graph is directed, say `directed: true` in its source."
            )
    edges = [ends if weights[ends] is None else (*ends, weights[ends]) for ends in sorted(weights)]
    try:
        return callers_graph({"directed": directed, "nodes": sorted(name.values()), "edges": edges})
    except QuestionError as error:
        raise GraphGaugeError(f"{path}: {error}") from None


def _document(text: str, path: Path, kind: str) -> Listing:
    import networkx as nx

    try:
        if kind == "GraphML":
            graph: Any = nx.parse_graphml(re.sub(r"^\s*<\?xml.*?\?>", "", text, flags=re.DOTALL))
        else:
            graph = nx.parse_gml(text.encode("ascii", "xmlcharrefreplace").decode(), label="id")
    except (nx.NetworkXError, SyntaxError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise GraphGaugeError(f"{path}: this is not whole {kind} ({error}). Export it again.") from None
    labels = {node: str(data.get("label") or "").strip() for node, data in graph.nodes(data=True)}
    name = labels if all(labels.values()) and len(set(labels.values())) == len(graph) else {n: str(n) for n in graph}
    weight = next((key for key in ("weight", "Weight", "value") if nx.get_edge_attributes(graph, key)), "weight")
    edges = [(name[u], name[v], _number(w) if isinstance(w, str) else w) for u, v, w in graph.edges(data=weight)]
    return Listing(list(name.values()), edges, graph.is_directed())


def _edge_list(text: str, path: Path, weighted: bool) -> list[tuple[str, str, Any]]:
    numbers, rows = _table(text)
    start = next((at + 1 for at in range(min(len(rows), 20)) if _is_header(rows, at)), 0)
    header = [cell.lower() for cell in rows[start - 1]] if start else []
    first, second = _named_ends(header) or (0, 1)
    others = (at for at, cell in enumerate(header) if at not in (first, second) and _WEIGHTS.fullmatch(cell))
    column = next(others, None) if start else 2
    if not start and not any(_NUMBER.fullmatch("".join(row[2:3])) for row in rows):
        column = None
    edges: list[tuple[str, str, Any]] = []
    for number, row in zip(numbers[start:], rows[start:], strict=True):
        if len(row) <= max(first, second) or not (row[first] and row[second]):
            raise GraphGaugeError(f"{path}:{number}: this is not an edge. Write two node names on each line.")
        if start and [cell.lower() for cell in row] == header:
            continue
        weight = _number("".join(row[column : column + 1])) if weighted and column is not None else None
        if isinstance(weight, str):
            raise GraphGaugeError(f"{path}:{number}: the weight is {weight!r}. Give every edge a number, or none.")
        edges.append((row[first], row[second], weight))
    if not edges:
        raise GraphGaugeError(f"{path}: there are no edges in it. Write two node names on each line.")
    return edges


def _table(text: str) -> tuple[list[int], list[list[str]]]:
    """The lines that hold anything, and their cells."""
    numbers, lines = [], []
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip(' \t,;"\xa0') and not line.lstrip().startswith(("#", "%", "```")):
            numbers.append(number)
            lines.append(_ATTRIBUTES.sub(lambda found: f"{found[0][0]}{found[1] or ''}", line) if "{" in line else line)
    sample = lines[:_LINES_TO_JUDGE_BY]
    delimiter = next((sign for sign in "\t;,|" if 2 * sum(sign in line for line in sample) > len(sample)), " ")
    if delimiter == " ":
        lines = [line.replace("\t", " ").strip() for line in lines]
    rows = (
        next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        if '"' in line
        else line.split(delimiter.strip(" ") or None)
        for line in lines
    )
    return numbers, [[cell.strip() for cell in row] for row in rows]


def _named_ends(header: Sequence[str]) -> tuple[int, int] | None:
    sources, targets = (
        [at for at, cell in enumerate(header) if names.fullmatch(cell.lower())] for names in (_SOURCES, _TARGETS)
    )
    return (sources[0], targets[0]) if sources and targets else None


def _is_header(rows: Sequence[Sequence[str]], at: int) -> bool:
    """By a usual name, by words above numbers, or by two names such as `person_a` and `person_b` that never recur."""
    row, below = rows[at], rows[at + 1 : at + _LINES_TO_JUDGE_BY]
    if len(row) < 2 or not row[1] or any(map(_NUMBER.fullmatch, row)):
        return False
    first, second = row[0].lower(), row[1].lower()
    # A flow network may well have the nodes "source" and "sink", but then they come again.
    if (ends := _named_ends(row)) and not any(row[ends[0]] in other and other != row for other in below):
        return True
    for column, cell in enumerate(row if below else ()):
        if (
            cell
            and not _NUMBER.fullmatch(cell)
            and all(_NUMBER.fullmatch("".join(r[column : column + 1])) for r in below)
        ):
            return at == 0 or len(rows[at - 1]) != len(row) or not rows[at - 1][1]
    paired = (first, second) == ("u", "v") or (
        len(first) > 3 and first[:-1] == second[:-1] and first[-1] + second[-1] in ("ab", "12")
    )
    return (
        at == 0 and paired and not any(r[0][:-1].lower() == first[:-1] != "" or {*r[:2]} & {*row[:2]} for r in rows[1:])
    )


def _number(text: str) -> int | float | str:
    """The text itself if it is no number. A decimal comma is a point."""
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else text
