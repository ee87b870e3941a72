"""Deal out the places of a set: for each item its skill, task, size and variant. No seed has a say in this."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from graphgauge.builders.problem import Problem, Series
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.origin import FieldPath
from graphgauge.catalog.set_specs import ItemSet, Part
from graphgauge.catalog.versions import SuiteName
from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.core.ids import fingerprint
from graphgauge.core.item import UNSTATED_VARIANT, Variant

from .problems import problems_of
from .selection import Selectors

#: A variant in a form that can be counted.
_VariantKey = tuple[tuple[str, str], ...]


class Place(NamedTuple):
    """The place of one item in a set, and the problem that has the first claim to it, in its one variant."""

    skill: str
    problem: Problem
    #: All the problems of its task and size, in the order in which they are tried.
    alike: Sequence[Problem]
    #: The start of a message about the part that asks for it.
    at: str

    def spares(self, taken_stems: Collection[str]) -> Iterator[Problem]:
        """Yield the problems that could fill this place, each in its variant."""
        return _free(self.alike, self.problem.variants[0], taken_stems)


def places_of(catalog: Catalog, item_set: ItemSet) -> list[Place]:
    """List the places of a set in its own order, or raise the first fault of its spec."""
    if "all" in item_set.spec.skills:
        raise GraphGaugeError(
            f"{item_set.origin.at('skills', 'all')}: Hugging Face reserves that name. Choose another."
        )
    dealer = _Dealer(catalog, item_set)
    return [place for skill, part, field in item_set.parts() for place in dealer.deal(skill, part, field)]


class _Dealer:
    """Gives the parts of a set their problems, so that none is given twice."""

    def __init__(self, catalog: Catalog, item_set: ItemSet) -> None:
        self._catalog = catalog
        self._at = item_set.origin.at
        self._listed: dict[Series, dict[str, list[Problem]]] = {}
        self._taken_stems: set[str] = set()
        #: The part that takes the items of each series, size and variant.
        self._owners: dict[tuple[Series, str, _VariantKey], FieldPath] = {}

    def deal(self, skill: str, part: Part, field: FieldPath) -> Iterator[Place]:
        """Yield a part's places. The tasks take turns, and each starts one size further on than the task before it."""
        all_series = self._series_of(part, field)
        sizes = {series: self._sizes_of(series, part, field) for series in all_series}
        variants = {
            (series, size): self._variants_of(series, size, part, field)
            for series in all_series
            for size in sizes[series]
        }
        self._check_values_are_used(part, field, [variant for offered in variants.values() for variant in offered])
        uses = _VariantUses()
        for number in range(part.count):
            turn, position = divmod(number, len(all_series))
            series = all_series[position]
            size = sizes[series][(turn + position) % len(sizes[series])]
            alike = self._problems_by_size(series)[size]
            in_order = uses.least_used_first(series.task, variants[series, size])
            problem = next((free for variant in in_order for free in _free(alike, variant, self._taken_stems)), None)
            if problem is None:
                raise GraphGaugeError(
                    f"{self._at(*field, 'count')}: {series.suite}/{series.split} has too few problems of {series.task} "
                    f"at the size {size}, so the part ends after {number:,} items. Lower it, or add tasks or sizes."
                )
            self._taken_stems.add(problem.stem)
            uses.add(series.task, problem.variants[0])
            yield Place(skill, problem, alike, self._at(*field))

    def _series_of(self, part: Part, field: FieldPath) -> list[Series]:
        """List the series of a part's tasks, and refuse a split or a task that would give no item."""
        suite = SuiteName.parse(part.suite).suite
        spec = self._catalog.suites[suite]
        if part.split not in spec.splits:
            raise GraphGaugeError(f"{self._at(*field, 'split')}: {unknown('split', part.split, spec.splits)}")
        known = spec.tasks_of(part.split)
        for position, task in enumerate(part.tasks):
            if task not in known:
                fault = unknown(f"task of {suite}/{part.split}", task, known)
                raise GraphGaugeError(f"{self._at(*field, 'tasks', position)}: {fault}")
        if part.count < len(part.tasks):
            raise GraphGaugeError(
                f"{self._at(*field, 'count')}: it is less than the {len(part.tasks)} tasks that the part lists, so "
                f"{part.tasks[-1]} would have no item. Raise it, or list fewer tasks."
            )
        return [Series(suite, part.split, task) for task in part.tasks or known]

    def _sizes_of(self, series: Series, part: Part, field: FieldPath) -> list[str]:
        """List the sizes that a part takes of a task, and refuse one that the split does not list for it."""
        known = list(self._problems_by_size(series))
        for position, size in enumerate(part.sizes):
            if size not in known:
                fault = unknown(f"size of {series.task}", size, known)
                raise GraphGaugeError(f"{self._at(*field, 'sizes', position)}: {fault}")
        return part.sizes or known

    def _variants_of(self, series: Series, size: str, part: Part, field: FieldPath) -> list[Variant]:
        """List the variants in which a part asks a task at one size, and refuse any that an earlier part has."""
        problems = self._problems_by_size(series)[size]
        offered = {_key_of(variant): variant for problem in problems for variant in problem.variants}
        selectors = Selectors(variants={key: list(map(str, values)) for key, values in part.variants.items()})
        wanted = sorted(key for key, variant in offered.items() if selectors.wants_variant(variant))
        if not wanted:
            self._check_values_are_used(part, field, list(offered.values()))
            raise GraphGaugeError(
                f"{self._at(*field, 'variants')}: no variant of {series.task} at the size {size} has all of these "
                f"values. `graphgauge show {series.suite}` lists the variants of each split."
            )
        for key in wanted:
            if (owner := self._owners.setdefault((series, size, key), field)) != field:
                raise GraphGaugeError(
                    f"{self._at(*field)}: it names the same items of {series.task} at the size {size} as "
                    f"{'.'.join(map(str, owner))}. Take the task or the size out of one of them."
                )
        return [offered[key] for key in wanted]

    def _check_values_are_used(self, part: Part, field: FieldPath, variants: Sequence[Variant]) -> None:
        """Refuse a key or a value in a part's `variants` that none of these variants has."""
        stated = [{**UNSTATED_VARIANT, **variant} for variant in variants]
        for key, values in part.variants.items():
            place = self._at(*field, "variants", key)
            known = {variant[key] for variant in stated if key in variant}
            if not known:
                raise GraphGaugeError(f"{place}: {unknown('variant key', key, set().union(*stated))}")
            for value in map(str, values):
                if value not in known:
                    raise GraphGaugeError(f"{place}: {unknown(key, value, known)}")

    def _problems_by_size(self, series: Series) -> dict[str, list[Problem]]:
        """Return a series' problems of each size, in the order in which they are tried.

        The order is shuffled, since neighbours may share a graph. That of a generation task is not, since each of its
        problems is drawn only after all the earlier ones.
        """
        if series not in self._listed:
            by_size = defaultdict(list)
            for problem in problems_of(self._catalog, series.suite, Selectors([series.split], [series.task])):
                by_size[problem.difficulty].append(problem)
            if self._catalog.tasks[series.task].kind != "generation":
                for problems in by_size.values():
                    problems.sort(key=lambda problem: fingerprint(problem.stem))
            self._listed[series] = dict(by_size)
        return self._listed[series]


