"""Questions about the graphs in a user's files. None is asked twice, so a small file gives few."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from graphgauge.builders.problem import Problem
from graphgauge.builders.solvers.solving import solve

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import FileSourceSpec
from graphgauge.core.errors import GraphGaugeError, LimitError, QuestionError, some
from graphgauge.core.events import History
from graphgauge.core.graph import Graph, Node
from graphgauge.core.ids import fingerprint
from graphgauge.core.rng import Rng, deal
from graphgauge.files.graph_files import graph_in
from graphgauge.files.terminal import say

from .data_files import fetch
from .random_graphs import arguments, role_of
from .samplers.molecules import molecules_in
from .samplers.sampler import grown

Asked = tuple[History, Mapping[str, Any]]

# A size that gives nothing new in this many tries is used up. The first half also want a yes and a no in turn.
_TRIES = 60


def own_graphs(catalog: Catalog, problem: Problem, seed: int) -> "OwnGraphs | None":
    if problem.host or catalog.sources[catalog.source_of(problem.suite, problem.split)].kind != "files":
        return None
    return _own_graphs(catalog, problem.suite, problem.split, problem.task, seed)


class OwnGraphs:
    """A suite that both trains and tests on the files puts each graph or piece on one side, by its hash."""

    def __init__(self, catalog: Catalog, suite: str, split: str, task: str, seed: int) -> None:
        splits, self.name = catalog.suites[suite].splits, catalog.source_of(suite, split)
        self.catalog, self.task, self.source = catalog, task, catalog.sources.of_kind(self.name, FileSourceSpec)
        self.key, self.period = (
            f"{seed}/{suite}/{splits[split].stream or split}",
            len(catalog.turns(suite, split, task)),
        )
        roles = {other.role for name, other in splits.items() if catalog.source_of(suite, name) == self.name}
        self.role = splits[split].role if len(roles) > 1 else None
        self._asked: dict[str, list[Asked | None]] = defaultdict(list)
        self._seen: dict[str, set[str]] = defaultdict(set)
        self._drawn: dict[str, int] = defaultdict(int)
        self._pools: dict[str, list[Graph]] = {}
        self._refusal = ""

    def check(self, problems: Sequence[Problem]) -> None:
        _describe(self.catalog, self.name)
        side = f" on the {self.role} side" if self.role else ""
        for size, problem in {problem.difficulty: problem for problem in problems}.items():
            if self.question(problem._replace(number=0)) is None:
                raise GraphGaugeError(
                    f"{self.catalog.sources.at(self.name, 'files')}: no graph of the size {size!r}{side} "
                    f"suits {self.task}.{self._refusal} Give other graphs or `sizes`, or leave the task out."
                )

    def question(self, problem: Problem) -> Asked | None:
        asked, turn = self._asked[problem.difficulty], problem.number // self.period
        while len(asked) <= turn and asked[-1:] != [None]:
            asked.append(self._next(problem.difficulty, len(asked)))
        return asked[min(turn, len(asked) - 1)]

    def _next(self, size: str, turn: int) -> Asked | None:
        spec, rng = self.catalog.question(self.task), Rng(self.key, self.task, size, turn)
        wanted = bool(deal((1, 1), turn, f"{self.key}/{self.task}")) if spec.answer == "yes_no" else None
        for attempt in range(_TRIES + len(self._pool(size))):
            if (graph := self._graph(size, rng)) is None or self.role not in (None, role_of(graph)):
                continue
            graph = graph.with_weights(spec.graph.weighted)
            for args in arguments(spec, graph, {}, rng):
                if (identity := fingerprint(graph.nodes, graph.edges, args)) in self._seen[size]:
                    continue
                try:
                    solved = solve(self.catalog, self.task, graph, args)
                except (QuestionError, LimitError) as error:
                    self._refusal = f" The last refusal was: {error}"
                    break
                can_fail = solved.misses is None or solved.misses
                if can_fail and (wanted in (None, solved.answer) or 2 * attempt >= _TRIES):
                    self._seen[size].add(identity)
                    return solved.history, args
        return None

    def _pool(self, size: str) -> list[Graph]:
        if size not in self._pools:
            directed, fewest = self.catalog.question(self.task).graph.directed, self.source.sizes[size][0]
            graphs = [g for g in _graphs(self.catalog, self.name) if directed in (None, g.directed)]
            self._refusal = "" if graphs else f" It needs {'a directed' if directed else 'an undirected'} graph."
            self._pools[size] = Rng(self.key, size).shuffled(g for g in graphs if len(g.nodes) >= fewest)
        return self._pools[size]

    def _graph(self, size: str, rng: Rng) -> Graph | None:
        """The graphs take turns."""
        if not (pool := self._pool(size)):
            return None
        graph, (fewest, most) = pool[self._drawn[size] % len(pool)], self.source.sizes[size]
        self._drawn[size] += 1
        if len(graph.nodes) <= most:
            return graph
        nodes = grown(rng, _around(graph), rng.choice(graph.nodes), rng.integer(max(fewest, 2), max(most, 2)), 4)
        return _induced(graph, nodes) if nodes else None


_own_graphs = lru_cache(maxsize=32)(OwnGraphs)


@lru_cache(maxsize=4)
def _graphs(catalog: Catalog, name: str) -> list[Graph]:
    source, graphs = catalog.sources.of_kind(name, FileSourceSpec), list[Graph]()
    for file in source.files:
        data = fetch(file, catalog.sources.origins[name].path.parent)
        first_line = data.text()[:1000].lower().partition("\n")[0]
        if "smiles" in (file.format.lower() + first_line) or {".smi", ".smiles"} & set(data.path.suffixes):
            graphs += map(_skeleton, molecules_in(data))
        else:
            graphs.append(graph_in(data.text(), data.path, source.directed))
    return graphs


@lru_cache(maxsize=4)
def _describe(catalog: Catalog, name: str) -> None:
    """Once, so that a file that was misread is noticed."""
    graphs = _graphs(catalog, name)
    first, kinds = graphs[0], ("undirected", "directed")
    about = f"{kinds[first.directed]}, with{'' if first.weighted else 'out'} weights, {len(first.edges):,} edges"
    which = "one graph" if len(graphs) == 1 else f"{len(graphs):,} graphs. The first"
    say(f"The source {name} has {which}: {about}, and the nodes {some(first.nodes, 8)}.", aside=True)


def _skeleton(molecule: Any) -> Graph:
    """Atoms are named by element and number, as C1 and O2, and every bond is one edge."""
    names = [f"{atom.GetSymbol()}{atom.GetIdx() + 1}" for atom in molecule.GetAtoms()]
    bonds = sorted(sorted((bond.GetBeginAtomIdx(), bond.GetEndAtomIdx())) for bond in molecule.GetBonds())
    return Graph(False, names, [(names[u], names[v]) for u, v in bonds])


def _around(graph: Graph) -> Mapping[Node, Sequence[Node]]:
    if "around" not in graph.memo:
        graph.memo["around"] = {u: list(graph.successors[u] | graph.predecessors[u]) for u in graph.nodes}
        graph.memo["place"] = {node: at for at, node in enumerate(graph.nodes)}
        graph.memo["edges"] = {(edge[0], edge[1]): edge for edge in graph.edges}
    around: Mapping[Node, Sequence[Node]] = graph.memo["around"]
    return around


def _induced(graph: Graph, nodes: Sequence[Node]) -> Graph:
    ordered, edges = sorted(nodes, key=graph.memo["place"].get), graph.memo["edges"]
    return Graph(graph.directed, ordered, [edges[u, v] for u in ordered for v in ordered if (u, v) in edges])
