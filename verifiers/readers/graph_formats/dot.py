"""Read Graphviz DOT.

pydot takes milliseconds an edge and backtracks on nested braces, so a reply cannot be left to it.
"""

import re
from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from itertools import pairwise, product

from graphgauge.core.graph import Node
from graphgauge.core.json_values import Json
from graphgauge.core.limits import GRAPH_EDGES, GRAPH_NODES, NESTING

from .attributes import Attributes, Scalar, check_attribute_count, check_value_count
from .errors import NotAGraph, quoted
from .node_names import node_name
from .written_graph import WrittenGraph

#: The default attributes under each of the keywords `node`, `edge` and `graph`.
_Defaults = dict[str, Attributes]
#: Nodes in the order in which they were first named.
_NodeSet = dict[Node, None]

_BLANK = r"\s*+(?:(?://[^\n]*+|#[^\n]*+|/\*(?:[^*]++|\*(?!/))*+\*/)\s*+)*+"
_QUOTED = r'"(?:[^"\\]++|\\.)*+"'
_HTML = r"<(?:[^<>]++|<(?:[^<>]++|<[^<>]*+>)*+>)*+>"
# DOT has no exponents, but writers put them in attributes. Graphviz would split `2a` in two, and that is refused.
_NUMERAL = r"-?+(?:[0-9]++(?:\.[0-9]*+)?+|\.[0-9]++)(?:[eE][-+]?+[0-9]++)?+(?![\w.])"
_WORD = r"[^\W0-9]\w*+"
_ID = rf"{_WORD}|{_NUMERAL}|{_QUOTED}|{_HTML}"
# A token is a sign, an ID, or else all the rest of the text.
_TOKEN = re.compile(rf"{_BLANK}(?:([;,=\[\]{{}}:+]|--|->|{_ID})|.++|\Z)", re.DOTALL)
_RUN_OF_TOKENS = re.compile(rf"(?:[\s;,=\[\]{{}}:+]++|--|->|{_ID}|(?=[/#]){_BLANK})*+", re.DOTALL)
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
_STARTS_OF_A_SUBGRAPH = ("{", "subgraph")
_END = ""
_NOT_IDS = _KEYWORDS | {*";,=[]{}:+", *_LINKS, _END}
_MOST_TOKENS_AN_EDGE = 2


def find_dot(prose: str) -> WrittenGraph:
    """Read the last DOT graph in a text, or raise NotAGraph."""
    starts = list(_IN_PROSE.finditer(prose))
    if not starts:
        raise NotAGraph
    return from_dot(prose[starts[-1].start() :])


def starts_as_dot(text: str) -> bool:
    """Tell whether a text, after any comments, opens a DOT graph, as `digraph G {` does."""
    return bool(_AT_THE_START.match(text))


def from_dot(text: str) -> WrittenGraph:
    """Read the DOT graph that a text starts with, or raise NotAGraph. Text after it is noted as ignored."""
    # To see that no brace closes before the tokens end takes far less time than parsing up to the fault.
    rest = _RUN_OF_TOKENS.sub("", text, count=1)
    tokens = text[: len(text) - len(rest)]
    if "}" not in tokens:
        raise _error_at(rest)
    return _Parser(text).read_document()


@dataclass
class _Subgraph:
    """Holds what a subgraph keeps, since one that has a name can be opened again."""

    nodes: _NodeSet = field(default_factory=dict)
    defaults: _Defaults = field(default_factory=lambda: {"node": {}, "edge": {}, "graph": {}})
    children: dict[str, "_Subgraph"] = field(default_factory=dict)


@dataclass
class _Block:
    """Holds the state between one pair of braces: the defaults in force, and the nodes that are named there."""

    subgraph: _Subgraph
    defaults: _Defaults
    depth: int
    named: _NodeSet = field(default_factory=dict)


