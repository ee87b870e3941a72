"""Work out the sizes that `--nodes` can ask of a task, from its spec, its source and the way it is written."""

from collections.abc import Iterable, Iterator

from graphgauge.builders.problem import Series
from graphgauge.builders.sources.resizing import nearest_size
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.question_specs import QuestionTaskSpec, RandomRange
from graphgauge.catalog.source_specs import ChangingSourceSpec, RandomSourceSpec
from graphgauge.catalog.spec_kinds import AnySource
from graphgauge.core.item import Variant
from graphgauge.core.limits import BUILT_NODES, PICTURE_NODES
from graphgauge.core.sizes import FEWEST_NODES, MOST_NODES, NodeRange, nodes_in, size_name

from .policies import newest_spec_of

_ANY_SIZE = NodeRange(FEWEST_NODES, MOST_NODES, "no graph is drawn larger")
_UNSTATED = RandomRange(most=1000, because="its spec has no `node_range` to say that it can be solved on more")
_CHANGING = NodeRange(FEWEST_NODES, 500, "the graphs of its source are drawn pair by pair, which takes too long")
_BY_CHANCE = NodeRange(FEWEST_NODES, 300, "its two nodes are picked by chance, and would too seldom be near")
# With weights of two digits, a matrix of this size has about 2,000,000 characters.
_MATRIX = NodeRange(FEWEST_NODES, 800, "a larger matrix would not fit in a prompt")
# Beyond any of these, too few layouts of a random graph are legible.
_MOST_PICTURED_NODES = 35
_MOST_PICTURED_EDGES = 56
_MOST_PICTURED_WEIGHTS = 42


def is_listed(catalog: Catalog, series: Series, nodes: int) -> bool:
    """Tell whether a split lists problems of a task with exactly this size."""
    split = catalog.suites[series.suite].splits[series.split]
    if split.mix:
        return all(size_name(nodes) in split.mix[task].counts for task in _host_tasks(catalog, series))
    return any(turn.difficulty == size_name(nodes) for turn in catalog.turns(*series))


def why_no_sizes(catalog: Catalog, series: Series) -> str:
    """Say why a series has no graphs of a chosen size, as a clause that follows "because". It is empty if it has."""
    if catalog.tasks[series.task].kind != "question":
        return "the answer is something to make, and there is no graph to ask about"
    if catalog.suites[series.suite].splits[series.split].mix:
        return ""
    if catalog.sources[catalog.source_of(series.suite, series.split)].kind in ("files", "ego_networks", "real"):
        return "the graphs are real data"
    if catalog.blueprint(*series) and not any(nodes_in(turn.difficulty) for turn in catalog.turns(*series)):
        return "its sizes are lengths of the prompt, which --difficulty chooses among"
    return ""


def why_not_at(catalog: Catalog, series: Series, nodes: int) -> str:
    """Say which sizes a series takes and why this is not one, as a clause without its subject. It is empty if it is."""
    if reason := why_no_sizes(catalog, series):
        return f"only those that it lists, because {reason}"
    if not catalog.blueprint(*series) and is_listed(catalog, series, nodes):
        return ""
    sizes = range_of_series(catalog, series)
    if refusal := why_outside(sizes, nodes):
        return refusal
    if nodes % 2 == 1 and needs_even_nodes(catalog, series):
        return f"an even number of nodes from {sizes.fewest:,} to {sizes.most:,}, because its graph has two equal parts"
    return ""


def range_of_series(catalog: Catalog, series: Series) -> NodeRange:
    """Return the sizes that can be chosen for a series that has graphs of a chosen size."""
    if blueprint := catalog.blueprint(*series):
        return _within_all([blueprint.node_range(), *_ranges_of_sources(catalog, series)])
    stated = [one.node_range() for one in _stated_ranges(catalog, series)]
    built = NodeRange(FEWEST_NODES, BUILT_NODES.value, f"that is the limit that {BUILT_NODES.variable} raises")
    return _within_all([*stated, *_ranges_of_sources(catalog, series), built])


def needs_even_nodes(catalog: Catalog, series: Series) -> bool:
    """Tell whether a series can have only an even number of nodes."""
    return not catalog.blueprint(*series) and any(one.even for one in _stated_ranges(catalog, series))


def why_outside(sizes: NodeRange, nodes: int) -> str:
    """Give a range and the reason why a size is not in it, or "" if it is."""
    if sizes.fewest <= nodes <= sizes.most:
        return ""
    reason = "a smaller graph has no room for such a problem" if nodes < sizes.fewest else sizes.why_no_more
    return f"{sizes.fewest:,} to {sizes.most:,} nodes, because {reason}"


