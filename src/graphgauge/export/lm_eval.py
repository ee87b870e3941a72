"""Write task files for lm-evaluation-harness, which score with our grader."""

import contextlib
import json
import shlex
from collections import Counter
from collections.abc import Iterable, Mapping
from importlib.resources import files

import yaml

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.json_values import Json, JsonObject
from graphgauge.dataset.manifest import SetRecord
from graphgauge.dataset.stored import Split

from .job import ExportJob

# lm-eval's own defaults would stop at a blank line, and at 256 tokens. Some servers refuse an empty list of stops.
_TASK_YAML = """task: {name}
class: !function graphgauge_tasks.GraphGaugeTask
test_split: test
output_type: generate_until
doc_to_text: prompt
doc_to_target: reference
generation_kwargs: {generation}
metric_list:
  - {{metric: acc, aggregation: mean, higher_is_better: true}}
  - {{metric: constraint_share, aggregation: mean, higher_is_better: true}}
metadata: {{version: "{version}"}}
"""
_DEFAULT_MAX_TOKENS = 4096

_CHAT_SERVER = "local-chat-completions --model_args model=MODEL,base_url=URL/chat/completions"
# A server's own tokenizer, which lm-eval would prefer, cannot apply the chat template.
_COMPLETION_SERVER = "local-completions --model_args model=MODEL,base_url=URL/completions,tokenizer_backend=huggingface"
_LOCAL_MODEL = "hf --model_args pretrained=MODEL"


def write_tasks(job: ExportJob) -> str:
    """Write one lm-eval task for each suite and split, and for a set their group. Return the commands that run them."""
    item_set = job.selection.release.manifest.item_set
    start = f"graphgauge_{item_set.name}" if item_set else "graphgauge"
    task_names = {
        (suite, split): f"{start}_{suite}_{split}".replace("-", "_") for suite, split in sorted(job.selection.splits)
    }
    _write_rows(job, task_names)
    for (suite, _), name in task_names.items():
        generation = yaml.safe_dump(_generation_kwargs(job.decoding[suite]), default_flow_style=True).strip()
        text = _TASK_YAML.format(name=name, generation=generation, version=job.selection.catalog.suites[suite].version)
        (job.folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    (job.folder / "graphgauge_tasks.py").write_bytes((files("graphgauge.export") / "lm_eval_task.py").read_bytes())
    if item_set:
        _write_group(job, item_set, start, task_names.values())
    return _advice(job, [start] if item_set else task_names.values())


def _write_group(job: ExportJob, item_set: SetRecord, name: str, tasks: Iterable[str]) -> None:
    """Write the group that gives a set's score, under a title that says how much of the set was exported."""
    skills = job.selection.release.skills()
    group = {
        "group": name,
        "group_alias": item_set.title(Counter(skills[item_id] for item_id in job.selection.ids)),
        "task": list(tasks),
        "aggregate_metric_list": [{"metric": "acc", "aggregation": "mean", "weight_by_size": True}],
        "metadata": {"version": item_set.version},
    }
    (job.folder / f"{name}.yaml").write_text(yaml.safe_dump(group, sort_keys=False), encoding="utf-8")


def _advice(job: ExportJob, tasks: Iterable[str]) -> str:
    """Give the command for each kind of model that can take the tasks' settings."""
    if any("reasoning_effort" in fields for fields in job.decoding.values()):
        models = [_CHAT_SERVER]
    else:
        models = [_CHAT_SERVER, _COMPLETION_SERVER, _LOCAL_MODEL]
    start = f"lm_eval --include_path {shlex.quote(str(job.out))} --tasks {','.join(tasks)} --apply_chat_template"
    commands = "\n".join(f"  {start} --model {model}" for model in models)
    return f"Run it so, with your model for MODEL, and for URL a server such as http://127.0.0.1:8000/v1:\n{commands}"


def _write_rows(job: ExportJob, task_names: Mapping[Split, str]) -> None:
    """Write each split's rows to a JSON Lines file that is named for its task. Refuse a row with a picture."""
    with contextlib.ExitStack() as stack:
        outputs = {
            split: stack.enter_context((job.folder / f"{name}.jsonl").open("w")) for split, name in task_names.items()
        }
        for row in job.rows():
            if row["image"]:
                is_of_a_set = job.selection.release.manifest.item_set is not None
                choice = job.selection.flags_without_pictures() if is_of_a_set else "a --split without any"
                raise GraphGaugeError(f"{row['id']} has a picture, and these tasks send text. Choose {choice}.")
            outputs[row["suite"], row["split"]].write(json.dumps(row) + "\n")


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
