"""The commands that ask a model, or write the requests for it."""

from pathlib import Path
from typing import Annotated

import typer

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.terminal import say

from . import options as o
from .results import print_summary

Suite = Annotated[str | None, typer.Argument(metavar="[SUITE]", help="A name from `graphgauge list`.")]
FromRelease = Annotated[Path | None, o.release_option("Take the items from this release.")]
BaseUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="An OpenAI-compatible server. Any key is read from OPENAI_API_KEY.")
]
Samples = Annotated[int, typer.Option(min=1, max=1000, metavar="N", help="Replies to each item.")]
Preset = Annotated[str | None, typer.Option(metavar="NAME", help="`paper` gives the decoding settings of each paper.")]
Temperature = Annotated[float | None, typer.Option(min=0, metavar="X", help="By default, the provider's.")]
TopP = Annotated[float | None, typer.Option(min=0, max=1, metavar="X", help="By default, the provider's.")]
MaxTokens = Annotated[int | None, typer.Option(min=1, metavar="N", help="The most tokens in one reply.")]
ExtraBody = Annotated[str | None, typer.Option(metavar="JSON", help="Further fields for each request.")]
Concurrency = Annotated[int, typer.Option(min=1, max=1000, metavar="N", help="Requests at a time.")]
PerMinute = Annotated[float | None, typer.Option("--rpm", min=0.01, metavar="N", help="The most requests a minute.")]
Retries = Annotated[int, typer.Option(min=0, metavar="N", help="For a time-out, a 429 or a 5xx.")]
Timeout = Annotated[float, typer.Option(min=0.01, metavar="SECONDS", help="For one request.")]
MostTokens = Annotated[
    int | None,
    typer.Option("--max-total-tokens", min=1, metavar="N", help="Stop asking once the run has used so many."),
]


def evaluate(
    model: Annotated[str, typer.Option(metavar="NAME", help="The server's name for it. `baseline` needs no server.")],
    suite: Suite = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="A folder for the run. Repeat it to resume.")] = None,
    release: FromRelease = None,
    base_url: BaseUrl = None,
    strategy: Annotated[
        str, typer.Option(metavar="NAME", help="direct, iterative, program, dpr or dpr-short.")
    ] = "direct",
    rounds: Annotated[int, typer.Option(min=1, metavar="N", help="Rounds of feedback, for iterative.")] = 1,
    describer: Annotated[
        str | None, typer.Option(metavar="NAME", help="Another model to list the edges, for dpr.")
    ] = None,
    python_tool: Annotated[
        bool, typer.Option("--python-tool", help="Run the model's code in the sandbox, for dpr.")
    ] = False,
    samples: Samples = 1,
    preset: Preset = None,
    temperature: Temperature = None,
    top_p: TopP = None,
    max_tokens: MaxTokens = None,
    extra_body: ExtraBody = None,
    concurrency: Concurrency = 16,
    per_minute: PerMinute = None,
    retries: Retries = 5,
    timeout: Timeout = 600,
    most_tokens: MostTokens = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the size of the job, and ask nothing.")] = False,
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
    """Build a suite, ask a model, grade it and write a report. The split is `test` unless you name another."""
    from graphgauge.dataset.items import Items
    from graphgauge.run import evaluation
    from graphgauge.run.settings import Connection, Decoding, Settings

    selectors = o.selectors(splits, tasks, difficulties, variants, limit, sample, ids)
    items = Items(o.catalog(specs, plugins, data), suite, release, selectors, seed, workers)
    decoding = Decoding.from_flags(preset, temperature, top_p, max_tokens, extra_body)
    settings = Settings(
        model=model,
        strategy=strategy,
        samples=samples,
        rounds=rounds,
        describer=describer,
        python_tool=python_tool,
        decoding=decoding,
    )
    settings.check()
    if dry_run:
        size = evaluation.dry_run(items, settings)
        o.print_json(size) if as_json else say(_size_in_words(size))
    elif out is None:
        raise GraphGaugeError("give --out DIR, a folder for the run.")
    else:
        connection = Connection(base_url, concurrency, per_minute, retries, timeout, most_tokens)
        print_summary(evaluation.evaluate(items, settings, connection, out), out, as_json)


