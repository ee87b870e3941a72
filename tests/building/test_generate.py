import json
from collections import Counter

import pytest

import graphgauge as gg


def generate(**selectors):
    return list(gg.generate("graphinstruct", **{"split": "test", "tasks": "degree"} | selectors))


def ids(rows):
    return [row["id"] for row in rows]


def test_rows_are_exactly_those_of_a_release(rows):
    assert generate(tasks=["degree", "cycle", "dfs_order"], limit=10) == rows


def test_a_problem_does_not_depend_on_the_selectors():
    whole = generate()
    assert generate(limit=7) == whole[:7]
    assert generate(difficulty="small") == [row for row in whole if row["difficulty"] == "small"]
    assert generate(ids=ids(whole[40:43])) == whole[40:43]
    assert all(row in whole for row in generate(sample=12))


def test_neighbouring_seeds_share_no_question():
    prompts = [{row["prompt"] for row in generate(seed=seed, difficulty="small")} for seed in (42, 43)]
    assert len(prompts[0]) == 50 and not prompts[0] & prompts[1]


def test_a_sample_is_stratified_and_inside_a_larger_one():
    small, large = (generate(tasks=None, sample=count) for count in (42, 100))
    assert set(ids(small)) < set(ids(large))
    assert set(Counter((row["task"], row["difficulty"]) for row in small).values()) == {1}


def test_a_sample_keeps_the_variants_of_a_problem_together():
    assert list(Counter(row["problem_id"] for row in generate(split="test_variants", sample=10)).values()) == [4] * 3


def test_variants_ask_the_test_problems_again():
    test = {row["problem_id"]: row for row in generate(limit=6)}
    variants = generate(split="test_variants", limit=6)
    assert len({row["prompt"] for row in [*variants, *test.values()]}) == 30
    for row in variants:
        assert (row["graph_id"], row["answer"]) == (
            test[row["problem_id"]]["graph_id"],
            test[row["problem_id"]]["answer"],
        )


def test_a_variant_selector_takes_any_of_its_values():
    found = generate(split="test_variants", limit=2, variant={"encoding": ["edge_list", "adjacency_table"]})
    assert [json.loads(row["variant"])["encoding"] for row in found] == ["edge_list", "adjacency_table"] * 2


@pytest.mark.parametrize(
    ("selectors", "words"),
    [
        ({"tasks": "degre"}, "Did you mean 'degree'"),
        ({"split": "tset"}, "Did you mean 'test'"),
        ({"difficulty": "smal"}, "Did you mean 'small'"),
        ({"variant": {"encodings": "edge_list"}}, "Did you mean 'encoding'"),
        ({"variant": {"encoding": "edgelist"}}, "Did you mean 'edge_list'"),
        ({"split": "train", "tasks": "cycle"}, "no item meets all of the selectors"),
        ({"limit": 0}, "1 or more"),
        ({"seed": "7"}, "whole number"),
    ],
)
def test_a_bad_selector_is_refused_at_the_call(selectors, words):
    with pytest.raises(gg.GraphGaugeError, match=words):
        gg.generate("graphinstruct", **selectors)


def test_ids_of_another_seed_are_refused():
    with pytest.raises(gg.GraphGaugeError, match="2 of the ids are not in the suite"):
        list(gg.generate("graphinstruct", ids=ids(generate(seed=1, limit=2))))
