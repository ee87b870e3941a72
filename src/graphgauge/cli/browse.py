"""The commands that look at specs."""

import inspect
import itertools
import shlex
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.core.roles import MEASURE
from graphgauge.files.terminal import say, table

from . import options as o

if TYPE_CHECKING:
    from graphgauge.catalog.catalog import Catalog

_PICTURES = ("example_image", "image")


def list_specs(
    kind: Annotated[
        str,
        typer.Argument(
            help="suites, tasks, constraints, rules, encodings, prompts, sources, recipes, answers or measures.",
            metavar="[KIND]",
        ),
    ] = "suites",
    specs: o.Specs = None,
    plugins: o.Plugins = None,
    as_json: o.Json = False,
) -> None:
    """List the suites, tasks or constraint types."""
    from graphgauge.loading.opening import open_catalog

    columns = {
        "suites": ["version"],
        "tasks": ["answer", "args"],
        "constraints": ["category", "answers", "params"],
        "rules": ["statements"],
        "encodings": [],
        "prompts": [],
        "answers": [],
        "sources": ["sizes"],
        "recipes": ["suite", "splits"],
    }
    if kind == "measures":
        _list_measures(open_catalog(specs or (), plugins or ()), as_json)
        return
    if kind not in columns:
        raise GraphGaugeError(unknown("kind", kind, [*columns, "measures"]))
    keys, rows = [*columns[kind], "definition"], []
    shelf = open_catalog(specs or (), plugins or ()).shelf("constraints" if kind == "rules" else kind)
    for name, spec in sorted(entry for entry in shelf.items() if kind != "rules" or entry[1].statements):
        fields = {key: getattr(spec, key, getattr(spec, "form", [])) for key in keys}
        rows.append({"name": name} | {key: list(v) if isinstance(v, dict) else v for key, v in fields.items()})
    if as_json:
        o.print_json(rows)
    elif kind == "rules":
        say("\n".join("\n    ".join([f"{row['name']}: {row['definition']}", *row["statements"]]) for row in rows))
    else:
        say(table(["name", *keys], ([_cell(value) for value in row.values()] for row in rows)))


def _list_measures(catalog: "Catalog", as_json: bool) -> None:
    """A measure is defined by the task or the constraint type that uses it."""
    from graphgauge.loading.references import measures

    used = {getattr(task, "measure", None): task.definition for task in reversed(catalog.tasks.values())}
    rows = []
    for name, function in sorted(measures(catalog).items()):
        own = (inspect.getdoc(function) or "").partition("\n")[0]
        signature, is_measure = inspect.signature(function), catalog.registry.has(MEASURE, name)
        gives = signature.return_annotation
        gives = (
            "" if gives is signature.empty else gives if isinstance(gives, str) else getattr(gives, "__name__", "bool")
        )
        definition = (own or used.get(name, "")) if is_measure else catalog.constraints[name].definition
        rows.append({"name": name, "args": list(signature.parameters)[1:], "gives": gives, "definition": definition})
    o.print_json(rows) if as_json else say(table(list(rows[0]), (list(map(_cell, row.values())) for row in rows)))


