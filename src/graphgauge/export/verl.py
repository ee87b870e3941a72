"""Write a folder that verl trains on: prompts, validation prompts, the reward with its plug-ins, and the settings."""

import json
import shlex
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa

from graphgauge.core.errors import GraphGaugeError, first_few
from graphgauge.core.item import GRADED_COLUMNS, Item, Row
from graphgauge.core.json_values import to_json_text
from graphgauge.core.registry import Registry, installed_registry
from graphgauge.files.terminal import say
from graphgauge.grading import grade_item
from graphgauge.train.chats import images_of, prompt_of

from .chat_tables import MESSAGES, PICTURES, TRAIN_FILE, write_table
from .job import ExportJob
from .plugin_copies import copy_plugins, used_in_grading, why_not_loaded_alone
from .record import export_folder, write_record
from .validation import rows_to_validate_on
from .verl_settings import REWARD_FILE, VALIDATION_FILE, Lengths, launch_script

_SCRIPT_FILE = "train.sh"
# verl takes whole batches only, and this is its default.
_DEFAULT_BATCH = 1024

_TEXT = pa.string()
_COLUMNS = {
    "data_source": _TEXT,
    "prompt": MESSAGES,
    "ability": _TEXT,
    "reward_model": pa.struct({"style": _TEXT, "ground_truth": _TEXT}),
    "extra_info": pa.struct({"index": pa.int64(), "id": _TEXT, "split": _TEXT, "task": _TEXT, "difficulty": _TEXT}),
}

# verl runs a reward's file on its own, outside any package, and from any working directory.
_REWARD = "from graphgauge.rewards import verl_score as compute_score\n"
_REWARD_WITH_PLUGINS = '''"""GraphGauge's reward, with the plug-ins that are beside this file or installed."""

from functools import partial
from pathlib import Path

from graphgauge.rewards import verl_score

HERE = Path(__file__).resolve().parent
PLUGINS = {plugins!r}

compute_score = partial(verl_score, plugins=[str(HERE / name) if name.endswith(".py") else name for name in PLUGINS])
'''


class _Written(NamedTuple):
    """How many training rows a folder has, what to do with it, and what to beware of."""

    rows: int
    advice: str
    notes: list[str]


def write_verl_folder(
    out: Path, train_rows: Iterable[Row], validation_rows: Iterable[Row], plugins: Sequence[str], *, has_pictures: bool
) -> None:
    """Write the folder `out` for verl, whole or not at all. Only an empty folder or an earlier export is replaced.

    Each iterable is read once, the training rows first. The caller keeps the two apart. `plugins` are files or the
    names of modules, and `has_pictures` tells whether any row may have a picture.
    """
    with export_folder(out) as folder:
        written = _write_files(folder, out, train_rows, validation_rows, plugins, has_pictures)
        write_record(folder, "verl", written.rows, written.advice, written.notes)
    for note in written.notes:
        say(f"Note: {note}", aside=True)


def write_verl(job: ExportJob) -> str:
    """Write the selected rows for verl, with further rows to validate on, and say how to start it."""
    plugins = job.items.catalog.registry.plugins
    has_pictures = bool(job.selection.ids_with_pictures())
    validation_rows = map(job.with_system, rows_to_validate_on(job.selection, job.notes))
    written = _write_files(job.folder, job.out, job.rows(), validation_rows, plugins, has_pictures)
    job.notes.extend(written.notes)
    return written.advice


def _write_files(
    folder: Path,
    out: Path,
    train_rows: Iterable[Row],
    validation_rows: Iterable[Row],
    plugins: Sequence[str],
    has_pictures: bool,
) -> _Written:
    """Write all that verl needs into `folder`, which will become `out`."""
    plugins = used_in_grading(plugins)
    copies = copy_plugins(plugins, folder)
    tables = _Tables(folder, Registry(plugins), has_pictures)
    train_count = tables.write(TRAIN_FILE, train_rows)
    if not train_count:
        raise GraphGaugeError("there are no rows to train on. Ask for one or more.")
    validation_count = tables.write(VALIDATION_FILE, validation_rows)
    if not validation_count:
        (folder / VALIDATION_FILE).unlink()
    lengths = tables.lengths
    reward_source = _REWARD_WITH_PLUGINS.format(plugins=copies) if copies else _REWARD
    (folder / REWARD_FILE).write_text(reward_source, encoding="utf-8")
    (folder / _SCRIPT_FILE).write_text(launch_script(lengths, validation_count > 0), encoding="utf-8", newline="\n")
    notes = [*_notes_on_copies(plugins, copies, folder), *_notes(plugins, train_count, validation_count)]
    advice = (
        f"Rows to validate on: {validation_count:,}. Most tokens of a prompt: {lengths.max_prompt_length:,}, "
        f"and of a response: {lengths.max_response_length:,}.\n"
        "This starts verl with those lengths, the files and the reward. Add your model and your other settings:\n"
        f"  sh {shlex.quote(str(out / _SCRIPT_FILE))} actor_rollout_ref.model.path=MODEL ..."
    )
    return _Written(train_count, advice, notes)


