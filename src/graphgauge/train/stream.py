"""An endless stream of fresh items, for reinforcement learning.

A lane is an endless iterator over the rows of one task, drawn as one of the suite's splits draws them. The lanes take
turns.
"""

from __future__ import annotations

import copy
import itertools
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from graphgauge.builders.problem import DEFAULT_SEED, Series
from graphgauge.building.pipeline import make_rows
from graphgauge.building.problems import problems_of
from graphgauge.building.rewrites import check_stored_rewrites
from graphgauge.building.selection import Selectors
from graphgauge.building.size_checks import check_sizes_of
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.design_specs import FIXED
from graphgauge.catalog.suite_specs import EndlessSplit
from graphgauge.catalog.versions import SuiteName
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.extras import require_extra
from graphgauge.core.ids import fingerprint, parse_id
from graphgauge.core.item import COLUMNS, Row
from graphgauge.core.keywords import Names, Sizes, StrPaths, names_of, sizes_of, variant_of
from graphgauge.loading.opening import open_catalogs
from graphgauge.loading.sets import named_set

from .chats import IMAGE_COLUMNS, images_of, prompt_of

if TYPE_CHECKING:
    from datasets import Features, IterableDataset

# A lane gives no prompt twice within this many, unless `_MOST_MISSES` problems in a row give nothing new.
_PROMPTS_REMEMBERED = 200_000
_MOST_MISSES = 300


class _StreamSettings(NamedTuple):
    """The arguments of `rl_dataset`, in a form that `datasets` can pickle and hash."""

    name: SuiteName
    selectors: Selectors
    seed: int
    specs: tuple[str, ...]
    plugins: tuple[str, ...]

    @property
    def suite(self) -> str:
        """The suite's name, without any version."""
        return self.name.suite

    def catalog(self) -> Catalog:
        """Load the specs of the suite's version, with the user's own specs and plug-ins."""
        catalogs = open_catalogs([Path(folder) for folder in self.specs], self.plugins)
        if named_set(catalogs, [str(self.name)]):
            raise GraphGaugeError(
                f"{self.suite} is a set of fixed items to test on, and gives no fresh ones for training. "
                "Name one of its suites, whose stream never repeats a test item."
            )
        return catalogs.of_suites([str(self.name)])


def rl_dataset(
    suite: str,
    *,
    tasks: Names = None,
    difficulty: Names = None,
    nodes: Sizes = None,
    seed: int = DEFAULT_SEED,
    variant: Mapping[str, str | Iterable[str]] | None = None,
    specs: StrPaths = None,
    plugins: StrPaths = None,
) -> IterableDataset:
    """Return an endless `datasets.IterableDataset` of proved items that no test split holds, for TRL's GRPOTrainer.

    `prompt` is a list of messages, any pictures are in `images`, and the other columns are a row's. The tasks take
    turns. By default they, and the difficulties, are those of the suite's train split. `nodes` asks for graphs of one
    size or several in place of the difficulties.
    """
    require_extra("train", "datasets")
    from datasets import IterableDataset

    variants = {key: names_of(values, key) for key, values in variant_of(variant).items()}
    difficulties = names_of(difficulty, "difficulty")
    selectors = Selectors((), names_of(tasks, "tasks"), difficulties, variants, nodes=sizes_of(nodes))
    name = SuiteName.parse(suite)
    settings = _StreamSettings(name, selectors, seed, names_of(specs, "specs"), names_of(plugins, "plugins"))
    # One row of each lane shows what the columns are, and that the lane can give any.
    first_rows = [next(lane) for lane in _lanes(settings)]
    check_stored_rewrites(settings.catalog(), [name.suite])
    has_pictures = any(map(images_of, first_rows))
    features = _features(first_rows[0], has_pictures)
    return IterableDataset.from_generator(_examples, features, {"settings": settings, "has_pictures": has_pictures})


def _features(row: Row, has_pictures: bool) -> Features:
    """Return the types of the stream's columns, given one of its rows."""
    from datasets import Features, Image, Value

    types = {
        name: Value("int64" if isinstance(row.get(name), int) else "string")
        for name in COLUMNS
        if name not in IMAGE_COLUMNS
    }
    types["prompt"] = [{"role": Value("string"), "content": Value("string")}]
    if has_pictures:
        types["images"] = [Image()]
    return Features(types)


def _examples(settings: _StreamSettings, has_pictures: bool) -> Iterator[dict[str, Any]]:
    """Yield a row from each lane in turn, for ever, with its prompt as messages and its pictures in one column."""
    for lane in itertools.cycle(_lanes(settings)):
        row = next(lane)
        example = {name: value for name, value in row.items() if name not in IMAGE_COLUMNS}
        example["prompt"] = prompt_of(row)
        if has_pictures:
            example["images"] = images_of(row)
        yield example


