"""Decide which problems a job makes, and get ready all that they need."""

import itertools
from collections.abc import Iterable, Iterator, Sequence

from graphgauge.builders.kinds import builder_of
from graphgauge.builders.problem import Problem
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.versions import suites_of_ids
from graphgauge.core.errors import GraphGaugeError, first_few
from graphgauge.core.ids import id_stem
from graphgauge.verifiers.sandbox.client import sandbox_works

from .problems import problems_of
from .rewrites import check_stored_rewrites
from .selection import Selectors
from .size_checks import check_nodes

_PREPARED_AT_ONCE = 50_000
_IDS_SHOWN = 3


def plan(catalog: Catalog, suites: Sequence[str], selectors: Selectors, seed: int) -> Iterator[Problem]:
    """Return the selected problems of some suites. Bad selectors are refused now, and not when one is taken."""
    check_seed(seed)
    selectors.check_skills(())

    def problems(wanted: Selectors, most: int | None = None) -> Iterator[Problem]:
        for suite in suites:
            yield from problems_of(catalog, suite, wanted, most)

    def exists(problem: Problem) -> bool:
        return builder_of(catalog, problem.task).source(problem.series, seed).has(problem)

    selectors.check_names(problems(Selectors(), most=1))
    check_nodes(catalog, suites, selectors)
    if selectors.ids:
        stems = {problem.stem for problem in problems(Selectors(ids=selectors.ids))}
        _refuse_ids([identifier for identifier in selectors.ids if id_stem(identifier) not in stems])
    chosen = selectors.choose(problems(selectors), seed, exists)
    first = next(chosen, None)
    if first is None:
        raise selectors.nothing_selected()
    check_stored_rewrites(catalog, suites)
    return itertools.chain([first], chosen)


def check_seed(seed: int) -> None:
    """Refuse a seed that a caller gave, if it is no whole number."""
    if not isinstance(seed, int):
        raise GraphGaugeError(f"the seed is {seed!r}. Give a whole number.")


def prepare(catalog: Catalog, problems: Iterable[Problem], seed: int) -> int:
    """Get all that the problems need, so that a missing file stops the job at its start.

    Return the most rows that they can give, which is one for each variant.
    """
    row_count = 0
    for series, group in itertools.groupby(problems, lambda problem: problem.series):
        while batch := list(itertools.islice(group, _PREPARED_AT_ONCE)):
            if any(variant.get("reply_style") == "code" for variant in batch[0].variants):
                sandbox_works()
            builder_of(catalog, series.task).source(series, seed).prepare(batch)
            row_count += sum(len(problem.variants) for problem in batch)
    return row_count


class WantedIds:
    """Picks the rows that the `ids` selector names. A plan can pick only their problems, since an id ends in a hash."""

    def __init__(self, selectors: Selectors) -> None:
        self._selectors = selectors
        self._not_yet_made = set(selectors.ids or ())
        self._stems_made: set[str] = set()

    def takes(self, identifier: str) -> bool:
        """Tell whether the row with this id is wanted, and note that it was made."""
        self._stems_made.add(id_stem(identifier))
        self._not_yet_made.discard(identifier)
        return identifier in (self._selectors.ids or ())

    def check_all_were_made(self) -> None:
        """Refuse any wanted id whose problem was made without giving that id, unless only some variants were made."""
        if not self._selectors.variants:
            _refuse_ids([identifier for identifier in self._not_yet_made if id_stem(identifier) in self._stems_made])


def _refuse_ids(ids: Sequence[str]) -> None:
    if not ids:
        return
    remedy = "Use the seed, specs and version of the suite that made them."
    if makers := suites_of_ids(ids):
        remedy += f" They start as those of {first_few(makers)} do."
    raise GraphGaugeError(
        f"{len(ids):,} of the ids are not in the suite: {first_few(sorted(ids), _IDS_SHOWN)}. {remedy}"
    )
