"""A lane is one task of a mix, with all that its rows are drawn from."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from graphgauge.builders.problem import Problem, Series
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.item import Variant

from .parts import Part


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
