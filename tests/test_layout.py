"""Who may import whom, what loads when, and the files that are generated."""

import ast
import json
import subprocess
import sys

import jsonschema
import pytest
import yaml

import graphgauge as gg
from asking import ROOT
from graphgauge import plugin
from graphgauge.schema_files import schemas


def imports(folder, package):
    """Each module of ours that a file in the folder imports, with relative imports resolved."""
    for path in (ROOT / folder).rglob("*.py"):
        home = [*package.split("."), *path.relative_to(ROOT / folder).parts[:-1]]
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = [*(home[: len(home) - node.level + 1] if node.level else []), *filter(None, [node.module])]
                yield from (".".join([*base, alias.name]) for alias in node.names)


def parts_used(folder, package):
    names = [name.split(".") for name in imports(folder, package)]
    assert not {"builders", "verifiers"} & {name[0] for name in names}
    return {name[1] for name in names if name[0] == "graphgauge"}


@pytest.mark.parametrize("name", ["builders", "verifiers"])
def test_builders_and_verifiers_import_only_the_core(name):
    assert parts_used(name, f"graphgauge.{name}") == {"core", "plugin", name}


@pytest.mark.parametrize("name", ["builders", "verifiers"])
def test_the_frontier_suite_uses_only_the_plugin_api(name):
    ours = {
        used for used in imports(f"{name}/frontier", f"graphgauge.{name}.frontier") if used.startswith("graphgauge")
    }
    assert {used for used in ours if ".frontier." not in used} <= {f"graphgauge.plugin.{n}" for n in plugin.__all__}


def test_the_core_imports_nothing_of_ours():
    assert parts_used("src/graphgauge/core", "graphgauge.core") == {"core"}


def test_the_verbs_reach_builders_and_verifiers_only_through_the_registry():
    assert not parts_used("src/graphgauge", "graphgauge") & {"builders", "verifiers"}


def test_solvers_do_not_use_the_library_that_checks_them():
    assert not [name for name in imports("builders", "graphgauge.builders") if name.startswith("networkx")]


def loaded_by(code, stdin=""):
    report = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n"
    done = subprocess.run([sys.executable, "-c", report + code], input=stdin, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return set(done.stderr.split())


def test_help_loads_no_heavy_library():
    loaded = loaded_by("from graphgauge.cli import main; sys.argv[1:] = ['--help']; main()")
    assert "typer" in loaded and not loaded & {"pyarrow", "duckdb", "rdkit", "networkx", "pydantic"}


def test_grading_loads_no_heavy_library_specs_or_builders(rows):
    code = "import json, graphgauge as gg; r = json.load(sys.stdin); assert gg.grade(r, r['reference']).correct"
    loaded = loaded_by(code, json.dumps(rows[0]))
    assert not loaded & {"pyarrow", "duckdb", "rdkit", "graphgauge.builders", "graphgauge.specs"}


def test_every_public_name_is_there():
    assert all(getattr(gg, name).__doc__ for name in gg.__all__)
    assert not hasattr(gg, "grades")


def test_the_schemas_are_those_of_the_models():
    assert {path.name: path.read_text() for path in (ROOT / "schemas").glob("*.json")} == schemas(), (
        "Run `make schemas`."
    )


def test_every_spec_meets_the_schema_that_it_names_for_editors():
    for path in (ROOT / "specs").rglob("*.yaml"):
        text = path.read_text(encoding="utf-8")
        schema = path.parent / text.splitlines()[0].partition("$schema=")[2]
        assert schema.stem == path.parent.name.removesuffix("s")
        jsonschema.validate(yaml.safe_load(text), json.loads(schema.read_text()))


def test_stored_things_meet_their_schemas(release, rows):
    manifest = json.loads((release / "manifest.json").read_text())
    for name, value in (("manifest", manifest), ("row", rows[0]), ("submission", {"id": "a", "response": "b"})):
        validator = jsonschema.Draft202012Validator(json.loads(schemas()[f"{name}.json"]))
        assert validator.is_valid(value) and not validator.is_valid({})
