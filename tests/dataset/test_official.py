"""The rows are those of the recorded release, and what was stored with it still opens."""

import errno
import hashlib
import json
import zipfile

import pytest

import graphgauge as gg
from asking import ROOT, json_lines, references
from faulty_server import serving
from graphgauge.dataset import parts
from graphgauge.dataset.manifest import SAMPLED_PROBLEMS, read_manifest
from graphgauge.dataset.official import official_manifests
from graphgauge.dataset.shards import row_digest
from graphgauge.loading.opening import open_catalog
from record_release import record

SUITES = open_catalog().suites
SPLITS = [
    (suite, name) for suite, spec in SUITES.items() for name, split in spec.splits.items() if not split.on_request
]


@pytest.mark.parametrize(("suite", "split"), SPLITS)
def test_rows_change_only_with_the_suites_version(suite, split, request):
    if suite in ("text2graph", "dygraphqa-real"):
        request.getfixturevalue("data")
    held = [
        m.suites[suite]
        for m in official_manifests()
        if suite in m.suites and m.suites[suite].version == SUITES[suite].version
    ]
    assert held, "Run `make record`."
    digests = {task: hashlib.sha256() for task in SUITES[suite].tasks_of(split)}
    for row in gg.generate(suite, split=split, limit=SAMPLED_PROBLEMS):
        digests[row["task"]].update(row_digest(row))
    wanted = {task: own.sample_digest for task, own in held[-1].splits[split].tasks.items()}
    assert {task: digest.hexdigest() for task, digest in digests.items()} == wanted, "Raise the suite's version."


def test_the_record_holds_no_source_data(cli, catalog, data, tmp_path):
    cli("build", "text2graph", "--split=test", "--task=er", "--task=iot", "--limit=1", "--out", tmp_path / "out")
    record(catalog, tmp_path / "out", tmp_path)
    for manifest in (read_manifest(tmp_path / gg.__version__), *official_manifests()):
        tasks = manifest.suites["text2graph"].splits["test"].tasks
        assert tasks["er"].baseline.answer and not (tasks["iot"].baseline.answer or tasks["iot"].baseline.reply)


def test_build_and_verify_say_whether_the_digests_are_the_official_ones(cli, write, tmp_path):
    build = ["build", "graphsavvy", "--split", "test", "--out", tmp_path / "out"]
    assert "those of the official release 1.0.0: graphsavvy/test" in cli(*build).out
    assert cli("verify", tmp_path / "out", "--json").json["official"] == {
        "graphsavvy/test": {"release": "1.0.0", "same": True}
    }
    assert "official" not in "".join(cli(*build, "--seed", 1)[1:])
    write("specs/tasks/social.yaml", "extends: social\nbrief: Design one.")
    assert "not the rows of the official release" in cli(*build, "--specs", tmp_path / "specs").err
    assert "not the rows of the official release" in cli("verify", tmp_path / "out").err


def test_validate_builds_what_it_needs(cli, write, rows, tmp_path):
    designs = write("designs.jsonl", references(gg.generate("graphsavvy", split="test"))[:2])
    for given in ([], [], ["--release", tmp_path / "out/release"]):
        summary = cli("validate", designs, *given, "--out", tmp_path / "out", "--json").json
        assert (summary["items"], summary["correct"]) == (5, 2)
    assert cli("report", tmp_path / "out", "--out", tmp_path / "a.html").code == 0
    replies = write("replies.jsonl", references(rows))
    summary = cli("validate", replies, "--task", "degree", "--limit", 4, "--json").json
    assert (summary["items"], summary["accuracy"], summary["not_selected"]) == (4, 1, 26)
    other = write(
        "other.jsonl", references(gg.generate("graphinstruct", split="test", tasks="degree", limit=1, seed=1))
    )
    assert "are to graphinstruct/test" in cli("validate", other, "--split", "train").refusal
    assert "is empty" in cli("validate", write("empty.jsonl", "")).refusal
    assert "another seed" in cli("validate", other, "--task", "degree", "--limit", 1).refusal
    assert "Give its release" in cli("validate", write("own.jsonl", [{"id": "a", "response": ""}])).refusal


def test_a_full_disk_leaves_the_earlier_release(cli, tmp_path, monkeypatch):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    build = ["build", "graphinstruct", "--task", "degree", "--split", "test", "--out", tmp_path / "out"]
    cli(*build, "--limit", 1)
    monkeypatch.setattr(parts.pa.ipc, "new_stream", full)
    assert "No space left" in cli(*build, "--limit", 2).refusal and [p.name for p in tmp_path.iterdir()] == ["out"]
    assert cli("verify", tmp_path / "out", "--json").json["rows"] == 1


@pytest.mark.parametrize("archive", sorted((ROOT / "tests/stored").glob("*.zip")), ids=lambda path: path.stem)
def test_what_a_release_stored_still_opens(cli, archive, tmp_path, monkeypatch):
    """`tests/stored/store.py` writes an archive, once for each release. None is ever changed."""
    zipfile.ZipFile(archive).extractall(tmp_path)
    monkeypatch.chdir(tmp_path)
    assert cli("verify", "release").code == 0
    then = json.loads((tmp_path / "results/summary.json").read_text())
    now = cli("validate", "replies.jsonl", "--release", "release", "--json").json
    assert [now[key] for key in ("items", "status", "cpr")] == [then[key] for key in ("items", "status", "cpr")]
    sql = "SELECT count(*) AS n FROM results JOIN items USING (id)"
    assert cli("query", sql, "--release", "release", "--results", "results", "--json").json == [{"n": then["items"]}]
    assert cli("report", "results", "run").code == cli("compare", "results", "run").code == 0
    with serving(lambda body: "") as server:
        command = [
            "eval",
            "graphinstruct",
            "--release",
            "release",
            "--model",
            "m",
            "--base-url",
            server.url,
            "--out",
            "run",
        ]
        assert cli(*command, "--json").json["coverage"] == 1
    assert len(server.requests) == 1 < len(json_lines(tmp_path / "run/replies.jsonl"))
    assert (
        cli(
            "export", "graphinstruct", "--release", "release", "--format", "vllm", "--model", "m", "--out", "export"
        ).code
        == 0
    )
    for folder in tmp_path.glob("specs/*"):
        assert cli("lint", folder).code == 0
