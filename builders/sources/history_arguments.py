"""Draw the arguments of a question about a history that was not drawn for that question."""

import itertools
from collections.abc import Iterable, Iterator

from graphgauge.builders.solvers.solving import solve

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.question_specs import QuestionTaskSpec
from graphgauge.core.errors import QuestionError
from graphgauge.core.events import History
from graphgauge.core.graph import Graph, Node
from graphgauge.core.item import Arguments
from graphgauge.core.rng import Rng

from .random_arguments import refuse_node_integers, yes_is_due

_TRIES_FOR_THE_DUE_ANSWER = 400
_TRIES_AFTER_EVENTS = 2


def history_arguments(catalog: Catalog, task: str, history: History, key: str, turn: int) -> Arguments:
    """Draw the nodes of a question uniformly, with a few more tries if events have left its answer at nothing.

    For a yes or no, they are drawn for the answer whose turn it is, if the history has it.
    """
    spec = catalog.question(task)
    candidates = random_choices(spec, history, Rng(key, turn, "arguments"))
    first = next(candidates)
    if not first:
        return first
    if spec.answer == "yes_no":
        wanted = yes_is_due(turn, f"{key}/answer")
        further_tries = _TRIES_FOR_THE_DUE_ANSWER
    else:
        # Here "true" is an answer that is not 0 or empty.
        wanted = True
        further_tries = _TRIES_AFTER_EVENTS if history.events else 0
    tries: Iterable[Arguments] = itertools.chain([first], itertools.islice(candidates, further_tries))
    if spec.about == "history":
        tries = _most_telling_first(spec, history.initial, tries)
    for args in tries:
        if bool(solve(catalog, task, history, args, narrated=False).answer) is wanted:
            return args
    return first


def _most_telling_first(spec: QuestionTaskSpec, initial: Graph, tries: Iterable[Arguments]) -> list[Arguments]:
    """Drop repeated choices, and put first those with exactly one node or edge that was there at the start.

    Two things that were both there at the start overlap in time, whatever the events are.
    """
    distinct = {str(args): args for args in tries}.values()
    return sorted(distinct, key=lambda args: _count_at_the_start(spec, initial, args) != 1)


def _count_at_the_start(spec: QuestionTaskSpec, initial: Graph, args: Arguments) -> int:
    """Count the nodes, or the edges, that the arguments name and that the initial graph has."""
    ends = list(args.values())
    if spec.draw.edges:
        return len([(u, v) for u, v in zip(ends[::2], ends[1::2], strict=False) if initial.has_edge(u, v)])
    return len([node for node in ends if node in initial.nodes])


def random_choices(spec: QuestionTaskSpec, history: History, rng: Rng) -> Iterator[Arguments]:
    """Yield random choices of the arguments, without end. The nodes are the ends of edges if the task says so."""
    refuse_node_integers(spec, fixed={})
    names = [name for name, argument in spec.args.items() if argument.default is None]
    defaults = {name: argument.default for name, argument in spec.args.items() if argument.default is not None}
    nodes = history.all_nodes if spec.about == "history" else history.final.nodes
    edges = _edges_at_any_time(history) if spec.draw.edges else []
    available = 2 * len(edges) if spec.draw.edges else len(nodes)
    if available < len(names):
        raise QuestionError(f"a graph is too small for the arguments {', '.join(names)}. Give the source more nodes.")
    while True:
        ends = [end for edge in rng.sample(edges, len(names) // 2) for end in edge]
        chosen = dict(zip(names, ends or rng.sample(nodes, len(names)), strict=True))
        named = {name: [node] if spec.args[name].type == "nodes" else node for name, node in chosen.items()}
        drawn_numbers = {name: rng.integer(*bounds) for name, bounds in spec.draw.args.items()}
        yield {**named, **defaults, **drawn_numbers}


def _edges_at_any_time(history: History) -> list[tuple[Node, Node]]:
    return list(dict.fromkeys((edge[0], edge[1]) for state in history.states for edge in state.edges))