class _Tables:
    """Writes rows as verl takes them. It measures them as they pass, and sees that the reward can grade them."""

    def __init__(self, folder: Path, registry: Registry, has_pictures: bool) -> None:
        self.lengths = Lengths()
        self._folder = folder
        self._registry = registry
        self._has_pictures = has_pictures
        self._kinds_graded: set[tuple[str, frozenset[str]]] = set()

    def write(self, name: str, rows: Iterable[Row]) -> int:
        """Write the rows into the file of this name, and return how many there were."""
        # verl takes the column `images` as the sign of a vision task.
        columns = {**_COLUMNS, "images": PICTURES} if self._has_pictures else _COLUMNS
        return write_table(self._folder / name, self._records(rows), pa.schema(columns))

    def _records(self, rows: Iterable[Row]) -> Iterator[dict[str, Any]]:
        for index, row in enumerate(rows):
            if images_of(row) and not self._has_pictures:
                raise GraphGaugeError(f"{row['id']} has a picture, and the file has no column for pictures.")
            self.lengths.include(row)
            self._check_can_be_graded(row)
            yield _record(index, row)

    def _check_can_be_graded(self, row: Row) -> None:
        """Grade the first row of each kind, so that a missing plug-in stops the export and not the training."""
        constraint_types = frozenset(constraint["type"] for constraint in json.loads(row["constraints"]))
        kind = (row["task"], constraint_types)
        if kind not in self._kinds_graded:
            self._kinds_graded.add(kind)
            grade_item(self._registry, Item(row), row["reference"], with_metrics=False)


def _record(index: int, row: Row) -> dict[str, Any]:
    """Return a row as verl takes it. Its ground truth is the JSON of the columns that grading reads."""
    columns = dict(row)
    images = images_of(row)
    return {
        "data_source": f"graphgauge/{row['suite']}",
        "prompt": prompt_of(row, prefix="<image>" * len(images)),
        "ability": "graphs",
        "reward_model": {
            "style": "rule",
            "ground_truth": to_json_text({name: columns[name] for name in GRADED_COLUMNS}),
        },
        "extra_info": {
            "index": index,
            "id": row["id"],
            "split": row["split"],
            "task": row["task"],
            "difficulty": row["difficulty"],
        },
        "images": images,
    }


def _notes_on_copies(plugins: Sequence[str], copies: Sequence[str], folder: Path) -> Iterator[str]:
    """Yield a note for each plug-in whose copy is not enough."""
    for plugin, copy in zip(plugins, copies, strict=True):
        if cause := why_not_loaded_alone(copy, folder):
            yield (
                f"The reward needs the plug-in {plugin}, which will not load where verl runs ({cause}). "
                "Put what it needs there, or make it one file or a package that you install with pip."
            )


def _notes(plugins: Sequence[str], train_count: int, validation_count: int) -> Iterator[str]:
    """Yield what the user must know before starting verl."""
    modules = {plugin for plugin in plugins if not plugin.endswith(".py")} | installed_registry().third_party().keys()
    if modules:
        yield f"Installed plug-ins are not copied. Install {first_few(sorted(modules))} wherever verl runs."
    if not validation_count:
        yield f"There are no rows to validate on, so {_SCRIPT_FILE} turns validation off."
    if train_count < _DEFAULT_BATCH:
        yield f"verl needs a whole batch, by default {_DEFAULT_BATCH:,} rows. Lower data.train_batch_size to fit."
