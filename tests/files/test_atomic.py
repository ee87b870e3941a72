"""A write that fails leaves what was there, and nothing else."""

import pytest

from graphgauge.files.atomic import staged_files, staged_folder, write_atomically


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_a_file_is_replaced_and_its_folder_is_made(tmp_path):
    for content in (b"old", b"new"):
        write_atomically(tmp_path / "out/a", content)
    assert contents(tmp_path / "out") == {"a": "new"}


@pytest.mark.parametrize(("staged", "after"), [(staged_files, {"a": "new", "b": "old"}), (staged_folder, {"a": "new"})])
def test_the_stage_is_moved_only_if_the_block_ends_well(write, tmp_path, staged, after):
    write("out/a", "old")
    out = write("out/b", "old").parent
    with pytest.raises(KeyboardInterrupt), staged(out) as stage:
        (stage / "a").write_text("half")
        raise KeyboardInterrupt
    assert contents(out) == {"a": "old", "b": "old"}
    with staged(out) as stage:
        (stage / "a").write_text("new")
    assert contents(out) == after and list(tmp_path.iterdir()) == [out]
