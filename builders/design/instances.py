"""Draw the instances of a design problem: its rules with their values filled in, and a design that meets them."""

from collections.abc import Sequence
from typing import NamedTuple

from graphgauge.builders.problem import Problem, Series
from graphgauge.builders.shortcuts.guessing import guess
from graphgauge.builders.sources.source import Source
from graphgauge.builders.sources.train_test import role_of_fingerprint

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.design_shapes import Design
from graphgauge.catalog.design_specs import FIXED, Rule
from graphgauge.core.checking import failure_of
from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.core.ids import fingerprint
from graphgauge.core.item import Arguments, Constraint
from graphgauge.core.json_values import JsonObject
from graphgauge.core.limits import REDRAWS
from graphgauge.core.rng import Rng
from graphgauge.core.shortcuts import Given

from .designer import DESIGNER, Designer
from .statements import write_rule


class Instance(NamedTuple):
    """What a source gives a design task."""

    witness: Design
    rules: Sequence[Rule]
    #: What each `$name` of the task stands for.
    values: Arguments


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
            return Instance(task.witness or {}, self._rules(problem, task.values), task.values)
        designer = self._catalog.registry.get(DESIGNER, task.designer)
        if problem.difficulty == FIXED:
            witness, _ = designer(Rng(problem.task), task.values)
            return Instance(witness, self._rules(problem, task.values), task.values)
        return self._random_instance(problem, designer)

    def _random_instance(self, problem: Problem, designer: Designer[Arguments]) -> Instance:
        """Draw values of the problem's size until the rules have the split's role. The witness has no say in that."""
        split = self._catalog.suites[problem.suite].splits[problem.split]
        rng = Rng(self._seed, problem.suite, split.stream or problem.split, problem.task, problem.number)
        ranges = self._task.sizes[problem.difficulty]
        for _ in range(REDRAWS.value):
            drawn = self._task.values | {name: _random_value(rng, *bounds) for name, bounds in ranges.items()}
            witness, further_values = designer(rng, drawn)
            values: Arguments = {**drawn, **further_values}
            rules = self._rules(problem, values)
            statements = [write_rule(self._catalog, rule, values) for rule in rules]
            if role_of_fingerprint(fingerprint(*statements)) == split.role and not self._is_too_easy(rules):
                return Instance(witness, rules, values)
        place = self._catalog.tasks.at(problem.task, "sizes")
        kind = "instances that defeat the task's shortcuts" if self._task.defeats else "instances"
        raise GraphGaugeError(f"{place}: they allow too few {kind}. Widen them.")

    def _is_too_easy(self, rules: Sequence[Rule]) -> bool:
        """Tell whether one of the shortcuts that the task is to defeat meets all these rules."""
        if not self._task.defeats:
            return False
        registry = self._catalog.registry
        stated = [Constraint.from_json(stored) for stored in constraints_of(self._catalog, rules)]
        for shortcut in self._task.shortcuts:
            design = guess(registry, shortcut, Given(None, {}, stated))
            # The rules on shape come first, are slow to check, and seldom fail.
            failures = (failure_of(registry, constraint, design, None) for constraint in reversed(stated))
            if design is not None and not any(failures):
                return True
        return False

    def _rules(self, problem: Problem, values: Arguments) -> list[Rule]:
        """Return the task's rules with these values filled in, or refuse a rule that names another value."""
        try:
            return self._task.rules_in(problem.difficulty, values)
        except KeyError as error:
            place = self._catalog.tasks.at(problem.task, "rules")
            raise GraphGaugeError(f"{place}: {unknown('value', error.args[0], values)}") from None


def constraints_of(catalog: Catalog, rules: Sequence[Rule]) -> list[JsonObject]:
    """Return a constraint for each rule, as a row stores it."""
    constraints: list[JsonObject] = []
    for rule in rules:
        category = rule.category or catalog.constraints[rule.type].category
        constraints.append({"type": rule.type, "category": category, **rule.params})
    return constraints


def _random_value(rng: Rng, low: int, high: int, step: int = 1) -> int:
    return rng.choice(range(low, high + 1, step))
