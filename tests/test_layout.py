"""Who may import whom, what loads when, and the files that are generated."""

import ast
import json
import subprocess
import sys
import tomllib
from collections import defaultdict
from functools import cache
from graphlib import TopologicalSorter

import jsonschema
import pytest
import yaml

import graphgauge as gg
from asking import ROOT
from graphgauge import plugin
from write_schemas import schemas

FOLDERS = {
    "graphgauge": ROOT / "src/graphgauge",
    "graphgauge.builders": ROOT / "builders",
    "graphgauge.verifiers": ROOT / "verifiers",
}

#: For each package, its parts from the lowest up. A part may import only those on an earlier line.
LAYERS = {
    "graphgauge": [
        "core",
        "files plugin",
        "catalog parallel",
        "builders verifiers",
        "grading loading",
        "building rewards starters",
        "lint",
        "dataset",
        "results",
        "views",
        "comparing",
        "report",
        "score",
        "run",
        "train",
        "export",
        "rl",
        "cli environments",
        "__main__",
    ],
    "graphgauge.builders": [
        "problem",
        "encodings answers",
        "rows",
        "solvers",
        "sources",
        "questions generation design",
        "kinds",
    ],
    "graphgauge.verifiers": [
        "sandbox measures closeness",
        "readers",
        "constraints readback steps",
        "metrics",
        "answers",
    ],
    "graphgauge.verifiers.readers": [
        "values",
        "marked prose graph_formats",
        "extract",
        "programs scattered_totals",
        "generated designs",
        "reading",
    ],
}

#: The shortcuts, solvers, measures and constraints of the suite `frontier`, which show what a plug-in can do.
AS_PLUGINS = [
    "builders/shortcuts/greedy_colourings.py",
    "builders/shortcuts/greedy_cuts.py",
    "builders/shortcuts/greedy_mappings.py",
    "builders/shortcuts/greedy_sets.py",
    "builders/shortcuts/greedy_tours.py",
    "builders/shortcuts/greedy_trees.py",
    "builders/shortcuts/local_structure.py",
    "builders/solvers/cliques.py",
    "builders/solvers/colourings.py",
    "builders/solvers/components.py",
    "builders/solvers/cuts.py",
    "builders/solvers/easy_cases/colours.py",
    "builders/solvers/easy_cases/mappings.py",
    "builders/solvers/easy_cases/refinement.py",
    "builders/solvers/easy_cases/sets.py",
    "builders/solvers/easy_cases/structure.py",
    "builders/solvers/easy_cases/tours.py",
    "builders/solvers/easy_cases/walks.py",
    "builders/solvers/isomorphisms.py",
    "builders/solvers/layers.py",
    "builders/solvers/near_misses.py",
    "builders/solvers/reasoning.py",
    "builders/solvers/salesman.py",
    "builders/solvers/shown_cliques.py",
    "builders/solvers/shown_colourings.py",
    "builders/solvers/shown_components.py",
    "builders/solvers/shown_mappings.py",
    "builders/solvers/shown_tours.py",
    "builders/solvers/spanning_tree_edges.py",
    "verifiers/closeness/costs.py",
    "verifiers/closeness/edge_sets.py",
    "verifiers/closeness/gaps.py",
    "verifiers/closeness/groups.py",
    "verifiers/closeness/mappings.py",
    "verifiers/closeness/selections.py",
    "verifiers/closeness/tours.py",
    "verifiers/constraints/feasibility.py",
    "verifiers/measures/easy_mappings.py",
    "verifiers/measures/easy_optima.py",
    "verifiers/measures/easy_walks.py",
    "verifiers/measures/optima.py",
]


def module_of(path):
    package, folder = next((package, folder) for package, folder in FOLDERS.items() if path.is_relative_to(folder))
    return ".".join([package, *path.relative_to(folder).with_suffix("").parts])


