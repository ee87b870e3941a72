"""Stored rewrites, old and new, and the instructions of a user's own specs."""

import json
import zipfile
from pathlib import Path

import pytest
import yaml

import graphgauge as gg
from asking import ROOT, json_lines
from faulty_server import serving, text_of
from graphgauge.building.proofs.text import instruction_fault
from graphgauge.loading.opening import open_catalog

CHOSEN = ["text2graph", "--split", "test", "--task", "ws"]
BUILD = ["build", *CHOSEN, "--limit", 5, "--specs", "polished", "--out", "built"]
# The stored rewrites are of the instructions of version 1.
OLD_CHOSEN = ["text2graph@1", *CHOSEN[1:]]
OLD_BUILD = ["build", "text2graph@1", *BUILD[2:]]


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """Unpack what 1.0.0 wrote: `polished`, with four rewrites, and a `release` of five rows that was built with it.

    Three rewrites have an added sentence, of which the first is "It must have a perfect matching."
    """
    zipfile.ZipFile(ROOT / "tests/stored/rewrites/1.0.0.zip").extractall(tmp_path)
    monkeypatch.chdir(tmp_path)


def warnings_of(outcome):
    assert outcome.code == 0, outcome.err
    return [line for line in outcome.err.splitlines() if line.startswith("Warning")]


def digest_of(release):
    return json.loads(Path(release, "manifest.json").read_text())["suites"]["text2graph"]["splits"]["test"]["digest"]


def first_instruction():
    (row,) = gg.generate("text2graph", split="test", tasks="ws", limit=1)
    return row["prompt"].partition("\n\n")[0]


def write_set(write, name, instruction, rewrite, **keys):
    write(f"polished/rewrites/{name}.jsonl", [{"instruction": instruction, "rewrite": rewrite}])
    spec = {"definition": "Mine.", "files": [{"path": f"{name}.jsonl"}], **keys}
    write(f"polished/rewrites/{name}.yaml", yaml.safe_dump(spec))


@pytest.mark.parametrize("workers", [1, 2])
def test_old_rewrites_build_the_same_rows_with_one_warning(cli, stored, workers):
    (warning,) = warnings_of(cli(*OLD_BUILD, "--workers", workers))
    assert "3 of the 4 stored rewrites would now be refused" in warning
    assert "'perfect', 'matching'" in warning and "graphgauge polish" in warning
    assert digest_of("built") == digest_of("release")
    assert len(warnings_of(cli("verify", "built"))) == 1


def test_an_old_release_verifies_with_one_warning(cli, stored):
    (warning,) = warnings_of(cli("verify", "release", "--workers", 2))
    assert "3 of the 5 instructions would now be refused" in warning


def test_generate_warns_only_for_a_suite_with_instructions(stored, capsys):
    list(gg.generate("graphinstruct", split="test", tasks="degree", limit=1, specs="polished"))
    assert "Warning" not in capsys.readouterr().err
    list(gg.generate("text2graph@1", split="test", tasks="ws", limit=5, specs="polished"))
    assert capsys.readouterr().err.count("Warning") == 1


def test_polishing_again_asks_only_for_the_refused_and_ends_the_warning(cli, stored):
    with serving(lambda body: "Hello. " + text_of(body["messages"][0]).split("\n")[-1]) as server:
        cli("polish", *OLD_CHOSEN, "--limit", 4, "--model", "m", "--base-url", server.url, "--out", "polished")
    complaints = [text_of(request["messages"][-1]) for request in server.requests]
    assert len(complaints) == 3 and any("'opposite'" in complaint for complaint in complaints)
    assert len(json_lines(Path("polished/rewrites/polished.jsonl"))) == 4
    assert yaml.safe_load(Path("polished/rewrites/polished.yaml").read_text())["parser_version"] == 2
    assert not warnings_of(cli(*OLD_BUILD)) and not warnings_of(cli("verify", "built"))


