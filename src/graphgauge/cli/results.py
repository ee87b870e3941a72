"""The commands that grade replies and look at the results."""

import contextlib
import math
import shutil
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any

import typer

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.terminal import say, table
from graphgauge.results.summary_format import Summary

from . import options as o

MovedRelease = Annotated[Path | None, o.release_option("Needed only if the release has moved.")]


def validate(
    submissions: Annotated[
        list[Path], typer.Argument(metavar="SUBMISSION...", help="Files of replies, or - for standard input.")
    ],
    release: Annotated[Path | None, o.release_option("Without it, the items are built with the default seed.")] = None,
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
    steps: Annotated[bool, typer.Option("--check-steps", help="Check each line of reasoning in our form.")] = False,
    id_column: Annotated[str, typer.Option(metavar="NAME", help="The column or key that holds the id.")] = "id",
    response_column: Annotated[str, typer.Option(metavar="NAME", help="The one that holds the reply.")] = "response",
    workers: o.Workers = None,
    scheduler: o.Scheduler = None,
    specs: o.Specs = None,
    plugins: o.Plugins = None,
    as_json: o.Json = False,
) -> None:
    """Check and grade a submission, offline.

    A submission is JSON Lines, JSON, CSV, TSV or Parquet, perhaps gzipped, or the results of OpenAI Batch, Anthropic
    Message Batches, vLLM run-batch or lm-eval.

    It covers the splits that the submission touches, and an item without a reply counts against the score.
    """
    from graphgauge.core.registry import Registry
    from graphgauge.dataset.stored import Release
    from graphgauge.files.output import output_folder
    from graphgauge.parallel.workers import Workers, scratch_folder
    from graphgauge.results.store import results_and_release_files, results_files
    from graphgauge.score.grading_spans import Rules
    from graphgauge.score.rebuilding import rebuilt
    from graphgauge.score.scoring import Grading, score
    from graphgauge.score.submissions.read import Columns, read_replies

    selectors = o.selectors(splits, tasks, difficulties, variants, limit, sample, ids)
    rules = Rules(Registry(plugins or ()), out.resolve().name if out else "", skip_invalid, strict, steps)
    how, columns = Grading(rules, selectors, Workers(workers, scheduler)), Columns(id_column, response_column)
    entries = (entry for path in submissions for entry in read_replies(path, columns))
    inside = release and out and release.resolve() == out.resolve() / "release"
    owned = results_files if release and not inside else results_and_release_files
    with output_folder(out, "earlier results", owned) if out else contextlib.nullcontext() as folder:
        if release and folder and inside:
            kept = shutil.copytree(Release(release).folder, folder / "release")
            summary = score(Release(kept), entries, how, folder, folder)
        elif release:
            summary = score(Release(release), entries, how, folder, out)
        else:
            with scratch_folder(folder.parent if folder else Path() if scheduler else None) as scratch:
                built = rebuilt(o.catalog(specs, plugins, None), entries, how, (folder or scratch) / "release", scratch)
                summary = score(*built, folder, folder)
    print_summary(summary, out, as_json)


def report(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Folders from `validate` or `eval`.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The HTML file to write.")] = Path("report.html"),
    release: MovedRelease = None,
) -> None:
    """Write one HTML report on one run or several."""
    from graphgauge.files.output import write_file
    from graphgauge.report.page import page
    from graphgauge.report.runs import open_runs

    if out.suffix.lower() not in (".html", ".htm"):
        raise GraphGaugeError(f"{out}: the report is one HTML file. Give --out a name that ends in .html.")
    write_file(out, page(open_runs(folders, release)))
    say(f"The report is {out}.")


def compare(
    a: Annotated[str, typer.Argument(metavar="A", help="A results folder, or a part of one: DIR:KEY=VALUE,KEY=VALUE.")],
    b: Annotated[str, typer.Argument(metavar="B", help="The other. A key is a variant's, or model, split or round.")],
    release: MovedRelease = None,
    as_json: o.Json = False,
) -> None:
    """Give the paired difference between two runs, or between two variants of one."""
    from graphgauge.report.comparing import compare

    found = compare(a, b, release)
    if found["only_a"] or found["only_b"]:
        counts = f"{found['only_a']:,} are only in A and {found['only_b']:,} only in B"
        say(f"Warning: the two cover different items: {counts}. Those are left out.", aside=True)
    if as_json:
        o.print_json(found)
        return
    rows = (
        [
            name,
            f"{g['pairs']:,}",
            f"{g['a']:.1%}",
            f"{g['b']:.1%}",
            f"{g['difference']:+.1%}",
            "{:+.1%} – {:+.1%}".format(*g["ci"]),
        ]
        for name, g in {**found["by_task"], "overall": found}.items()
    )
    say(f"A is {a}, and B is {b}.\n\n" + table(["task", "pairs", "A", "B", "B − A", "95% interval"], rows))


def query(
    sql: Annotated[str, typer.Argument(metavar="SQL", help="DuckDB SQL.")],
    more: Annotated[list[Path] | None, typer.Argument(hidden=True, metavar="DIR")] = None,
    release: Annotated[Path | None, o.release_option("By default, that of the first --results.")] = None,
    results: Annotated[
        list[Path] | None, typer.Option("--results", metavar="DIR...", help="Folders from `validate` or `eval`.")
    ] = None,
    as_json: o.Json = False,
) -> None:
    """Run SQL over the views `items` and `results`."""
    from graphgauge.dataset.stored import Release
    from graphgauge.results.query import query
    from graphgauge.results.store import release_of

    if more and not results:
        raise typer.BadParameter(f"unexpected argument {str(more[0])!r}. Put the whole query in quotes.")
    if not (release := release or (release_of(results[0]) if results else None)):
        raise GraphGaugeError("there is nothing to query. Give --release DIR, or --results DIR.")
    names, rows = query(sql, Release(release), [*(results or ()), *(more or ())])
    if as_json:
        keys: list[str] = []
        for name in names:
            keys.append(next(k for k in (name, *(f"{name}_{n + 1}" for n in range(len(names)))) if k not in keys))
        o.print_json([dict(zip(keys, map(_plain, row), strict=True)) for row in rows])
    else:
        say(table(names, ([round(v, 6) if isinstance(v, float) else v for v in row] for row in rows)))


def print_summary(summary: Summary, out: Path | None, as_json: bool) -> None:
    from graphgauge.score.display import show_summary, warn_about

    (o.print_json if as_json else show_summary)(summary)
    warn_about(summary)
    if out:
        say(f"The results are in {out}. Open {out / 'report.html'} to look at them.", aside=True)


def _plain(value: Any) -> Any:
    """A DuckDB value as JSON has it."""
    if isinstance(value, dict):
        return {str(key): _plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    return value if isinstance(value, str | int | None) else str(value)
