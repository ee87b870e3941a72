"""Find the kinds of problem in which one task can be asked as a part of a mix wants it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from graphgauge.builders.problem import Problem, Series
from graphgauge.building.node_ranges import range_of_variant, why_no_sizes, why_not_at, why_outside
from graphgauge.building.problems import problems_of
from graphgauge.building.selection import Selectors
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.design_specs import FIXED
from graphgauge.core.errors import GraphGaugeError, QuestionError
from graphgauge.core.item import Variant
from graphgauge.core.sizes import size_name

from .endless_splits import WRITING_KEYS, endless_splits_of
from .lane import Lane
from .parts import SIZE, KeyValue, Part
from .sampling import first_row
from .variant_limits import why_no_cast, why_not_shown

# A way of writing is left out if it can show none of so many graphs.
_TRIAL_DRAWS = 24


class LanePlan:
    """The lane of a part that names a task, with the causes of all that it lacks."""

    def __init__(self, catalog: Catalog, suite: str, task: str, part: Part) -> None:
        self._catalog = catalog
        self._part = part._replace(task=task)
        self._refusal_by_trial: dict[tuple[str, ...], str] = {}
        #: The first cause for which a problem with this size or value was left out, without a full stop.
        self.causes: dict[KeyValue, str] = {}
        problems: dict[str, list[Problem]] = defaultdict(list)
        # Each size comes from the first endless split that has it.
        for split in endless_splits_of(catalog.suites[suite], task):
            earlier = set(problems)
            for problem in self._problems_in(Series(suite, split, task)):
                if problem.difficulty not in earlier:
                    problems[problem.difficulty].append(problem)
            if problems and problems.keys() >= set(part.sizes):
                break
        self.lane = Lane(self._part, catalog, dict(problems))

    def _problems_in(self, series: Series) -> Iterator[Problem]:
        """Yield a series' kinds of problem that the part asks for, each in those variants that can show it."""
        for nodes in self._part.nodes:
            self._note_limits_at(series, nodes)
        return _in_fitting_variants(_selected(self._catalog, series, self._part), self._fits)

    def _fits(self, problem: Problem, variant: Variant) -> bool:
        """Tell whether a problem can be written in a variant, and note the cause if it cannot."""
        # The variants that a suite lists for its own sizes are known to fit them.
        cause = why_not_shown(self._catalog, problem, variant) if self._part.variants else ""
        if cause := cause or self._refusal_in_a_trial(problem, variant):
            self._note(cause, problem.difficulty, variant)
        return not cause

    def _note_limits_at(self, series: Series, nodes: int) -> None:
        """Note why a series has no problems of so many nodes, at all or in some of its variants."""
        size = size_name(nodes)
        if reason := why_no_sizes(self._catalog, series):
            self._note(f"it takes no `nodes`, because {reason}", size, {})
            return
        refusal = why_not_at(self._catalog, series, nodes)
        for variant in self._catalog.variants(*series):
            if refusal:
                self._note(f"it takes {refusal}", size, variant)
            elif cause := why_no_cast(self._catalog, variant):
                self._note(cause, size, variant)
            elif sizes := why_outside(range_of_variant(self._catalog, series, variant), nodes):
                self._note(f"in the encoding {variant['encoding']} it takes {sizes}", size, variant)

    def _note(self, cause: str, size: str, variant: Variant) -> None:
        for key, value in {SIZE: size, **variant}.items():
            self.causes.setdefault(KeyValue(key, value), cause)

    def _refusal_in_a_trial(self, problem: Problem, variant: Variant) -> str:
        """Draw one row in each way of writing, so that a fault shows before training. Return why there is none."""
        # The test split may have used up one difficulty of a generation task, so each of those is tried too.
        is_generation = self._catalog.tasks[problem.task].kind == "generation"
        trial = (problem.difficulty if is_generation else "", *_writing_of(variant))
        if trial not in self._refusal_by_trial:
            self._refusal_by_trial[trial] = self._try_to_draw(problem, variant)
        return self._refusal_by_trial[trial]

    def _try_to_draw(self, problem: Problem, variant: Variant) -> str:
        """Return why a problem gives no row in a variant, or "" if it gives one."""
        try:
            first_row(self._catalog, problem, variant, range(_TRIAL_DRAWS))
        except GraphGaugeError as error:
            cause = str(error).removesuffix(".")
            if self._part.variants:
                return f"it cannot be asked with {', '.join(_writing_of(variant))} ({cause})"
            if isinstance(error, QuestionError):
                return cause
            # It is the suite's own variant, so something else is at fault, such as missing data.
            raise
        return ""


def problems_at(lane: Lane, nodes: int) -> list[Problem]:
    """Return a lane's kinds of problem at another size, in those of its variants that can show it."""
    writings = set(map(_writing_of, lane.variants()))

    def fits(problem: Problem, variant: Variant) -> bool:
        return (
            _writing_of(variant) in writings and nodes <= range_of_variant(lane.catalog, problem.series, variant).most
        )

    return list(_in_fitting_variants(_selected(lane.catalog, lane.series, lane.part._replace(nodes=(nodes,))), fits))


def _selected(catalog: Catalog, series: Series, part: Part) -> Iterator[Problem]:
    """Yield one problem of each kind that a part selects in a series. A fixed problem is never fresh."""
    selectors = Selectors([series.split], [series.task], part.difficulties, part.variants, nodes=part.nodes)
    problems = selectors.choose(problems_of(catalog, series.suite, selectors, most=1), 0)
    return (problem for problem in problems if problem.difficulty != FIXED)


def _in_fitting_variants(problems: Iterable[Problem], fits: Callable[[Problem, Variant], bool]) -> Iterator[Problem]:
    """Yield the problems with only the variants that fit them. One that is left with none is left out."""
    for problem in problems:
        if variants := [variant for variant in problem.variants if fits(problem, variant)]:
            yield problem._replace(variants=variants)


def _writing_of(variant: Variant) -> tuple[str, ...]:
    """Return the values of a variant that say how a problem is written, each as `key=value`."""
    return tuple(f"{key}={value}" for key, value in variant.items() if key in WRITING_KEYS)
