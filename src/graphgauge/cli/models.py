"""The commands that ask a model: `eval` and `polish`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.terminal import say
from graphgauge.results.summary_format import scores_by_model
from graphgauge.run.strategies import all_strategies, strategies_using
from graphgauge.run.strategies.direct import Direct
from graphgauge.run.strategies.strategy import Option

from .estimates import print_estimate
from .expansion import Without
from .options import (
    SUITE_HELP,
    AsJson,
    BaseUrl,
    CatalogOptions,
    DecodingOptions,
    FromRelease,
    PaceOptions,
    Samples,
    Seed,
    SelectorOptions,
    WorkerCount,
    one_model,
)
from .printing import FAILED, print_error, print_json, print_summary


def _one_of(names: Iterable[str]) -> str:
    """Join names as "a, b or c"."""
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last


_STRATEGY_HELP = f"{_one_of(all_strategies())}."
_ROUNDS_HELP = f"Rounds of feedback, for {_one_of(strategies_using(Option.ROUNDS))}."
_PYTHON_TOOL_HELP = f"Run the model's code in the sandbox, for {_one_of(strategies_using(Option.PYTHON_TOOL))}."


def evaluate(
    models: Annotated[
        list[str],
        typer.Option(
            "--model", metavar="NAME", help="The server's name for it. `baseline` and `shortcut` need no server."
        ),
    ],
    suites: Annotated[list[str] | None, typer.Argument(metavar="SUITE", help=SUITE_HELP)] = None,
    *,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder for the run, to start, resume or grow.")
    ] = None,
    release: FromRelease = None,
    base_url: BaseUrl = None,
    strategy: Annotated[str, typer.Option(metavar="NAME", help=_STRATEGY_HELP)] = Direct.name,
    rounds: Annotated[int, typer.Option(min=1, metavar="N", help=_ROUNDS_HELP)] = 1,
    describer: Annotated[
        str | None, typer.Option(metavar="NAME", help="Another model to list the edges, for dpr.")
    ] = None,
    python_tool: Annotated[bool, typer.Option("--python-tool", help=_PYTHON_TOOL_HELP)] = False,
    samples: Samples = 1,
    climb: Annotated[
        bool, typer.Option("--climb", help="Ask the sizes from the bottom, and leave a task once nearly all fail.")
    ] = False,
    system: Annotated[str | None, typer.Option(metavar="TEXT", help="A system message for each request.")] = None,
    decoding_options: DecodingOptions,
    pace_options: PaceOptions,
    price: Annotated[
        str | None, typer.Option(metavar="IN,OUT", help="Of a million tokens, where the server gives no cost.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Estimate the size and cost, and ask nothing.")] = False,
    selector_options: SelectorOptions,
    seed: Seed = 0,
    workers: WorkerCount = None,
    catalog_options: CatalogOptions,
    as_json: AsJson = False,
) -> None:
    """Build suites, ask a model, grade it and write a report. The split is `test` unless you name another."""
    from graphgauge.run import estimates, jobs
    from graphgauge.run.prices import Price
    from graphgauge.run.record import SETTINGS
    from graphgauge.run.settings import Settings

    settings = Settings(
        model=one_model(models),
        strategy=strategy,
        samples=samples,
        rounds=rounds,
        describer=describer,
        python_tool=python_tool,
        climb=climb,
        system=system,
        decoding=decoding_options.to_decoding(),
    )
    selectors = selector_options.to_selectors()
    job = jobs.Job(
        items=catalog_options.items(suites, release, selectors, seed, workers, out / SETTINGS if out else None),
        settings=settings,
        connection=pace_options.connection_to(base_url),
        price=None if price is None else Price.parse(price),
    )
    job.check()
    if dry_run:
        print_estimate(estimates.dry_run(job, out), as_json)
        return
    if out is None:
        raise GraphGaugeError("give --out DIR, a folder for the run.")
    summary = jobs.run_on_named_model(job, out)
    print_summary(summary, out, as_json)
    if jobs.has_only_failures(summary):
        print_error(jobs.every_request_failed(out))
        raise typer.Exit(FAILED)
    if any(scores["status"]["error"] for scores in scores_by_model(summary).values()):
        say("Run the command again to retry the requests that failed.", aside=True)


def polish(
    suite: Annotated[str, typer.Argument(metavar="SUITE", help="One with instructions, such as text2graph.")],
    *,
    models: Annotated[list[str], typer.Option("--model", metavar="NAME", help="The server's name for it.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A folder for the rewrites. Give it to `build` as --specs.")],
    base_url: BaseUrl = None,
    tries: Annotated[int, typer.Option(min=1, metavar="N", help="Before an instruction is left as it is.")] = 3,
    decoding_options: Annotated[DecodingOptions, Without("preset", "top_p")],
    pace_options: PaceOptions,
    selector_options: Annotated[SelectorOptions, Without("skills", "difficulties", "nodes", "variants", "ids")],
    seed: Seed = 0,
    catalog_options: CatalogOptions,
    as_json: AsJson = False,
) -> None:
    """Have a model reword instructions. A rewrite is kept only if it reads back to the same constraints."""
    from graphgauge.run import polishing
    from graphgauge.run.record import SETTINGS
    from graphgauge.run.settings import Settings

    items = catalog_options.items(suite, None, selector_options.to_selectors(), seed, settings_file=out / SETTINGS)
    settings = Settings(
        model=one_model(models), strategy="polish", rounds=tries, decoding=decoding_options.to_decoding()
    )
    counts = polishing.polish(items, settings, pace_options.connection_to(base_url), out)
    if as_json:
        print_json(counts._asdict())
        return
    outcome = f"Polished {counts.polished:,} of {counts.instructions:,} instructions."
    if counts.failed_requests:
        outcome += f" {counts.failed_requests:,} requests failed: run it again to retry."
    if items.catalog.release:
        (name,) = items.suites
        outcome += f" They are for {name}@{items.catalog.suites[name].version}."
    say(f"{outcome} Build with --specs {out}.")
