"""Draw rows that are fit for training from a kind of problem. Each row has a seed of its own."""

import itertools
from collections.abc import Iterable, Iterator, Sequence

from graphgauge.builders.problem import Problem
from graphgauge.builders.sources.train_test import is_empty_or_complete
from graphgauge.building.pipeline import make_rows
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError, NoSampleError, QuestionError
from graphgauge.core.ids import fingerprint
from graphgauge.core.item import Row, Variant
from graphgauge.core.rng import Rng

_MOST_DRAWS = 1000
_MOST_FAILED_SEARCHES = 10


def fresh_rows(catalog: Catalog, problems: Sequence[Problem], *key: object) -> Iterator[Row]:
    """Yield proved rows of one of these kinds of problem, in one of its variants. The `key` decides them all."""
    rng = Rng(*key)
    problem = rng.choice(problems)
    variant = rng.choice(problem.variants)
    seeds = (int(fingerprint(*key, attempt), 16) for attempt in itertools.count())
    failed_searches = 0
    while True:
        try:
            yield first_row(catalog, problem, variant, itertools.islice(seeds, _MOST_DRAWS))
            failed_searches = 0
        except NoSampleError:
            # One kind of case may have no graph at some size. That should not end a long training run.
            failed_searches += 1
            if failed_searches == _MOST_FAILED_SEARCHES:
                raise
        except QuestionError as cause:
            name = f"{problem.suite}/{problem.task}"
            raise GraphGaugeError(f"{name} gave no row of {problem.difficulty}: {cause}") from None


def first_row(catalog: Catalog, problem: Problem, variant: Variant, seeds: Iterable[int]) -> Row:
    """Return the row of the first of these seeds that gives one for training, or raise why the last did not."""
    cause = QuestionError("the test split has every such problem.")
    for seed in seeds:
        try:
            rows = make_rows(catalog, problem._replace(variants=[variant]), seed)
        except QuestionError as error:
            # An encoding may show only some of a task's graphs, such as the undirected ones.
            cause = error
            continue
        if rows and not _may_be_tested(catalog, rows[0]):
            return rows[0]
    raise cause


def _may_be_tested(catalog: Catalog, row: Row) -> bool:
    """Tell whether a test split may hold a row, although it was drawn for training.

    A hash of its graph puts a problem on the train side or the test side. But a graph with no edges, or with all of
    them, is the same however its nodes are shuffled, so sources give it to both sides.
    """
    task = catalog.tasks[row["task"]]
    if task.kind == "question" and task.node_integer_args:
        # The numbers on its nodes decide its side.
        return False
    return is_empty_or_complete(row)
