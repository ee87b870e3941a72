"""Fine-tune with LoRA, through peft and the Trainer of transformers."""

import contextlib
import glob
import json
import math
import os
import sys
import tempfile
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypedDict, TypeVar

import datasets
import peft
import torch
import transformers
from accelerate import PartialState

from graphgauge.catalog.recipe_specs import RecipeSpec
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.json_values import JsonObject
from graphgauge.dataset.items import Items, Selection
from graphgauge.files.output import output_folder, write_file
from graphgauge.files.terminal import progress, say

from .collator import Collator
from .folder import ADAPTER, CHECKPOINTS, MODEL, RELEASE, SUMMARY, last_checkpoint, training_folder
from .templates import Processor, plain_template, tokenizer_of

# numpy, which transformers seeds, takes only seeds below this.
_SEED_LIMIT = 2**32
_STEPS_BETWEEN_LOGS = 10
_CHECKPOINTS_KEPT = 2
_LONGEST_CAUSE = 300

Loaded = TypeVar("Loaded")
Loaded_co = TypeVar("Loaded_co", covariant=True)


class _AutoClass(Protocol[Loaded_co]):
    """One of transformers' Auto classes, such as `AutoTokenizer`."""

    def from_pretrained(self, model: str | None, /, **options: torch.dtype) -> Loaded_co:
        """Load a part of a model, by its Hugging Face name or its folder."""


@dataclass(frozen=True)
class TrainingOptions:
    """The options of a run that are not in its recipe. Only `max_steps` and `max_length` change what is learnt."""

    #: The number of updates, in place of the recipe's epochs.
    max_steps: int | None
    #: Examples of more tokens are left out.
    max_length: int | None
    #: A batch is taken in parts of this size, to save memory.
    device_batch_size: int | None
    #: The number of updates between checkpoints.
    save_steps: int


class TrainingSummary(TypedDict):
    """What a finished run's `summary.json` holds."""

    format_version: int
    examples: int
    #: How many examples were left out for their length.
    too_long: int
    steps: int
    #: The loss at each step that was logged.
    losses: dict[str, float]


def train(items: Items, recipe: RecipeSpec, pace: TrainingOptions, seed: int, out: Path) -> TrainingSummary | None:
    """Fine-tune the recipe's model on the items, or resume doing so, and save it in the folder `out`.

    Under `accelerate launch` every process runs this. Only the first writes and gets the summary, and the rest None.
    """
    device_batch_size = _device_batch_size(recipe, pace)
    config: transformers.PreTrainedConfig = _from_pretrained(transformers.AutoConfig, recipe)
    takes_pictures = hasattr(config, "vision_config")
    processes = PartialState(cpu=not torch.accelerator.is_available())
    processor = _load_processor(recipe, takes_pictures)
    model_context = getattr(config.get_text_config(), "max_position_embeddings", math.inf)
    max_tokens = min(pace.max_length or math.inf, model_context)
    settings = _settings(items, recipe, pace, seed, processes.num_processes)
    with (
        training_folder(out, settings) if processes.is_main_process else contextlib.nullcontext(),
        tempfile.TemporaryDirectory(prefix="graphgauge-") as scratch,
    ):
        is_finished = (out / SUMMARY).exists() and (out / MODEL).exists()
        if is_finished:
            return json.loads((out / SUMMARY).read_bytes()) if processes.is_main_process else None
        with processes.main_process_first():
            selection = items.open(out / RELEASE, reuse=(out / RELEASE).exists())
        collator = Collator(processor, recipe, seed)
        ids = _ids_that_fit(selection, collator, max_tokens, takes_pictures)
        trainer = transformers.Trainer(
            model=_load_model_with_lora(recipe, takes_pictures, seed),
            args=_training_arguments(recipe, pace, device_batch_size, seed, out),
            data_collator=collator,
            train_dataset=_load_dataset(selection, ids, scratch),
        )
        checkpoint = last_checkpoint(out)
        with contextlib.redirect_stdout(sys.stderr):
            trainer.train(resume_from_checkpoint=os.fspath(checkpoint) if checkpoint else None)
        if not processes.is_main_process:
            return None
        end_token = collator.end_token(next(selection.rows()))
        _save(trainer.accelerator.unwrap_model(trainer.model), processor, end_token, out)
        summary = _summary(trainer.state, examples=len(ids), too_long=len(selection.ids) - len(ids))
        write_file(out / SUMMARY, json.dumps(summary, indent=2) + "\n")
    return summary


