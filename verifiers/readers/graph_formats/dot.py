"""Graphviz DOT. pydot takes milliseconds an edge and backtracks on nested braces, so a reply cannot be left to it."""

import re
from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from itertools import pairwise, product
from typing import Any

from graphgauge.core.graph import Node
from graphgauge.core.limits import GRAPH_EDGES, GRAPH_NODES, NESTING

from .drawing import Drawing, Fields, NotAGraph, check_attribute_count, check_value_count, node_name, quoted

_BLANK = r"\s*+(?:(?://[^\n]*+|#[^\n]*+|/\*(?:[^*]++|\*(?!/))*+\*/)\s*+)*+"
_QUOTED = r'"(?:[^"\\]++|\\.)*+"'
_HTML = r"<(?:[^<>]++|<(?:[^<>]++|<[^<>]*+>)*+>)*+>"
# DOT has no exponents, but writers put them in attributes. Graphviz would split `2a` in two, and that is refused.
_NUMERAL = r"-?+(?:[0-9]++(?:\.[0-9]*+)?+|\.[0-9]++)(?:[eE][-+]?+[0-9]++)?+(?![\w.])"
_WORD = r"[^\W0-9]\w*+"
_ID = rf"{_WORD}|{_NUMERAL}|{_QUOTED}|{_HTML}"
# A token is a sign, an ID, or else all the rest of the text.
_TOKEN = re.compile(rf"{_BLANK}(?:([;,=\[\]{{}}:+]|--|->|{_ID})|.++|\Z)", re.DOTALL)
_TOKENS = re.compile(rf"(?:[\s;,=\[\]{{}}:+]++|--|->|{_ID}|(?=[/#]){_BLANK})*+", re.DOTALL)
_JSON_KEY = r"""\s*+["']\w++["']\s*+:\s*+(?:[\[{0-9]|true|false)"""
_IN_PROSE = re.compile(
    r'\b(?:strict\s++)?+(?:di)?graph\s*+(?:"[^"\n]{0,200}+"|\w++)?+\s*+\{(?!\s*+"\w++"\s*+:)', re.IGNORECASE
)
_AT_THE_START = re.compile(
    rf"{_BLANK}(?:strict\b{_BLANK})?+(?:di)?graph\b{_BLANK}(?:{_ID})?+{_BLANK}\{{(?!{_JSON_KEY})",
    re.IGNORECASE | re.DOTALL,
)
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,15}(\.[0-9]{0,30})?|(\.[0-9]{1,30}))([eE][-+]?[0-9]{1,2})?")
_ESCAPE = re.compile(r"\\.", re.DOTALL)
_ESCAPES = {'\\"': '"', "\\\n": ""}
_KEYWORDS = frozenset({"strict", "graph", "digraph", "subgraph", "node", "edge"})
_LINKS = ("--", "->")
_END = ""
_NOT_IDS = _KEYWORDS | {*";,=[]{}:+", *_LINKS, _END}
_MOST_TOKENS_AN_EDGE = 2


def dot_in(prose: str) -> Drawing:
    """Read the last DOT graph in a text."""
    starts = list(_IN_PROSE.finditer(prose))
    if not starts:
        raise NotAGraph
    return from_dot(prose[starts[-1].start() :])


def starts_as_dot(text: str) -> bool:
    return bool(_AT_THE_START.match(text))


def from_dot(text: str) -> Drawing:
    """Read the DOT graph that a text starts with."""
    # This takes far less time than parsing up to the fault.
    rest = _TOKENS.sub("", text, count=1)
    if "}" not in text[: len(text) - len(rest)]:
        raise _malformed_at(rest)
    return _Parser(text).document()


@dataclass
class _Subgraph:
    """What a subgraph keeps, since one that has a name can be opened again."""

    nodes: dict[Node, None] = field(default_factory=dict)
    defaults: dict[str, Fields] = field(default_factory=lambda: {"node": {}, "edge": {}, "graph": {}})
    children: dict[str, "_Subgraph"] = field(default_factory=dict)


