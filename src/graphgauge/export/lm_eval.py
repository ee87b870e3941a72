"""Task files for lm-evaluation-harness, which score with our grader."""

import contextlib
import json

from graphgauge.core.errors import GraphGaugeError

from .job import Job

_FUNCTIONS = '''"""What the task files beside this one call."""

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
_TASK = """task: {name}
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
_MAX_TOKENS = 4096


def task_files(job: Job) -> str:
    """One task for each suite and split."""
    names = {key: f"graphgauge_{key[0]}_{key[1]}".replace("-", "_") for key in sorted(job.selection.splits)}
    with contextlib.ExitStack() as files:
        items = {key: files.enter_context((job.folder / f"{name}.jsonl").open("w")) for key, name in names.items()}
        for row in job.selection.rows():
            if row["image"]:
                raise GraphGaugeError(
                    f"{row['id']} has a picture, and these tasks send text. Choose a --split without any."
                )
            items[row["suite"], row["split"]].write(json.dumps(row) + "\n")
    for (suite, _), name in names.items():
        decoding = job.decoding.by_suite(job.selection)[suite]
        generation = {"until": ["<|endoftext|>"], "max_gen_toks": decoding.pop("max_tokens", _MAX_TOKENS), **decoding}
        generation["do_sample"] = bool(decoding.get("temperature"))
        text = _TASK.format(
            name=name, generation=json.dumps(generation), version=job.selection.catalog.suites[suite].version
        )
        (job.folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    (job.folder / "graphgauge_tasks.py").write_text(_FUNCTIONS, encoding="utf-8")
    return f"Run: lm_eval --include_path {job.out} --tasks {','.join(names.values())} --apply_chat_template --model ..."