def _device_batch_size(recipe: RecipeSpec, pace: TrainingOptions) -> int:
    """Return how many examples a device takes at once. Refuse a number that does not divide the batch."""
    size = min(pace.device_batch_size or recipe.batch_size, recipe.batch_size)
    if recipe.batch_size % size:
        raise GraphGaugeError(f"--device-batch-size must divide the batch of {recipe.batch_size}. Choose another.")
    return size


def _settings(items: Items, recipe: RecipeSpec, pace: TrainingOptions, seed: int, devices: int) -> JsonObject:
    """Return all that decides what a run learns. A run is resumed only with the same."""
    return {
        "format_version": 1,
        **recipe.model_dump(mode="json", exclude={"format_version", "definition", "suite", "splits"}),
        "max_steps": pace.max_steps,
        "max_length": pace.max_length,
        "devices": devices,
        "seed": seed,
        "items": items.description(),
    }


def _from_pretrained(auto_class: _AutoClass[Loaded], recipe: RecipeSpec, **options: torch.dtype) -> Loaded:
    """Load a part of the recipe's model with one of transformers' Auto classes, or say why that fails."""
    try:
        return auto_class.from_pretrained(recipe.model, **options)
    except (OSError, ValueError, ImportError) as error:
        cause = " ".join(str(error).split())[:_LONGEST_CAUSE]
        raise GraphGaugeError(
            f"the model {recipe.model} cannot be loaded ({cause}). Give --model a Hugging Face name, or a folder."
        ) from None


def _load_processor(recipe: RecipeSpec, takes_pictures: bool) -> Processor:
    """Load the model's tokenizer, or its processor if it takes pictures. Add any missing template or pad token."""
    auto_class = transformers.AutoProcessor if takes_pictures else transformers.AutoTokenizer
    processor: Processor = _from_pretrained(auto_class, recipe)
    tokenizer = tokenizer_of(processor)
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    processor.chat_template = processor.chat_template or plain_template(processor)
    return processor


def _ids_that_fit(selection: Selection, collator: Collator, max_tokens: float, takes_pictures: bool) -> set[str]:
    """Return the ids of the examples that the model can take whole, and warn of any that are too long."""
    ids = set()
    with progress("Measuring", len(selection.ids)) as advance:
        for row in selection.rows():
            if row["image"] and not takes_pictures:
                raise GraphGaugeError(f"{row['id']} has a picture. Give --model one that takes pictures.")
            if collator.count_tokens(row) <= max_tokens:
                ids.add(row["id"])
            advance(1)
    if not ids:
        raise GraphGaugeError(
            f"every example is over {max_tokens:,} tokens. Choose smaller graphs, or a longer context."
        )
    total = len(selection.ids)
    if too_long := total - len(ids):
        say(
            f"Warning: {too_long:,} of {total:,} examples are over {max_tokens:,} tokens, and are left out.", aside=True
        )
    return ids


def _load_dataset(selection: Selection, ids: Collection[str], scratch: str) -> datasets.Dataset:
    """Return the rows with these ids. They are mapped from the disk, since pictures may not fit in memory."""
    release = selection.release
    shards = [shard for split in sorted(selection.splits) for shard in release.splits[split].shards]
    patterns = [glob.escape(os.fspath(release.folder / shard.path)) for shard in shards]
    rows = datasets.Dataset.from_parquet(patterns, cache_dir=scratch)
    return rows.select([index for index, identifier in enumerate(rows["id"]) if identifier in ids])


