"""An endless stream of fresh items, for reinforcement learning."""

import copy
import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from graphgauge.builders.problem import DEFAULT_SEED
from graphgauge.building.pipeline import make_rows
from graphgauge.building.problems import problems_of
from graphgauge.building.rewrites import check_stored_rewrites
from graphgauge.building.selection import Selectors
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.design_specs import FIXED
from graphgauge.catalog.suite_specs import EndlessSplit
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.extras import require
from graphgauge.core.ids import fingerprint
from graphgauge.core.item import COLUMNS, Row
from graphgauge.core.keywords import Names, Places, names_of, variant_of
from graphgauge.loading.opening import open_catalog

from .chats import images_of, prompt_of

# A prompt is not given twice within this many of a task, unless so many draws in a row give nothing new.
_REMEMBERED = 200_000
_MOST_MISSES = 300


class Wish(NamedTuple):
    suite: str
    selectors: Selectors
    seed: int
    specs: tuple[str, ...]
    plugins: tuple[str, ...]


def rl_dataset(
    suite: str,
    *,
    tasks: Names = None,
    difficulty: Names = None,
    seed: int = DEFAULT_SEED,
    variant: Mapping[str, str | Iterable[str]] | None = None,
    specs: Places = None,
    plugins: Places = None,
) -> Any:
    """An endless `datasets.IterableDataset` of proved items that no test split holds, as TRL's GRPOTrainer takes it.

    `prompt` is a list of messages, any pictures are in `images`, and the other columns are a row's. The tasks take
    turns. By default they, and the difficulties, are those of the suite's train split.
    """
    require("train", "datasets")
    from datasets import Features, Image, IterableDataset, Value

    variants = {key: names_of(values, key) for key, values in variant_of(variant).items()}
    selectors = Selectors((), names_of(tasks, "tasks"), names_of(difficulty, "difficulty"), variants)
    wish = Wish(suite, selectors, seed, names_of(specs, "specs"), names_of(plugins, "plugins"))
    first = [next(lane) for lane in _lanes(wish)]
    check_stored_rewrites(open_catalog(list(map(Path, wish.specs)), wish.plugins), [suite])
    kinds = {name: Value("int64" if isinstance(first[0].get(name), int) else "string") for name in COLUMNS}
    del kinds["image"], kinds["example_image"]
    kinds["prompt"] = [{"role": Value("string"), "content": Value("string")}]
    pictured = any(map(images_of, first))
    features = Features(kinds | ({"images": [Image()]} if pictured else {}))
    return IterableDataset.from_generator(_examples, features, {"wish": wish, "pictured": pictured})


def _examples(wish: Wish, pictured: bool) -> Iterator[dict[str, Any]]:
    for lane in itertools.cycle(_lanes(wish)):
        row = next(lane)
        columns = {name: value for name, value in row.items() if name not in ("image", "example_image")}
        yield columns | {"prompt": prompt_of(row)} | ({"images": images_of(row)} if pictured else {})


def _lanes(wish: Wish) -> list[Iterator[Row]]:
    """One for each task, or several if its difficulties are in different splits."""
    catalog = open_catalog(list(map(Path, wish.specs)), wish.plugins)
    spec, given = catalog.suites[wish.suite], wish.selectors
    given.check_names(problems_of(catalog, wish.suite, Selectors(), most=1))
    ranked = sorted(spec.splits, key=lambda name: (spec.splits[name].on_request, spec.splits[name].role == "test"))
    usable = [name for name in ranked if _has_a_train_side(catalog, wish.suite, name)]
    endless = {name: "stream" + f"_{at}" * bool(at) for at, name in enumerate(usable)}
    splits = {
        new: EndlessSplit.model_validate(vars(spec.splits[name]) | {"role": "train", "stream": "endless"})
        for name, new in endless.items()
    }
    catalog = copy.copy(catalog)
    catalog.suites = copy.copy(catalog.suites)
    catalog.suites[wish.suite] = spec.model_copy(update={"splits": spec.splits | splits})
    lanes = []
    for task in given.tasks or spec.tasks_of(ranked[0]):
        chosen = list(_places(catalog, wish, task, list(splits)))
        if not chosen:
            raise GraphGaugeError(
                f"{wish.suite} cannot make fresh items of {task} with those selectors. It draws nothing new from "
                "real histories, files of graphs or fixed problems. Choose another task, difficulty or suite."
            )
        lanes += [_lane(catalog, wish, selectors) for selectors in chosen]
    return lanes


def _has_a_train_side(catalog: Catalog, suite: str, split: str) -> bool:
    source = catalog.sources.get(catalog.source_of(suite, split))
    if source and source.kind == "changing":
        return all(cells.shape == ["erdos_renyi"] for cells in source.cells)
    return not source or source.kind == "random"


def _places(catalog: Catalog, wish: Wish, task: str, splits: Sequence[str]) -> Iterator[Selectors]:
    """Each difficulty comes from the first split that has it."""
    covered = {FIXED}
    for split in splits:
        selectors = replace(wish.selectors, splits=[split], tasks=[task])
        offered = {p.difficulty for p in selectors.choose(problems_of(catalog, wish.suite, selectors, most=1), 0)}
        if new := offered - covered:
            yield replace(selectors, difficulties=sorted(new))
            covered |= new
            if not wish.selectors.difficulties:
                return


def _lane(catalog: Catalog, wish: Wish, selectors: Selectors) -> Iterator[Row]:
    """The split again and again, each time under another seed."""
    seen: set[str] = set()
    misses, gave_any = 0, False
    for lap in itertools.count():
        seed = int(fingerprint(wish.seed, *selectors.splits, *selectors.tasks, lap), 16)
        for problem in selectors.choose(problems_of(catalog, wish.suite, selectors), seed):
            variant = problem.variants[int(fingerprint(seed, problem.stem), 16) % len(problem.variants)]
            misses += 1
            for row in make_rows(catalog, problem._replace(variants=[variant]), seed):
                if (shown := row["id"].rpartition("-")[2]) not in seen and not _is_a_fixed_shape(row):
                    seen.add(shown)
                    misses, gave_any = 0, True
                    yield row
            if misses > _MOST_MISSES and not gave_any:
                raise GraphGaugeError(f"the test split has every problem of {problem.task}. Choose another task.")
            if misses > _MOST_MISSES or len(seen) > _REMEMBERED:
                seen, misses = set(), 0


def _is_a_fixed_shape(row: Row) -> bool:
    """An empty or complete graph is the same however its nodes are shuffled, so a test split may hold it."""
    nodes, edges = row["num_nodes"], row["num_edges"]
    return '"directed":false' in (row["graph"] or "") and edges in (0, nodes * (nodes - 1) // 2)