def _lanes(settings: _StreamSettings) -> list[Iterator[Row]]:
    """Return a lane for each task, or several if its difficulties are in different splits."""
    catalog = settings.catalog()
    suite = settings.suite
    spec = catalog.suites[suite]
    settings.selectors.check_names(problems_of(catalog, suite, Selectors(), most=1))
    # Train splits come before test splits, and those that are built only on request come last.
    preferred = sorted(spec.splits, key=lambda name: (spec.splits[name].on_request, spec.splits[name].role == "test"))
    endless_splits = _endless_splits(catalog, suite, preferred)
    catalog = _with_splits(catalog, suite, endless_splits)
    lanes = []
    tasks = settings.selectors.tasks or spec.tasks_of(preferred[0])
    if settings.selectors.nodes:
        _check_nodes(catalog, settings, tasks, [*endless_splits, *preferred])
    for task in tasks:
        lane_selectors = list(_lane_selectors(catalog, settings, task, list(endless_splits)))
        if not lane_selectors:
            raise GraphGaugeError(
                f"{suite} cannot make fresh items of {task} with those selectors. It draws nothing new from "
                "real histories, files of graphs or fixed problems. Choose another task, difficulty or suite."
            )
        lanes += [_lane(catalog, settings, selectors) for selectors in lane_selectors]
    return lanes


def _check_nodes(catalog: Catalog, settings: _StreamSettings, tasks: Sequence[str], splits: Sequence[str]) -> None:
    """Refuse the selected sizes unless each task takes them, in the first split that has it in a selected variant."""
    first_series: dict[str, Series] = {}
    for split in splits:
        selectors = Selectors([split], tasks, variants=settings.selectors.variants)
        for problem in selectors.choose(problems_of(catalog, settings.suite, selectors, most=1), 0):
            first_series.setdefault(problem.task, problem.series)
    check_sizes_of(catalog, list(first_series.values()), settings.selectors)


def _endless_splits(catalog: Catalog, suite: str, splits: Sequence[str]) -> dict[str, EndlessSplit]:
    """Return an endless training copy of each split that can have one, named `stream`, `stream_1` and so on."""
    usable = [split for split in splits if _can_draw_for_training(catalog, suite, split)]
    endless = {}
    for number, split in enumerate(usable):
        name = f"stream_{number}" if number else "stream"
        fields = vars(catalog.suites[suite].splits[split]) | {"role": "train", "stream": "endless"}
        endless[name] = EndlessSplit.model_validate(fields)
    return endless


def _can_draw_for_training(catalog: Catalog, suite: str, split: str) -> bool:
    """Tell whether a split's source can draw ever more problems that no test split holds."""
    source = catalog.sources.get(catalog.source_of(suite, split))
    if source and source.kind == "changing":
        return all(cells.shape == ["erdos_renyi"] for cells in source.cells)
    return not source or source.kind in ("random", "function", "scalable")


def _with_splits(catalog: Catalog, suite: str, splits: Mapping[str, EndlessSplit]) -> Catalog:
    """Return a copy of the catalog in which a suite has these further splits. The original may be shared."""
    spec = catalog.suites[suite]
    extended = copy.copy(catalog)
    extended.suites = copy.copy(catalog.suites)
    extended.suites[suite] = spec.model_copy(update={"splits": {**spec.splits, **splits}})
    return extended


def _lane_selectors(
    catalog: Catalog, settings: _StreamSettings, task: str, splits: Sequence[str]
) -> Iterator[Selectors]:
    """Yield the selectors of each of a task's lanes. Each difficulty comes from the first split that has it.

    If no difficulty was asked for, there is one lane, from the first split that has the task.
    """
    covered = {FIXED}
    for split in splits:
        selectors = replace(settings.selectors, splits=[split], tasks=[task])
        problems = selectors.choose(problems_of(catalog, settings.suite, selectors, most=1), 0)
        if new := {problem.difficulty for problem in problems} - covered:
            yield selectors if selectors.nodes else replace(selectors, difficulties=sorted(new))
            covered |= new
            if not settings.selectors.difficulties:
                return


def _lane(catalog: Catalog, settings: _StreamSettings, selectors: Selectors) -> Iterator[Row]:
    """Yield the selected rows again and again, each time under another seed, and leave out repeated prompts."""
    prompt_hashes: set[str] = set()
    misses = 0
    gave_any = False
    for lap in itertools.count():
        seed = int(fingerprint(settings.seed, *selectors.splits, *selectors.tasks, lap), 16)
        for problem in selectors.choose(problems_of(catalog, settings.suite, selectors), seed):
            variant = problem.variants[int(fingerprint(seed, problem.stem), 16) % len(problem.variants)]
            misses += 1
            for row in make_rows(catalog, problem._replace(variants=[variant]), seed):
                prompt_hash = parse_id(row["id"]).prompt_hash
                if prompt_hash not in prompt_hashes and not _is_empty_or_complete(row):
                    prompt_hashes.add(prompt_hash)
                    misses = 0
                    gave_any = True
                    yield row
            if misses > _MOST_MISSES and not gave_any:
                raise GraphGaugeError(f"the test split has every problem of {problem.task}. Choose another task.")
            if misses > _MOST_MISSES or len(prompt_hashes) > _PROMPTS_REMEMBERED:
                prompt_hashes.clear()
                misses = 0


def _is_empty_or_complete(row: Row) -> bool:
    """Tell whether a row's graph is undirected, and has no edges or all of them.

    Such a graph is the same however its nodes are shuffled, so a test split may hold it.
    """
    nodes = row["num_nodes"]
    if not row["graph"] or row["num_edges"] not in (0, nodes * (nodes - 1) // 2):
        return False
    return not json.loads(row["graph"])["directed"]
