"""A lane draws the rows of one task of a mix."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from graphgauge.builders.problem import Problem, Series
from graphgauge.builders.sources.train_test import is_empty_or_complete
from graphgauge.building.pipeline import make_rows
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError, NoSampleError, QuestionError
from graphgauge.core.ids import fingerprint
from graphgauge.core.item import Row, Variant
from graphgauge.core.rng import Rng

from .parts import Part

_MOST_DRAWS = 1000
_MOST_FAILED_SEARCHES = 10


class Lane(NamedTuple):
    """One task, with the sizes and variants that it is asked in."""

    #: What the user asked, with the lane's own task.
    part: Part
    #: The catalog that has the endless splits.
    catalog: Catalog
    #: The kinds of problem of each difficulty. One kind gives any number of rows, since each row has its own seed.
    problems: Mapping[str, Sequence[Problem]]

    @property
    def name(self) -> str:
        """The suite as the user named it, and the task, as in `ladder/max_flow`."""
        return self.part.name

    @property
    def series(self) -> Series:
        """The series of the lane's first problems."""
        return next(iter(self.problems.values()))[0].series

    def variants(self) -> Iterator[Variant]:
        """Yield the variants of each of the lane's kinds of problem."""
        for problem in itertools.chain.from_iterable(self.problems.values()):
            yield from problem.variants

    def has_pictures(self) -> bool:
        """Tell whether any of the lane's rows may have a picture."""
        encodings = {variant["encoding"] for variant in self.variants() if "encoding" in variant}
        return any(self.catalog.encodings[name].layout == "picture" for name in encodings)

    def rows(self, problems: Sequence[Problem], *key: object) -> Iterator[Row]:
        """Yield proved rows of one of these kinds of problem, in one of its variants. The `key` decides them all."""
        rng = Rng(*key)
        problem = rng.choice(problems)
        variant = rng.choice(problem.variants)
        seeds = (int(fingerprint(*key, attempt), 16) for attempt in itertools.count())
        failed_searches = 0
        while True:
            try:
                yield self.first_row(problem, variant, itertools.islice(seeds, _MOST_DRAWS))
                failed_searches = 0
            except NoSampleError:
                # One kind of case may have no graph at some size. That should not end a long training run.
                failed_searches += 1
                if failed_searches == _MOST_FAILED_SEARCHES:
                    raise
            except QuestionError as cause:
                raise GraphGaugeError(f"{self.name} gave no row of {problem.difficulty}: {cause}") from None

    def first_row(self, problem: Problem, variant: Variant, seeds: Iterable[int]) -> Row:
        """Return the row of the first of these seeds that gives one for training, or raise why the last did not."""
        cause = QuestionError("the test split has every such problem.")
        for seed in seeds:
            try:
                rows = make_rows(self.catalog, problem._replace(variants=[variant]), seed)
            except QuestionError as error:
                # An encoding may show only some of a task's graphs, such as the undirected ones.
                cause = error
                continue
            if rows and not self._may_be_tested(rows[0]):
                return rows[0]
        raise cause

    def _may_be_tested(self, row: Row) -> bool:
        """Tell whether a test split may hold a row, although it was drawn for training.

        A hash of its graph puts a problem on the train side or the test side. But a graph with no edges, or with all of
        them, is the same however its nodes are shuffled, so sources give it to both sides.
        """
        task = self.catalog.tasks[row["task"]]
        if task.kind == "question" and task.node_integer_args:
            # The numbers on its nodes decide its side.
            return False
        return is_empty_or_complete(row)