@dataclass
class _Block:
    """One pair of braces: the defaults that are in force between them, and the nodes that are named there."""

    subgraph: _Subgraph
    defaults: dict[str, Fields]
    depth: int
    named: dict[Node, None] = field(default_factory=dict)


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.matches = _TOKEN.finditer(text)
        self.token = _END
        self.position = 0
        self.tokens_left = _MOST_TOKENS_AN_EDGE * GRAPH_EDGES.value
        self.edges_left = GRAPH_EDGES.value
        #: How many values of attributes have been given to edges.
        self.values = 0
        self.deepest = NESTING.value
        self.drawing = Drawing()
        self.strict = False
        #: The attributes of each edge that a later statement can name again.
        self.known_edges: dict[Hashable, Fields] = {}
        self._advance()

    def document(self) -> Drawing:
        self.strict = self._takes("strict")
        self.drawing.directed = self._takes("digraph")
        if not self.drawing.directed:
            self._expect("graph")
        if self.token != "{":
            self._id()
        root = _Subgraph()
        self._block(root, root.defaults, 1)
        if rest := self._rest():
            self.drawing.pass_over(f"the DOT is followed by {quoted(rest)}")
        return self.drawing

    def _advance(self) -> None:
        """Move to the next token. A keyword is put in lower case, and text that is no token ends the tokens."""
        self.tokens_left -= 1
        if self.tokens_left < 0:
            raise GRAPH_EDGES.passed("the size of the DOT")
        match = next(self.matches)
        self.position = match.start()
        token = match[1] or _END
        keyword = token.lower()
        self.token = keyword if keyword in _KEYWORDS else token

    def _rest(self) -> str:
        """Return the text from the current token on."""
        return re.sub(_BLANK, "", self.text[self.position :], count=1)

    def _malformed(self) -> NotAGraph:
        return _malformed_at(self._rest())

    def _takes(self, token: str) -> bool:
        if self.token != token:
            return False
        self._advance()
        return True

    def _expect(self, token: str) -> None:
        if not self._takes(token):
            raise self._malformed()

    def _id(self) -> str:
        """Read a word, a numeral, an HTML string, or quoted strings that `+` joins."""
        token = self.token
        if token in _NOT_IDS:
            raise self._malformed()
        self._advance()
        if token[0] not in '"<':
            return token
        parts = [_unquoted(token)]
        while self._takes("+"):
            if not self.token.startswith(('"', "<")):
                raise self._malformed()
            parts.append(_unquoted(self.token))
            self._advance()
        return "".join(parts)

    def _block(self, subgraph: _Subgraph, inherited: dict[str, Fields], depth: int) -> dict[Node, None]:
        """Read the statements between two braces, and return the nodes that they name."""
        if depth > self.deepest:
            raise NESTING.passed("the depth of nesting")
        self._expect("{")
        defaults = {kind: inherited[kind] | own for kind, own in subgraph.defaults.items()}
        block = _Block(subgraph, defaults, depth)
        while self.token != "}":
            if self.token == ";":
                self._advance()
            elif self.token in defaults:
                self._set_defaults(block)
            else:
                self._statement(block)
        self._advance()
        subgraph.nodes.update(block.named)
        return block.named

    def _set_defaults(self, block: _Block) -> None:
        kind = self.token
        self._advance()
        if self.token != "[":
            raise self._malformed()
        given = self._attributes()
        if kind == "edge":
            given.pop("key", None)
        block.subgraph.defaults[kind].update(given)
        block.defaults[kind].update(given)
        check_attribute_count(block.defaults[kind])

    def _statement(self, block: _Block) -> None:
        """Read a statement of nodes, of edges, of a subgraph, or of an attribute of the graph."""
        listed: list[Node] = []
        if self.token in ("{", "subgraph"):
            ends = [self._subgraph(block)]
        else:
            first = self._node_id()
            if self._takes("="):
                self._id()
                return
            listed = self._nodes(first, block)
            ends = [listed]
        while self.token in _LINKS:
            self._link()
            if self.token in ("{", "subgraph"):
                ends.append(self._subgraph(block))
            else:
                ends.append(self._nodes(self._node_id(), block))
        given = self._attributes()
        if len(ends) > 1:
            for sources, targets in pairwise(ends):
                self._join(sources, targets, block.defaults["edge"], given)
        elif given:
            # Attributes after a lone subgraph apply to nothing.
            for node in listed:
                self.drawing.nodes[node].update(given)

    def _link(self) -> None:
        kind, link = ("digraph", "->") if self.drawing.directed else ("graph", "--")
        if not self._takes(link):
            raise NotAGraph(f"the edges of a DOT `{kind}` are written with `{link}`")

    def _subgraph(self, block: _Block) -> Collection[Node]:
        subgraph = _Subgraph()
        if self._takes("subgraph") and self.token != "{":
            subgraph = block.subgraph.children.setdefault(self._id(), subgraph)
        block.named.update(self._block(subgraph, block.defaults, block.depth + 1))
        return subgraph.nodes

    def _node_id(self) -> str:
        if self.token[:1] in "-.0123456789" and "e" in self.token.lower():
            raise self._malformed()
        return self._id()

    def _nodes(self, first: str, block: _Block) -> list[Node]:
        """Read the rest of a list such as `a, b:port, c`."""
        nodes = [self._node(first, block)]
        while self.token == ",":
            self._advance()
            nodes.append(self._node(self._node_id(), block))
        return nodes

    def _node(self, name: str, block: _Block) -> Node:
        """Pass over any port. A new node takes the defaults that are in force."""
        while self.token == ":":
            self._advance()
            self._id()
        node = node_name(name)
        if node not in self.drawing.nodes:
            GRAPH_NODES.check(len(self.drawing.nodes) + 1, "the number of nodes")
            self.drawing.nodes[node] = dict(block.defaults["node"])
        block.named[node] = None
        return node

    def _join(self, sources: Collection[Node], targets: Collection[Node], defaults: Fields, given: Fields) -> None:
        """Join each source to each target. In a strict graph, or under the same `key`, a repeat is the same edge."""
        if not sources or not targets:
            return
        self.edges_left -= len(sources) * len(targets)
        if self.edges_left < 0:
            raise GRAPH_EDGES.passed("the number of edges")
        fields = defaults | given
        if fields:
            self.values += len(sources) * len(targets) * len(fields)
            check_value_count(self.values)
        key = fields.pop("key", None)
        if self.strict and key is not None:
            raise NotAGraph("an edge of a strict DOT graph cannot have a `key`")
        for u, v in product(sources, targets):
            if not self.strict and key is None:
                self.drawing.add_edge(u, v, fields)
            elif (known := self._known_edge(u, v, key)) is not None:
                known.update(given)
                known.pop("key", None)
            else:
                self.drawing.add_edge(u, v, dict(fields))
                self.known_edges[u, v, key] = self.drawing.edges[-1][2]

    def _known_edge(self, u: Node, v: Node, key: object) -> Fields | None:
        known = self.known_edges.get((u, v, key))
        if known is None and not self.drawing.directed:
            return self.known_edges.get((v, u, key))
        return known

    def _attributes(self) -> Fields:
        fields: Fields = {}
        while self.token == "[":
            self._advance()
            while not self._takes("]"):
                name = self._id()
                self._expect("=")
                value = self._id()
                fields[name] = value if name == "key" else _typed(value)
                if self.token in (",", ";"):
                    self._advance()
        check_attribute_count(fields)
        return fields


def _malformed_at(rest: str) -> NotAGraph:
    return NotAGraph(f"the DOT is malformed at {quoted(rest)}" if rest else "the DOT is never closed")


def _unquoted(token: str) -> str:
    inner = token[1:-1]
    if token[0] == "<" or "\\" not in inner:
        return inner
    return _ESCAPE.sub(lambda escape: _ESCAPES.get(escape[0], escape[0]), inner)


def _typed(text: str) -> Any:
    """DOT has only text, so a value that looks like a number is one, and an empty value is none."""
    number = _NUMBER.fullmatch(text)
    if not number:
        return text or None
    return float(text) if any(number.groups()) else int(text)
