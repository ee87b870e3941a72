"""Problems of any size, which each task's own blueprint draws."""

from collections.abc import Sequence

from graphgauge.builders.problem import Problem, Series, stream_of
from graphgauge.builders.shortcuts.guessing import are_right
from graphgauge.builders.solvers.solving import solve

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.source_specs import ScalableSourceSpec
from graphgauge.core.errors import GraphGaugeError, LimitError
from graphgauge.core.events import History
from graphgauge.core.graph import Graph, Node
from graphgauge.core.ids import fingerprint
from graphgauge.core.limits import REDRAWS
from graphgauge.core.rng import Rng

from .blueprints.blueprint import BLUEPRINT
from .renaming import renamed_sample
from .source import Sample, Source
from .train_test import role_of, role_of_fingerprint

# A tiny graph may have no room to defeat every shortcut. After so many that do not, the next is taken as it is.
_TRIES_AGAINST_SHORTCUTS = 40
_TRIES_FOR_THE_ROLE = 8


class ScalableGraphs(Source[Sample]):
    """The source of the kind `scalable`."""

    def __init__(self, catalog: Catalog, series: Series, seed: int) -> None:
        self._catalog = catalog
        self._task = catalog.question(series.task)
        self._spec = catalog.sources.of_kind(catalog.source_of(series.suite, series.split), ScalableSourceSpec)
        self._blueprint = self._task.blueprints[self._spec.blueprint]
        self._role = catalog.suites[series.suite].splits[series.split].role
        self._stream = stream_of(catalog, series, seed)
        self._size_count = len(catalog.turns(*series))

    def prepare(self, problems: Sequence[Problem]) -> None:
        """Refuse any size that is over a limit."""
        for problem in problems:
            self._node_count(problem)

    def sample(self, problem: Problem) -> Sample:
        """Draw problems until one has the split's role and defeats the blueprint's shortcuts."""
        node_count = self._node_count(problem)
        sequence = f"{self._stream}/{problem.task}/{problem.difficulty}"
        turn = problem.turn(self._size_count)
        rng = Rng(sequence, turn)
        draw = self._catalog.registry.get(BLUEPRINT, self._blueprint.function)
        tries_left = _TRIES_AGAINST_SHORTCUTS
        for _ in range(REDRAWS.value):
            drawn = draw(rng, node_count, **self._blueprint.options)
            if drawn is None:
                continue
            history = History(drawn.graph, drawn.events)
            as_drawn = Sample(history, drawn.args, sequence, turn, witness=drawn.witness, brief=True)
            sample = self._disguised(as_drawn, rng)
            if sample is None:
                continue
            solved = solve(self._catalog, problem.task, sample.history, sample.args, witness=sample.witness, brief=True)
            if not tries_left or not any(are_right(self._catalog, problem.task, self._blueprint.shortcuts, solved)):
                return sample._replace(solved=solved)
            tries_left -= 1
        place = self._catalog.tasks.at(problem.task, "blueprints", self._spec.blueprint)
        raise GraphGaugeError(
            f"{place}: {self._blueprint.function} gave no problem with {node_count:,} nodes in {REDRAWS.value:,} "
            "tries. Raise its `fewest_nodes`."
        )

    def _node_count(self, problem: Problem) -> int:
        """Return the number of nodes that a problem has, which the limits now in force must allow."""
        node_count = self._blueprint.nodes_at(problem.difficulty) or 0
        allowed = self._blueprint.node_range()
        if node_count > allowed.most:
            place = self._catalog.suites.at(problem.suite, "splits", problem.split, "sizes")
            raise LimitError(
                f"{place}: {problem.task} is not built at {node_count:,} nodes, because {allowed.why_no_more}. "
                f"Ask for {allowed.fewest} to {allowed.most:,} nodes."
            )
        return node_count

    def _disguised(self, sample: Sample, rng: Rng) -> Sample | None:
        """Renumber the nodes and reorder the edges, so that neither shows how the problem was made.

        Return None if no numbering gives the graph the split's role.
        """
        new_number = self._numbering_for_the_role(sample, rng)
        if new_number is None:
            return None
        sample = renamed_sample(self._task, sample, new_number)
        graph = _in_order(sample.history.initial)
        if self._blueprint.shuffled_edges:
            graph = _with_shuffled_edges(graph, rng)
        events = [event if graph.directed else (event[0], *rng.shuffled(event[1:])) for event in sample.history.events]
        args = dict(sample.args)
        for name, argument in self._task.args.items():
            if argument.type in ("nodes", "node_integers"):
                args[name] = sorted(args[name])
        return sample._replace(history=History(graph, events), args=args)

    def _numbering_for_the_role(self, sample: Sample, rng: Rng) -> dict[Node, Node] | None:
        """Shuffle the nodes' numbers until the graph has the split's role, which is cheaper than to draw another."""
        graph = sample.history.initial
        if self._task.node_integer_args:
            # The numbers are the problem, whichever nodes have them. So they alone decide its role.
            numbers = [sorted(number for _, number in sample.args[name]) for name in self._task.node_integer_args]
            if role_of_fingerprint(fingerprint(str(numbers))) != self._role:
                return None
            return dict(zip(graph.nodes, rng.shuffled(graph.nodes), strict=True))
        for _ in range(_TRIES_FOR_THE_ROLE):
            new_number = dict(zip(graph.nodes, rng.shuffled(graph.nodes), strict=True))
            if role_of(_in_order(graph.renamed(new_number))) == self._role:
                return new_number
        return None


def _in_order(graph: Graph) -> Graph:
    """List a numbered graph's nodes and edges in order. An undirected edge starts at its lower end."""
    edges = [tuple(edge) for edge in graph.edges]
    if not graph.directed:
        edges = [(min(u, v), max(u, v), *weight) for u, v, *weight in edges]
    return Graph(graph.directed, sorted(graph.nodes), sorted(edges))


def _with_shuffled_edges(graph: Graph, rng: Rng) -> Graph:
    return Graph(graph.directed, graph.nodes, rng.shuffled(graph.edges))
