"""The real clients against a loopback Hub. They read its address when they load, so each runs in its own process."""

import os
import subprocess
import sys

import pytest

import graphgauge as gg
from asking import Outcome, references
from loopback_hub import TOKEN, serving

ADDRESS = "hf://datasets/me/graphs"
LOAD = """
import datasets, graphgauge as gg, sys
datasets.config.USE_PARQUET_EXPORT = False
rows = datasets.load_dataset("me/graphs", "graphinstruct", split="test", revision=sys.argv[1])
print(sum(gg.grade(row, row["reference"]).correct for row in rows))
"""


@pytest.fixture
def hub():
    with serving() as hub:
        yield hub


@pytest.fixture
def run(hub, tmp_path):
    def run(*arguments, token=TOKEN, typed="", program=("-m", "graphgauge"), **more):
        settings = {
            "HF_ENDPOINT": hub.url,
            "HF_HOME": str(tmp_path / "hf"),
            "HF_TOKEN": token,
            "HF_HUB_DISABLE_XET": "1",
        }
        settings |= {"HF_UPDATE_DOWNLOAD_COUNTS": "0", "HF_HUB_DISABLE_TELEMETRY": "1", **more}
        others = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
        command = [sys.executable, *program, *map(str, arguments)]
        done = subprocess.run(command, env=others | settings, input=typed, capture_output=True, text=True)
        return Outcome(done.returncode, done.stdout, done.stderr)

    return run


def test_publish_load_validate_and_query(run, hub, release, rows, write, tmp_path):
    assert run("publish", release, "--repo", "me/graphs", "--license", "CC-BY-4.0", "--private", "--json").json[
        "uploaded"
    ]
    assert len(hub.commits) == 2 and hub.private and b"license: cc-by-4.0" in hub.files(gg.__version__)["README.md"]
    loaded = run(gg.__version__, program=("-c", LOAD))
    assert loaded.out == "30\n", loaded.err
    there, replies = f"{ADDRESS}@{gg.__version__}", write("replies.jsonl", references(rows))
    assert run("validate", replies, "--release", there, "--out", tmp_path / "out", "--json").json["accuracy"] == 1
    assert "the Hub answers 404" in run("verify", f"{ADDRESS}@other").refusal
    assert b'load_dataset("me/graphs"' in hub.files(gg.__version__)["README.md"]
    (tmp_path / "hf").rename(tmp_path / "moved")
    assert "not in the cache" in run("verify", there, HF_HUB_OFFLINE="1").refusal
    assert run("query", "SELECT count(*) AS n FROM items", "--results", tmp_path / "out", "--json").json == [{"n": 150}]
    assert run("verify", there).code == 0
    hub.shutdown()
    hub.server_close()
    sql = "SELECT count(*) AS n FROM results JOIN items USING (id)"
    assert run("query", sql, "--release", there, "--results", tmp_path / "out", "--json").json == [{"n": 30}]
    assert run("verify", there, HF_HUB_OFFLINE="1").code == 0


def test_a_rerun_finishes_the_job_and_no_tag_moves(run, cli, hub, release, tmp_path):
    publish = ["--repo", "me/graphs", "--tag", "v1", "--json"]
    hub.fails += ["/large/", "/tag/"]
    assert "run it again" in run("publish", release, *publish).refusal and list(hub.files()) == [".gitattributes"]
    assert "run it again" in run("publish", release, *publish).refusal and "v1" not in hub.refs
    assert [run("publish", release, *publish).json["uploaded"] for _ in "ab"] == [True, False]

    first = hub.refs["v1"]
    assert "on another README.md" in run("publish", release, *publish, "--license", "mit").refusal
    hub.files()["notes.txt"] = b"Mine."
    cli("build", "graphinstruct", "--split", "test", "--task", "degree", "--limit", 1, "--out", tmp_path / "less")
    assert "never moved" in run("publish", tmp_path / "less", *publish).refusal and hub.refs["main"] == first
    assert "public already" in run("publish", tmp_path / "less", *publish, "--private").refusal
    removed = run("publish", tmp_path / "less", *publish, "--tag", "v2").json["removed"]
    assert removed == ["graphinstruct/test_variants-00000.parquet"] and "notes.txt" in hub.files("v2")
    assert hub.refs["v1"] == first and removed[0] not in hub.files("v2")


def test_nothing_is_sent_without_the_right_or_a_whole_release(run, hub, release, write):
    assert "no Hugging Face token" in run("publish", release, "--repo", "me/graphs", token="").refusal
    assert "may write to me" in run("publish", release, "--repo", "me/graphs", token="hf_other").refusal
    assert "Nothing was sent" in run("publish", release, "--repo", "me/graphs", "--dry-run", token="").out
    torn = write("torn/manifest.json", (release / "manifest.json").read_bytes()).parent
    assert "is missing" in run("publish", torn, "--repo", "me/graphs").refusal and not hub.commits


def test_it_asks_about_data_whose_terms_are_not_known(run, cli, hub, write, tmp_path):
    own = f"qm9={write('mine.smi', chr(10).join('C' * n + end for n in range(5, 9) for end in 'ON'))}"
    flags = ["--split", "test", "--task", "qm9", "--limit", 1, "--data", own, "--out", tmp_path / "r"]
    assert "give more varied data" in cli("build", "text2graph", *flags).err
    cli("build", "text2graph@1", *flags)
    message = run("publish", tmp_path / "r", "--repo", "me/graphs").refusal
    assert "The terms of qm9 are unknown or copyleft" in message and "zinc" not in message and not hub.commits
    assert run("publish", tmp_path / "r", "--repo", "me/graphs", "--json", typed="y\n").json["license"] == "other"


def test_an_address_is_no_output_folder(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "publish" in cli("build", "graphsavvy", "--split", "test", "--out", ADDRESS).refusal
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("address", ["hf://me/graphs", "hf://datasets/me"])
def test_an_address_of_another_form(cli, address):
    assert "write it as hf://datasets/OWNER/NAME" in cli("query", "SELECT 1", "--release", address).refusal