def imports_of(path):
    """Each name that a file imports, in full, and those inside its functions too."""
    home = module_of(path).split(".")[:-1]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = [*(home[: len(home) - node.level + 1] if node.level else []), *filter(None, [node.module])]
            yield from (".".join([*base, alias.name]) for alias in node.names)


SOURCES = sorted(path for folder in FOLDERS.values() for path in folder.rglob("*.py"))
IMPORTS = [(module_of(path), name) for path in SOURCES for name in imports_of(path)]


def part_of(name, package):
    return name.removeprefix(f"{package}.").split(".")[0] if name.startswith(f"{package}.") else None


@pytest.mark.parametrize("package", LAYERS)
def test_packages_depend_one_way(package):
    height = {part: at for at, line in enumerate(LAYERS[package]) for part in line.split()}
    # The public functions are gathered in `graphgauge/__init__.py`, above all of them.
    height["__init__"] = len(LAYERS[package])
    upward = []
    for module, name in IMPORTS:
        user, used = part_of(module, package), part_of(name, package)
        # A new module beside these has no line yet. The next test keeps it out of any circle.
        if user in height and used in height and user != used and height[used] >= height[user]:
            upward.append(f"{module} imports {name}")
    assert not upward


def test_no_two_packages_import_each_other():
    needs = defaultdict(set)
    for module, name in IMPORTS:
        user, used = module.split("."), name.split(".")
        fork = next((at for at, pair in enumerate(zip(user, used, strict=False)) if pair[0] != pair[1]), 0)
        if fork and user[fork] != "__init__":
            needs[".".join(user[: fork + 1])].add(".".join(used[: fork + 1]))
    assert "graphgauge.core" in TopologicalSorter(needs).static_order()


def test_builders_and_verifiers_are_imported_by_their_installed_names():
    # `verifiers.v1` is Prime Intellect's package.
    ours = [name for _, name in IMPORTS if not name.startswith("verifiers.v1")]
    assert not [name for name in ours if name.split(".")[0] in ("builders", "verifiers")]


@pytest.mark.parametrize("path", AS_PLUGINS)
def test_the_frontier_suite_uses_only_the_plugin_api(path):
    fellows = tuple(f"{module_of(ROOT / other)}." for other in AS_PLUGINS)
    ours = {name for name in imports_of(ROOT / path) if name.startswith("graphgauge") and not name.startswith(fellows)}
    assert ours <= {f"graphgauge.plugin.{name}" for name in plugin.__all__}


def test_solvers_do_not_use_the_library_that_checks_them():
    assert not [module for module, name in IMPORTS if ".builders." in module and name.startswith("networkx")]


def test_every_package_is_installed():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {module_of(path).rpartition(".")[0] for path in SOURCES}
    elsewhere = {"graphgauge.releases", "graphgauge.schemas", "graphgauge.specs", "graphgauge_mix"}
    assert found == set(listed) - elsewhere, "Mend `packages`."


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


@cache
def validator_of(path):
    """The validator of a schema, which is itself checked. That is far slower than checking a spec."""
    schema = json.loads(path.read_text())
    validator = jsonschema.validators.validator_for(schema)
    validator.check_schema(schema)
    return validator(schema)


def test_every_spec_meets_the_schema_that_it_names_for_editors():
    for path in (ROOT / "specs").rglob("*.yaml"):
        text = path.read_text(encoding="utf-8")
        schema = path.parent / text.splitlines()[0].partition("$schema=")[2]
        assert schema.stem == path.parent.name.removesuffix("s"), (
            f"Start {path} with the comment that its fellows have."
        )
        validator_of(schema).validate(yaml.safe_load(text))


def test_stored_things_meet_their_schemas(release, rows):
    manifest = json.loads((release / "manifest.json").read_text())
    for name, value in (("manifest", manifest), ("row", rows[0]), ("submission", {"id": "a", "response": "b"})):
        validator = jsonschema.Draft202012Validator(json.loads(schemas()[f"{name}.json"]))
        assert validator.is_valid(value) and not validator.is_valid({})
