"""Check that a caller's question makes sense on the caller's graph."""

import numbers
from collections.abc import Iterable, Mapping
from typing import Any

from graphgauge.catalog.specs import Argument, TaskSpec
from graphgauge.core.errors import QuestionError, some, suggest
from graphgauge.core.events import History
from graphgauge.core.graph import Graph, Node, callers_node


def checked_arguments(name: str, task: TaskSpec, history: History, given: Mapping[str, Any]) -> dict[str, Any]:
    graph = history.final
    if task.about == "history":
        if history.renumber and history.events:
            raise QuestionError(
                f"{name} follows nodes through time, so they must keep their names. Leave out `renumber`."
            )
        graph = Graph(graph.directed, history.everyone, ())
    if task.graph.directed not in (None, graph.directed):
        wanted = "a directed" if task.graph.directed else "an undirected"
        raise QuestionError(f"{name} needs {wanted} graph. Convert the graph, or ask another question.")
    for key in given:
        if key not in task.args:
            hint = suggest(key, task.args) if task.args else "It takes none."
            raise QuestionError(f"{name} has no argument {key!r}. {hint}")
    args = {}
    for key, arg in task.args.items():
        value = given.get(key, arg.default)
        if value is None:
            raise QuestionError(f"{name} needs the argument {key!r}. Its arguments are: {', '.join(task.args)}.")
        args[key] = _checked(key, arg, value, graph)
    return args


def _checked(key: str, arg: Argument, value: Any, graph: Graph) -> Any:
    if arg.type == "node":
        return _node(key, value, graph)
    if arg.type == "nodes":
        nodes = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else []
        if not nodes:
            raise QuestionError(f"{key} is {value!r}. Give a list of one or more nodes.")
        return graph.in_order(_node(key, node, graph) for node in nodes)
    low, high = arg.range or (0, 1e15)
    kind = numbers.Integral if arg.type == "integer" else numbers.Real
    if isinstance(value, bool) or not isinstance(value, kind) or not low <= float(value) <= high:
        raise QuestionError(f"{key} is {value!r}. Give the {arg.type} a value from {low:g} to {high:g}.")
    return int(float(value)) if arg.type == "integer" else float(value)


def _node(key: str, value: Any, graph: Graph) -> Node:
    node = callers_node(value)
    if node not in graph.successors:
        raise QuestionError(f"{key}: the graph has no node {node!r}. Its nodes are {some(map(repr, graph.nodes), 8)}.")
    return node
