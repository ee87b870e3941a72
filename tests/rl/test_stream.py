import itertools
import json

import pytest
from graphgauge.builders.sources.train_test import role_of
from PIL.Image import Image

import graphgauge as gg
from graphgauge.core.item import Item
from graphgauge.rewards import trl_reward


def first(count, suite, **wishes):
    return list(itertools.islice(gg.rl_dataset(suite, **wishes), count))


def prompts(rows):
    return [row["prompt"][-1]["content"] for row in rows]


def test_it_is_seeded_and_goes_on_past_the_end_of_a_split():
    rows = first(1000, "graphinstruct", tasks="degree", difficulty="tiny", seed=3)
    assert len(set(prompts(rows))) == 1000 and {(row["task"], row["difficulty"]) for row in rows} == {
        ("degree", "tiny")
    }
    assert rows[:5] == first(5, "graphinstruct", tasks="degree", difficulty="tiny", seed=3)
    assert not set(prompts(rows[:20])) & set(
        prompts(first(20, "graphinstruct", tasks="degree", difficulty="tiny", seed=4))
    )


def test_held_out_tasks_and_other_sizes_come_only_when_named(catalog):
    rows = first(68, "graphinstruct")
    assert {row["task"] for row in rows} == set(catalog.suites["graphinstruct"].tasks_of("train"))
    assert {row["difficulty"] for row in rows} == {"tiny", "small"}
    rows = first(4, "graphinstruct", tasks="cycle", difficulty=["tiny", "large"])
    assert {(row["task"], row["difficulty"]) for row in rows} == {("cycle", "tiny"), ("cycle", "large")}


@pytest.mark.parametrize(
    "suite", ["graphinstruct", "dygraphqa-synth", "graphqa", "graphsavvy", "visiongraph", "text2graph"]
)
def test_every_task_streams_and_is_rewarded(suite, catalog, request):
    tasks = [task for task in catalog.suites[suite].tasks if task != "complete"]
    if suite == "text2graph":
        request.getfixturevalue("data")
    rows = first(2 * len(tasks), suite, tasks=tasks)
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    assert set(columns["task"]) == set(tasks) and "image" not in columns
    assert trl_reward(columns.pop("prompt"), columns["reference"], **columns) == [1] * len(rows)
    assert ("images" in columns) == (suite == "visiongraph")
    assert all(isinstance(image, Image) for images in columns.get("images", ()) for image in images)
    assert all(role_of(Item(row).graph) == "train" for row in rows if row["graph"] and "cast" not in row["variant"])


def test_shapes_that_both_sides_have_are_left_out():
    tested = {row["graph_id"] for row in gg.generate("graphqa", tasks="node_count", variant={"encoding": "edge_list"})}
    assert not tested & {row["graph_id"] for row in first(1000, "graphqa", tasks="node_count")}


def test_a_task_that_is_only_tested_gets_other_instructions(catalog, write):
    splits = "splits: {test: {role: test, count: 600}}"
    specs = write(
        "specs/suites/few.yaml", f"definition: Few.\nversion: 1.0.0\ntasks: [complete]\n{splits}"
    ).parent.parent

    def stated(rows):
        return {
            frozenset(catalog.requirement(c) for c in json.loads(r["constraints"]) if not c.get("hidden")) for r in rows
        }

    fresh = stated(first(60, "few", specs=specs))
    assert len(fresh) == 60 and not fresh & stated(gg.generate("few", specs=specs))


@pytest.mark.parametrize(
    ("suite", "wishes", "message"),
    [
        ("dygraphqa-real", {}, "cannot make fresh items"),
        ("graphsavvy", {"difficulty": "fixed"}, "cannot make fresh items"),
        ("dygraphqa-synth", {"variant": {"shape": "star"}}, "cannot make fresh items"),
        ("graphinstruct", {"tasks": "degre"}, "Did you mean 'degree'"),
    ],
)
def test_what_cannot_be_streamed_is_refused_at_once(suite, wishes, message):
    with pytest.raises(gg.GraphGaugeError, match=message):
        gg.rl_dataset(suite, **wishes)


def test_tasks_may_have_weights():
    tasks = [row["task"] for row in first(80, "graphinstruct", tasks={"degree": 3, "neighbors": 1})]
    assert tasks.count("degree") == pytest.approx(60, abs=2)
    with pytest.raises(gg.GraphGaugeError, match="graphinstruct/degree: the weight is -3"):
        gg.rl_dataset("graphinstruct", tasks={"degree": -3})


def test_a_task_that_is_named_twice_repeats_no_row():
    assert len(set(prompts(first(40, "graphinstruct", tasks=["degree", "degree"])))) == 40
