"""The graphs of a split with a `mix`: each is drawn for one task, and further tasks then ask about it too."""

from functools import lru_cache

from graphgauge.builders.problem import Host, Problem, Series, stream_of

from graphgauge.catalog.catalog import Catalog
from graphgauge.core.item import Arguments
from graphgauge.core.rng import Rng

from .given_graphs import checked_arguments
from .random_graphs import SampleRequest, random_sample
from .resizing import nearest_size
from .source import Sample, Source


class MixedGraphs(Source[Sample]):
    """The source of a mix. A problem's `host` says which graph it is about."""

    def __init__(self, catalog: Catalog, series: Series, seed: int) -> None:
        self._catalog = catalog
        self._stream = stream_of(catalog, series, seed)

    def sample(self, problem: Problem) -> Sample:
        """Return the host's graph, with the host's arguments or, for a further task, with arguments of its own."""
        host = problem.host or Host(problem.task, problem.number)
        host_series = Series(problem.suite, problem.split, host.task)
        hosts_sample = _hosts_sample(
            self._catalog, host_series, self._stream, problem.difficulty, host.turn, problem.resized_to
        )
        if problem.task == host.task:
            return hosts_sample
        return hosts_sample._replace(args=self._further_arguments(problem.task, hosts_sample, host.repeat), solved=None)

    def _further_arguments(self, task: str, sample: Sample, repeat: int) -> Arguments:
        """Choose the nodes of a further question. Each repeat of it takes the next ones, in a shuffled order."""
        spec = self._catalog.question(task)
        nodes = Rng(sample.key, task).shuffled(sample.history.final.nodes)
        names = [name for name, argument in spec.args.items() if argument.type == "node"]
        first = repeat * len(names)
        chosen = {name: nodes[at % len(nodes)] for at, name in enumerate(names, first)}
        return checked_arguments(task, spec, sample.history, chosen)


@lru_cache(maxsize=4)
def _hosts_sample(catalog: Catalog, series: Series, stream: str, size: str, turn: int, nodes: int | None) -> Sample:
    """Draw a host's graph. The questions about it follow each other, so it is drawn once."""
    split = catalog.suites[series.suite].splits[series.split]
    part = split.mix[series.task]
    if nodes:
        size = nearest_size(catalog.random_source(part.source), nodes, part.counts, turn)
    request = SampleRequest(series.task, part.source, size, split.role, stream, turn, part.directed, part.cases)
    return random_sample(catalog, request._replace(nodes=nodes))
