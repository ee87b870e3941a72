"""Write task files for lm-evaluation-harness, which score with our grader."""

import contextlib
import json
from collections.abc import Mapping

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.json_values import Json, JsonObject
from graphgauge.dataset.stored import Split

from .job import ExportJob

_FUNCTIONS_MODULE = '''"""What the task files beside this one call."""

import json
from pathlib import Path

import graphgauge as gg


def load(items, **settings):
    from datasets import Dataset

    with (Path(__file__).parent / items).open(encoding="utf-8") as lines:
        return {"test": Dataset.from_list([json.loads(line) for line in lines])}


def prompt(row):
    return "\\n\\n".join(filter(None, (row["system"], row["prompt"])))


def score(row, replies):
    verdict = gg.grade(row, replies[0])
    return {"acc": float(verdict.correct), "constraint_share": verdict.score}
'''
# lm-eval's own defaults would stop at a blank line, and at 256 tokens. Some servers refuse an empty list of stops.
_TASK_YAML = """task: {name}
custom_dataset: !function graphgauge_tasks.load
dataset_kwargs: {{items: {name}.jsonl}}
test_split: test
output_type: generate_until
doc_to_text: !function graphgauge_tasks.prompt
doc_to_target: reference
process_results: !function graphgauge_tasks.score
generation_kwargs: {generation}
metric_list:
  - {{metric: acc, aggregation: mean, higher_is_better: true}}
  - {{metric: constraint_share, aggregation: mean, higher_is_better: true}}
metadata: {{version: "{version}"}}
"""
_DEFAULT_MAX_TOKENS = 4096


def write_tasks(job: ExportJob) -> str:
    """Write one lm-eval task for each suite and split, and return the command that runs them."""
    task_names = {
        (suite, split): f"graphgauge_{suite}_{split}".replace("-", "_") for suite, split in sorted(job.selection.splits)
    }
    _write_rows(job, task_names)
    decoding = job.decoding.by_suite(job.selection)
    for (suite, _), name in task_names.items():
        generation = json.dumps(_generation_kwargs(decoding[suite]))
        text = _TASK_YAML.format(name=name, generation=generation, version=job.selection.catalog.suites[suite].version)
        (job.folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    (job.folder / "graphgauge_tasks.py").write_text(_FUNCTIONS_MODULE, encoding="utf-8")
    tasks = ",".join(task_names.values())
    return f"Run: lm_eval --include_path {job.out} --tasks {tasks} --apply_chat_template --model ..."


def _write_rows(job: ExportJob, task_names: Mapping[Split, str]) -> None:
    """Write each split's rows to a JSON Lines file that is named for its task. Refuse a row with a picture."""
    with contextlib.ExitStack() as stack:
        files = {
            split: stack.enter_context((job.folder / f"{name}.jsonl").open("w")) for split, name in task_names.items()
        }
        for row in job.selection.rows():
            if row["image"]:
                raise GraphGaugeError(
                    f"{row['id']} has a picture, and these tasks send text. Choose a --split without any."
                )
            files[row["suite"], row["split"]].write(json.dumps(row) + "\n")


def _generation_kwargs(decoding: JsonObject) -> dict[str, Json]:
    """Translate our decoding settings into lm-eval's."""
    settings = dict(decoding)
    max_tokens = settings.pop("max_tokens", _DEFAULT_MAX_TOKENS)
    return {
        "until": ["<|endoftext|>"],
        "max_gen_toks": max_tokens,
        **settings,
        "do_sample": bool(settings.get("temperature")),
    }
