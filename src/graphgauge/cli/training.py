"""The command `train`, which fine-tunes a model."""

import dataclasses
import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.terminal import say

from .options import AsJson, CatalogOptions, FromRelease, Seed, SelectorOptions, WorkerCount
from .printing import print_json

if TYPE_CHECKING:
    from graphgauge.catalog.recipe_specs import RecipeSpec

_OVERRIDES = "In place of the recipe's."


def train(
    recipe: Annotated[str, typer.Argument(metavar="RECIPE", help="A name from `graphgauge list recipes`.")],
    *,
    out: Annotated[Path, typer.Option(metavar="DIR", help="A folder for the run. Repeat it to resume.")],
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"A Hugging Face name or a folder. {_OVERRIDES}")
    ] = None,
    suite: Annotated[str | None, typer.Option(metavar="NAME", help=_OVERRIDES)] = None,
    release: FromRelease = None,
    epochs: Annotated[float | None, typer.Option(metavar="N", help=_OVERRIDES)] = None,
    batch_size: Annotated[int | None, typer.Option(min=1, metavar="N", help=_OVERRIDES)] = None,
    learning_rate: Annotated[float | None, typer.Option(metavar="X", help=_OVERRIDES)] = None,
    gamma: Annotated[float | None, typer.Option(min=0, max=1, metavar="X", help=_OVERRIDES)] = None,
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
    selector_options: SelectorOptions,
    seed: Seed = 0,
    workers: WorkerCount = None,
    catalog_options: CatalogOptions,
    as_json: AsJson = False,
) -> None:
    """Fine-tune a model by a recipe, and save one that `transformers serve` or vLLM can serve.

    It needs the extra `train`. For several GPUs, run it as: accelerate launch -m graphgauge train ...
    """
    from graphgauge.catalog.versions import SuiteName
    from graphgauge.core.extras import require_extra
    from graphgauge.train.folder import SETTINGS

    require_extra("train", "torch", "transformers", "peft", "accelerate", "datasets")
    _check_positive("--epochs", epochs)
    _check_positive("--learning-rate", learning_rate)
    catalog = catalog_options.open()
    spec = _overridden(
        catalog.recipes[recipe],
        model=model,
        epochs=epochs,
        batch_size=batch_size,
        learning_rate=learning_rate,
        gamma=gamma,
    )
    if not spec.model:
        raise GraphGaugeError(f"{recipe} names no model. Give --model.")
    if gamma and not spec.steps:
        raise GraphGaugeError(f"{recipe} has no steps for --gamma to mask. Leave it out, or choose graphlm_plus.")

    suite = suite or spec.suite
    uses_recipes_suite = SuiteName.parse(suite).suite == SuiteName.parse(spec.suite).suite
    if uses_recipes_suite and not (selector_options.splits or selector_options.ids):
        selector_options = dataclasses.replace(selector_options, splits=spec.splits)
    # A release has its own seed, so with one `--seed` is only for the training.
    item_seed = 0 if release else seed
    selectors = selector_options.to_selectors()
    items = catalog_options.items(suite, release, selectors, item_seed, workers, out / SETTINGS).for_training()

    # PyTorch is slow to import, so all the input is checked first.
    from graphgauge.train import fitting

    summary = fitting.train(
        items, spec, fitting.TrainingOptions(max_steps, max_length, device_batch_size, save_steps), seed, out
    )
    if not summary:
        # Under `accelerate launch`, only the first process reports.
        return
    if as_json:
        print_json(summary)
        return
    outcome = f"Trained for {summary['steps']:,} steps on {summary['examples']:,} examples."
    if summary["too_long"]:
        outcome += f" Left out as too long: {summary['too_long']:,}."
    say(outcome)
    say(f"The model is in {out / 'model'}. Serve it, and score it with `graphgauge eval`.")


def _check_positive(flag: str, value: float | None) -> None:
    """Refuse a flag's value unless it is a finite number above 0, or the flag was not given."""
    if value is not None and not 0 < value < math.inf:
        raise GraphGaugeError(f"{flag} is {value}. Give a number above 0.")


def _overridden(recipe: "RecipeSpec", **overrides: str | float | None) -> "RecipeSpec":
    """Return a copy of a recipe in which each override that is not None replaces the field of its name."""
    given = {field: value for field, value in overrides.items() if value is not None}
    return recipe.model_copy(update=given)
