"""The command that fine-tunes a model."""

import math
from pathlib import Path
from typing import Annotated

import typer

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.terminal import say

from . import options as o
from .models import FromRelease

_RECIPE = "In place of the recipe's."


def train(
    recipe: Annotated[str, typer.Argument(metavar="RECIPE", help="A name from `graphgauge list recipes`.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A folder for the run. Repeat it to resume.")],
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"A Hugging Face name or a folder. {_RECIPE}")
    ] = None,
    suite: Annotated[str | None, typer.Option(metavar="NAME", help=_RECIPE)] = None,
    release: FromRelease = None,
    epochs: Annotated[float | None, typer.Option(metavar="N", help=_RECIPE)] = None,
    batch_size: Annotated[int | None, typer.Option(min=1, metavar="N", help=_RECIPE)] = None,
    learning_rate: Annotated[float | None, typer.Option(metavar="X", help=_RECIPE)] = None,
    gamma: Annotated[float | None, typer.Option(min=0, max=1, metavar="X", help=_RECIPE)] = None,
    max_steps: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="So many updates, in place of epochs.")
    ] = None,
    max_length: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Leave out examples of more tokens. By default, the model's.")
    ] = None,
    device_batch_size: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Take a batch in parts of this size, to save memory.")
    ] = None,
    save_steps: Annotated[int, typer.Option(min=1, metavar="N", help="Updates between checkpoints.")] = 200,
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
    """Fine-tune a model by a recipe, and save one that `transformers serve` or vLLM can serve.

    It needs the extra `train`. For several GPUs, run it as: accelerate launch -m graphgauge train ...
    """
    from graphgauge.core.extras import require
    from graphgauge.dataset.items import Items

    require("train", "torch", "transformers", "peft", "accelerate", "datasets")
    for flag, value in (("--epochs", epochs), ("--learning-rate", learning_rate)):
        if value is not None and not 0 < value < math.inf:
            raise GraphGaugeError(f"{flag} is {value}. Give a number above 0.")
    catalog = o.catalog(specs, plugins, data)
    given = {"model": model, "epochs": epochs, "batch_size": batch_size, "learning_rate": learning_rate, "gamma": gamma}
    spec = catalog.recipes[recipe].model_copy(update={key: value for key, value in given.items() if value is not None})
    if not spec.model:
        raise GraphGaugeError(f"{recipe} names no model. Give --model.")
    if gamma and not spec.steps:
        raise GraphGaugeError(f"{recipe} has no steps for --gamma to mask. Leave it out, or choose graphlm_plus.")
    usual = None if ids or suite not in (None, spec.suite) else spec.splits
    selectors = o.selectors(splits or usual, tasks, difficulties, variants, limit, sample, ids)
    items = Items(catalog, suite or spec.suite, release, selectors, 0 if release else seed, workers).for_training()

    from graphgauge.train import fitting

    summary = fitting.train(items, spec, fitting.Pace(max_steps, max_length, device_batch_size, save_steps), seed, out)
    if summary and as_json:
        o.print_json(summary)
    elif summary:
        left_out = f" Left out as too long: {summary['too_long']:,}." * bool(summary["too_long"])
        say(f"Trained for {summary['steps']:,} steps on {summary['examples']:,} examples.{left_out}")
        say(f"The model is in {out / 'model'}. Serve it, and score it with `graphgauge eval`.")
