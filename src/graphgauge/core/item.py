"""An item is a prompt plus a list of constraints, stored as one row."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypedDict

from .answers import answer_from_json
from .errors import GraphGaugeError
from .events import History
from .graph import Graph, Node
from .lazy import lazy

FORMAT_VERSION = 1
#: The argument of a row with a witness from a source, which tells that witness from other graphs.
SOURCE_FINGERPRINT = "source_fingerprint"


class Image(TypedDict):
    bytes: bytes | None
    path: str | None


class Row(TypedDict):
    """One item as it is stored. The columns variant, graph, args, answer, spans and constraints are JSON."""

    id: str
    format_version: int
    suite_version: str
    suite: str
    split: str
    task: str
    difficulty: str
    graph_id: str
    problem_id: str
    variant: str
    system: str | None
    prompt: str
    image: Image | None
    example_image: Image | None
    graph: str | None
    args: str
    answer_type: str
    answer: str
    reference: str
    spans: str
    constraints: str
    num_nodes: int
    num_edges: int


COLUMNS = tuple(Row.__annotations__)
#: All that grading reads of a row.
GRADED_COLUMNS = ("id", "format_version", "variant", "prompt", "graph", "args", "answer_type", "answer", "constraints")

to_json_text = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), allow_nan=False, check_circular=False).encode


def fingerprint(*parts: object, length: int = 16) -> str:
    text = "\x1f".join(map(str, parts))
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:length]


@cache
def short_code(name: str, width: int) -> str:
    """The name, with its longest words cut until it fits."""
    words = name.split("_")
    while len("_".join(words)) > width and max(map(len, words)) > 1:
        longest = max(reversed(range(len(words))), key=lambda at: len(words[at]))
        words[longest] = words[longest][:-1]
    return "_".join(words)[:width]


def id_prefix(suite_code: str, split: str, task: str) -> str:
    return f"{short_code(suite_code.replace('-', '_'), 6)}-{short_code(split, 13)}-{short_code(task, 14)}"


def item_id(prefix: str, index: int, system: str | None, prompt: str, *pictures: Image | None) -> str:
    """Only what the model sees is hashed, so a mended label keeps its id and another prompt does not."""
    shown = (picture["path"] for picture in pictures if picture)
    return f"{prefix}-{index}-{fingerprint(system or '', prompt, *shown, length=10)}"


def id_stem(identifier: str) -> str:
    """An id without its hash: the place of a problem in its split."""
    return identifier.rpartition("-")[0]


class Constraint(NamedTuple):
    type: str
    category: str
    params: Mapping[str, Any]
    hidden: bool = False
    required: bool = True

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Constraint:
        params = dict(stored)
        kind, category = params.pop("type"), params.pop("category")
        return cls(kind, category, params, params.pop("hidden", False), params.pop("required", True))


class Question:
    """All that a reader may know of an item. The right answer is not in it."""

    def __init__(self, item: Item, strict: bool = False) -> None:
        self._item = item
        self.prompt: str = item.column("prompt")
        self.answer_type: str = item.column("answer_type")
        #: Whether only an answer that is marked as the prompt asked will do.
        self.strict = strict
        self.has_events = "events" in item.args
        #: Whether "none" says that there is no solution, where it would otherwise be the empty list.
        self.may_be_none = "may_be_none" in item.args

    @property
    def nodes(self) -> Sequence[Node]:
        if self.has_events and self._item.history:
            return self._item.history.everyone
        return self._item.graph.nodes if self._item.graph else ()

    @property
    def directed(self) -> bool:
        return bool(self._item.graph and self._item.graph.directed)

    @property
    def args(self) -> Mapping[str, Any]:
        return self._item.own_args

    @property
    def variant(self) -> Mapping[str, str]:
        return self._item.variant


_first_value = json.JSONDecoder().raw_decode


def _from_json_text(text: str) -> Any:
    """As `json.loads`, but quicker on a text with no spaces around it."""
    if text[:1] in ("{", "["):
        value, end = _first_value(text)
        if end == len(text):
            return value
    return json.loads(text)


# The variants of a problem follow each other, and share these.
@lru_cache(maxsize=8)
def _graph(text: str) -> Graph:
    return Graph.from_json(_from_json_text(text))


@lru_cache(maxsize=8)
def _history(graph: str, args: str) -> History:
    given = json.loads(args)
    return History(_graph(graph), given["events"], given.get("renumber", False))


class Item:
    """A typed view of a row. Each JSON column is decoded on first use."""

    def __init__(self, row: Mapping[str, Any]) -> None:
        if not hasattr(row, "keys") or "constraints" not in row:
            raise GraphGaugeError("that is not a row. Pass one whole row of a release, `generate` or `ask`.")
        self.row = row
        version = self.column("format_version")
        if version != FORMAT_VERSION:
            raise GraphGaugeError(
                f"item {self.id} has format version {version!r}, and this GraphGauge reads "
                f"version {FORMAT_VERSION}. Upgrade GraphGauge."
            )

    @property
    def id(self) -> str:
        return str(self.row.get("id", "without an id"))

    def column(self, name: str) -> Any:
        try:
            return self.row[name]
        except KeyError:
            raise GraphGaugeError(f"item {self.id} has no column {name!r}. Pass the whole row.") from None

    def _decoded(self, name: str, decode: Any = None, load: Any = _from_json_text) -> Any:
        text = self.column(name)
        try:
            value = load(text)
            return decode(value) if decode else value
        except (ValueError, TypeError, KeyError):
            raise GraphGaugeError(
                f"the column {name!r} of item {self.id} is not the JSON text that was stored. Pass the row unchanged."
            ) from None

    @lazy
    def graph(self) -> Graph | None:
        if self.column("graph") is None:
            return None
        graph: Graph = self._decoded("graph", None, _graph)
        return graph

    @lazy
    def history(self) -> History | None:
        """The graph with its events, of which there may be none."""
        if self.graph is None or "events" not in self.args:
            return History(self.graph) if self.graph else None
        history: History = self._decoded("args", None, lambda args: _history(self.column("graph"), args))
        return history

    @property
    def final_graph(self) -> Graph | None:
        return self.history.final if "events" in self.args and self.history else self.graph

    @lazy
    def own_args(self) -> dict[str, Any]:
        """The arguments of the question itself."""
        return {name: value for name, value in self.args.items() if name not in ("events", "renumber", "may_be_none")}

    @lazy
    def args(self) -> dict[str, Any]:
        return dict(self._decoded("args", dict))

    @lazy
    def variant(self) -> dict[str, str]:
        return dict(self._decoded("variant", dict))

    @lazy
    def constraints(self) -> list[Constraint]:
        return list(self._decoded("constraints", lambda stored: list(map(Constraint.from_json, stored))))

    @lazy
    def answer(self) -> Any:
        return answer_from_json(self._decoded("answer"))

    @property
    def question(self) -> Question:
        return Question(self)
