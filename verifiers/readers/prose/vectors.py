"""Read a vector for each node: a map, a list in the order of the nodes, or a line for each node."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from graphgauge.verifiers.readers.values.matrices import committed_matrices
from graphgauge.verifiers.readers.values.names import Names

from graphgauge.core.item import Question
from graphgauge.core.verdict import Reading

from .preparation import END_LENGTH, without_middle

#: The vector of each node after one round of message passing, by the node's name.
_Layer = dict[str, Sequence[float]]

# So many more characters are read at each end of the text, for each node.
_VECTOR_LENGTH = 300

_NUMBER = re.compile(r"-?+\d{1,30}+(?:\.\d{1,20}+)?+")
_VECTOR = re.compile(rf"[\[(]\s*+(?P<numbers>{_NUMBER.pattern}(?:[\s,]++{_NUMBER.pattern}){{0,99}}+)\s*+[\])]")
_NAME = r"""(?:"(?P<quoted>(?:[^"\\\n]|\\.){1,200}+)"|'?(?<!\w)(?P<bare>-?\w{1,200}+)'?)"""
_NAME_AND_VECTOR = re.compile(rf"{_NAME}\s{{0,9}}+(?::|->|→|=)\s{{0,20}}+{_VECTOR.pattern}")
_NAME_THAT_OPENS_A_LINE = re.compile(
    r"[\s|>•-]{0,20}+(?:\d++\. )?"  # a bullet, a table's bar or a line number
    r"(?:(?i:for )?(?i:node|vertex) |[hx]_?(?=\d))?"  # "for node 3", "h_3"
    rf"{_NAME}"
)
_MARKUP = re.compile(r"[*`$]|\\[()\[\]]|\\(?:left|right)")
_OR_AFTER_A_BRACKET = re.compile(r"[\])}][\s,]{0,9}+or\b")
_BRACKETED_NUMBERS = re.compile(r"\[[\d\s,.-]++\]")
_BEFORE_A_RESULT = ("=", "→", "->", "|", " to", " is")


class _Entry(NamedTuple):
    """A name and the numbers of its vector, both as they are written."""

    name: str
    numbers: str


def read_vectors(text: str, question: Question) -> Reading:
    """Read the last vector of each node. A node that comes again starts another layer, and the last is the answer."""
    text = without_middle(text, END_LENGTH + _VECTOR_LENGTH * len(question.nodes))
    text = _MARKUP.sub("", text)
    if _OR_AFTER_A_BRACKET.search(text):
        return Reading(reason="the reply offers several vectors for a node")
    layers = _layers(text, Names(question.nodes))
    answer = _last_whole_layer(layers) if layers else _layer_from_matrix(text, question)
    return Reading([answer] if answer else [], to_the_end=True)


def _layers(text: str, names: Names) -> list[_Layer]:
    """Gather the text's vectors into layers. A new layer starts at each node that the present one has already."""
    layers: list[_Layer] = []
    for entry in _entries(text, names):
        name = _name_in_graph(entry.name, names)
        if not layers or name in layers[-1]:
            layers.append({})
        layers[-1][name] = [
            float(number) if "." in number else int(number) for number in _NUMBER.findall(entry.numbers)
        ]
    return layers


def _last_whole_layer(layers: Sequence[_Layer]) -> _Layer:
    """Return the last of the fullest layers, updated by the few lines after it, which correct or repeat it."""
    most_nodes = max(map(len, layers))
    answer: _Layer = {}
    for layer in layers:
        if len(layer) == most_nodes:
            answer = {}
        answer.update(layer)
    return answer


def _layer_from_matrix(text: str, question: Question) -> _Layer:
    """Read a matrix with a row for each node, in the order of the nodes. The layer is empty if there is none."""
    matrices = committed_matrices(text)
    if not matrices or len(matrices[0].rows) != len(question.nodes):
        return {}
    return dict(zip(map(str, question.nodes), matrices[0].rows, strict=True))


def _entries(text: str, names: Names) -> Iterator[_Entry]:
    """Yield each vector that the text gives to a node."""
    with_vectors_on_one_line = _BRACKETED_NUMBERS.sub(lambda vector: " ".join(vector[0].split()), text)
    for line in with_vectors_on_one_line.split("\n"):
        vectors = list(_VECTOR.finditer(line))
        entries = [_Entry(_name_in(match), match["numbers"]) for match in _NAME_AND_VECTOR.finditer(line)]
        entries = [entry for entry in entries if _is_a_node(entry.name, names)]
        if len(entries) >= len(vectors):
            yield from entries
            continue
        # The line works one vector out, so only its result counts.
        result = _result_of_line(line, vectors)
        if result and _is_a_node(result.name, names):
            yield result


def _result_of_line(line: str, vectors: Sequence[re.Match[str]]) -> _Entry | None:
    """Return the name that opens a line with the last of its vectors, if that is the only one or follows "="."""
    opening = _NAME_THAT_OPENS_A_LINE.match(line)
    last = vectors[-1]
    is_a_result = len(vectors) == 1 or line[: last.start()].rstrip().endswith(_BEFORE_A_RESULT)
    return _Entry(_name_in(opening), last["numbers"]) if opening and is_a_result else None


def _name_in(match: re.Match[str]) -> str:
    """Return the name that a match holds, without its quotes."""
    return match["quoted"] or match["bare"]


def _is_a_node(name: str, names: Names) -> bool:
    """Tell whether a name is a node's, or is written like one."""
    return names.find(name) is not None or f'"{name}"' in names.exact or names.resembles(name)


def _name_in_graph(written: str, names: Names) -> str:
    """Return a name as the graph spells it, or as it is written if the graph has no such node."""
    node = names.find(written)
    if node is None:
        node = names.find(f'"{written}"')
    name = written if node is None else str(node)
    # A lone surrogate could not be stored.
    return name.encode("utf-8", "replace").decode()
