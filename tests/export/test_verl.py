"""The folder for verl: its rows to validate on, its plug-ins, and the script that starts verl."""

import json
import os
import shutil
import subprocess
import sys

import pyarrow.parquet as pq
import pytest

import graphgauge as gg
from asking import files_shown_in
from graphgauge.export.verl import write_verl_folder

DEGREE = ["graphinstruct", "--task", "degree", "--workers", 1]
SPACING = ["spacing", "--specs", "my_specs", "--workers", 1]
TO_VERL = ["--format", "verl", "--out", "verl"]

SCORE = """
import json, runpy, sys
score = runpy.run_path(sys.argv[1])["compute_score"]
print([score(data_source="", solution_str=reply, ground_truth=truth) for reply, truth in json.load(sys.stdin)])
"""
READS_A_NEIGHBOUR = "\nfrom pathlib import Path\nPath(__file__).with_name('limits.txt').read_text()\n"


@pytest.fixture(autouse=True)
def _in_a_folder_with_the_manuals_plugins(write, tmp_path, monkeypatch):
    for name, text in files_shown_in("docs/plugins.md").items():
        write(name, text.replace("splits:\n  test: {role: test", "splits:\n  train: {role: train"))
    write("limits.txt", "3")
    monkeypatch.chdir(tmp_path)


def records(name):
    return pq.read_table(f"verl/{name}.parquet").to_pylist()


def graded_rows(name):
    return [json.loads(record["reward_model"]["ground_truth"]) for record in records(name)]


def settings_of(script, write, *arguments):
    """Run the script with a Python that only prints its arguments, and return verl's settings among them."""
    python = write("python", '#!/bin/sh\nprintf "%s\\n" "$@"\n')
    python.chmod(0o755)
    printed = subprocess.check_output(["sh", script, *arguments], env=os.environ | {"PYTHON": str(python)}, text=True)
    option, module, *settings = printed.splitlines()
    assert (option, module) == ("-m", "verl.trainer.main_ppo")
    return dict(setting.split("=", 1) for setting in settings)


def test_rows_to_validate_on_repeat_no_graph_of_training_or_of_the_test(cli):
    # There are so few tiny graphs that another seed repeats some.
    cli("export", *DEGREE, "--task", "cycle", "--difficulty", "tiny", "--system", "Be brief.", *TO_VERL)
    train, validation = graded_rows("train"), graded_rows("validation")
    selectors = {"tasks": ["degree", "cycle"], "difficulty": "tiny"}
    selected = gg.generate("graphinstruct", split="train", **selectors)
    assert [row["id"] for row in train] == [row["id"] for row in selected]
    assert 0 < len(validation) < len(train) / 10
    test = list(gg.generate("graphinstruct", split="test", **selectors))
    assert not {row["graph"] for row in validation} & {row["graph"] for row in train + test}
    assert {(record["extra_info"]["split"], record["prompt"][0]["content"]) for record in records("validation")} == {
        ("train", "Be brief.")
    }


def test_a_release_gives_the_rows_to_validate_on_that_its_suite_does(cli):
    cli("export", *DEGREE, "--limit", 30, "--seed", 5, *TO_VERL)
    from_the_suite = records("validation")
    cli("build", *DEGREE, "--split", "train", "--limit", 30, "--seed", 5, "--out", "release")
    cli("export", "--release", "release", *TO_VERL)
    assert len(from_the_suite) == 3 and records("validation") == from_the_suite


def test_a_release_whose_rows_cannot_be_made_here_has_none_to_validate_on(cli, write):
    cli("build", "streets", "--specs", "street_specs", "--plugin", "streets.py", "--limit", 2, "--out", "release")
    outcome = cli("export", "--release", "release", *TO_VERL)
    assert "could not be drawn" in outcome.err and "--plugin" in outcome.err
    settings = settings_of("verl/train.sh", write)
    assert settings["data.val_files"] == settings["data.train_files"]
    assert settings["trainer.val_before_train"] == "false" and "trainer.test_freq" not in settings


def test_the_script_names_the_files_where_they_lie_and_lengths_that_hold_every_row(cli, write, tmp_path):
    cli("export", *DEGREE, "--nodes", 60, "--limit", 10, *TO_VERL)
    longest = max(len(row["prompt"].encode()) for row in graded_rows("train") + graded_rows("validation"))
    shutil.move("verl", "it's, moved")
    settings = settings_of("it's, moved/train.sh", write, "trainer.test_freq=7")
    assert settings["data.val_files"] == f"'{tmp_path}/it\\'s, moved/validation.parquet'"
    assert settings["reward.custom_reward_function.path"] == f"'{tmp_path}/it\\'s, moved/reward.py'"
    assert 512 < longest < int(settings["data.max_prompt_length"]) < longest + 1024
    assert settings["trainer.test_freq"] == "7"


def test_the_reward_grades_a_plugins_rows_after_a_move_and_without_the_original(cli, tmp_path):
    row = next(iter(gg.generate("spacing", split="train", specs="my_specs", plugins="spacing.py")))
    cli("export", *SPACING, "--plugin", "spacing.py", *TO_VERL)
    truth = records("train")[0]["reward_model"]["ground_truth"]
    (tmp_path / "spacing.py").unlink()
    shutil.rmtree("my_specs")
    moved = shutil.move("verl", tmp_path / "moved")
    cases = json.dumps([[row["reference"], truth], ["<answer>[0, 1, 2, 3, 4]</answer>", truth]])
    command = [sys.executable, "-c", SCORE, f"{moved}/reward.py"]
    assert json.loads(subprocess.check_output(command, input=cases, cwd=tmp_path.parent, text=True)) == [1, 0]


@pytest.mark.parametrize(
    ("plugin", "addition", "cause"),
    [
        ("spacing.py", READS_A_NEIGHBOUR, "limits.txt"),
        ("spacing.py", "\nimport streets\n", "No module named 'streets'"),
        ("spacing", "", "No module named 'spacing'"),
    ],
)
def test_a_plugin_that_would_not_load_elsewhere_is_named(cli, write, tmp_path, monkeypatch, plugin, addition, cause):
    write("spacing.py", (tmp_path / "spacing.py").read_text() + addition)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    outcome = cli("export", *SPACING, "--limit", 1, "--plugin", plugin, *TO_VERL)
    printed = " ".join((outcome.out + outcome.err).split())
    assert f"The reward needs the plug-in {plugin}" in printed and cause in printed
    assert records("train")


def test_a_plugin_that_only_builds_rows_stays_behind(cli, write, tmp_path):
    write("streets.py", (tmp_path / "streets.py").read_text() + READS_A_NEIGHBOUR)
    cli("export", "streets", "--specs", "street_specs", "--plugin", "streets.py", "--limit", 2, *TO_VERL)
    assert records("train") and not (tmp_path / "verl/plugins").exists()


def test_rows_that_the_reward_could_not_grade_are_refused(tmp_path):
    rows = gg.generate("spacing", split="train", specs="my_specs", plugins="spacing.py", limit=1)
    with pytest.raises(gg.GraphGaugeError, match="spaced_out"):
        write_verl_folder(tmp_path / "verl", rows, [], [], has_pictures=False)
    assert not (tmp_path / "verl").exists()
