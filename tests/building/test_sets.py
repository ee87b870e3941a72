"""A set's spec is dealt out into places, which are filled with rows of its suites."""

import json
from collections import Counter

import pytest

import graphgauge as gg
from asking import files_shown_in
from graphgauge.building.set_members import facts_of
from own_sets import MINI, one_part

DEGREE = "suite: graphinstruct, tasks: [degree]"


@pytest.fixture
def rows_of(write):
    def rows_of(text, name="mine", **keywords):
        return list(gg.generate(name, specs=write(f"specs/sets/{name}.yaml", text).parents[1], **keywords))

    return rows_of


def make_up(rows):
    return [(row["suite"], row["split"], row["task"], row["difficulty"], row["variant"]) for row in rows]


def test_the_rows_are_those_of_the_suites_whatever_selects_them(rows_of):
    rows = rows_of(MINI)
    for suite in ("graphinstruct", "ladder"):
        own = sorted((row for row in rows if row["suite"] == suite), key=lambda row: row["id"])
        assert sorted(gg.generate(suite, ids=[row["id"] for row in own]), key=lambda row: row["id"]) == own
    assert rows_of(MINI, skill="chains") == [row for row in rows if row["task"] in ("mst_weight", "topological_sort")]
    assert rows_of(MINI, nodes=32) == [row for row in rows if row["num_nodes"] == 32]
    assert rows_of(MINI, ids=[rows[5]["id"]]) == [rows[5]]


def test_another_seed_gives_other_items_of_the_same_make_up(rows_of):
    first, second = rows_of(MINI), rows_of(MINI, seed=1)
    assert make_up(first) == make_up(second) and len(first) == 12
    assert not {row["graph_id"] for row in first} & {row["graph_id"] for row in second}


def test_tasks_sizes_and_variants_take_turns(rows_of):
    part = "{suite: graphinstruct, split: test_variants, tasks: [degree, cycle], count: 8}"
    rows = rows_of(one_part(part))
    assert set(Counter((row["task"], row["difficulty"]) for row in rows).values()) == {2}
    assert list(Counter(row["variant"] for row in rows).values()) == [2] * 4


def test_no_two_items_share_a_graph_where_their_splits_do(rows_of):
    formats = "{suite: networks, split: test_formats, tasks: [density], sizes: [small], count: 2}"
    text = one_part(f"{formats}, {{suite: networks, split: test_random, tasks: [density], sizes: [small], count: 18}}")
    rows = rows_of(text)
    assert len({row["graph_id"] for row in rows}) == len(rows) == 20
    assert rows_of(text, split="test_random") == [row for row in rows if row["split"] == "test_random"]
    with pytest.raises(gg.GraphGaugeError, match=r"mine.yaml:5: skills.only.parts.1: .* a graph of their own"):
        rows_of(text.replace("18", "19"))


def test_a_graph_is_the_same_with_its_edges_in_another_order(rows):
    graph = json.loads(rows[0]["graph"])
    reordered = {**rows[0], "graph_id": "other", "graph": json.dumps(graph | {"edges": graph["edges"][::-1]})}
    assert facts_of(rows[0]).graph_keys & facts_of(reordered).graph_keys
    assert not facts_of(rows[0]).graph_keys & facts_of(rows[1]).graph_keys


