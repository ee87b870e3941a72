import json
import shutil

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from asking import references
from graphgauge.dataset import kept_rows

SHARD = "graphinstruct/test-00000.parquet"


def edit(name, old, new):
    def damage(folder):
        text = (folder / name).read_text()
        assert old in text
        (folder / name).write_text(text.replace(old, new, 1))

    return damage


def change_a_row(folder):
    table = pq.read_table(folder / SHARD)
    rows = table.to_pylist()
    rows[3]["constraints"] = rows[3]["constraints"].replace('"value":', '"value":1')
    pq.write_table(pa.Table.from_pylist(rows, table.schema), folder / SHARD)


def cut_a_shard(folder):
    (folder / SHARD).write_bytes((folder / SHARD).read_bytes()[:-100])


BREAKS_GRADING = {
    "no manifest": (lambda folder: (folder / "manifest.json").unlink(), "not a release"),
    "broken manifest": (edit("manifest.json", '"seed"', "seed"), "manifest.json:4: this is not JSON"),
    "newer manifest": (edit("manifest.json", '"format_version": 1', '"format_version": 2'), "newer GraphGauge"),
    "lost shard": (lambda folder: (folder / SHARD).unlink(), "test-00000.parquet: the file is missing"),
    "cut shard": (cut_a_shard, "test-00000.parquet: this is not a whole Parquet file"),
    "changed row": (change_a_row, "test-00000.parquet: its rows are not those of the manifest's digest"),
}
DAMAGE = BREAKS_GRADING | {
    "changed spec": (edit("specs/tasks/degree.yaml", "What is", "What's"), "degree.yaml: this is not the spec"),
    "changed count": (edit("manifest.json", '"rows": 10', '"rows": 11'), "is not true of the rows"),
    "stray shard": (
        lambda folder: shutil.copy(folder / SHARD, folder / "graphinstruct/test-9.parquet"),
        "does not list",
    ),
}


@pytest.fixture
def copy(release, tmp_path):
    return shutil.copytree(release, tmp_path / "release")


def test_a_whole_release_passes(cli, release):
    assert cli("verify", release, "--json").json == {"ok": True, "rows": 150, "official": {}}


def test_parquet_written_another_way_passes(cli, copy):
    pq.write_table(pq.read_table(copy / SHARD), copy / SHARD, compression="gzip", row_group_size=7)
    assert cli("verify", copy).code == 0


@pytest.mark.parametrize("kind", DAMAGE)
def test_verify_names_the_damage(cli, copy, kind):
    damage, words = DAMAGE[kind]
    damage(copy)
    assert words in cli("verify", copy).refusal


@pytest.mark.parametrize("kind", BREAKS_GRADING)
def test_a_damaged_release_gives_no_score(cli, copy, rows, write, tmp_path, kind):
    damage, words = DAMAGE[kind]
    damage(copy)
    assert (
        words in cli("validate", write("a.jsonl", references(rows)), "--release", copy, "--out", tmp_path / "o").refusal
    )
    assert not (tmp_path / "o").exists()


def test_verify_runs_the_proofs_and_does_not_trust_the_digests(cli, tmp_path, monkeypatch):
    def mislabelled(*args, make_rows=kept_rows.make_rows):
        wrong = json.dumps([{"type": "equals", "category": "value", "value": 99}])
        return [row | {"constraints": wrong} for row in make_rows(*args)]

    monkeypatch.setattr(kept_rows, "make_rows", mislabelled)
    assert cli("build", "graphinstruct", "--task", "degree", "--limit", 1, "--out", tmp_path).code == 0
    assert "fails proof 2" in cli("verify", tmp_path).refusal