def _size_in_words(size: dict[str, int]) -> str:
    more = f", and at most {size['most_requests']:,}" * (size["most_requests"] > size["requests"])
    pictures = f" and {size['pictures']:,} pictures" * bool(size["pictures"])
    return (
        f"{size['items']:,} items, in {size['requests']:,} requests{more}. "
        f"The items' prompts hold about {size['prompt_tokens']:,} tokens{pictures}. Nothing was asked."
    )


def polish(
    suite: Annotated[str, typer.Argument(metavar="SUITE", help="One with instructions, such as text2graph.")],
    model: Annotated[str, typer.Option(metavar="NAME", help="The server's name for it.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A folder for the rewrites. Give it to `build` as --specs.")],
    base_url: BaseUrl = None,
    tries: Annotated[int, typer.Option(min=1, metavar="N", help="Before an instruction is left as it is.")] = 3,
    temperature: Temperature = None,
    max_tokens: MaxTokens = None,
    extra_body: ExtraBody = None,
    concurrency: Concurrency = 16,
    per_minute: PerMinute = None,
    retries: Retries = 5,
    timeout: Timeout = 600,
    most_tokens: MostTokens = None,
    splits: o.Splits = None,
    tasks: o.Tasks = None,
    limit: o.Limit = None,
    sample: o.Sample = None,
    seed: o.Seed = 0,
    specs: o.Specs = None,
    data: o.Data = None,
    plugins: o.Plugins = None,
    as_json: o.Json = False,
) -> None:
    """Have a model reword instructions. A rewrite is kept only if it reads back to the same constraints."""
    from graphgauge.dataset.items import Items
    from graphgauge.run import polishing
    from graphgauge.run.settings import Connection, Decoding, Settings

    items = Items(
        o.catalog(specs, plugins, data), suite, None, o.selectors(splits, tasks, None, None, limit, sample, None), seed
    )
    decoding = Decoding.from_flags(None, temperature, None, max_tokens, extra_body)
    settings = Settings(model=model, strategy="polish", rounds=tries, decoding=decoding)
    counts = polishing.polish(
        items, settings, Connection(base_url, concurrency, per_minute, retries, timeout, most_tokens), out
    )
    if as_json:
        o.print_json(counts)
    else:
        failed = f" {counts['failed_requests']:,} requests failed: run it again to retry." * bool(
            counts["failed_requests"]
        )
        say(
            f"Polished {counts['polished']:,} of {counts['instructions']:,} "
            f"instructions.{failed} Build with --specs {out}."
        )


def export(
    name: Annotated[
        str,
        typer.Option(
            "--format", metavar="NAME", help="To ask: openai, vllm, anthropic or lm-eval. To train: chat, trl or verl."
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder, or an earlier export to replace.")],
    suite: Suite = None,
    release: FromRelease = None,
    model: Annotated[str | None, typer.Option(metavar="NAME", help="The model that each request names.")] = None,
    steps: Annotated[bool, typer.Option("--steps", help="For chat and trl: reasoning before each answer.")] = False,
    samples: Samples = 1,
    preset: Preset = None,
    temperature: Temperature = None,
    top_p: TopP = None,
    max_tokens: MaxTokens = None,
    extra_body: ExtraBody = None,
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
    """Write items as a provider's batch requests, as lm-eval tasks, or as training data.

    The split is `test`, or for training `train`, unless you name another.
    """
    from graphgauge.dataset.items import Items
    from graphgauge.export.export import export
    from graphgauge.run.settings import Decoding

    selectors = o.selectors(splits, tasks, difficulties, variants, limit, sample, ids)
    items = Items(o.catalog(specs, plugins, data), suite, release, selectors, seed, workers)
    decoding = Decoding.from_flags(preset, temperature, top_p, max_tokens, extra_body)
    record = export(items, name, out, model=model, samples=samples, decoding=decoding, steps=steps)
    o.print_json(record) if as_json else say(f"Wrote {record['items']:,} items to {out}.\n{record['next']}")
