"""`rl_dataset`: an endless mix of one suite's tasks, which avoids repeating a recent row."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from graphgauge.builders.problem import DEFAULT_SEED
from graphgauge.building.planning import check_seed
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import Row
from graphgauge.core.keywords import Names, Sizes, StrPaths

from .parts import VariantValues, Weights, parts_of, weights_by_name
from .repeats import AskedBefore
from .trainer_data import endless_dataset
from .weighted_lanes import WeightedLanes

if TYPE_CHECKING:
    from datasets import IterableDataset


def rl_dataset(
    suite: str,
    *,
    tasks: Weights | None = None,
    difficulty: Names = None,
    nodes: Sizes = None,
    seed: int = DEFAULT_SEED,
    variant: VariantValues = None,
    specs: StrPaths = None,
    plugins: StrPaths = None,
) -> IterableDataset:
    """Return an endless `datasets.IterableDataset` of proved items that no test split holds, for TRL's GRPOTrainer.

    `prompt` is a list of messages, any pictures are in `images`, and the other columns are a row's. `tasks` may map
    names to weights. By default the tasks and the difficulties are those of the suite's train split. `nodes` asks for
    graphs of one size or several in place of the difficulties.
    """
    if not isinstance(suite, str):
        raise GraphGaugeError(f"the suite is {suite!r}. Give one name, or mix several with gg.Mix(...).to_dataset().")
    check_seed(seed)
    weights = {f"{suite}/{task}": weight for task, weight in weights_by_name(tasks or (), "tasks").items()}
    lanes = WeightedLanes(parts_of(weights or suite, difficulty, nodes, variant), specs, plugins)
    return endless_dataset(partial(_rows_without_repeats, lanes, seed), 0, lanes.has_pictures)


def _rows_without_repeats(lanes: WeightedLanes, seed: int, start: int) -> Iterator[Row]:
    """Yield a mix's rows from a number on. One whose prompt has come before is drawn again."""
    asked = AskedBefore()
    for number in itertools.count(start):
        yield asked.first_new(lanes.draws(seed, number))
