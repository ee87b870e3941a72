"""Random graphs for questions. The kind of answer is chosen first, and then graphs are drawn until one has it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from graphgauge.builders.encodings.pictures.scenes import lay_out
from graphgauge.builders.problem import Problem, Series, stream_of
from graphgauge.builders.solvers.solving import Solved, solve

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.expected import measure_expected, needs_expected
from graphgauge.catalog.question_specs import Case, QuestionTaskSpec
from graphgauge.core.answers import NO_SOLUTION
from graphgauge.core.canvas import Canvas, Family
from graphgauge.core.errors import LimitError, NoSampleError, QuestionError
from graphgauge.core.events import History
from graphgauge.core.graph import VECTOR, Graph
from graphgauge.core.limits import REDRAWS
from graphgauge.core.rng import Rng, pick_by_share
from graphgauge.core.roles import FAMILY, SHAPE
from graphgauge.core.sizes import size_name

from .candidates import Candidate, as_applicants_and_jobs, shuffled_into_role
from .cases import FEWEST_NODES_TO_DEFEAT, class_of, defeated_by, fits_case, shortcuts_fare_as_asked
from .families import erdos_renyi, sparse_erdos_renyi
from .random_arguments import is_empty_out_of_turn, random_arguments
from .random_attributes import with_random_attributes
from .resizing import nearest_size
from .source import Sample, Source
from .train_test import role_of

# After this many graphs, the family whose turn it is may never suit the task.
_TRIES_IN_ONE_FAMILY = 40
# Another graph costs less than many more layouts of a hard one.
_LAYOUTS = 4
# At a size that the user chose, there may be no room to defeat every shortcut. After so many problems were turned
# down for that alone, the next is taken as it is.
_TRIES_AGAINST_SHORTCUTS = 200


class SampleRequest(NamedTuple):
    """Which random graph to draw."""

    task: str
    source: str
    size: str
    #: Whether it is for training or for testing.
    role: str
    stream: str
    #: How many problems of this task and size come before it in the stream.
    turn: int
    directed: bool | None = None
    #: In place of the task's own.
    cases: Sequence[Case] = ()
    #: Whether it must make a legible picture.
    drawable: bool = False
    #: Whether it has weights, or applicants and jobs, even if neither the task nor the source asks for them.
    weighted: bool = False
    jobs: bool = False
    #: Exactly so many nodes, in place of the size's. The size then gives only the mean degree and the kind of graph.
    nodes: int | None = None


class RandomGraphs(Source[Sample]):
    """The source of the kind `random`: each problem has a graph of its own."""

    def __init__(self, catalog: Catalog, series: Series, seed: int) -> None:
        self._catalog = catalog
        self._split = catalog.suites[series.suite].splits[series.split]
        self._name = catalog.source_of(series.suite, series.split)
        self._stream = stream_of(catalog, series, seed)

    def sample(self, problem: Problem) -> Sample:
        """Draw a problem's graph. If any variant in the split is a picture, it is one that can be pictured."""
        encodings = (self._catalog.encodings[name] for matrix in self._split.variants for name in matrix.encoding)
        turn = problem.turn(len(self._split.sizes))
        size = problem.difficulty
        if problem.resized_to:
            size = nearest_size(self._catalog.random_source(self._name), problem.resized_to, self._split.sizes, turn)
        request = SampleRequest(
            task=problem.task,
            source=self._name,
            size=size,
            role=self._split.role,
            stream=self._stream,
            turn=turn,
            drawable=any(encoding.layout == "picture" for encoding in encodings),
            nodes=problem.resized_to,
        )
        return random_sample(self._catalog, request)


def random_sample(catalog: Catalog, request: SampleRequest) -> Sample:
    """Draw graphs and arguments until the question has the kind of answer whose turn it is, and return that one."""
    return _Search(catalog, request).run()