def show(
    suite: Annotated[str, typer.Argument(metavar="SUITE", help="A name from `graphgauge list`.")],
    splits: o.Splits = None,
    tasks: o.Tasks = None,
    difficulties: o.Difficulties = None,
    variants: o.Variants = None,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="The number of items to show.")] = 1,
    seed: o.Seed = 0,
    data: o.Data = None,
    specs: o.Specs = None,
    plugins: o.Plugins = None,
    pictures: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to save pictures. By default, a temporary folder.")
    ] = None,
    open_pictures: Annotated[bool, typer.Option("--open", help="Open the pictures in your viewer.")] = False,
    as_json: o.Json = False,
) -> None:
    """Show a suite's splits, and an item with its reference reply."""
    from graphgauge.building.pipeline import make_rows
    from graphgauge.building.planning import plan
    from graphgauge.building.problems import problems_of
    from graphgauge.building.selection import Selectors

    catalog = o.catalog(specs, plugins, data)
    spec = catalog.suites[suite]
    problems = plan(catalog, [suite], o.selectors(splits, tasks, difficulties, variants, limit, None, None), seed)
    rows: list[Any] = list(
        itertools.islice((row for problem in problems for row in make_rows(catalog, problem, seed)), limit)
    )
    rows = _with_saved_pictures(rows, pictures, open_pictures)
    described: dict[str, dict[str, Any]] = {
        name: {
            "rows": sum(len(problem.variants) for problem in problems_of(catalog, suite, Selectors([name]))),
            "tasks": spec.tasks_of(name),
            "difficulties": list(
                dict.fromkeys(problem.difficulty for problem in problems_of(catalog, suite, Selectors([name]), 1))
            ),
            "variants": catalog.variants(suite, name, spec.tasks_of(name)[0]),
            "definition": split.definition,
        }
        for name, split in spec.splits.items()
    }
    if as_json:
        about = spec.model_dump(include={"version", "definition", "credit", "tasks"})
        o.print_json({"name": suite, **about, "splits": described, "items": rows})
        return
    say(f"{suite} {spec.version}: {spec.definition}\n{spec.credit}".strip() + "\n")
    lines = (
        [name, f"{s['rows']:,}", len(s["tasks"]), _cell(s["difficulties"]), s["definition"]]
        for name, s in described.items()
    )
    say(table(["split", "rows, at most", "tasks", "difficulties", "holds"], lines))
    say(f"\nTasks: {_cell(spec.tasks)}")
    for name, split in described.items():
        say(
            f"Variants in {name}: "
            + "; ".join(" ".join(f"{k}={v}" for k, v in each.items()) for each in split["variants"])
        )
    for row in rows:
        files = "".join(f"[{key}: {row[key]['path']}]\n" for key in _PICTURES if row[key])
        say(f"\n--- {row['id']}: prompt\n{files}{row['prompt']}\n\n--- reference reply\n{row['reference']}")


def _with_saved_pictures(rows: list[Any], folder: Path | None, launch: bool) -> list[Any]:
    """Each picture is replaced by the path of its file."""
    for row in rows:
        for key in filter(row.get, _PICTURES):
            folder = folder or Path(tempfile.mkdtemp(prefix="graphgauge-"))
            folder.mkdir(parents=True, exist_ok=True)
            path = folder / f"{row['id']}{key.removesuffix('image').replace('example_', '-examples')}.png"
            path.write_bytes(row[key]["bytes"])
            row[key] = {"bytes": None, "path": str(path)}
            if launch:
                typer.launch(str(path))
    return rows


def new(
    folder: Annotated[Path, typer.Argument(metavar="NAME", help="Of the suite, and of the folder to write.")],
    kind: Annotated[str, typer.Option(metavar="KIND", help="question, dynamic, generation or design.")] = "question",
) -> None:
    """Write a folder with a working suite, to edit."""
    from graphgauge.starters.writing import write_starter

    files, name, specs = write_starter(folder, kind), folder.name, shlex.quote(str(folder))
    say("Wrote " + ", ".join(files) + f" in {folder}. Edit them, and then run:\n")
    say(f"  graphgauge lint {specs}\n  graphgauge show {name} --specs {specs}")
    say(f"  graphgauge eval {name} --specs {specs} --model baseline --out runs/{name}")


def lint(
    path: Annotated[
        Path | None,
        typer.Argument(metavar="[PATH]", help="A spec or a folder of specs. By default, the installed ones."),
    ] = None,
    plugins: o.Plugins = None,
    as_json: o.Json = False,
) -> None:
    """Check specs, and run their examples."""
    from graphgauge.lint import run

    findings = run.lint(path, plugins or ())
    if as_json:
        o.print_json(findings._asdict())
    elif not findings.faults:
        say(f"No faults in {findings.specs} spec{'s' if findings.specs > 1 else ''}.")
    if findings.faults:
        raise GraphGaugeError("\nError: ".join(findings.faults))


def _cell(value: Any) -> str:
    return ", ".join(value) if isinstance(value, list) else " ".join(str(value).split())