def test_a_problem_with_too_long_a_prompt_gives_way(rows_of):
    part = f"{{{DEGREE}, sizes: [small], count: 6}}"
    longest = max(len(row["prompt"]) for row in rows_of(one_part(part))) - 1
    rows = rows_of(one_part(part, f"longest_prompt: {longest}"))
    assert len(rows) == 6 and max(len(row["prompt"]) for row in rows) <= longest


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ("{suite: ladde, count: 1}", "0.suite: unknown suite 'ladde'. Did you mean 'ladder'?"),
        ("{suite: gauge, count: 1}", "0.suite: gauge is a set, and only a suite will do here"),
        ("{suite: ladder@7, count: 1}", "0.suite: unknown version '7' of ladder"),
        ("{suite: ladder, split: tset, count: 1}", "0.split: unknown split 'tset'"),
        ("{suite: ladder, tasks: [bridge], count: 1}", "0.tasks.0: unknown task of ladder/test 'bridge'"),
        ("{suite: ladder, tasks: [shortest_path, nodes_at_depth], count: 1}", "nodes_at_depth would have no item"),
        (f"{{{DEGREE}, sizes: [large], count: 1}}", "0.sizes.0: unknown size of degree 'large'"),
        (f"{{{DEGREE}, sizes: [tiny, tiny], count: 2}}", "tiny is listed twice"),
        (f"{{{DEGREE}, variants: {{encodin: [x]}}, count: 1}}", "0.variants.encodin: unknown variant key"),
        (f"{{{DEGREE}, variants: {{labels: [integers, x]}}, count: 1}}", "0.variants.labels: unknown labels 'x'"),
        (f"{{{DEGREE}, count: 101}}", "0.count: graphinstruct/test has too few problems of degree"),
        (f"{{{DEGREE}, count: 1}}, {{{DEGREE}, sizes: [tiny], count: 1}}", "1: it names the same items of degree"),
        ("{suite: ladder, count: 1}, {suite: graphqa@1, count: 1}", "1.suite: graphqa@1 is built on version 1.0.0"),
    ],
)
def test_a_faulty_part_is_refused_with_its_file_and_place(rows_of, part, message):
    with pytest.raises(gg.GraphGaugeError) as refusal:
        rows_of(one_part(part))
    assert "mine.yaml:5: skills.only.parts." in str(refusal.value) and message in str(refusal.value)


def test_lint_checks_sets_and_a_faulty_one_stops_nothing_else(cli, write):
    specs = write("specs/sets/mine.yaml", one_part(f"{{{DEGREE}, count: 101}}")).parents[1]
    write("specs/sets/ladder.yaml", MINI)
    faults = json.loads(cli("lint", specs, "--json").out)["faults"]
    assert len(faults) == 2 and "there is a suite named ladder too" in faults[0] and "too few problems" in faults[1]
    assert next(gg.generate("graphinstruct", specs=specs))


def test_a_suite_or_a_set_of_the_users_keeps_the_name_gauge(rows_of, write, capsys):
    assert len(rows_of(one_part(f"{{{DEGREE}, count: 3}}"), name="gauge")) == 3
    assert "that name means yours" in capsys.readouterr().err
    suite = "definition: Mine.\nversion: 1.0.0\nsource: random_graphs\ntasks: [degree]\n"
    file = write("other/suites/gauge.yaml", suite + "splits: {test: {role: test, count: 2, sizes: [tiny]}}")
    assert [row["suite"] for row in gg.generate("gauge", specs=file.parents[1])] == ["gauge"] * 2


def test_a_set_takes_the_users_suites_and_does_not_move_their_version(rows_of, write):
    suite = "definition: Mine.\nversion: 1.0.0\nsource: random_graphs\ntasks: [degree]\n"
    suite += "splits: {test: {role: test, count: 2, sizes: [small]}}\n"
    specs = write("specs/suites/own.yaml", suite).parents[1]
    before = list(gg.generate("own", specs=specs))
    text = one_part("{suite: own, count: 2}, {suite: ladder, tasks: [bridges], sizes: [nodes_16], count: 1}")
    with pytest.raises(gg.GraphGaugeError, match="give it to yours as `builds_on`"):
        rows_of(text)
    assert list(gg.generate("own", specs=specs)) == before
    write("specs/suites/own.yaml", suite + "builds_on: 2.0.0")
    assert [row["suite"] for row in rows_of(text)] == ["own", "own", "ladder"]


def test_the_manuals_set_builds(rows_of):
    [text] = files_shown_in("docs/gauge.md").values()
    assert len(rows_of(text)) == 16


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: gg.generate("ladder", skill="read"), "these items are of no set"),
        (lambda: gg.generate("guage"), "Did you mean 'gauge'?"),
        (lambda: gg.generate("gauge@2"), "Choose from: gauge@1.0.0"),
        (lambda: gg.rl_dataset("gauge"), "gauge is a set of fixed items to test on"),
        (lambda: gg.evaluate(["gauge", "ladder"], "baseline", out="unused"), "so it is named alone"),
        (lambda: gg.evaluate("gauge", "baseline", climb=True, out="unused"), "gauge is a set"),
    ],
)
def test_what_a_set_cannot_do_is_refused(call, message):
    with pytest.raises(gg.GraphGaugeError) as refusal:
        call()
    assert message in str(refusal.value)
