"""Draw the instances of a design problem: its rules with their values filled in, and a design that meets them."""

from collections.abc import Sequence
from typing import NamedTuple

from graphgauge.builders.problem import Problem, Series
from graphgauge.builders.sources.source import Source
from graphgauge.builders.sources.train_test import role_of_fingerprint

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.design_shapes import Design
from graphgauge.catalog.design_specs import FIXED, Rule
from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.core.ids import fingerprint
from graphgauge.core.limits import REDRAWS
from graphgauge.core.rng import Rng

from .designer import DESIGNER, Designer, Values
from .statements import write_rule


class Instance(NamedTuple):
    """What a source gives a design task."""

    witness: Design
    rules: Sequence[Rule]


class DesignInstances(Source[Instance]):
    """The source of a design task: its one fixed instance, or instances that its designer makes at each size."""

    def __init__(self, catalog: Catalog, series: Series, seed: int) -> None:
        self._catalog = catalog
        self._series = series
        self._seed = seed
        self._task = catalog.design(series.task)

    def has(self, problem: Problem) -> bool:
        """Tell whether a problem is there. The fixed instance is asked only once."""
        return problem.difficulty != FIXED or problem.number < len(self._catalog.turns(*self._series))

    def sample(self, problem: Problem) -> Instance | None:
        """Return a problem's rules and witness, or None where the fixed instance would be repeated."""
        if not self.has(problem):
            return None
        task = self._task
        if not task.designer:
            return Instance(task.witness or {}, self._rules(problem, task.values))
        designer = self._catalog.registry.get(DESIGNER, task.designer)
        if problem.difficulty == FIXED:
            witness, _ = designer(Rng(problem.task), task.values)
            return Instance(witness, self._rules(problem, task.values))
        return self._random_instance(problem, designer)

    def _random_instance(self, problem: Problem, designer: Designer) -> Instance:
        """Draw values of the problem's size until the rules have the split's role. The witness has no say in that."""
        split = self._catalog.suites[problem.suite].splits[problem.split]
        rng = Rng(self._seed, problem.suite, split.stream or problem.split, problem.task, problem.number)
        ranges = self._task.sizes[problem.difficulty]
        for _ in range(REDRAWS.value):
            values = self._task.values | {name: _random_value(rng, *bounds) for name, bounds in ranges.items()}
            witness, further_values = designer(rng, values)
            rules = self._rules(problem, {**values, **further_values})
            statements = [write_rule(self._catalog, rule) for rule in rules]
            if role_of_fingerprint(fingerprint(*statements)) == split.role:
                return Instance(witness, rules)
        place = self._catalog.tasks.at(problem.task, "sizes")
        raise GraphGaugeError(f"{place}: they allow too few instances. Widen them.")

    def _rules(self, problem: Problem, values: Values) -> list[Rule]:
        """Return the task's rules with these values filled in, or refuse a rule that names another value."""
        try:
            return self._task.rules_in(problem.difficulty, values)
        except KeyError as error:
            place = self._catalog.tasks.at(problem.task, "rules")
            raise GraphGaugeError(f"{place}: {unknown('value', error.args[0], values)}") from None


def _random_value(rng: Rng, low: int, high: int, step: int = 1) -> int:
    return rng.choice(range(low, high + 1, step))
