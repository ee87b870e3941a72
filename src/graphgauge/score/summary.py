"""Sum up the verdicts of each model, overall and by suite, skill, split, difficulty, task and round."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple, TypeVar

from graphgauge.core.item import Item
from graphgauge.core.verdict import Verdict
from graphgauge.dataset.stored import Release
from graphgauge.results.store import FORMAT_VERSION
from graphgauge.results.summary_format import (
    Breakdowns,
    Horizon,
    ModelScores,
    ProblemScores,
    RoundScores,
    RunFacts,
    Scores,
    SeveralSuitesScores,
    SuiteScores,
    Summary,
)
from graphgauge.results.task_names import SuiteTask, task_names

from .headlines import mean_of_suites, set_facts
from .horizon_totals import HorizonTotals
from .totals import CheapOutcome, Totals, add_by_key
from .unanswered import Unanswered

Group = TypeVar("Group")


class _Cell(NamedTuple):
    """The group that an item is in under each breakdown."""

    #: It is None outside a set.
    skill: str | None
    split: str
    difficulty: str
    task: SuiteTask
    #: The task with its problem, as in `max_flow/list_edges`. It is None unless the split mixes tasks.
    problem: SuiteTask | None


class _CheckOutcome(NamedTuple):
    """What kind of constraint was checked, how many constraints the prompt states, and whether this one passed."""

    category: str
    type: str
    constraint_count: int
    passed: bool


class ModelTotals:
    """Running totals of one model's verdicts. Each part of a release can be counted in another process, and merged."""

    def __init__(self) -> None:
        self._cells: defaultdict[_Cell, Totals] = defaultdict(Totals)
        self._by_size = HorizonTotals()
        self.unanswered = Unanswered()
        # These two count items, and each sample is an equal share of its item.
        self._correct_by_round: defaultdict[tuple[bool, ...], float] = defaultdict(float)
        self._checks: defaultdict[_CheckOutcome, float] = defaultdict(float)

    def add(
        self, item: Item, samples: Sequence[Sequence[Verdict]], cheap: CheapOutcome, skill: str | None = None
    ) -> None:
        """Count one item. Each sample has a verdict for each of its rounds, and the last is the one that is scored."""
        stated = sum(not (constraint.hidden or constraint.implied) for constraint in item.constraints)
        share = 1 / len(samples)
        for rounds in samples:
            self._correct_by_round[tuple(verdict.correct for verdict in rounds)] += share
            for check in rounds[-1].checks:
                self._checks[_CheckOutcome(check.category, check.type, stated, check.passed)] += share
        cell = _cell_of(item, skill)
        verdicts = [rounds[-1] for rounds in samples]
        self._cells[cell].add(item, verdicts, cheap)
        self._by_size.add(cell.task, item, (verdict.status for verdict in verdicts))

    def merge(self, other: "ModelTotals") -> None:
        """Add the same model's totals on other items to these."""
        for cell, totals in other._cells.items():
            self._cells[cell].merge(totals)
        self._by_size.merge(other._by_size)
        self.unanswered.merge(other.unanswered)
        add_by_key(self._correct_by_round, other._correct_by_round)
        add_by_key(self._checks, other._checks)

    def scores(self, model: str, witnesses: Collection[str], release: Release) -> ModelScores:
        """Return all the model's scores. `witnesses` has the fingerprints of generated answers that are not novel."""
        overall = Totals.merged(self._cells.values())
        scores: ModelScores = {
            "model": model,
            **overall.scores(witnesses),
            "warnings": [*overall.warnings(), *self.unanswered.warnings()],
            **self._round_scores(overall.items),
            "cpr_by": {
                "category": self._pass_rates(lambda check: check.category),
                "type": self._pass_rates(lambda check: check.type),
                "constraint_count": self._pass_rates(lambda check: str(check.constraint_count)),
            },
            **self._breakdowns(witnesses, release),
            **SeveralSuitesScores(),
        }
        if len(scores["by_suite"]) > 1 and not release.manifest.item_set:
            scores["mean_of_suites"] = mean_of_suites(list(scores["by_suite"].values()))
        by_suite = self._by_size.by_suite(release)
        for suite, horizons in by_suite.items():
            _add_horizons(scores["by_suite"][suite], horizons)
        if together := self._by_size.overall(by_suite, task_names(cell.task for cell in self._cells)):
            scores["horizon"] = together
        return scores

    def _breakdowns(self, witnesses: Collection[str], release: Release) -> Breakdowns:
        """Return the scores in each grouping. A task's are one object, in `by_task` and under its suite."""
        by_task = self._scores_by(lambda cell: cell.task, witnesses)
        by_problem = self._scores_by(lambda cell: cell.problem, witnesses)
        by_suite: dict[str, SuiteScores] = {}
        for suite, scores in self._scores_by(lambda cell: cell.task.suite, witnesses).items():
            by_suite[suite] = {**scores, "by_task": _of_suite(suite, by_task), **_if_any(_of_suite(suite, by_problem))}
        by_skill = self._scores_by(lambda cell: cell.skill, witnesses)
        item_set = release.manifest.item_set
        skills = item_set.skills if item_set else {}
        return {
            "by_suite": by_suite,
            "by_skill": {skill: by_skill[skill] for skill in skills if skill in by_skill},
            "by_split": self._scores_by(lambda cell: cell.split, witnesses),
            "by_difficulty": self._scores_by(lambda cell: cell.difficulty, witnesses),
            "by_task": _named(by_task),
            **_if_any(_named(by_problem)),
        }

    def _scores_by(self, group_of: Callable[[_Cell], Group | None], witnesses: Collection[str]) -> dict[Group, Scores]:
        """Return the scores of each group of cells. A cell that has no group is left out."""
        groups: defaultdict[Group, Totals] = defaultdict(Totals)
        for cell, totals in self._cells.items():
            if group := group_of(cell):
                groups[group].merge(totals)
        return {group: totals.scores(witnesses) for group, totals in groups.items()}

    def _pass_rates(self, group_of: Callable[[_CheckOutcome], str]) -> dict[str, float]:
        """Return the share of constraints that passed in each group, in the order of the groups' names."""
        passed: defaultdict[str, float] = defaultdict(float)
        failed: defaultdict[str, float] = defaultdict(float)
        for check, count in self._checks.items():
            counts = passed if check.passed else failed
            counts[group_of(check)] += count
        return {name: passed[name] / (failed[name] + passed[name]) for name in sorted({*passed, *failed})}

    def _round_scores(self, items: int) -> RoundScores:
        """Return the accuracy after each round, or nothing if no sample has a second round."""
        rounds = max(map(len, self._correct_by_round))
        if rounds == 1:
            return {}
        return {"by_round": {str(number): self._correct_after(number) / items for number in range(rounds)}}

    def _correct_after(self, round_number: int) -> float:
        """Count the items that are correct after a round. A reply that got no further round stands in later ones."""
        return sum(
            count for correct, count in self._correct_by_round.items() if correct[min(round_number, len(correct) - 1)]
        )


