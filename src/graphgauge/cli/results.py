"""The commands that grade replies and look at the results."""

import contextlib
import math
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any

import typer

from ..core.terminal import say, table
from . import options as o


def validate(
    submissions: Annotated[
        list[Path], typer.Argument(metavar="SUBMISSION...", help="Files of replies, or - for standard input.")
    ],
    release: o.ReleaseDir,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="A folder for the summary and the results.")] = None,
    splits: o.Splits = None,
    tasks: o.Tasks = None,
    difficulties: o.Difficulties = None,
    variants: o.Variants = None,
    limit: o.Limit = None,
    sample: o.Sample = None,
    ids: o.Ids = None,
    skip_invalid: Annotated[
        bool, typer.Option("--skip-invalid", help="Skip and count broken lines, unknown ids and conflicting replies.")
    ] = False,
    strict: o.Strict = False,
    id_column: Annotated[str, typer.Option(metavar="NAME", help="The column or key that holds the id.")] = "id",
    response_column: Annotated[str, typer.Option(metavar="NAME", help="The one that holds the reply.")] = "response",
    plugins: o.Plugins = None,
    as_json: o.Json = False,
) -> None:
    """Check and grade a submission, offline.

    A submission is JSON Lines, JSON, CSV, TSV or Parquet, perhaps gzipped, or the results of OpenAI Batch, Anthropic
    Message Batches, vLLM run-batch or lm-eval.

    It covers the splits that the submission touches, and an item without a reply counts against the score.
    """
    from ..core.registry import Registry
    from ..output import output_folder
    from ..release.stored import Release
    from ..results.scoring import Grading, score
    from ..results.store import results_files
    from ..submissions.read import Columns, read_replies

    selectors = o.selectors(splits, tasks, difficulties, variants, limit, sample, ids)
    how = Grading(Registry(plugins or ()), selectors, out.resolve().name if out else "", skip_invalid, strict)
    entries = (entry for path in submissions for entry in read_replies(path, Columns(id_column, response_column)))
    stored = Release(release)
    with output_folder(out, "earlier results", results_files) if out else contextlib.nullcontext() as folder:
        summary = score(stored, entries, how, folder)
    _report(summary, out, as_json)


def evaluate(
    suite: Annotated[str, typer.Argument(metavar="SUITE", help="A name from `graphgauge list`.")],
    model: Annotated[str, typer.Option(metavar="NAME", help="`baseline` gives each task's best constant answer.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A folder for the release, replies, results and summary.")],
    splits: o.Splits = None,
    tasks: o.Tasks = None,
    difficulties: o.Difficulties = None,
    variants: o.Variants = None,
    limit: o.Limit = None,
    sample: o.Sample = None,
    ids: o.Ids = None,
    seed: o.Seed = 0,
    workers: o.Workers = None,
    specs: o.Specs = None,
    data: o.Data = None,
    plugins: o.Plugins = None,
    as_json: o.Json = False,
) -> None:
    """Build a suite, ask a model, and grade it. The split is `test` unless you name another."""
    from ..evaluation import evaluate

    selectors = o.selectors(splits, tasks, difficulties, variants, limit, sample, ids)
    catalog = o.catalog(specs, plugins, data)
    _report(evaluate(catalog, suite, model, out, selectors, seed, workers), out, as_json)


def query(
    sql: Annotated[str, typer.Argument(metavar="SQL", help="DuckDB SQL.")],
    release: o.ReleaseDir,
    more: Annotated[list[Path] | None, typer.Argument(hidden=True, metavar="")] = None,
    results: Annotated[
        list[Path] | None, typer.Option("--results", metavar="DIR...", help="Folders from `validate` or `eval`.")
    ] = None,
    as_json: o.Json = False,
) -> None:
    """Run SQL over the views `items` and `results`."""
    from ..release.stored import Release
    from ..results.query import query

    if more and not results:
        raise typer.BadParameter(f"unexpected argument {str(more[0])!r}. Put the whole query in quotes.")
    names, rows = query(sql, Release(release), [*(results or ()), *(more or ())])
    if as_json:
        keys: list[str] = []
        for name in names:
            keys.append(next(k for k in (name, *(f"{name}_{n + 1}" for n in range(len(names)))) if k not in keys))
        o.print_json([dict(zip(keys, map(_plain, row), strict=True)) for row in rows])
    else:
        say(table(names, ([round(v, 6) if isinstance(v, float) else v for v in row] for row in rows)))


def _report(summary: dict[str, Any], out: Path | None, as_json: bool) -> None:
    from ..results.display import show_summary, warn_about

    (o.print_json if as_json else show_summary)(summary)
    warn_about(summary)
    if out:
        say(f"The results are in {out}.", aside=True)


def _plain(value: Any) -> Any:
    """A DuckDB value as JSON has it."""
    if isinstance(value, dict):
        return {str(key): _plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    return value if isinstance(value, str | int | None) else str(value)
