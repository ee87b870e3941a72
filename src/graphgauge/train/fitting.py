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
from typing import Any

import datasets
import peft
import torch
import transformers
from accelerate import PartialState

from graphgauge.catalog.recipe_specs import RecipeSpec
from graphgauge.core.errors import GraphGaugeError
from graphgauge.dataset.items import Items, Selection
from graphgauge.files.output import output_folder, write_file
from graphgauge.files.terminal import progress, say

from .batches import Batches
from .folder import ADAPTER, CHECKPOINTS, MODEL, RELEASE, SUMMARY, last_checkpoint, training_folder


@dataclass(frozen=True)
class Pace:
    """Only the first two change what is learnt."""

    max_steps: int | None
    max_length: int | None
    device_batch_size: int | None
    save_steps: int


def train(items: Items, recipe: RecipeSpec, pace: Pace, seed: int, out: Path) -> dict[str, Any] | None:
    """Under `accelerate launch` every process runs this. Only the first writes, and gets the summary."""
    if recipe.batch_size % (at_once := min(pace.device_batch_size or recipe.batch_size, recipe.batch_size)):
        raise GraphGaugeError(f"--device-batch-size must divide the batch of {recipe.batch_size}. Choose another.")
    config = _loaded(transformers.AutoConfig, recipe)
    sees, state = hasattr(config, "vision_config"), PartialState(cpu=not torch.accelerator.is_available())
    processor = _loaded(transformers.AutoProcessor if sees else transformers.AutoTokenizer, recipe)
    tokenizer = getattr(processor, "tokenizer", processor)
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    context = min(pace.max_length or math.inf, getattr(config.get_text_config(), "max_position_embeddings", math.inf))
    settings = {
        "format_version": 1,
        **recipe.model_dump(mode="json", exclude={"format_version", "definition", "suite", "splits"}),
        "max_steps": pace.max_steps,
        "max_length": pace.max_length,
        "devices": state.num_processes,
        "seed": seed,
        "items": items.description(),
    }
    with (
        training_folder(out, settings) if state.is_main_process else contextlib.nullcontext(),
        tempfile.TemporaryDirectory(prefix="graphgauge-") as scratch,
    ):
        if (out / SUMMARY).exists() and (out / MODEL).exists():
            return json.loads((out / SUMMARY).read_bytes()) if state.is_main_process else None
        with state.main_process_first():
            selection = items.open(out / RELEASE, reuse=(out / RELEASE).exists())
        batches = Batches(processor, recipe, seed)
        fitting = _fitting(selection, batches, context, sees)
        trainer = transformers.Trainer(
            model=_with_lora(recipe, sees, seed),
            args=_arguments(recipe, pace, at_once, seed, out),
            data_collator=batches,
            train_dataset=_dataset(selection, fitting, scratch),
        )
        checkpoint = last_checkpoint(out)
        with contextlib.redirect_stdout(sys.stderr):
            trainer.train(resume_from_checkpoint=checkpoint and os.fspath(checkpoint))
        if not state.is_main_process:
            return None
        _save(trainer.accelerator.unwrap_model(trainer.model), processor, out)
        summary = {
            "format_version": 1,
            "examples": len(fitting),
            "too_long": len(selection.ids) - len(fitting),
            "steps": trainer.state.global_step,
            "losses": {str(entry["step"]): entry["loss"] for entry in trainer.state.log_history if "loss" in entry},
        }
        write_file(out / SUMMARY, json.dumps(summary, indent=2) + "\n")
    return summary


def _loaded(kind: Any, recipe: RecipeSpec, **options: Any) -> Any:
    try:
        return kind.from_pretrained(recipe.model, **options)
    except (OSError, ValueError, ImportError) as error:
        cause = " ".join(str(error).split())[:300]
        raise GraphGaugeError(
            f"the model {recipe.model} cannot be loaded ({cause}). Give --model a Hugging Face name, or a folder."
        ) from None


def _fitting(selection: Selection, batches: Batches, context: float, sees: bool) -> set[str]:
    """The ids of the examples that the model can take whole."""
    found = set()
    with progress("Measuring", len(selection.ids)) as advance:
        for row in selection.rows():
            if row["image"] and not sees:
                raise GraphGaugeError(f"{row['id']} has a picture. Give --model one that takes pictures.")
            if batches.length(row) <= context:
                found.add(row["id"])
            advance(1)
    if not found:
        raise GraphGaugeError(f"every example is over {context:,} tokens. Choose smaller graphs, or a longer context.")
    if too_long := len(selection.ids) - len(found):
        say(
            f"Warning: {too_long:,} of {len(selection.ids):,} examples are over {context:,} tokens, and are left out.",
            aside=True,
        )
    return found


def _dataset(selection: Selection, ids: Collection[str], scratch: str) -> Any:
    """Mapped from the disk, since the pictures of a large split may not fit in memory."""
    release = selection.release
    files = [os.fspath(release.folder / s.path) for key in sorted(selection.splits) for s in release.splits[key].shards]
    rows = datasets.Dataset.from_parquet(list(map(glob.escape, files)), cache_dir=scratch)
    return rows.select([at for at, identifier in enumerate(rows["id"]) if identifier in ids])


def _in_half_precision() -> bool:
    return bool(torch.cuda.is_available() and torch.cuda.is_bf16_supported())


def _with_lora(recipe: RecipeSpec, sees: bool, seed: int) -> Any:
    kind = transformers.AutoModelForImageTextToText if sees else transformers.AutoModelForCausalLM
    model = _loaded(kind, recipe, dtype=torch.bfloat16 if _in_half_precision() else torch.float32)
    transformers.set_seed(seed % 2**32)
    lora = recipe.lora
    config = peft.LoraConfig(r=lora.rank, lora_alpha=lora.alpha, lora_dropout=lora.dropout, target_modules="all-linear")
    return peft.get_peft_model(model, config)


def _arguments(recipe: RecipeSpec, pace: Pace, at_once: int, seed: int, out: Path) -> Any:
    return transformers.TrainingArguments(
        output_dir=os.fspath(out / CHECKPOINTS),
        num_train_epochs=recipe.epochs,
        max_steps=pace.max_steps or -1,
        per_device_train_batch_size=at_once,
        gradient_accumulation_steps=recipe.batch_size // at_once,
        learning_rate=recipe.learning_rate,
        lr_scheduler_type=recipe.schedule,
        weight_decay=recipe.weight_decay,
        activation_checkpointing=recipe.gradient_checkpointing,
        bf16=_in_half_precision(),
        use_cpu=not torch.accelerator.is_available(),
        seed=seed % 2**32,
        save_steps=pace.save_steps,
        save_total_limit=2,
        logging_steps=min(10, pace.max_steps or 10),
        logging_first_step=True,
        label_names=["labels"],
        remove_unused_columns=False,
        report_to="none",
    )


def _save(model: Any, processor: Any, out: Path) -> None:
    with output_folder(out / ADAPTER, "an adapter", _all_files) as folder:
        model.save_pretrained(folder)
    with output_folder(out / MODEL, "a model", _all_files) as folder:
        merged = model.merge_and_unload()
        merged.config.use_cache = True
        merged.save_pretrained(folder)
        processor.save_pretrained(folder)


def _all_files(folder: Path) -> list[str]:
    return [path.relative_to(folder).as_posix() for path in folder.rglob("*")]