def _supports_bfloat16() -> bool:
    """Tell whether there is a GPU that can train in half precision."""
    return bool(torch.cuda.is_available() and torch.cuda.is_bf16_supported())


def _load_model_with_lora(recipe: RecipeSpec, takes_pictures: bool, seed: int) -> peft.PeftModel:
    """Load the recipe's model, and add a new LoRA adapter to its linear layers."""
    auto_class = transformers.AutoModelForImageTextToText if takes_pictures else transformers.AutoModelForCausalLM
    dtype = torch.bfloat16 if _supports_bfloat16() else torch.float32
    model: transformers.PreTrainedModel = _from_pretrained(auto_class, recipe, dtype=dtype)
    transformers.set_seed(seed % _SEED_LIMIT)
    lora = recipe.lora
    config = peft.LoraConfig(r=lora.rank, lora_alpha=lora.alpha, lora_dropout=lora.dropout, target_modules="all-linear")
    return peft.get_peft_model(model, config)


def _training_arguments(
    recipe: RecipeSpec, pace: TrainingOptions, device_batch_size: int, seed: int, out: Path
) -> transformers.TrainingArguments:
    """Translate the recipe and the run's options into the Trainer's arguments."""
    return transformers.TrainingArguments(
        output_dir=os.fspath(out / CHECKPOINTS),
        num_train_epochs=recipe.epochs,
        max_steps=pace.max_steps or -1,
        per_device_train_batch_size=device_batch_size,
        gradient_accumulation_steps=recipe.batch_size // device_batch_size,
        learning_rate=recipe.learning_rate,
        lr_scheduler_type=recipe.schedule,
        weight_decay=recipe.weight_decay,
        activation_checkpointing=recipe.gradient_checkpointing,
        bf16=_supports_bfloat16(),
        use_cpu=not torch.accelerator.is_available(),
        seed=seed % _SEED_LIMIT,
        save_steps=pace.save_steps,
        save_total_limit=_CHECKPOINTS_KEPT,
        logging_steps=min(_STEPS_BETWEEN_LOGS, pace.max_steps or _STEPS_BETWEEN_LOGS),
        logging_first_step=True,
        label_names=["labels"],
        remove_unused_columns=False,
        report_to="none",
    )


def _summary(state: transformers.TrainerState, examples: int, too_long: int) -> TrainingSummary:
    """Sum up a finished run from the trainer's log."""
    return {
        "format_version": 1,
        "examples": examples,
        "too_long": too_long,
        "steps": state.global_step,
        "losses": {str(entry["step"]): entry["loss"] for entry in state.log_history if "loss" in entry},
    }


def _save(model: peft.PeftModel, processor: Processor, end_token: int, out: Path) -> None:
    """Save the adapter alone, and then the model with the adapter merged in, ready to be served."""
    with output_folder(out / ADAPTER, "an adapter", _all_files) as folder:
        model.save_pretrained(folder)
        processor.save_pretrained(folder)
    with output_folder(out / MODEL, "a model", _all_files) as folder:
        merged = model.merge_and_unload()
        merged.config.use_cache = True
        merged.save_pretrained(folder)
        _stop_at(end_token, folder / transformers.utils.GENERATION_CONFIG_NAME)
        processor.save_pretrained(folder)


def _stop_at(end_token: int, generation_config: Path) -> None:
    """Have a served model stop at this token too. A base model may not know the one that its chat template uses."""
    # The file is edited, since transformers will not save changed settings that have, say, an unused temperature.
    settings = json.loads(generation_config.read_bytes())
    known = settings.get("eos_token_id", [])
    end_tokens = known if isinstance(known, list) else [known]
    if end_token not in end_tokens:
        settings["eos_token_id"] = [*end_tokens, end_token]
        write_file(generation_config, json.dumps(settings, indent=2) + "\n")


def _all_files(folder: Path) -> list[str]:
    """List everything under a folder, by relative path, so that all of it may be replaced."""
    return [path.relative_to(folder).as_posix() for path in folder.rglob("*")]
