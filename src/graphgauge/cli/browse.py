"""The commands that look at specs."""

import itertools
from pathlib import Path
from typing import Annotated, Any

import typer

from ..core.errors import GraphGaugeError, unknown
from ..core.terminal import say, table
from . import options as o


def list_specs(
    kind: Annotated[
        str, typer.Argument(help="suites, tasks, constraints, encodings, prompts or sources.", metavar="[KIND]")
    ] = "suites",
    specs: o.Specs = None,
    plugins: o.Plugins = None,
    as_json: o.Json = False,
) -> None:
    """List the suites, tasks or constraint types."""
    from ..loading import open_catalog

    columns = {
        "suites": ["version"],
        "tasks": ["answer", "args"],
        "constraints": ["category", "params"],
        "encodings": [],
        "prompts": [],
        "sources": ["sizes"],
    }
    if kind not in columns:
        raise GraphGaugeError(unknown("kind", kind, columns))
    keys, rows = [*columns[kind], "definition"], []
    for name, spec in sorted(open_catalog(specs or (), plugins or ()).shelf(kind).items()):
        fields = {key: getattr(spec, key, []) for key in keys}
        rows.append({"name": name} | {key: list(v) if isinstance(v, dict) else v for key, v in fields.items()})
    if as_json:
        o.print_json(rows)
    else:
        say(table(["name", *keys], ([_cell(value) for value in row.values()] for row in rows)))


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
    as_json: o.Json = False,
) -> None:
    """Show a suite's splits, and an item with its reference reply."""
    from ..building import make_rows, plan

    catalog = o.catalog(specs, plugins, data)
    spec = catalog.suites[suite]
    problems = plan(catalog, [suite], o.selectors(splits, tasks, difficulties, variants, limit, None, None), seed)
    rows = list(itertools.islice((row for problem in problems for row in make_rows(catalog, problem, seed)), limit))
    described: dict[str, dict[str, Any]] = {
        name: {
            "rows": sum(
                split.counts.get(t, split.count) * len(catalog.variants(suite, name, t)) for t in spec.tasks_of(name)
            ),
            "tasks": spec.tasks_of(name),
            "difficulties": list(
                dict.fromkeys(d.difficulty for t in spec.tasks_of(name) for d in catalog.turns(suite, name, t))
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
        say(f"\n--- {row['id']}: prompt\n{row['prompt']}\n\n--- reference reply\n{row['reference']}")


def lint(
    path: Annotated[
        Path | None,
        typer.Argument(metavar="[PATH]", help="A spec or a folder of specs. By default, the installed ones."),
    ] = None,
    plugins: o.Plugins = None,
    as_json: o.Json = False,
) -> None:
    """Check specs, and run their examples."""
    from ..lint import run

    findings = run.lint(path, plugins or ())
    if as_json:
        o.print_json(findings._asdict())
    elif not findings.faults:
        say(f"No faults in {findings.specs} spec{'s' if findings.specs > 1 else ''}.")
    if findings.faults:
        raise GraphGaugeError("\nError: ".join(findings.faults))


def _cell(value: Any) -> str:
    return ", ".join(value) if isinstance(value, list) else str(value).strip()
