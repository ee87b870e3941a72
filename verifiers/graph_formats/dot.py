"""Graphviz DOT. pydot takes milliseconds an edge and backtracks on nested braces, so a reply cannot be left to it."""

import re
from typing import Any

from graphgauge.core.limits import GRAPH_EDGES, NESTING

from .drawing import Drawing, Fields, NotAGraph

_START = re.compile(
    r'\b(strict\s++)?+(di)?graph\s*+(?:"[^"\n]{0,200}+"|\w++)?+\s*+\{(?!\s*+"\w++"\s*+:)', re.IGNORECASE
)
_TOKEN = re.compile(
    r'//[^\n]*+|#[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)|("(?:[^"\\]|\\.)*+"?+|--|->|-?+[\w.]++(?:(?<=\de)[-+]\d++)?+|[^\s,;])'
)
_LINKS = ("--", "->")


def from_dot(text: str) -> Drawing:
    starts = [start for start in _START.finditer(text) if text[max(start.start() - 3, 0) : start.start()] != "sub"]
    if not starts:
        raise NotAGraph
    parser = _Parser([token for token in _TOKEN.findall(text, starts[-1].end()) if token], bool(starts[-1][2]))
    parser.block({}, {}, 1)
    drawing = parser.drawing
    if starts[-1][1]:
        # A strict graph merges parallel edges.
        keyed = {((u, v) if drawing.directed else frozenset((u, v))): (u, v, own) for u, v, own in drawing.edges}
        drawing.edges = list(keyed.values())
    return drawing


class _Parser:
    def __init__(self, tokens: list[str], directed: bool) -> None:
        self.pending, self.drawing = tokens[::-1], Drawing(directed)

    def _next(self) -> str:
        if not self.pending:
            raise NotAGraph("the DOT is never closed")
        return self.pending.pop()

    def _takes(self, *tokens: str) -> bool:
        return bool(self.pending) and self.pending[-1] in tokens and bool(self.pending.pop())

    def block(self, of_nodes: Fields, of_edges: Fields, depth: int) -> list[str]:
        """The statements up to a closing brace, under these defaults. Return the nodes in them."""
        NESTING.check(depth, "the depth of nesting")
        defaults, named = {"node": dict(of_nodes), "edge": dict(of_edges), "graph": {}}, []
        while not self._takes("}"):
            if self.pending and (word := self.pending[-1].lower()) in defaults:
                self._next()
                defaults[word] = dict(list((defaults[word] | self._fields()).items())[-50:])
                continue
            if self.pending[-2:-1] == ["="]:
                del self.pending[-3:]
                continue
            groups = [self._group(defaults, depth)]
            while self._takes(*_LINKS):
                groups.append(self._group(defaults, depth))
            own = self._fields()
            for node in groups[0] if len(groups) == 1 else ():
                self.drawing.add_node(node, own)
            for sources, targets in zip(groups, groups[1:], strict=False):  # noqa: RUF007
                GRAPH_EDGES.check(len(self.drawing.edges) + len(sources) * len(targets), "the number of edges")
                for u in sources:
                    for v in targets:
                        self.drawing.add_edge(u, v, defaults["edge"] | own)
            named += [node for group in groups for node in group]
        return list(dict.fromkeys(named))

    def _group(self, defaults: dict[str, Fields], depth: int) -> list[str]:
        if self._takes("subgraph") and self.pending[-1:] != ["{"]:
            self._next()
        if self._takes("{"):
            return self.block(defaults["node"], defaults["edge"], depth + 1)
        name = str(self._value(numeric=False))
        while self._takes(":"):
            self._next()
        size = len(self.drawing.nodes)
        self.drawing.add_node(name)
        if len(self.drawing.nodes) > size:
            self.drawing.add_node(name, defaults["node"])
        return [name]

    def _fields(self) -> Fields:
        fields = {}
        while self._takes("["):
            while not self._takes("]"):
                key = self._value(numeric=False)
                fields[key] = self._value() if self._takes("=") else True
        return fields

    def _value(self, numeric: bool = True) -> Any:
        """DOT has only text, so a value that looks like a number is one."""
        token = self._next()
        if not re.match(r'"|-?[\w.]', token):
            raise NotAGraph(f"the DOT is malformed at {token!r}")
        text = token.strip('"')
        if numeric and re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]{0,30})?(e[-+]?[0-9]{1,2})?", text):
            return int(text) if text.lstrip("-").isdecimal() else float(text)
        return text