def _cell_of(item: Item, skill: str | None) -> _Cell:
    """Return the groups that an item is counted in."""
    row = item.row
    task = row["task"]
    if item.variant.get("reply_style") == "code":
        # One library call solves some tasks, so replies in code are never pooled with a task's others.
        task += "/code"
    suite = row["suite"]
    problem = SuiteTask(suite, f"{item.variant['problem']}/{task}") if "problem" in item.variant else None
    return _Cell(skill, f"{suite}/{row['split']}", row["difficulty"], SuiteTask(suite, task), problem)


def _named(scores: Mapping[SuiteTask, Scores]) -> dict[str, Scores]:
    """Return the scores of all suites' tasks, under names that tell them apart."""
    return {name: scores[task] for task, name in task_names(scores).items()}


def _of_suite(suite: str, scores: Mapping[SuiteTask, Scores]) -> dict[str, Scores]:
    """Return the scores of one suite's tasks, under their plain names."""
    return {one.task: of_task for one, of_task in scores.items() if one.suite == suite}


def _if_any(by_problem: dict[str, Scores]) -> ProblemScores:
    """Return the key `by_problem`, unless it would be empty."""
    return {"by_problem": by_problem} if by_problem else {}


def _add_horizons(scores: SuiteScores, horizons: Horizon) -> None:
    """Give a suite's scores their horizon, and each of its tasks its own."""
    scores["horizon"] = horizons
    for task, horizon in horizons["by_task"].items():
        scores["by_task"][task]["horizon"] = horizon


def summary_of(
    totals: Mapping[str, ModelTotals], witnesses: Collection[str], release: Release, facts: RunFacts
) -> Summary:
    """Return what `validate --json` prints: the scores of each model, and then these facts about the run.

    One model's scores are at the top, and those of several are under `models`.
    """
    models = {model: model_totals.scores(model, witnesses, release) for model, model_totals in totals.items()}
    if item_set := release.manifest.item_set:
        # Every model is scored on the same items.
        by_skill = next(iter(models.values()))["by_skill"]
        facts = {**facts, "set": set_facts(item_set, by_skill)}
    if len(models) == 1:
        (scores,) = models.values()
        return {"format_version": FORMAT_VERSION, **scores, **facts}
    return {"format_version": FORMAT_VERSION, "models": models, **facts}
