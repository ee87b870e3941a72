"""Sources of the kind `scalable`, in suites that a user writes."""

import pytest

import graphgauge as gg
from graphgauge.catalog.blueprint_specs import BlueprintUse
from graphgauge.core.item import Item
from graphgauge.core.solution import Steps


@pytest.fixture
def suite(write, tmp_path):
    def suite(task="nodes_at_depth", sizes="nodes_20", labels="integers", source="growing_graphs"):
        split = f"{{role: test, count: 3, sizes: [{sizes}], variants: [{{labels: [{labels}]}}]}}"
        head = "definition: Mine.\nversion: 1.0.0\nbuilds_on: 2.0.0\n"
        write("mine/suites/mine.yaml", f"{head}source: {source}\ntasks: [{task}]\nsplits: {{test: {split}}}\n")
        return tmp_path / "mine"

    return suite


def test_a_planted_witness_follows_its_nodes_to_their_new_names(suite):
    rows = list(gg.generate("mine", specs=suite("hamilton_path", labels="letters")))
    assert len(rows) == 3
    for row in rows:
        assert sorted(Item(row).answer) == sorted(Item(row).graph.nodes)
        assert row["reference"].startswith("<answer>") and not gg.has_steps(row)


def test_the_numbers_do_not_show_the_order_in_which_a_graph_was_made(suite):
    items = list(map(Item, gg.generate("mine", specs=suite("hamilton_path", sizes="nodes_60"))))
    for item in items:
        assert item.graph.nodes == list(range(60)) and item.graph.edges == sorted(item.graph.edges)
    assert len({item.answer[0] for item in items}) > 1


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ({"task": "jaccard"}, "jaccard has no blueprint 'growing'"),
        ({"sizes": "tiny"}, "has no size 'tiny'. Write one such as nodes_64"),
        ({"sizes": "chars_16000"}, "has no size 'chars_16000'"),
        ({"sizes": ""}, "its questions need `sizes`"),
        ({"sizes": "nodes_3"}, "nodes or more. Take out nodes_3"),
        ({"task": "diameter", "sizes": "nodes_90000"}, "diameter ends at"),
    ],
)
def test_a_split_that_cannot_be_drawn_is_refused_at_its_place(cli, suite, spec, words):
    refusal = cli("show", "mine", "--specs", suite(**spec)).refusal
    assert "mine.yaml" in refusal and words in refusal


def test_a_listed_size_over_the_limit_is_refused_before_it_is_drawn(cli, suite):
    refusal = cli("show", "mine", "--specs", suite(sizes="nodes_900000000")).refusal
    assert "mine.yaml" in refusal and "GRAPHGAUGE_MAX_BUILT_NODES" in refusal


def test_the_reply_limit_ends_the_range_of_a_task_with_long_answers(monkeypatch):
    blueprint = BlueprintUse(function="any", answer_bytes_per_node=7)
    assert blueprint.node_range().most == 100_000
    monkeypatch.setenv("GRAPHGAUGE_MAX_REPLY_BYTES", "7000")
    assert blueprint.node_range().most == 1_000 and "reply limit" in blueprint.node_range().why_no_more


def test_brief_steps_are_all_kept_or_all_dropped():
    brief, full = Steps(brief=True), Steps()
    for steps in (brief, full):
        steps.say("Start at {node}.", 0)
    assert brief.lines == full.lines and not brief.withheld
    for steps in (brief, full):
        steps.say("Seen: {nodes}.", list(range(5_000)))
        steps.say("Done.")
    assert brief.withheld and brief.lines == [] and len(full.lines) == 3
