"""Write a working suite for the user to edit."""

import re
from importlib.resources import files
from pathlib import Path

from graphgauge.catalog.specs import SUITE_PATTERN
from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.files.output import output_folder
from graphgauge.loading.opening import open_catalog

KINDS = ("question", "dynamic", "generation", "design")

_SCHEMAS = ".schemas"


def write_starter(out: Path, kind: str) -> list[str]:
    """Return the specs' paths. The schemas are copied beside them, for editors to find wherever the folder goes."""
    suite = out.name
    if kind not in KINDS:
        raise GraphGaugeError(unknown("kind", kind, KINDS))
    if not re.fullmatch(SUITE_PATTERN, suite):
        raise GraphGaugeError(
            f"{suite!r} cannot name a suite. Start with a letter, and use small letters, digits, - and _."
        )
    if suite in (*open_catalog().suites, "specs"):
        raise GraphGaugeError(f"the name {suite} is taken. Choose another.")
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise GraphGaugeError(f"{out}: it exists already. Choose another name, or remove it.")
    written = []
    with output_folder(out, "a new suite", lambda folder: ()) as folder:
        (folder / _SCHEMAS).mkdir()
        for schema in files("graphgauge.schemas").iterdir():
            if schema.name.endswith(".json"):
                (folder / _SCHEMAS / schema.name).write_bytes(schema.read_bytes())
        for shelf in sorted(files("graphgauge.starters").joinpath(kind).iterdir(), key=lambda shelf: shelf.name):
            (folder / shelf.name).mkdir()
            header = f"# yaml-language-server: $schema=../{_SCHEMAS}/{shelf.name.removesuffix('s')}.json\n"
            for spec in shelf.iterdir():
                written.append(f"{shelf.name}/{_named(spec.name, suite)}")
                text = header + _named(spec.read_text(encoding="utf-8"), suite)
                (folder / written[-1]).write_text(text, encoding="utf-8")
    return written


def _named(text: str, suite: str) -> str:
    return text.replace("SUITE", suite).replace("NAME", suite.replace("-", "_"))
