"""Write a starter: a small working suite for the user to edit."""

import re
from importlib.resources import files
from pathlib import Path

from graphgauge.catalog.spec_base import SUITE_PATTERN
from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.files.output import output_folder
from graphgauge.loading.opening import open_catalog

#: The kinds of task that have a starter. Each is a folder of specs beside this file.
KINDS = ("question", "dynamic", "generation", "design")

_SCHEMAS = ".schemas"


def write_starter(out: Path, kind: str) -> list[str]:
    """Write the starter of one kind as a suite named after the folder `out`, and return its specs' relative paths."""
    if kind not in KINDS:
        raise GraphGaugeError(unknown("kind", kind, KINDS))
    _check_suite_name(out.name)
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise GraphGaugeError(f"{out}: it exists already. Choose another name, or remove it.")
    with output_folder(out, "a new suite", lambda folder: ()) as folder:
        _copy_schemas(folder / _SCHEMAS)
        return _copy_specs(kind, out.name, folder)


def _check_suite_name(suite: str) -> None:
    """Refuse a name that a suite cannot have, or that is taken."""
    if not re.fullmatch(SUITE_PATTERN, suite):
        raise GraphGaugeError(
            f"{suite!r} cannot name a suite. Start with a letter, and use small letters, digits, - and _."
        )
    if suite in (*open_catalog().suites, "specs"):
        raise GraphGaugeError(f"the name {suite} is taken. Choose another.")


def _copy_schemas(target: Path) -> None:
    """Copy the JSON schemas into a new folder, so that editors find them wherever the suite is moved."""
    target.mkdir()
    for schema in files("graphgauge.schemas").iterdir():
        if schema.name.endswith(".json"):
            (target / schema.name).write_bytes(schema.read_bytes())


def _copy_specs(kind: str, suite: str, target: Path) -> list[str]:
    """Copy a starter's specs under the suite's name, each with a line that names its schema. Return their paths."""
    paths = []
    starter = files("graphgauge.starters").joinpath(kind)
    for subfolder in sorted(starter.iterdir(), key=lambda subfolder: subfolder.name):
        (target / subfolder.name).mkdir()
        schema = f"{subfolder.name.removesuffix('s')}.json"
        header = f"# yaml-language-server: $schema=../{_SCHEMAS}/{schema}\n"
        for spec in subfolder.iterdir():
            path = f"{subfolder.name}/{_with_suite_name(spec.name, suite)}"
            text = _with_suite_name(spec.read_text(encoding="utf-8"), suite)
            (target / path).write_text(header + text, encoding="utf-8")
            paths.append(path)
    return paths


def _with_suite_name(text: str, suite: str) -> str:
    """Put the suite's name in place of SUITE, and in place of NAME with underscores, as other specs' names need."""
    return text.replace("SUITE", suite).replace("NAME", suite.replace("-", "_"))