def range_of_variant(catalog: Catalog, series: Series, variant: Variant) -> NodeRange:
    """Return the sizes of graph that a variant's encoding and names can show."""
    encoding = catalog.encodings[variant["encoding"]]
    ranges = []
    if encoding.layout == "matrix":
        ranges.append(_MATRIX)
    if variant.get("labels") == "cast":
        most = len(encoding.cast) - _most_events(catalog, series)
        ranges.append(NodeRange(FEWEST_NODES, most, "the cast has no more names"))
    return _within_all(ranges)


def variants_at(catalog: Catalog, series: Series, nodes: int, variants: Iterable[Variant]) -> list[Variant]:
    """List those of some variants that can show a graph of so many nodes."""
    return [variant for variant in variants if not why_outside(range_of_variant(catalog, series, variant), nodes)]


def _most_events(catalog: Catalog, series: Series) -> int:
    """Return the most events that a problem of a series has. Each may add a node."""
    return max(int(turn.facets.get("event_count", 0)) for turn in catalog.turns(*series))


def _within_all(ranges: Iterable[NodeRange]) -> NodeRange:
    """Return the sizes that are in every one of these ranges, with the reason of the one that ends first."""
    listed = [*ranges, _ANY_SIZE]
    return min(listed, key=lambda sizes: sizes.most)._replace(fewest=max(sizes.fewest for sizes in listed))


def _host_tasks(catalog: Catalog, series: Series) -> list[str]:
    """List the tasks of a mix that a task's graphs are drawn for: itself or, for a further question, all of them."""
    mix = catalog.suites[series.suite].splits[series.split].mix
    return [series.task] if series.task in mix else list(mix)


def _stated_ranges(catalog: Catalog, series: Series) -> list[RandomRange]:
    """List the `node_range` of a series' task, and of each task that its graphs are drawn for."""
    return [_stated_range(catalog, task) for task in (series.task, *_host_tasks(catalog, series))]


def _stated_range(catalog: Catalog, task: str) -> RandomRange:
    """Return a task's `node_range`. A frozen task has that of the newest with its name and arguments."""
    newest = newest_spec_of(catalog, task)
    return catalog.question(task).node_range or getattr(newest, "node_range", None) or _UNSTATED


def _needs_a_lucky_pair(task: QuestionTaskSpec) -> bool:
    """Tell whether a task draws two nodes of a plain graph until their answer is a yes, or a number of some class.

    A task that states its own range is trusted to have allowed for that.
    """
    if task.node_range:
        return False
    node_arguments = [argument for argument in task.args.values() if argument.type == "node"]
    plain_cases = [case for case in task.draw.cases if case.shape == "plain"]
    return len(node_arguments) > 1 and any(case.answer is True or task.draw.spread > 1 for case in plain_cases)


def _ranges_of_sources(catalog: Catalog, series: Series) -> Iterator[NodeRange]:
    """Yield the limits that the sources of a series set."""
    for task, source in _sources_by_task(catalog, series).items():
        if isinstance(source, ChangingSourceSpec):
            yield _CHANGING
        if isinstance(source, RandomSourceSpec) and _needs_a_lucky_pair(catalog.question(task)):
            yield _BY_CHANCE
    yield from ranges_of_pictures(catalog, series)


def ranges_of_pictures(catalog: Catalog, series: Series) -> Iterator[NodeRange]:
    """Yield the limits on a series whose graphs must fit in a picture. One picture among its variants is enough."""
    split = catalog.suites[series.suite].splits[series.split]
    encodings = (catalog.encodings[name] for matrix in split.variants for name in matrix.encoding)
    has_pictures = any(encoding.layout == "picture" for encoding in encodings)
    for task, source in _sources_by_task(catalog, series).items():
        if has_pictures or getattr(source, "drawable", False):
            yield _range_of_pictures(source, catalog.question(task).graph.weighted)


def _sources_by_task(catalog: Catalog, series: Series) -> dict[str, AnySource]:
    """Return the source of each task that the graphs of a series are drawn for."""
    mix = catalog.suites[series.suite].splits[series.split].mix
    if not mix:
        return {series.task: catalog.sources[catalog.source_of(series.suite, series.split)]}
    return {task: catalog.sources[mix[task].source] for task in _host_tasks(catalog, series)}


def _range_of_pictures(source: AnySource, weighted: bool) -> NodeRange:
    """Return the sizes that a picture holds. They are fewer where random graphs are dense or have weights."""
    most = min(_MOST_PICTURED_NODES, PICTURE_NODES.value)
    room = _MOST_PICTURED_WEIGHTS if weighted else _MOST_PICTURED_EDGES
    while isinstance(source, RandomSourceSpec) and most > FEWEST_NODES and _most_edges(source, most) > room:
        most -= 1
    return NodeRange(FEWEST_NODES, most, "a picture cannot hold more and stay legible")


def _most_edges(source: RandomSourceSpec, nodes: int) -> float:
    """Return about how many edges a source's densest graphs have at a chosen size."""
    return nodes * source.sizes[nearest_size(source, nodes, (), 0)].degree[1] / 2
