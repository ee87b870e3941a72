"""The reader of nodes in groups: nested lists, a line for each group, or a map from each node to its group's name."""

import re
from collections import defaultdict
from typing import Any

from graphgauge.core.graph import Node
from graphgauge.core.item import Question
from graphgauge.core.verdict import Reading

from ..names import Names

_QUOTED = r'"(?:[^"\\\n]|\\.){0,200}+"'
_NAME = re.compile(rf"{_QUOTED}|'[^'\n]{{1,200}}+'|-?+\w++")
_INSIDE = rf"(?:{_QUOTED}|[^\[\](){{}}:=])*+"
_GROUP = re.compile(rf"[\[({{]({_INSIDE})[\])}}]")
_BETWEEN_GROUPS = re.compile(r"""[\s,;\[\](){}•-]*+(?:and\b)?+\s*+(?:["']?+[\w ]{1,30}+["']?+ ?+[:=])?+\s*+""")
_LINE = re.compile(r"(?m)^[ \t•-]{0,9}+[A-Za-z][\w ]{0,30}+[:=]([^\n:]++)$")
_ENTRY = re.compile(rf"(?<!\w)({_NAME.pattern}) ?+(?::|=|->|→) ?+(?:(?i:colou?r|group|component) )?+({_NAME.pattern})")
_OR = re.compile(r"(?<=[\])}])[\s,]*+or\b(?: maybe)?+")


def groups_in(text: str, question: Question) -> Reading:
    """Read the last grouping that names every node."""
    names = Names(question.nodes)
    text = re.sub(r"\\([{}])|[*`$]|\\[()\[\]]|\\(?:left|right)", lambda found: found[1] or "", text)[-30_000:]
    whole = (groups for part in reversed(text.split("\n\n")) if (groups := _grouping(part, names)))
    found = next((groups for groups in whole if {n for g in groups for n in g} >= set(question.nodes)), None)
    at_end = not text.rstrip().endswith(("}", "]", ">", "."))
    return Reading([found] if found and not _OR.search(text) else [], to_the_end=at_end)


def _grouping(text: str, names: Names) -> list[list[Node]] | None:
    entries = [(_node(name, names), group.strip("\"'").lower()) for name, group in _ENTRY.findall(text)]
    named = [node for node, _ in entries if node is not None]
    if len(named) == len(entries) > 1 and len(set(named)) >= len(set(names.exact.values())):
        by_group: dict[str, list[Any]] = defaultdict(list)
        for node, group in entries:
            by_group[group].append(node)
        return list(by_group.values())
    runs: list[list[list[Node]]] = []
    end = 0
    for found in _GROUP.finditer(text):
        if nodes := _nodes(found[1], names):
            if not runs or not _BETWEEN_GROUPS.fullmatch(text, end, found.start()):
                runs.append([])
            runs[-1].append(nodes)
            end = found.end()
    if not runs:
        lines = [_nodes(line, names) for line in _LINE.findall(text)]
        return [nodes for nodes in lines if nodes]
    return runs[-1]


def _nodes(text: str, names: Names) -> list[Node] | None:
    words = [
        word for word in _NAME.findall(text) if word in names.exact or word.lower() not in ("and", "node", "nodes")
    ]
    nodes = [node for word in words if (node := _node(word, names)) is not None]
    return nodes if len(nodes) == len(words) else None


def _node(word: str, names: Names) -> Node | None:
    """One that is only written like a node is kept, so that the answer is wrong and not unread."""
    bare = word.strip("\"'")
    for text in (word, bare):
        if (node := names.find(text)) is not None:
            return node
    return bare[:200].encode("utf-8", "replace").decode() if bare and names.resembles(bare) else None
