"""Tell whether a problem can be written in a variant that its suite may not list."""

from graphgauge.builders.problem import Problem
from graphgauge.building.node_ranges import range_of_variant, ranges_of_pictures
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.source_specs import ChangingSourceSpec, FunctionSourceSpec, RandomSourceSpec
from graphgauge.catalog.spec_kinds import AnySource
from graphgauge.core.errors import first_few
from graphgauge.core.item import Variant
from graphgauge.core.sizes import nodes_in


def why_not_shown(catalog: Catalog, problem: Problem, variant: Variant) -> str:
    """Say why a problem cannot be written in a variant, as a sentence without its full stop. It is empty if it can."""
    kind = catalog.tasks[problem.task].kind
    style = variant["prompt_style"]
    if catalog.prompts[style].asks != kind:
        fitting = [name for name, prompt in catalog.prompts.items() if prompt.asks == kind]
        return f"the prompt style {style} is not for a {kind} task, which takes {', '.join(fitting)}"
    if kind != "question":
        return ""
    encoding = variant["encoding"]
    if cause := why_no_cast(catalog, variant):
        return cause
    layout = catalog.encodings[encoding].layout
    if layout in ("matrix", "picture") and catalog.question(problem.task).graph.parallel_edges:
        return f"a {layout} cannot show several edges between two nodes"
    if layout == "picture" and not isinstance(_source(catalog, problem), RandomSourceSpec):
        return "its source cannot be asked for graphs that are sparse enough for a legible picture"
    nodes = _most_nodes(catalog, problem)
    for sizes in (range_of_variant(catalog, problem.series, variant), *ranges_of_pictures(catalog, problem.series)):
        if nodes > sizes.most:
            return (
                f"{problem.difficulty} has up to {nodes:,} nodes, and in the encoding {encoding} it takes at most "
                f"{sizes.most:,}, because {sizes.why_no_more}"
            )
    return ""


def why_no_cast(catalog: Catalog, variant: Variant) -> str:
    """Say so if a variant names its nodes after a cast that its encoding lacks. Otherwise it is empty."""
    encoding = variant["encoding"]
    if variant["labels"] != "cast" or catalog.encodings[encoding].cast:
        return ""
    with_a_cast = [name for name, spec in catalog.encodings.items() if spec.cast]
    return f"labels=cast needs an encoding with a cast, such as {first_few(with_a_cast)}, and {encoding} has none"


def _most_nodes(catalog: Catalog, problem: Problem) -> int:
    """Return the most nodes that the graph of a question can start with."""
    if nodes := nodes_in(problem.difficulty):
        return nodes
    if blueprint := catalog.blueprint(*problem.series):
        return blueprint.nodes_at(problem.difficulty) or 0
    source = _source(catalog, problem)
    if isinstance(source, ChangingSourceSpec):
        return int(problem.variants[0].get("nodes", source.nodes[1]))
    if isinstance(source, FunctionSourceSpec):
        return source.sizes[problem.difficulty][1]
    assert isinstance(source, RandomSourceSpec), "no other source has an endless split"
    return source.sizes[problem.difficulty].nodes[1]


def _source(catalog: Catalog, problem: Problem) -> AnySource:
    """Return the source of a question's graph."""
    if problem.host:
        return catalog.sources[catalog.suites[problem.suite].splits[problem.split].mix[problem.host.task].source]
    return catalog.sources[catalog.source_of(problem.suite, problem.split)]
