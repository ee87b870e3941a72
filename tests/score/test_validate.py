import json

import pytest

from asking import references
from graphgauge.dataset.stored import Release


@pytest.fixture
def validate(cli, write, release):
    return lambda lines, *flags: cli("validate", write("replies.jsonl", lines), "--release", release, *flags)


def test_every_item_of_a_touched_split_counts(validate, rows):
    lines = [*references(rows[:6]), {"id": rows[6]["id"], "response": "<answer>99</answer>"}]
    lines += [{"id": rows[7]["id"], "response": ""}, {"id": rows[8]["id"], "response": "", "finish_reason": "length"}]
    lines += [{"id": rows[9]["id"], "response": None, "finish_reason": "error"}]
    outcome = validate(lines, "--json")
    summary = outcome.json
    assert summary["status"] == {"correct": 6, "wrong": 1, "unparseable": 1, "truncated": 1, "missing": 20, "error": 1}
    assert (summary["items"], summary["accuracy"], summary["coverage"]) == (30, 0.2, 0.3)
    assert summary["accuracy_answered"] == 6 / 9
    assert summary["cpr"] == 6 / sum(len(json.loads(row["constraints"])) for row in rows)
    assert summary["ci"] == pytest.approx([0.0951, 0.3731], abs=1e-4)
    assert {task: scores["accuracy"] for task, scores in summary["by_task"].items()} == {
        "degree": 0.6,
        "dfs_order": 0,
        "cycle": 0,
    }
    assert "20 missing" in outcome.err


def test_the_table_has_the_baseline_beside_each_score(validate, rows):
    outcome = validate(references(rows))
    assert outcome.out.split()[:6] == ["task", "items", "accuracy", "95%", "interval", "baseline"]
    assert "30 of 30 correct" in outcome.out and not outcome.err


@pytest.mark.parametrize(
    ("flags", "items", "correct"),
    [
        (["--task", "cycle"], 10, 10),
        (["--limit", 2], 6, 6),
        (["--difficulty", "tiny"], 15, 15),
        (["--sample", 9], 9, 9),
        (["--split", "test", "--split", "test_variants"], 150, 30),
        (["--split", "test_variants", "--variant", "labels=letters"], 30, 0),
    ],
)
def test_selectors_set_what_is_scored(validate, rows, flags, items, correct):
    summary = validate(references(rows), *flags, "--json").json
    assert (summary["items"], summary["correct"], summary["not_selected"]) == (items, correct, 30 - correct)


def test_ids_are_read_from_a_file(validate, write, rows):
    ids = write("ids.txt", "".join(f"{row['id']}\r\n" for row in rows[:4]).encode("utf-16"))
    assert validate(references(rows[:3]), "--ids", ids, "--json").json["accuracy"] == 3 / 4


def test_a_sample_of_the_release_is_the_sample_that_build_makes(cli, write, tmp_path):
    build = ["build", "graphinstruct", "--split", "test", "--task", "degree", "--task", "cycle", "--out"]
    cli(*build, tmp_path / "all")
    cli(*build, tmp_path / "some", "--sample", 20)
    replies = write("replies.jsonl", references(Release(tmp_path / "some").rows()))
    assert cli("validate", replies, "--release", tmp_path / "all", "--sample", 20, "--json").json["accuracy"] == 1


def test_out_holds_the_summary_and_is_replaced_only_if_it_is_ours(validate, rows, tmp_path, write):
    validate(references(rows), "--out", tmp_path / "out")
    summary = validate(references(rows[:5]), "--out", tmp_path / "out", "--json").json
    assert json.loads((tmp_path / "out/summary.json").read_text()) == summary
    write("out/notes.txt", "mine")
    assert "it holds notes.txt" in validate(references(rows), "--out", tmp_path / "out").refusal


def test_a_models_name_cannot_drive_the_terminal(validate, rows):
    assert "\\x1b[2Jmodel: 30 of 30" in validate(references(rows, model="\x1b[2Jmodel")).out
