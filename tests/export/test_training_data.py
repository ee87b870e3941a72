import json
import runpy
import sys

import datasets
import pytest
from PIL.Image import Image

import graphgauge as gg
from asking import json_lines

FEW = ["--task", "node_count", "--limit", 2]


def loaded(folder):
    return datasets.Dataset.from_parquet(str(folder / "train.parquet"), cache_dir=folder.parent / "cache")


@pytest.mark.parametrize("steps", [False, True])
def test_chats(cli, tmp_path, steps):
    cli("export", "graphinstruct", "--format", "chat", "--limit", 1, *["--steps"] * steps, "--out", tmp_path)
    rows = gg.generate("graphinstruct", split="train", limit=1)
    for line, row in zip(json_lines(tmp_path / "train.jsonl"), rows, strict=True):
        reply = row["reference"] if steps else row["reference"].split("\n")[-1]
        assert line == {
            "messages": [{"role": "user", "content": row["prompt"]}, {"role": "assistant", "content": reply}]
        }


def test_pictures(cli, tmp_path):
    for name in ("chat", "trl", "verl"):
        cli("export", "visiongraph", "--format", name, *FEW, "--out", tmp_path / name)
    picture, _ = json_lines(tmp_path / "chat/train.jsonl")[0]["messages"][0]["content"]
    assert picture["image_url"]["url"].startswith("data:image/png;base64,iVBOR")
    assert [isinstance(image, Image) for image in loaded(tmp_path / "trl")[0]["images"]] == [True]
    row = loaded(tmp_path / "verl")[0]
    assert row["prompt"][0]["content"].count("<image>") == 1 and row["images"][0]["bytes"].startswith(b"\x89PNG")


@pytest.mark.parametrize("suite", ["graphinstruct", "dygraphqa-synth", "graphsavvy"])
def test_verl_scores_what_was_exported(cli, tmp_path, suite):
    cli("export", suite, "--format", "verl", "--limit", 1, "--out", tmp_path / "verl")
    score = runpy.run_path(tmp_path / "verl/reward.py")["compute_score"]
    for record, row in zip(loaded(tmp_path / "verl"), gg.generate(suite, split="train", limit=1), strict=True):
        assert list(record) == ["data_source", "prompt", "ability", "reward_model", "extra_info"]
        given = {key: record[key] for key in ("data_source", "extra_info")}
        truth = record["reward_model"]["ground_truth"]
        assert [score(solution_str=reply, ground_truth=truth, **given) for reply in (row["reference"], "")] == [1, 0]
        assert json.loads(truth)["id"] == record["extra_info"]["id"] == row["id"]


@pytest.mark.parametrize("name", ["chat", "trl", "verl"])
def test_test_rows_are_refused(cli, write, tmp_path, release, rows, name):
    for choice in (
        ["graphinstruct", "--split", "test_sizes"],
        ["--release", release],
        ["graphinstruct", "--ids", write("ids", rows[0]["id"])],
    ):
        assert "is a test split" in cli("export", *choice, "--format", name, "--out", tmp_path / "out").refusal
    assert not (tmp_path / "out").exists()


def test_a_missing_extra_names_its_install_command(cli, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "peft", None)
    assert "pip install 'graphgauge[train]'" in cli("train", "graphlm", "--out", tmp_path).refusal
