"""Give a suite endless splits: copies of its own that draw from the train side, in any variants."""

import copy
import itertools
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import get_args

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.suite_specs import EdgeOrder, EndlessSplit, Matrix, ReplyStyle, SuiteSpec
from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.core.item import UNSTATED_VARIANT, Variant
from graphgauge.loading.references.suites import known_labels

#: The keys of a variant that say how a problem is written. The others, such as `event_count`, choose among problems.
WRITING_KEYS = ("encoding", "labels", "edge_order", "prompt_style", "reply_style")

#: Keys of a variant, each with the values that are wanted.
_Wanted = tuple[tuple[str, tuple[str, ...]], ...]


def with_endless_splits(catalog: Catalog, suite: str, variants: Mapping[str, Sequence[str]]) -> Catalog:
    """Return a copy of the catalog in which a suite has endless splits too, named `stream`, `stream_1` and so on.

    They are written in every combination of the `variants`, whether or not the suite lists it.
    """
    known = _known_values(catalog)
    wanted = tuple((key, tuple(variants[key])) for key in WRITING_KEYS if key in variants)
    for key, values in wanted:
        for value in values:
            if value not in known[key]:
                raise GraphGaugeError(unknown(key, value, known[key]))
    return _extended(catalog, suite, wanted)


def endless_splits_of(suite: SuiteSpec, task: str) -> list[str]:
    """Name the endless splits that have a task, with the one that suits training best first."""
    endless = (name for name, split in suite.splits.items() if isinstance(split, EndlessSplit))
    return [name for name in endless if task in suite.tasks_of(name)]


def training_tasks(suite: SuiteSpec) -> list[str]:
    """List the tasks of a suite's train split or, if it has none, of its first. The others are held out."""
    return suite.tasks_of(_best_first(suite)[0])


def _known_values(catalog: Catalog) -> dict[str, Collection[str]]:
    """Return all the values of each of the `WRITING_KEYS`."""
    return {
        "encoding": list(catalog.encodings),
        "labels": known_labels(catalog),
        "edge_order": get_args(EdgeOrder),
        "prompt_style": list(catalog.prompts),
        "reply_style": get_args(ReplyStyle),
    }


def _best_first(suite: SuiteSpec) -> list[str]:
    """Name a suite's own splits: those for training, those for testing, and then those built only on request."""
    own = [name for name, split in suite.splits.items() if not isinstance(split, EndlessSplit)]
    return sorted(own, key=lambda name: (suite.splits[name].on_request, suite.splits[name].role == "test"))


@lru_cache(maxsize=32)
def _extended(catalog: Catalog, suite: str, wanted: _Wanted) -> Catalog:
    """Make the copy. Parts that want the same share it, and with it all that the builders keep for a catalog."""
    spec = catalog.suites[suite]
    splits = dict(spec.splits)
    names = (name for name in _stream_names() if name not in spec.splits)
    for original in _best_first(spec):
        if _can_draw_for_training(catalog, suite, original):
            split = spec.splits[original]
            changes = {"role": "train", "stream": "endless", "variants": list(_matrices(split.variants, wanted))}
            splits[next(names)] = EndlessSplit.model_validate(vars(split) | changes)
    extended = copy.copy(catalog)
    extended.suites = copy.copy(catalog.suites)
    extended.suites[suite] = spec.model_copy(update={"splits": splits})
    return extended


def _stream_names() -> Iterator[str]:
    yield "stream"
    yield from (f"stream_{number}" for number in itertools.count(1))


def _can_draw_for_training(catalog: Catalog, suite: str, split: str) -> bool:
    """Tell whether a split's source can draw ever more problems that no test split holds."""
    source = catalog.sources.get(catalog.source_of(suite, split))
    if source and source.kind == "changing":
        return all(cells.shape == ["erdos_renyi"] for cells in source.cells)
    return not source or source.kind in ("random", "function", "scalable")


def _matrices(listed: Sequence[Matrix], wanted: _Wanted) -> Iterator[Matrix]:
    """Yield each combination of the wanted values. Its other keys are those of the listed matrices nearest to it."""
    keys = [key for key, _ in wanted]
    for values in itertools.product(*(values for _, values in wanted)):
        combination = dict(zip(keys, values, strict=True))
        most_shared = max(_values_shared(matrix, combination) for matrix in listed)
        for matrix in listed:
            if _values_shared(matrix, combination) == most_shared:
                yield matrix.model_copy(update={key: [value] for key, value in combination.items()})


def _values_shared(matrix: Matrix, combination: Variant) -> int:
    """Count the values of a combination that a matrix has already."""
    offered = {entry for variant in matrix.expand() for entry in {**UNSTATED_VARIANT, **variant}.items()}
    return len(offered & combination.items())
