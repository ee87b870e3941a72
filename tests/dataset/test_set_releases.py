"""A set is built, verified, loaded, run, graded and exported wherever a suite is."""

import json
import shutil

import datasets
import pytest
import yaml

import graphgauge as gg
from asking import json_lines, references
from faulty_server import serving
from graphgauge.building.selection import Selectors
from graphgauge.dataset.items import choose_items
from graphgauge.dataset.manifest import SetRecord, read_manifest
from graphgauge.dataset.stored import Release
from graphgauge.loading.opening import open_catalogs
from graphgauge.score.answered_sets import answered_set
from own_sets import MINI, one_part


@pytest.fixture(scope="module")
def specs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("specs")
    (folder / "sets").mkdir()
    (folder / "sets/mini.yaml").write_text(MINI)
    return folder


@pytest.fixture(scope="module")
def catalogs(specs):
    return open_catalogs([specs])


@pytest.fixture(scope="module")
def mini(catalogs, tmp_path_factory):
    return choose_items(catalogs, ["mini"], None, Selectors(), 0, 1).open(tmp_path_factory.mktemp("mini")).release


@pytest.mark.parametrize(
    ("counts", "title"),
    [
        ({"a": 10, "b": 10, "c": 10}, "s"),
        ({"a": 10, "b": 10}, "s (2 of 3 skills: no c)"),
        ({"a": 4, "b": 0}, "s (1 of 3 skills: only a; 4 of 10 items)"),
        ({"a": 10, "b": 10, "c": 1}, "s (21 of 30 items)"),
    ],
)
def test_a_title_says_what_is_left_out(counts, title):
    assert SetRecord(name="s", version="1.0.0", skills={}, sizes=dict.fromkeys("abc", 10)).title(counts) == title


def test_datasets_opens_it_with_a_split_for_each_skill(mini, specs, tmp_path):
    assert list(mini.rows()) == list(gg.generate("mini", specs=specs))
    by_skill = datasets.load_dataset(str(mini.folder), "mini", cache_dir=tmp_path)
    assert {skill: list(rows["id"]) for skill, rows in by_skill.items()} == mini.manifest.item_set.skills
    assert len(datasets.load_dataset(str(mini.folder), "mini", split="all", cache_dir=tmp_path)) == 12
    assert "| `words` | 6 of 6 | Questions in text. |" in (mini.folder / "README.md").read_text()


@pytest.mark.parametrize(
    "selectors", [Selectors(skills=["chains", "words"], limit=1), Selectors(sample=5), Selectors(tasks=["gnn"])]
)
def test_selectors_choose_the_same_of_a_stored_set(catalogs, mini, selectors):
    stored = choose_items(catalogs, [], mini.folder, selectors, 0).preview()
    assert stored == choose_items(catalogs, ["mini"], None, selectors, 0).preview() and 0 < stored[0] < 12


def test_verify_proves_it_and_refuses_a_row_in_another_skill(cli, mini, tmp_path):
    assert f"They are mini, with the digest {mini.manifest.set_digest()}." in cli("verify", mini.folder).out
    file = shutil.copytree(mini.folder, tmp_path / "copy") / "manifest.json"
    manifest = json.loads(file.read_text())
    manifest["item_set"]["skills"]["words"].append(manifest["item_set"]["skills"]["chains"].pop())
    file.write_text(json.dumps(manifest))
    assert "what it records of its set is not true" in cli("verify", file.parent).refusal


def test_a_build_that_lacks_the_recorded_digest_says_so(cli, write, tmp_path, release):
    text = one_part("{suite: ladder, tasks: [bridges], sizes: [nodes_16], count: 1}", "digest: abcdefabcdefabcd")
    flags = ["build", "one", "--specs", write("specs/sets/one.yaml", text).parents[1], "--out"]
    assert "these are not the rows of one 1.0.0" in cli(*flags, tmp_path / "one").err
    other = shutil.copytree(release, tmp_path / "other")
    assert "a release of graphinstruct, which would be lost" in cli(*flags, other).refusal


def test_a_model_without_pictures_is_told_of_skill_and_pays_for_nothing_twice(cli, specs, tmp_path):
    def answer(body):
        if isinstance(body["messages"][-1]["content"], list):
            return 404, {"error": {"message": "No endpoints found that support image input"}}
        return "<answer>2</answer>"

    with serving(answer) as server:
        flags = ["eval", "mini", "--specs", specs, "--model=m", "--base-url", server.url, "--concurrency=1", "--json"]
        whole = cli(*flags, "--out", tmp_path / "run")
        assert whole.json["status"]["error"] == 2 and "again with --skill words --skill chains." in whole.err
        part = cli(*flags, "--out", tmp_path / "run", "--skill=words", "--skill=chains").json
        assert (part["items"], part["status"]["error"], len(server.requests)) == (10, 0, 12)
        assert "seed" in cli(*flags, "--out", tmp_path / "run", "--seed=1").refusal
        assert "m takes no pictures" in cli(*flags, "--out", tmp_path / "other", "--skill=pictures").refusal
    assert read_manifest(tmp_path / "run/release").item_set.title() == "mini (2 of 3 skills: no pictures)"
    assert cli("validate", tmp_path / "run", "--skill=chains", "--json").json["items"] == 4
    assert "no item of pictures" in cli("validate", tmp_path / "run", "--skill=pictures").refusal


def test_validate_finds_the_set_that_replies_answer(cli, mini, specs, write):
    replies = write("replies.jsonl", references(list(mini.rows()))[:-1])
    summary = cli("validate", replies, "--specs", specs, "--json").json
    assert (summary["items"], summary["correct"]) == (12, 11)
    one = write("one.jsonl", references(list(mini.rows()))[:1])
    summary = cli("validate", one, "--specs", specs, "--set=mini", "--skill=words", "--json").json
    assert (summary["items"], summary["correct"]) == (6, 1)


def test_the_first_problems_of_a_suite_are_not_taken_for_a_set(catalogs):
    # gauge takes the first problems of these tasks.
    ids = [f"t2g2-test-{task}-{number}-0123456789" for task in ("er", "ws", "ba") for number in range(8)]
    assert answered_set(catalogs, ids) is None


def test_lm_eval_gets_a_group_and_training_is_refused(cli, mini, tmp_path):
    flags = ["export", "--release", mini.folder, "--out", tmp_path, "--format"]
    assert "Choose --skill words --skill chains." in cli(*flags, "lm-eval").refusal
    assert "mini is a set with test items" in cli(*flags, "chat").refusal
    assert "--tasks graphgauge_mini " in cli(*flags, "lm-eval", "--skill=words").out
    group = yaml.safe_load((tmp_path / "graphgauge_mini.yaml").read_text())
    assert group["group_alias"] == "mini (1 of 3 skills: only words)"
    assert sum(len(json_lines(tmp_path / f"{task}.jsonl")) for task in group["task"]) == 6


def test_show_and_list_describe_a_set(cli, mini, specs):
    shown = cli("show", "mini", "--specs", specs, "--skill=chains").out
    assert "chains, 4 items." in shown and mini.manifest.item_set.skills["chains"][0] in shown
    assert "read, track, make, see, search, scale" in cli("list").out


def test_a_release_of_suites_is_not_taken_for_a_set(catalogs, release):
    with pytest.raises(gg.GraphGaugeError, match="it holds graphinstruct, and not the set mini@1"):
        choose_items(catalogs, ["mini"], release, Selectors(), 0).preview()
    with pytest.raises(gg.GraphGaugeError, match="these items are of no set"):
        Release(release).select(Selectors(skills=["words"]), [("graphinstruct", "test")])
