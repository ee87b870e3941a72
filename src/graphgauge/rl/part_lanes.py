"""Turn a part of a mix into its lanes, or say why it has none."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from graphgauge.building.problems import problems_of
from graphgauge.building.rewrites import check_stored_rewrites
from graphgauge.building.selection import Selectors
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.spec_folders import SpecKey
from graphgauge.catalog.versions import SuiteName, all_built_in_suites
from graphgauge.core.errors import GraphGaugeError, first_few, unknown
from graphgauge.core.item import UNSTATED_VARIANT
from graphgauge.files.terminal import warn_once
from graphgauge.loading.catalogs import Catalogs
from graphgauge.loading.sets import named_set

from .endless_splits import training_tasks, with_endless_splits
from .lane import Lane
from .lane_plan import LanePlan
from .parts import SIZE, KeyValue, Part

_NOT_DRAWN = "the suite draws no such problems at random. Its real data, stock shapes and fixed problems are for tests"


def lanes_of(catalogs: Catalogs, part: Part) -> list[Lane]:
    """Return a lane for each task of a part, or refuse it with its name and the cause. The weight 0 gives none."""
    try:
        return _lanes_of(catalogs, part)
    except GraphGaugeError as error:
        raise GraphGaugeError(f"{part.name}: {error}") from None


def _lanes_of(catalogs: Catalogs, part: Part) -> list[Lane]:
    """Make the lanes. Each size and variant must suit one task at least, and a warning names those that it does not."""
    suite = SuiteName.parse(part.suite).suite
    catalog = _catalog_of(catalogs, suite, part)
    tasks = [part.task] if part.task else _tasks_of_a_whole_suite(catalog, suite, part)
    if not (tasks and part.weight):
        return []
    plans = {task: LanePlan(catalog, suite, task, part) for task in tasks}
    lanes = [plan.lane for plan in plans.values() if plan.lane.problems]
    if unmet := _unmet(part, lanes):
        causes = {task: plan.causes.get(unmet[0], _NOT_DRAWN) for task, plan in plans.items()}
        raise GraphGaugeError(
            f"cannot make fresh items with {unmet[0]}. {_in_words(causes)} "
            "Change its sizes or variants, or name another task."
        )
    causes = {task: cause for task, plan in plans.items() if (cause := _why_incomplete(plan, part))}
    if not lanes:
        raise GraphGaugeError(f"cannot make fresh items. {_in_words(causes)} Name another suite or task.")
    if causes:
        warn_once(f"{part.name}: each task is asked only in the sizes and variants that it takes. {_in_words(causes)}")
    return lanes


def _tasks_of_a_whole_suite(catalog: Catalog, suite: str, part: Part) -> list[str]:
    return [task for task in training_tasks(catalog.suites[suite]) if task not in part.without]


def _catalog_of(catalogs: Catalogs, suite: str, part: Part) -> Catalog:
    """Return the catalog with the endless splits of a part, and refuse any name of the part that is not in it."""
    if named_set(catalogs, [part.suite]):
        raise GraphGaugeError(
            f"{suite} is a set of fixed items to test on, and gives no fresh ones for training. "
            "Name one of its suites, whose stream never repeats a test item."
        )
    if not part.task and not catalogs.has_file(SpecKey("suites", suite)):
        _refuse_a_bare_task(suite)
    catalog = catalogs.of_suites([part.suite])
    if part.task and part.task not in catalog.suites[suite].tasks:
        raise GraphGaugeError(unknown("task", part.task, catalog.suites[suite].tasks))
    check_stored_rewrites(catalog, [suite])
    catalog = with_endless_splits(catalog, suite, part.variants)
    selectors = Selectors(difficulties=part.difficulties, variants=part.variants, nodes=part.nodes)
    selectors.check_names(problems_of(catalog, suite, Selectors(), most=1))
    return catalog


def _refuse_a_bare_task(name: str) -> None:
    """Refuse the name of a built-in task that lacks its suite, and say how to write it."""
    if full_names := dict.fromkeys(f"{suite.name}/{name}" for suite in all_built_in_suites() if name in suite.tasks):
        raise GraphGaugeError(f"this is a task, which needs its suite. Write {' or '.join(full_names)}.")


def _unmet(part: Part, lanes: Sequence[Lane]) -> list[KeyValue]:
    """List the sizes and the values of variants that a part asks for, and that none of these lanes has."""
    met = {KeyValue(SIZE, size) for lane in lanes for size in lane.problems}
    for variant in (variant for lane in lanes for variant in lane.variants()):
        met.update(KeyValue(key, value) for key, value in {**UNSTATED_VARIANT, **variant}.items())
    return [value for value in part.requested() if value not in met]


def _why_incomplete(plan: LanePlan, part: Part) -> str:
    """Say why a task has no problems, or lacks something that its part asks for. It is empty if it has all."""
    if unmet := _unmet(part, [plan.lane]):
        return plan.causes.get(unmet[0], _NOT_DRAWN)
    return "" if plan.lane.problems else next(iter(plan.causes.values()), _NOT_DRAWN)


def _in_words(cause_by_task: Mapping[str, str]) -> str:
    """Write why some tasks cannot be asked. Those with the same cause share a sentence."""
    tasks_by_cause = defaultdict(list)
    for task, cause in cause_by_task.items():
        tasks_by_cause[cause].append(task)
    return " ".join(f"For {first_few(tasks)}, {cause}." for cause, tasks in tasks_by_cause.items())
