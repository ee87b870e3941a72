"""The reader of a vector for each node: a map, a list in the order of the nodes, or a line for each."""

import re
from collections.abc import Iterator
from typing import Any

from graphgauge.verifiers.readers.values.matrices import committed_matrices
from graphgauge.verifiers.readers.values.names import Names

from graphgauge.core.item import Question
from graphgauge.core.verdict import Reading

_NUMBER = r"-?+\d{1,30}+(?:\.\d{1,20}+)?+"
_VECTOR = re.compile(rf"[\[(]\s*+({_NUMBER}(?:[\s,]++{_NUMBER}){{0,99}}+)\s*+[\])]")
_NAME = r"""(?:"((?:[^"\\\n]|\\.){1,200}+)"|'?(?<!\w)(-?\w{1,200}+)'?)"""
_ENTRY = re.compile(rf"{_NAME}\s{{0,9}}+(?::|->|→|=)\s{{0,20}}+{_VECTOR.pattern}")
_OPENING = re.compile(rf"[\s|>•-]{{0,20}}+(?:\d++\. )?(?:(?i:for )?(?i:node|vertex) |[hx]_?(?=\d))?{_NAME}")


def vectors_in(text: str, question: Question) -> Reading:
    """A node that comes again starts another layer, and the last layer is the answer."""
    names = Names(question.nodes)
    text = re.sub(r"[*`$]|\\[()\[\]]|\\(?:left|right)", "", text)
    if re.search(r"[\])}][\s,]{0,9}+or\b", text):
        return Reading(reason="the reply offers several vectors for a node")
    layers: list[dict[str, list[Any]]] = [{}]
    for name, vector in _entries(text, names):
        if name in layers[-1]:
            layers.append({})
        layers[-1][name] = vector
    if not layers[0] and (found := committed_matrices(text)) and len(found[0].rows) == len(question.nodes):
        layers = [dict(zip(map(str, question.nodes), found[0].rows, strict=True))]
    # A few lines after a whole layer correct or repeat it.
    whole = max(reversed(range(len(layers))), key=lambda at: len(layers[at]))
    answer = {name: vector for layer in layers[whole:] for name, vector in layer.items()}
    return Reading([answer] if answer else [], to_the_end=True)


def _entries(text: str, names: Names) -> Iterator[tuple[str, list[Any]]]:
    for line in re.sub(r"\[[\d\s,.-]++\]", lambda vector: " ".join(vector[0].split()), text).split("\n"):
        vectors, entries = list(_VECTOR.finditer(line)), list(_ENTRY.finditer(line))
        found = [(entry[1] or entry[2], entry[3]) for entry in entries if _is_a_node(entry[1] or entry[2], names)]
        if len(found) < len(vectors):
            # The line works one vector out, so only its result counts.
            opening, before = _OPENING.match(line), line[: vectors[-1].start()].rstrip()
            is_result = len(vectors) == 1 or before.endswith(("=", "→", "->", "|", " to", " is"))
            found = [(opening[1] or opening[2], vectors[-1][1])] if opening and is_result else []
        for name, numbers in found:
            if _is_a_node(name, names):
                node = names.find(name) if names.find(name) is not None else names.find(f'"{name}"')
                values = [int(part) if "." not in part else float(part) for part in re.findall(_NUMBER, numbers)]
                yield str(name if node is None else node).encode("utf-8", "replace").decode(), values


def _is_a_node(name: str, names: Names) -> bool:
    return names.find(name) is not None or f'"{name}"' in names.exact or names.resembles(name)
