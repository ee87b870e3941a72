"""The code that the strategy `program` shows runs without GraphGauge, and agrees with the grader."""

import json
import re

import pytest

import graphgauge as gg
from graphgauge.core.answers import NO_SOLUTION
from graphgauge.core.graph import Graph
from graphgauge.core.item import Item
from graphgauge.run.checking_code import checking_code
from graphgauge.run.standalone_source import Global, standalone_source

DESIGNS = ["delivery", "social", "quantum", "gene_disease", "transportation"]


def loaded(code, **given):
    """Run a script, and return its globals."""
    assert not re.search(r"^ *(from|import) (graphgauge|\.)", code, re.MULTILINE)
    exec(code, given)
    return given


def own_graph(script, graph):
    return script["Graph"](graph.directed, graph.nodes, graph.edges, graph.node_attributes, graph.edge_attributes)


@pytest.mark.parametrize("split", ["test", "test_varied"])
@pytest.mark.parametrize("task", DESIGNS)
def test_the_code_passes_a_right_design_and_fails_wrong_ones(catalog, task, split):
    (row,) = gg.generate("graphsavvy", split=split, tasks=task, limit=1)
    code = checking_code(catalog, Item(row))
    design = json.loads(row["answer"])
    check = loaded(code)["check"]
    loaded(code, answer=design)
    with pytest.raises(AssertionError, match="extra key"):
        loaded(code, answer=design | {"notes": []})
    name, entries = list(design.items())[-1]
    verdicts = set()
    for kept in (entries[1:], entries[:-3], entries + entries[:1], [entries[0] | {"to": "Z9"}, *entries[1:]]):
        changed = design | {name: kept}
        is_right = gg.grade(row, json.dumps(changed)).correct
        verdicts.add(is_right)
        if is_right:
            check(changed)
        else:
            with pytest.raises(AssertionError):
                check(changed)
    assert False in verdicts


@pytest.mark.parametrize(
    ("suite", "task"),
    [
        *[("graphinstruct", task) for task in ("bfs_order", "dfs_order", "topological_sort", "hamilton_path")],
        *[("graphinstruct", task) for task in ("euler_path", "matching")],
        ("visiongraph", "shortest_path"),
        *[("frontier", task) for task in ("travelling_salesman", "maximum_clique", "vertex_cover", "minimum_cut")],
        *[("frontier", task) for task in ("colouring", "independent_set", "isomorphism")],
    ],
)
def test_the_code_checks_an_answer_against_a_graph(catalog, suite, task):
    split = "test_text" if suite == "visiongraph" else "test"
    items = map(Item, gg.generate(suite, split=split, tasks=task, limit=6))
    item = next(item for item in items if item.answer is not NO_SOLUTION)
    script = loaded(checking_code(catalog, item))
    graph = own_graph(script, item.final_graph)
    script["check"](item.answer, graph)
    with pytest.raises(AssertionError):
        script["check"]([*list(item.answer)[1:], *list(item.answer)[1:]], graph, *optimum_of(item))


def optimum_of(item):
    return [c.params[key] for c in item.constraints for key in ("optimum", "weight") if key in c.params][:1]


def test_the_optimum_is_checked_only_where_it_is_given(catalog):
    (item,) = map(Item, gg.generate("frontier", split="test", tasks="maximum_clique", limit=1))
    script = loaded(checking_code(catalog, item))
    graph = own_graph(script, item.final_graph)
    smaller = list(item.answer)[1:]
    script["check"](smaller, graph)
    script["check"](item.answer, graph, optimum=len(item.answer))
    with pytest.raises(AssertionError):
        script["check"](smaller, graph, optimum=len(item.answer))


@pytest.mark.parametrize("task", ["er", "ba", "ws", "complete", "zinc"])
def test_the_code_checks_a_generated_graph_or_molecule(catalog, task, data):
    for item in map(Item, gg.generate("text2graph", split="test", tasks=task, limit=2)):
        script = loaded(checking_code(catalog, item))
        is_graph = isinstance(item.answer, Graph)
        script["check"](own_graph(script, item.answer) if is_graph else item.answer)
        with pytest.raises((AssertionError, script.get("Undefined", AssertionError))):
            script["check"](script["Graph"](False, [0, 1], []) if is_graph else "[He]")


def test_a_function_inside_another_is_copied_with_what_it_uses():
    def doubled(text):
        return json.loads(text) * len(DESIGNS[:2])

    script = standalone_source([doubled])
    assert loaded(script.source)[script.names[Global.of(doubled)]]("4") == 8