class _Parser:
    """Reads one DOT graph by recursive descent. `token` is the next token that is not yet read."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.matches = _TOKEN.finditer(text)
        self.token = _END
        self.position = 0
        self.tokens_left = _MOST_TOKENS_AN_EDGE * GRAPH_EDGES.value
        self.edges_left = GRAPH_EDGES.value
        #: How many values of attributes have been given to edges.
        self.edge_value_count = 0
        self.greatest_depth = NESTING.value
        self.written = WrittenGraph()
        self.strict = False
        #: The attributes of each edge that a later statement can name again.
        self.nameable_edges: dict[Hashable, Attributes] = {}
        self._advance()

    def read_document(self) -> WrittenGraph:
        """Read the whole graph, from its first keyword to its closing brace."""
        self.strict = self._take("strict")
        self.written.directed = self._take("digraph")
        if not self.written.directed:
            self._expect("graph")
        if self.token != "{":
            self._read_id()
        root = _Subgraph()
        self._read_block(root, root.defaults, depth=1)
        if rest := self._rest_of_text():
            self.written.note_ignored(f"the DOT is followed by {quoted(rest)}")
        return self.written

    def _advance(self) -> None:
        """Move to the next token. A keyword is put in lower case, and text that is no token ends the tokens."""
        self.tokens_left -= 1
        if self.tokens_left < 0:
            raise GRAPH_EDGES.exceeded("the size of the DOT")
        match = next(self.matches)
        self.position = match.start()
        token = match[1] or _END
        keyword = token.lower()
        self.token = keyword if keyword in _KEYWORDS else token

    def _rest_of_text(self) -> str:
        """Return the text from the current token on."""
        return re.sub(_BLANK, "", self.text[self.position :], count=1)

    def _malformed_error(self) -> NotAGraph:
        """Return the error that says that the DOT is malformed at the current token."""
        return _error_at(self._rest_of_text())

    def _take(self, token: str) -> bool:
        """Move past the current token if it is this one, and tell whether it was."""
        if self.token != token:
            return False
        self._advance()
        return True

    def _expect(self, token: str) -> None:
        """Move past the current token, or raise NotAGraph if it is not this one."""
        if not self._take(token):
            raise self._malformed_error()

    def _read_id(self) -> str:
        """Read a word, a numeral, an HTML string, or quoted strings that `+` joins."""
        token = self.token
        if token in _NOT_IDS:
            raise self._malformed_error()
        self._advance()
        if token[0] not in '"<':
            return token
        parts = [_unquoted(token)]
        while self._take("+"):
            if not self.token.startswith(('"', "<")):
                raise self._malformed_error()
            parts.append(_unquoted(self.token))
            self._advance()
        return "".join(parts)

    def _read_block(self, subgraph: _Subgraph, inherited: _Defaults, depth: int) -> _NodeSet:
        """Read the statements between two braces, and return the nodes that they name."""
        if depth > self.greatest_depth:
            raise NESTING.exceeded("the depth of nesting")
        self._expect("{")
        defaults = {keyword: inherited[keyword] | own for keyword, own in subgraph.defaults.items()}
        block = _Block(subgraph, defaults, depth)
        while self.token != "}":
            if self.token == ";":
                self._advance()
            elif self.token in defaults:
                self._read_defaults(block)
            else:
                self._read_statement(block)
        self._advance()
        subgraph.nodes.update(block.named)
        return block.named

    def _read_defaults(self, block: _Block) -> None:
        """Read a statement such as `node [color=red]`, which sets defaults for the rest of its block."""
        keyword = self.token
        self._advance()
        if self.token != "[":
            raise self._malformed_error()
        given = self._read_attributes()
        if keyword == "edge":
            given.pop("key", None)
        block.subgraph.defaults[keyword].update(given)
        block.defaults[keyword].update(given)
        check_attribute_count(block.defaults[keyword])

    def _read_statement(self, block: _Block) -> None:
        """Read a statement of nodes, of edges, of a subgraph, or of an attribute of the graph."""
        listed: list[Node] = []
        if self.token in _STARTS_OF_A_SUBGRAPH:
            ends = [self._read_subgraph(block)]
        else:
            first = self._read_node_id()
            if self._take("="):
                self._read_id()
                return
            listed = self._read_node_list(first, block)
            ends = [listed]
        while self.token in _LINKS:
            self._read_link()
            if self.token in _STARTS_OF_A_SUBGRAPH:
                ends.append(self._read_subgraph(block))
            else:
                ends.append(self._read_node_list(self._read_node_id(), block))
        given = self._read_attributes()
        if len(ends) > 1:
            for sources, targets in pairwise(ends):
                self._add_edges(sources, targets, block.defaults["edge"], given)
        elif given:
            # Attributes after a lone subgraph apply to nothing.
            for node in listed:
                self.written.nodes[node].update(given)

    def _read_link(self) -> None:
        """Read the `--` or `->` between two ends, or raise NotAGraph if it is the wrong one for this graph."""
        link = "->" if self.written.directed else "--"
        if not self._take(link):
            keyword = "digraph" if self.written.directed else "graph"
            raise NotAGraph(f"the edges of a DOT `{keyword}` are written with `{link}`")

    def _read_subgraph(self, block: _Block) -> Collection[Node]:
        """Read a subgraph, and return all of its nodes, with those from where it was opened before."""
        subgraph = _Subgraph()
        if self._take("subgraph") and self.token != "{":
            subgraph = block.subgraph.children.setdefault(self._read_id(), subgraph)
        block.named.update(self._read_block(subgraph, block.defaults, block.depth + 1))
        return subgraph.nodes

    def _read_node_id(self) -> str:
        """Read the ID of a node. Unlike an attribute's value, it may not be a numeral with an exponent."""
        is_numeral = self.token[:1] in "-.0123456789"
        if is_numeral and "e" in self.token.lower():
            raise self._malformed_error()
        return self._read_id()

    def _read_node_list(self, first: str, block: _Block) -> list[Node]:
        """Read the rest of a list such as `a, b:port, c`."""
        nodes = [self._read_node(first, block)]
        while self.token == ",":
            self._advance()
            nodes.append(self._read_node(self._read_node_id(), block))
        return nodes

    def _read_node(self, name: str, block: _Block) -> Node:
        """Read past any port, and return the node of this name. A new node takes the defaults in force."""
        while self.token == ":":
            self._advance()
            self._read_id()
        node = node_name(name)
        if node not in self.written.nodes:
            GRAPH_NODES.check(len(self.written.nodes) + 1, "the number of nodes")
            self.written.nodes[node] = dict(block.defaults["node"])
        block.named[node] = None
        return node

    def _add_edges(
        self, sources: Collection[Node], targets: Collection[Node], defaults: Attributes, given: Attributes
    ) -> None:
        """Join each source to each target. In a strict graph, or under the same `key`, a repeat is the same edge."""
        if not sources or not targets:
            return
        edge_count = len(sources) * len(targets)
        self.edges_left -= edge_count
        if self.edges_left < 0:
            raise GRAPH_EDGES.exceeded("the number of edges")
        attributes = defaults | given
        if attributes:
            self.edge_value_count += edge_count * len(attributes)
            check_value_count(self.edge_value_count)
        key = attributes.pop("key", None)
        if self.strict and key is not None:
            raise NotAGraph("an edge of a strict DOT graph cannot have a `key`")
        for u, v in product(sources, targets):
            if not self.strict and key is None:
                self.written.add_edge(u, v, attributes)
            elif (earlier := self._earlier_edge(u, v, key)) is not None:
                earlier.update(given)
                earlier.pop("key", None)
            else:
                self.written.add_edge(u, v, dict(attributes))
                _, _, kept_attributes = self.written.edges[-1]
                self.nameable_edges[u, v, key] = kept_attributes

    def _earlier_edge(self, u: Node, v: Node, key: Json) -> Attributes | None:
        """Return the attributes of the edge that already has these ends and this key, if there is one."""
        earlier = self.nameable_edges.get((u, v, key))
        if earlier is None and not self.written.directed:
            return self.nameable_edges.get((v, u, key))
        return earlier

    def _read_attributes(self) -> Attributes:
        """Read any lists of attributes, such as `[color=red, weight=2]`."""
        attributes: Attributes = {}
        while self.token == "[":
            self._advance()
            while not self._take("]"):
                name = self._read_id()
                self._expect("=")
                value = self._read_id()
                attributes[name] = value if name == "key" else _attribute_value(value)
                if self.token in (",", ";"):
                    self._advance()
        check_attribute_count(attributes)
        return attributes


def _error_at(rest: str) -> NotAGraph:
    """Return the error for DOT that cannot be read from here on. If no text is left, it was never closed."""
    return NotAGraph(f"the DOT is malformed at {quoted(rest)}" if rest else "the DOT is never closed")


def _unquoted(token: str) -> str:
    """Return the text of a quoted or HTML string, with its escapes resolved."""
    inner = token[1:-1]
    if token[0] == "<" or "\\" not in inner:
        return inner
    return _ESCAPE.sub(lambda escape: _ESCAPES.get(escape[0], escape[0]), inner)


def _attribute_value(text: str) -> Scalar:
    """Return an attribute's text as a number if it looks like one, and as None if it is empty."""
    number = _NUMBER.fullmatch(text)
    if not number:
        return text or None
    has_point_or_exponent = any(number.groups())
    return float(text) if has_point_or_exponent else int(text)
