"""Draw problem i of a stream: choose the kind of answer first, then a graph that has it."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from graphgauge.builders.encodings.pictures.staging import scene_of
from graphgauge.builders.solvers.solving import Solved, solve

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.specs import Case, TaskSpec
from graphgauge.core.answers import NO_SOLUTION
from graphgauge.core.canvas import Canvas, Sketch
from graphgauge.core.errors import GraphGaugeError, LimitError, QuestionError
from graphgauge.core.events import History
from graphgauge.core.graph import SIDE, VECTOR, Graph, Node
from graphgauge.core.limits import REDRAWS
from graphgauge.core.rng import Rng, deal
from graphgauge.core.roles import FAMILY, SHAPE, TRAIT

_ARGUMENT_TRIES = 12
_RELABELLINGS = 8
_REDRAWS_IN_FAMILY = 40
# Another graph costs less than many more layouts of a hard one.
_LAYOUTS = 4


class Order(NamedTuple):
    """Which problem to draw. `turn` counts the problems of one size in the stream."""

    task: str
    source: str
    size: str
    role: str
    stream: str
    turn: int
    directed: bool | None = None
    #: In place of the task's own.
    cases: Sequence[Case] = ()
    drawable: bool = False

    @property
    def key(self) -> str:
        return f"{self.stream}/{self.task}/{self.size}"


def role_of(graph: Graph) -> str:
    """The side of the train and test partition. Weights play no part, and neither do seed or suite."""
    return _role(graph.directed, len(graph.nodes), [(edge[0], edge[1]) for edge in graph.edges])


def _role(directed: bool, n: int, pairs: Sequence[tuple[Node, Node]]) -> str:
    text = f"{directed} {n} [{', '.join(map(_written, pairs))}]"
    return "test" if hashlib.sha256(text.encode()).digest()[0] & 1 else "train"


_written = lru_cache(maxsize=1 << 14)(repr)


def draw(catalog: Catalog, order: Order) -> Solved:
    task, source = catalog.question(order.task), catalog.random_source(order.source)
    size, families = source.sizes[order.size], list(source.families)

    def dealt(what: str, *shares: int) -> int:
        return deal(shares, order.turn, f"{order.key}/{what}")

    cases = order.cases or task.draw.cases
    number = dealt("case", *(case.share for case in cases))
    case, answer_class = cases[number], dealt("class", *[1] * task.draw.spread)
    wishes = (task.graph.directed, task.draw.directed, order.directed, size.directed)
    directed = next((wish for wish in wishes if wish is not None), bool(dealt("directed", 1, 1)))
    family = families[dealt("family", *source.families.values())]
    shape, rng = catalog.registry.get(SHAPE, case.shape), Rng(order.key, order.turn)

    refusal, place = "", catalog.tasks.at(order.task, "draw", "cases", number)
    for attempt in range(REDRAWS.value):
        if attempt >= _REDRAWS_IN_FAMILY:
            family = rng.choice(families)
        n, degree = (
            max(2, round(rng.integer(*size.nodes) * case.scale)),
            rng.uniform(*size.degree) * rng.uniform(*case.density),
        )
        canvas = Canvas(rng, n, directed, degree, catalog.registry.get(FAMILY, family))
        placed = _shuffled(shape(canvas), canvas, order.role)
        if placed is None:
            continue
        graph, fixed = placed
        n = len(graph.nodes)
        if task.graph.weighted:
            low, high = source.weights
            graph = Graph(directed, graph.nodes, [(u, v, rng.integer(low, high)) for u, v in graph.edges])
        if task.graph.vectors:
            graph = replace(graph, node_attributes={VECTOR: [[rng.integer(0, 1) for _ in "xy"] for _ in range(n)]})
        if source.jobs and "left" in fixed:
            graph, fixed = _as_jobs(graph, fixed["left"])
            if role_of(graph) != order.role:
                continue
        history = History(graph)
        for args in arguments(task, graph, fixed, rng):
            try:
                solved = solve(catalog, order.task, history, args)
                if _class_of(solved.answer, task.draw.spread) == answer_class and _fits(catalog, case, solved, place):
                    if source.drawable or order.drawable:
                        scene_of(graph, _LAYOUTS)
                    return solved
            except (QuestionError, LimitError) as error:
                refusal = f" The last refusal was: {error}"
                break
    raise GraphGaugeError(
        f"{place}: none of {REDRAWS.value:,} graphs of the size "
        f"{order.size!r} in the source {order.source!r} suits this task. Loosen its `draw`, change the size, "
        f"or raise {REDRAWS.variable}.{refusal}"
    )


def _as_jobs(graph: Graph, left: Sequence[Node]) -> tuple[Graph, dict[str, Any]]:
    order = [*left, *(node for node in graph.nodes if node not in left)]
    names = [f"A{at}" if at < len(left) else f"J{at - len(left)}" for at in range(len(order))]
    pairs = sorted(sorted(map(order.index, edge[:2])) for edge in graph.edges)
    sides = ["applicant" if name[0] == "A" else "job" for name in names]
    return Graph(False, names, [(names[u], names[v]) for u, v in pairs], {SIDE: sides}), {"left": names[: len(left)]}


def _shuffled(sketch: Sketch, canvas: Canvas, role: str) -> tuple[Graph, dict[str, Any]] | None:
    """Shuffle the ids until the graph is on the wanted side. Sorting then hides how it was made."""
    for _ in range(_RELABELLINGS):
        name = canvas.rng.shuffled(range(sketch.n or canvas.n))
        if canvas.directed:
            edges = sorted({(name[u], name[v]) for u, v in sketch.edges})
        else:
            edges = sorted({(name[u], name[v]) if name[u] < name[v] else (name[v], name[u]) for u, v in sketch.edges})
        if _role(canvas.directed, len(name), edges) == role:
            return Graph(canvas.directed, list(range(len(name))), edges), {
                key: name[value] if isinstance(value, int) else sorted(name[node] for node in value)
                for key, value in sketch.args.items()
            }
    return None


def arguments(task: TaskSpec, graph: Graph, fixed: Mapping[str, Any], rng: Rng) -> Iterator[dict[str, Any]]:
    free = [name for name, arg in task.args.items() if arg.default is None and name not in fixed]
    if len(free) > len(graph.nodes):
        return
    for _ in range(_ARGUMENT_TRIES if free else 1):
        chosen = {**fixed, **dict(zip(free, rng.sample(graph.nodes, len(free)), strict=True))}
        for name in free:
            if task.args[name].type == "nodes":
                chosen[name] = graph.in_order(rng.sample(graph.nodes, rng.integer(1, len(graph.nodes) // 2)))
        chosen |= {name: rng.integer(*bounds) for name, bounds in task.draw.args.items()}
        yield {name: chosen.get(name, arg.default) for name, arg in task.args.items()}


def _class_of(answer: Any, classes: int) -> int:
    """Equal numbers share a class and neighbouring ones do not, whatever their size."""
    if not isinstance(answer, int | float | Fraction):
        return 0
    ratio = Fraction(answer).limit_denominator(10**6) if isinstance(answer, float) else answer
    return (ratio.numerator + ratio.denominator) % classes


def _fits(catalog: Catalog, case: Case, solved: Solved, place: str) -> bool:
    answer = solved.answer
    if (answer is NO_SOLUTION) != (case.answer == "none") or (solved.misses is not None and not solved.misses):
        return False
    if isinstance(case.answer, bool) and answer is not case.answer:
        return False
    amount = len(answer) if isinstance(answer, list | tuple | set | frozenset) else answer
    if isinstance(amount, int | float | Fraction) and (
        (case.at_least is not None and amount < case.at_least) or (case.at_most is not None and amount > case.at_most)
    ):
        return False

    if not (case.when or case.unless):
        return True

    def traits(names: Sequence[str]) -> Iterator[bool]:
        return (catalog.registry.get(TRAIT, name)(solved.graph, solved.args, answer) for name in names)

    try:
        return not any(traits(case.unless)) and all(traits(case.when))
    except (KeyError, TypeError, AttributeError) as error:
        lacks = f"the argument {error}" if isinstance(error, KeyError) else "another type of answer"
        raise GraphGaugeError(f"{place}: one of its traits needs {lacks}. Take that trait out.") from error
