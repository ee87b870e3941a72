"""The whole job, from an installed package, outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import datasets
import pytest

import graphgauge as gg
from asking import ROOT, references

MAPPED = {"src/graphgauge": "graphgauge", "src/graphgauge_mix": "graphgauge_mix"} | {
    n: f"graphgauge/{n}" for n in ("builders", "verifiers", "specs", "schemas", "releases")
}


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    copy = tmp_path_factory.mktemp("repository")
    for name in MAPPED:
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "Copy", cwd=copy)
    return copy


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, repository)
    return next(folder.glob("*.whl"))


def installed(python, what, folder):
    run(python, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/python", "-m", "pip", "install", "--no-compile", "-c", ROOT / "constraints.txt", what)
    return lambda *args: run(folder / "venv/bin/graphgauge", *args, cwd=folder)


def recorded_splits():
    manifest = json.loads((ROOT / "releases/1.0.0/manifest.json").read_text())
    return as_recorded(manifest["suites"]["graphinstruct"]["splits"])


def as_recorded(splits):
    """What every version's manifest says of each split."""
    tasks = ("rows", "sample_digest", "baseline")
    return {
        name: (split["digest"], {task: [held[key] for key in tasks] for task, held in split["tasks"].items()})
        for name, split in splits.items()
    }


def test_the_wheel_holds_every_module_and_spec(wheel):
    wanted = {
        f"{inside}/{path.relative_to(ROOT / folder).as_posix()}"
        for folder, inside in MAPPED.items()
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name} == wanted


def files_installed_from(source, folder):
    """The content of each file that pip installs, with the metadata and the script, less its notes of the source."""
    run(sys.executable, "-m", "pip", "install", "--no-compile", "--no-deps", "--target", folder, source)
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name not in ("direct_url.json", "RECORD")]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_git_installs_the_same_files_as_the_wheel(wheel, repository, tmp_path):
    from_git = files_installed_from(f"git+{repository.as_uri()}", tmp_path / "git")
    assert {"bin/graphgauge", f"graphgauge-{gg.__version__}.dist-info/METADATA"} <= set(from_git)
    assert from_git == files_installed_from(wheel, tmp_path / "wheel")


def test_build_load_validate_and_query(wheel, tmp_path, write):
    graphgauge = installed(sys.executable, wheel, tmp_path)
    graphgauge("build", "graphinstruct", "--split", "test", "--out", "release")
    rows = datasets.load_dataset(str(tmp_path / "release"), "graphinstruct", split="test", cache_dir=tmp_path / "hf")
    assert isinstance(rows.features["image"], datasets.Image)
    assert rows[0] == next(gg.generate("graphinstruct", split="test"))
    assert gg.grade(rows[7], rows[7]["reference"]).correct

    assert "gi-test-degree-0-603fe3da7a" in graphgauge("show", "graphinstruct@1", "--split=test", "--task=degree")

    write("all.jsonl", references(rows))
    everything = json.loads(graphgauge("validate", "all.jsonl", "--release", "release", "--json"))
    assert (everything["items"], everything["correct"], everything["accuracy"]) == (2100, 2100, 1)

    write("three.jsonl", references(rows)[:3])
    three = json.loads(graphgauge("validate", "three.jsonl", "--release", "release", "--out", "three", "--json"))
    assert (three["items"], three["correct"], three["accuracy"]) == (2100, 3, 3 / 2100)

    sql = "SELECT status, count(*) AS n FROM results JOIN items USING (id) GROUP BY 1 ORDER BY 1"
    found = json.loads(graphgauge("query", sql, "--release", "release", "--results", "three", "--json"))
    assert found == [{"status": "correct", "n": 3}, {"status": "missing", "n": 2097}]

    # The whole of gauge is built once, by the fixture `gauge_release`. A skill shows that the wheel has what it needs.
    skill = json.loads(graphgauge("eval", "gauge", "--skill=read", "--model=shortcut", "--out=gauge", "--json"))
    assert skill["items"] == 100 and 0 < skill["accuracy"] == skill["shortcut"] < 0.2
    assert (tmp_path / "gauge/report.html").is_file()


def test_another_python_builds_the_recorded_rows(wheel, tmp_path):
    python = os.environ.get("GRAPHGAUGE_OTHER_PYTHON")
    if not python:
        pytest.skip("GRAPHGAUGE_OTHER_PYTHON is not set")
    assert run(python, "-c", "import sys; print(sys.version_info[1])") != f"{sys.version_info[1]}\n"
    built = json.loads(installed(python, wheel, tmp_path)("build", "graphinstruct@1", "--out", "release", "--json"))
    assert as_recorded(built["suites"]["graphinstruct"]["splits"]) == recorded_splits()


def test_this_python_builds_the_recorded_rows(cli, tmp_path):
    built = cli("build", "graphinstruct@1", "--split", "test", "--out", tmp_path, "--json").json
    assert as_recorded(built["suites"]["graphinstruct"]["splits"])["test"] == recorded_splits()["test"]