def test_prose_is_polished_and_built(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with serving(lambda body: "Hello. " + text_of(body["messages"][0]).split("\n")[-1]) as server:
        cli("polish", *CHOSEN, "--limit", 5, "--model", "m", "--base-url", server.url, "--out", "polished")
    assert not warnings_of(cli(*BUILD))
    rows = gg.generate("text2graph", split="test", tasks="ws", limit=5, specs="polished")
    assert [row["prompt"][:6] for row in rows] == ["Hello."] * 5


@pytest.mark.parametrize(
    ("added", "keys", "named"),
    [
        (" It must be planar.", {}, "'planar'"),
        (" It has 77 triangles.", {}, "triangle_count == 77"),
        (" Do the opposite.", {"parser_version": 2}, "'opposite'"),
        ("\n\nDo the opposite.", {"parser_version": 2}, "blank line"),
    ],
)
def test_a_rewrite_that_its_own_version_refuses_stops_the_build(cli, write, tmp_path, monkeypatch, added, keys, named):
    monkeypatch.chdir(tmp_path)
    write_set(write, "mine", first_instruction(), first_instruction() + added, **keys)
    outcome = cli(*BUILD)
    assert outcome.code and named in outcome.err and "Warning" not in outcome.err


def test_an_old_set_does_not_excuse_a_new_one(cli, stored, write):
    write_set(write, "recent", first_instruction(), first_instruction() + " Make it red.", parser_version=2)
    assert "'red'" in cli(*BUILD).refusal


def test_a_frame_of_your_own_does_not_excuse_a_new_rewrite(cli, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_set(write, "recent", first_instruction(), first_instruction() + " Make it red.", parser_version=2)
    write("polished/frames/mine.yaml", "definition: Mine.\ntemplate: Draw {{ thing }}. {{ clauses | join('. ') }}.")
    assert "'red'" in cli(*BUILD).refusal


def own_rows(write, tmp_path, task=(), template=None):
    """Build rows of `ws` with no voice, some of its keys replaced, and this template in place of every plain frame."""
    write("mine/tasks/ws.yaml", yaml.safe_dump({"extends": "ws", **(task or {"voice": None})}))
    for frame in ("composite", "declarative", "request") if template else ():
        write(f"mine/frames/{frame}.yaml", yaml.safe_dump({"definition": "Mine.", "template": template}))
    return list(gg.generate("text2graph", split="test", tasks="ws", limit=12, specs=tmp_path / "mine"))


@pytest.mark.parametrize(
    "template",
    [
        "You are an engineer! Sketch {{ thing }}, or else. {{ clauses | join('. ') | title }}. Keep it tidy :)",
        "请生成 {{ thing }}： {{ clauses | join('; ') }}。",
        "Make {{ thing }}. Note: {{ clauses[0] }}. Recall: {{ clauses | join('; ') }}.",
        "Make {{ thing }}. {{ clauses | join(' | ') | replace('it has', 'it boasts') }}",
    ],
)
def test_any_frame_of_your_own_builds(write, tmp_path, template):
    assert len(own_rows(write, tmp_path, template=template)) == 12


def test_things_nouns_and_wordings_of_your_own_build(write, tmp_path):
    phrase = "counted by hand (if you will), it boasts {{ value }} {{ length }}-cycle(s) & all"
    wording = open_catalog().wording("cycle_count").model_dump(exclude_defaults=True) | {"phrases": [phrase]}
    write("mine/constraints/cycle_count.yaml", yaml.safe_dump({"extends": "cycle_count", "wording": wording}))
    task = {
        "things": ["a hub-and-spoke map of partners", "un réseau (petit)", "граф", "a connected web"],
        "nouns": {"node": ["way-point"]},
        "always": [{"type": "node_count", "ops": ["=="]}, {"type": "connected", "only": True}],
        "choices": [{"type": "cycle_count", "length": 4}],
        "difficulties": {"easy": {"share": 1, "constraints": [3, 3]}},
    }
    prompts = " ".join(row["prompt"] for row in own_rows(write, tmp_path, task))
    assert all(words in prompts for words in ("boasts", "way-points", *task["things"]))


def test_a_frame_of_your_own_is_used_beside_the_prose(write, tmp_path):
    write("mine/frames/mine.yaml", "definition: Mine.\ntemplate: Draw {{ thing }}. {{ clauses | join('. ') }}.")
    rows = gg.generate("text2graph", split="test", tasks="ws", limit=40, specs=tmp_path / "mine")
    assert {row["prompt"].startswith("Draw ") for row in rows} == {True, False}


def test_a_rewrite_may_use_the_words_of_your_own_specs(write, tmp_path):
    template = "Dream up {{ thing }} for my thesis: {{ clauses | join('; ') }}."
    own_rows(write, tmp_path, {"things": ["a quirky web"], "nouns": {"node": ["page"]}}, template)
    text = "For my thesis, dream up a quirky web with 12 pages."
    constraints = [{"type": "node_count", "op": "==", "value": 12}]
    mine = open_catalog([tmp_path / "mine"])
    assert instruction_fault(mine, "ws", text, constraints) is None
    assert "'thesis'" in instruction_fault(mine, "ws", f"{text} Make it a thesis.", constraints)
    assert "'quirky'" in instruction_fault(open_catalog(), "ws", text.replace("pages", "nodes"), constraints)