class _Search:
    """The search for one sample. What is dealt by turn, such as the case, is the same for every graph that is tried."""

    def __init__(self, catalog: Catalog, request: SampleRequest) -> None:
        self.catalog = catalog
        self.request = request
        self.task = catalog.question(request.task)
        self.source = catalog.random_source(request.source)
        self.size = self.source.sizes[request.size]
        self.difficulty = size_name(request.nodes) if request.nodes else request.size
        self.sequence = f"{request.stream}/{request.task}/{self.difficulty}"
        self.brief = request.nodes is not None
        self.rng = Rng(self.sequence, request.turn)

        cases = request.cases or self.task.draw.cases
        case_number = self._dealt("case", [case.share for case in cases])
        self.case = cases[case_number]
        self.place = catalog.tasks.at(request.task, "draw", "cases", case_number)
        self.answer_class = self._dealt("class", [1] * self.task.draw.spread)
        self.directed = self._is_directed()
        self.node_counts = self._node_counts()
        if self.case.spares_under:
            self.node_counts = self._settled(*self.node_counts)
        #: How many problems were turned down only for how the shortcuts fared on them.
        self.refused_for_shortcuts = 0

    def run(self) -> Sample:
        """Try graphs until one suits, or refuse with the reason why the last did not."""
        families = list(self.source.families)
        family = families[self._dealt("family", list(self.source.families.values()))]
        refusal = ""
        for attempt in range(REDRAWS.value):
            if attempt >= _TRIES_IN_ONE_FAMILY:
                family = self.rng.choice(families)
            try:
                candidate = self._candidate(family)
                solved = self._suitable_question(candidate) if candidate else None
            except (QuestionError, LimitError) as error:
                refusal = f" The last refusal was: {error}"
                continue
            if solved:
                return Sample(solved.history, solved.args, self.sequence, self.request.turn, solved, brief=self.brief)
        raise self._nothing_suits(refusal)

    def _nothing_suits(self, refusal: str) -> NoSampleError:
        """Return the error for a search that found no graph. It names the shortcuts if they were the cause."""
        request = self.request
        graphs = f"none of {REDRAWS.value:,} graphs of the size {self.difficulty!r} in the source {request.source!r}"
        if self.refused_for_shortcuts and not refusal:
            wishes = [f"defeats {name}" for name in defeated_by(self.catalog, request.task, self.case)]
            wishes += [f"concedes to {name}" for name in self.case.concedes]
            return NoSampleError(
                f"{self.place}: the shortcuts cannot be beaten at this size: {graphs} {' and '.join(wishes)}. "
                "Use larger graphs, a `shape` that is built to defeat them, or fewer shortcuts in this case."
            )
        return NoSampleError(
            f"{self.place}: {graphs} suits this task. Loosen its `draw`, change the size, "
            f"or raise {REDRAWS.variable}.{refusal}"
        )

    def _dealt(self, what: str, shares: Sequence[int]) -> int:
        """Return the number of the option that this turn gets, where successive turns get each in its share."""
        return pick_by_share(tuple(shares), self.request.turn, f"{self.sequence}/{what}")

    def _is_directed(self) -> bool:
        """Follow the first spec that says whether the graph is directed. If none does, half of the graphs are."""
        of_the_task = (self.task.graph.directed, self.task.draw.directed)
        for wish in (*of_the_task, self.request.directed, self.size.directed, self.case.directed):
            if wish is not None:
                return wish
        return self._dealt("directed", [1, 1]) == 1

    def _node_counts(self) -> tuple[int, int]:
        """Return the fewest and the most nodes to draw. They are the size's, unless the case has `defeats_from`.

        Then it is decided once whether the graph is a tiny one. Otherwise tiny graphs, which need not defeat anything,
        would crowd the others out.
        """
        fewest, most = self.size.nodes
        if self.case.defeats_from is None or most < self.case.defeats_from:
            return fewest, most
        if fewest < FEWEST_NODES_TO_DEFEAT and self.rng.integer(fewest, most) < FEWEST_NODES_TO_DEFEAT:
            return fewest, FEWEST_NODES_TO_DEFEAT - 1
        return max(fewest, self.case.defeats_from), most

    def _settled(self, fewest: int, most: int) -> tuple[int, int]:
        """Draw the number of nodes once, or graphs that have fewer shortcuts to defeat would crowd the others out.

        Tiny graphs keep their range, since the smallest may have no problem of the case's kind.
        """
        node_count = self.rng.integer(fewest, most)
        if node_count < FEWEST_NODES_TO_DEFEAT:
            return fewest, min(most, FEWEST_NODES_TO_DEFEAT - 1)
        return node_count, node_count

    def _candidate(self, family: str) -> Candidate | None:
        """Draw one graph of the case's shape, with all that the task needs on it. None if it has the wrong role."""
        rng = self.rng
        node_count = self.request.nodes or max(2, round(rng.integer(*self.node_counts) * self.case.scale))
        degree = rng.uniform(*self.size.degree) * rng.uniform(*self.case.density)
        low, high = self.source.weights
        canvas = Canvas(rng, node_count, self.directed, degree, self._family(family), (low, high))
        sketch = self.catalog.registry.get(SHAPE, self.case.shape)(canvas)
        if self.request.nodes and sketch.n not in (None, node_count):
            raise QuestionError(f"the shape {self.case.shape} used {sketch.n:,} of the {node_count:,} nodes.")
        shuffled = shuffled_into_role(sketch, canvas, self.request.role)
        if shuffled is None:
            return None
        graph, fixed, weights = shuffled
        if self.task.graph.weighted or self.request.weighted:
            edges = [(u, v, weights[u, v] if (u, v) in weights else rng.integer(low, high)) for u, v in graph.edges]
            graph = Graph(graph.directed, graph.nodes, edges)
        if self.task.graph.vectors:
            vectors = [[rng.integer(0, 1), rng.integer(0, 1)] for _ in graph.nodes]
            graph = replace(graph, node_attributes={VECTOR: vectors})
        if not self.task.graph.is_plain:
            return Candidate(with_random_attributes(graph, self.task.graph, rng), fixed, weights)
        if (self.source.jobs or self.request.jobs) and "left" in fixed:
            jobs = as_applicants_and_jobs(graph, fixed["left"])
            return jobs if role_of(jobs.graph) == self.request.role else None
        return Candidate(graph, fixed, weights)

    def _family(self, name: str) -> Family:
        """Return a random graph model. A resized graph may be large, so it is not drawn pair by pair."""
        family = self.catalog.registry.get(FAMILY, name)
        return sparse_erdos_renyi if self.request.nodes and family is erdos_renyi else family

    def _suitable_question(self, candidate: Candidate) -> Solved | None:
        """Solve the question with one choice of arguments after another, and return the first that fits the case."""
        history = History(candidate.graph)
        for args in random_arguments(self.task, candidate.graph, candidate.fixed, self.rng):
            solved = solve(self.catalog, self.request.task, history, args, brief=self.brief)
            is_in_class = class_of(solved.answer, self.task.draw.spread) == self.answer_class
            if not (is_in_class and fits_case(self.catalog, self.case, solved, self.place)):
                continue
            if self.case.answer is None and is_empty_out_of_turn(self.task, solved, self.request.turn):
                continue
            if not self._shortcuts_allow(solved):
                self.refused_for_shortcuts += 1
                continue
            if self.request.nodes:
                _check_can_be_confirmed(self.catalog, self.task, solved)
            if self.source.drawable or self.request.drawable:
                # This refuses a graph that has no legible picture.
                lay_out(candidate.graph, _LAYOUTS)
            return solved
        return None

    def _shortcuts_allow(self, solved: Solved) -> bool:
        """Tell whether the shortcuts fare as the case asks, or a resized search has given up on that."""
        if self.request.nodes and self.refused_for_shortcuts >= _TRIES_AGAINST_SHORTCUTS:
            return True
        return shortcuts_fare_as_asked(self.catalog, self.request.task, self.case, solved)


def _check_can_be_confirmed(catalog: Catalog, task: QuestionTaskSpec, solved: Solved) -> None:
    """Raise LimitError if the measure that will confirm an answer runs out of steps, while another can be drawn."""
    if task.solver and task.measure and (solved.answer is NO_SOLUTION or needs_expected(catalog, task)):
        measure_expected(catalog, task, solved.history, solved.args)
