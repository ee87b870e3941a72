"""The command `list`."""

import inspect
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.core.json_values import Json, JsonObject
from graphgauge.files.terminal import say, table

from .options import AsJson, CatalogOptionsWithoutData
from .printing import print_json, table_cell

if TYPE_CHECKING:
    from graphgauge.catalog.catalog import Catalog
    from graphgauge.catalog.constraint_specs import ConstraintSpec
    from graphgauge.catalog.spec_base import Spec

# For each kind that can be listed, the columns between its name and its definition.
_COLUMNS = {
    "suites": ["version", "versions"],
    "sets": ["version", "skills"],
    "tasks": ["answer", "args"],
    "constraints": ["category", "answers", "params"],
    "rules": ["statements"],
    "encodings": [],
    "prompts": [],
    "answers": [],
    "sources": ["sizes"],
    "recipes": ["suite", "splits"],
    "measures": ["args", "gives"],
    "shortcuts": ["tasks"],
    "views": [],
    "keys": [],
    "metrics": ["unit", "better"],
}


def list_specs(
    kind: Annotated[
        str,
        typer.Argument(
            help=f"One of {', '.join(_COLUMNS)}.",
            metavar="[KIND]",
        ),
    ] = "suites",
    *,
    catalog_options: CatalogOptionsWithoutData,
    as_json: AsJson = False,
) -> None:
    """List the suites and sets, the tasks or constraint types."""
    if kind not in _COLUMNS:
        raise GraphGaugeError(unknown("kind", kind, _COLUMNS))
    if kind in ("views", "keys", "metrics"):
        _print_rows(kind, _rows_for_tables(kind, catalog_options.specs or ()), as_json)
        return
    catalog = catalog_options.open()
    function_rows = {"measures": _measure_rows, "shortcuts": _shortcut_rows}
    rows = function_rows[kind](catalog) if kind in function_rows else _spec_rows(catalog, kind)
    if kind not in function_rows:
        _tell_what_is_left_out(catalog, "constraints" if kind == "rules" else kind)
    if kind == "rules" and not as_json:
        _print_rules(catalog)
    else:
        _print_rows(kind, rows, as_json)
    if kind == "suites" and not as_json and (sets := _spec_rows(catalog, "sets")):
        say("\nA set takes some items of several suites, and gives one score:\n")
        _print_rows("sets", sets, as_json)


def _rows_for_tables(kind: str, specs: Sequence[Path]) -> Sequence[JsonObject]:
    """Return one row for each view, or for each key or metric that a view can name."""
    from graphgauge.results.keys import KEYS
    from graphgauge.results.metrics import METRICS, pass_at_k
    from graphgauge.views.loading import open_views

    if kind == "views":
        views = sorted(open_views(specs).items())
        return [{"name": name, "definition": view.definition or view.title} for name, view in views]
    if kind == "keys":
        return [{"name": name, "definition": key.title} for name, key in KEYS.items()]
    better = {True: "higher", False: "lower", None: ""}
    any_k = pass_at_k(1)._replace(name="pass@K", title="The chance that one of K samples is right")
    return [
        {
            "name": metric.name,
            "unit": metric.unit,
            "better": better[metric.higher_is_better],
            "definition": metric.title,
        }
        for metric in (*METRICS.values(), any_k)
    ]


def _print_rows(kind: str, rows: Sequence[JsonObject], as_json: bool) -> None:
    """Print the rows of one kind, as JSON or as a table."""
    if as_json:
        print_json(rows)
    else:
        cells = [list(map(table_cell, row.values())) for row in rows]
        say(table(["name", *_COLUMNS[kind], "definition"], cells))


def _tell_what_is_left_out(catalog: "Catalog", kind: str) -> None:
    """Name on stderr each spec of a kind that needs a missing function."""
    specs = catalog.table(kind)
    for name, fault in sorted(specs.left_out.items()):
        say(f"Note: the {specs.noun} {name} is not listed. {fault}", aside=True)


def _spec_rows(catalog: "Catalog", kind: str) -> Sequence[JsonObject]:
    """Return one row for each spec of a kind, in alphabetical order."""
    from graphgauge.catalog.versions import versions_of

    specs = _rules_of(catalog) if kind == "rules" else catalog.table(kind)
    rows = []
    for name, spec in sorted(specs.items()):
        fields = {column: _field_of(spec, column) for column in (*_COLUMNS[kind], "definition")}
        if kind == "suites":
            fields["versions"] = versions_of(name) if catalog.is_built_in(kind, name) else [fields["version"]]
        rows.append({"name": name, **fields})
    return rows


def _field_of(spec: "Spec", name: str) -> Json:
    """Return a spec's field, or only its keys if it is a mapping, and an empty list if the spec has no such field.

    An answer type has no `definition`, and gives its `form` instead.
    """
    value: Json = getattr(spec, name, getattr(spec, "form", []))
    return list(value) if isinstance(value, dict) else value


def _rules_of(catalog: "Catalog") -> dict[str, "ConstraintSpec"]:
    """Return the rules: the constraint types that a design's brief can state."""
    return {name: spec for name, spec in catalog.constraints.items() if spec.statements}


def _print_rules(catalog: "Catalog") -> None:
    """Print each rule's definition, with the ways of stating it indented below."""
    lines = []
    for name, spec in sorted(_rules_of(catalog).items()):
        lines.append(f"{name}: {spec.definition}")
        lines += [f"    {statement}" for statement in spec.statements]
    say("\n".join(lines))


def _measure_rows(catalog: "Catalog") -> Sequence[JsonObject]:
    """Return one row for each function that a task may name as its `measure`, in alphabetical order."""
    from graphgauge.core.roles import MEASURE
    from graphgauge.loading.references.questions import available_measures

    rows = []
    for name, function in sorted(available_measures(catalog).items()):
        if catalog.registry.has(MEASURE, name):
            definition = _first_line_about(function) or _definition_of_task_using(catalog, name)
        else:
            definition = catalog.constraints[name].definition
        signature = inspect.signature(function)
        after_the_graph = list(signature.parameters)[1:]
        rows.append({"name": name, "args": after_the_graph, "gives": _return_type(signature), "definition": definition})
    return rows


def _shortcut_rows(catalog: "Catalog") -> Sequence[JsonObject]:
    """Return one row for each function that a task may name among its `shortcuts`, with the tasks that do."""
    from graphgauge.core.shortcuts import SHORTCUT

    rows = []
    for name in catalog.registry.names(SHORTCUT):
        tasks = sorted(task for task, spec in catalog.tasks.items() if name in spec.shortcuts)
        definition = _first_line_about(catalog.registry.get(SHORTCUT, name))
        rows.append({"name": name, "tasks": tasks, "definition": definition})
    return rows


def _first_line_about(function: object) -> str:
    """Return the first line of a function's docstring, or "" if it has none."""
    return (inspect.getdoc(function) or "").partition("\n")[0]


def _definition_of_task_using(catalog: "Catalog", measure: str) -> str:
    """Return the definition of the first task that uses a measure, or "" if none does."""
    for task in catalog.tasks.values():
        if getattr(task, "measure", None) == measure:
            return task.definition
    return ""


def _return_type(signature: inspect.Signature) -> str:
    """Return the name of the type that a function returns: "" if it does not say, and "bool" if that has no name."""
    annotation = signature.return_annotation
    if annotation is signature.empty:
        return ""
    if isinstance(annotation, str):
        return annotation
    return getattr(annotation, "__name__", "bool")
