"""Rows with long prompts are built, stored, exported, shown and reported in pieces of a bounded size."""

import re

import pyarrow.parquet as pq
import pytest
from graphgauge.builders.problem import Problem

from graphgauge.building.selection import Selectors
from graphgauge.dataset import row_jobs, shards
from graphgauge.dataset.effort import effort_to_build
from graphgauge.dataset.stored import Release
from graphgauge.export import chat_tables
from graphgauge.parallel.workers import Workers
from graphgauge.report import failures
from written_reports import data_in

LONG = ["ladder", "--split", "test_long", "--task", "predecessors", "--difficulty", "chars_16000"]
LEFT_OUT = re.compile(r"\n\[… ([\d,]+) characters left out …\]\n")


def group_sizes(path):
    metadata = pq.read_metadata(path)
    return [metadata.row_group(group).num_rows for group in range(metadata.num_row_groups)]


def assert_is_a_true_excerpt(shown, whole):
    start, count, end = LEFT_OUT.split(shown)
    assert whole.startswith(start) and whole.endswith(end)
    assert len(start) + int(count.replace(",", "")) + len(end) == len(whole)


def test_long_rows_fill_parts_groups_and_shards_by_their_bytes(cli, tmp_path, monkeypatch):
    def build(name):
        manifest = cli("build", *LONG, "--limit", 7, "--workers", 1, "--out", tmp_path / name, "--json").json
        return manifest["suites"]["ladder"]["splits"]["test_long"]

    whole = build("whole")
    # A row has about 35,000 bytes.
    monkeypatch.setattr(row_jobs, "TEXT_BYTES_PER_GROUP", 90_000)
    monkeypatch.setattr(shards, "TEXT_BYTES_PER_GROUP", 50_000)
    monkeypatch.setattr(shards, "_TEXT_BYTES_PER_SHARD", 110_000)
    parts = []
    table_of = row_jobs.table_of
    monkeypatch.setattr(row_jobs, "table_of", lambda rows: parts.append(len(rows)) or table_of(rows))
    cut = build("cut")

    assert parts == [3, 3, 1]
    assert [group_sizes(tmp_path / "cut" / shard["path"]) for shard in cut["shards"]] == [[2, 2], [2, 1]]
    assert [span.rows for _, span in Release(tmp_path / "cut").spans()] == [2, 2, 2, 1]
    assert (cut["digest"], cut["tasks"]) == (whole["digest"], whole["tasks"])
    assert cli("verify", tmp_path / "cut", "--workers", 1).code == 0


@pytest.mark.parametrize(("difficulty", "in_a_job"), [("tiny", 200), ("nodes_2048", 20), ("chars_2000000", 1)])
def test_large_problems_make_smaller_jobs(difficulty, in_a_job, tmp_path):
    problems = [Problem("suite", "test", "task", number, difficulty, "", [{}]) for number in range(400)]
    assert {len(job.problems) for job in row_jobs.plan_jobs(problems, Selectors(), 0, tmp_path)} == {in_a_job}


def test_a_few_large_problems_are_worth_several_workers(monkeypatch):
    monkeypatch.setattr("graphgauge.parallel.workers._usable_cores", lambda: 2)
    for difficulty, processes in (("tiny", 1), ("nodes_2048", 2)):
        problems = [Problem("suite", "test", "task", 0, difficulty, "", [{}])] * 40
        assert Workers().processes_for(effort_to_build(problems, rows=40)) == processes


def test_training_data_is_grouped_by_the_length_of_its_prompts(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(chat_tables, "TEXT_BYTES_PER_GROUP", 2)
    cli("export", "graphinstruct", "--task", "degree", "--limit", 3, "--format", "trl", "--out", tmp_path / "out")
    assert group_sizes(tmp_path / "out/train.parquet") == [1, 1, 1]


def test_show_cuts_a_long_prompt_unless_told_not_to(cli):
    [row] = cli("show", *LONG, "--json").json["items"]
    short = cli("show", *LONG)
    shown = short.out.partition(": prompt\n")[2].partition("\n\n--- reference reply")[0]
    assert_is_a_true_excerpt(shown, row["prompt"])
    assert len(shown) < 4_000 and "--whole" in short.err
    assert row["prompt"] in cli("show", *LONG, "--whole").out


def test_a_report_cuts_long_texts_until_it_is_small(cli, write, tmp_path, monkeypatch):
    monkeypatch.setattr(failures, "_MOST_CHARACTERS", 13_000)
    cli("build", *LONG, "--limit", 2, "--workers", 1, "--out", tmp_path / "release")
    prompts = {row["id"]: row["prompt"] for row in Release(tmp_path / "release").rows()}
    reply = "".join(f"é{number} " for number in range(5_000))
    replies = write("replies.jsonl", [{"id": identifier, "response": reply} for identifier in prompts])
    cli("validate", replies, "--release", tmp_path / "release", "--split", "test_long", "--out", tmp_path / "out")
    page = (tmp_path / "out/report.html").read_text()
    shown = data_in(page, "failure")
    assert len(shown["examples"]) == 2
    for failure in shown["examples"]:
        item = shown["items"][failure["item"]]
        assert item["question"].endswith("?") and item["question"] in prompts[item["id"]]
        assert_is_a_true_excerpt(item["prompt"], prompts[item["id"]])
        assert_is_a_true_excerpt(failure["reply"], reply)
        assert 2_000 < len(item["prompt"]) < 13_000 / 4