class _VariantUses:
    """How often a part has used each variant and each value in one, in all and for each task."""

    def __init__(self) -> None:
        self._values: Counter[tuple[str, str]] = Counter()
        self._values_by_task: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        self._variants: Counter[_VariantKey] = Counter()

    def add(self, task: str, variant: Variant) -> None:
        """Note that a task is asked in a variant."""
        self._variants[_key_of(variant)] += 1
        self._values.update(variant.items())
        self._values_by_task[task].update(variant.items())

    def least_used_first(self, task: str, variants: Sequence[Variant]) -> list[Variant]:
        """Sort some variants so that to take the first spreads the part evenly over them, and over their values."""

        def uses(variant: Variant) -> tuple[int, int, int]:
            by_the_task = sum(self._values_by_task[task][value] for value in variant.items())
            in_all = sum(self._values[value] for value in variant.items())
            return self._variants[_key_of(variant)], by_the_task, in_all

        return sorted(variants, key=uses)


def _key_of(variant: Variant) -> _VariantKey:
    return tuple(variant.items())


def _free(problems: Sequence[Problem], variant: Variant, taken_stems: Collection[str]) -> Iterator[Problem]:
    """Yield the problems that have a variant and are not taken, each in that variant alone."""
    for problem in problems:
        if problem.stem not in taken_stems and variant in problem.variants:
            yield problem._replace(variants=[variant])
