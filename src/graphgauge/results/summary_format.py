"""The shape of a summary, which `validate --json` prints and `summary.json` stores.

A summary has a `format_version`, one model's `ModelScores`, and the `RunFacts`.
The scores of several models are under `models`, by name.
"""

from collections.abc import Mapping
from typing import NotRequired, TypeAlias, TypedDict, final

from graphgauge.core.json_values import JsonObject
from graphgauge.core.verdict import Status


class VarietyScores(TypedDict, total=False):
    """How valid and varied the generated graphs or molecules are. Tasks that generate nothing have none of these."""

    valid_rate: float
    #: The number of different valid answers, over the number of valid answers.
    uniqueness: float | None
    #: The share of valid answers that are not the witness, the known right answer, of any item.
    novelty: float | None
    #: One less the mean similarity of two valid answers.
    diversity: float | None


class HorizonPoint(TypedDict):
    """A model's outcomes at one size."""

    nodes: int
    #: The mean over problems, those that are assumed wrong included.
    accuracy: float
    #: How many problems have a reply.
    problems: int
    #: How many more count as wrong, because nearly all of their task failed at the two largest sizes that it was asked.
    assumed_wrong: int
    replies: int
    correct: int
    cut_off: int


class Horizon(TypedDict):
    """The number of nodes at which a model is right half of the time."""

    #: It is None if accuracy does not cross a half in the sizes asked. Then `above` or `below` gives the bound.
    nodes: float | None
    above: NotRequired[int]
    below: NotRequired[int]
    #: The two ends of the 95% interval. An end is None if it lies beyond the sizes asked.
    ci: list[float | None]
    #: How many replies were cut off at a limit on their tokens. They count as wrong.
    cut_off: int
    #: How many replies are missing or failed. They are left out.
    unanswered: int
    points: list[HorizonPoint]
    #: The fit, as pairs of a number of nodes and an accuracy.
    curve: list[list[float]]
    #: Only the horizon of all the tasks together has these.
    by_kind: NotRequired[dict[str, "Horizon"]]
    by_task: NotRequired[dict[str, "Horizon"]]


class HorizonScores(TypedDict, total=False):
    """The horizon, which only a task, a suite and all the items have, given replies at two numbers of nodes or more."""

    horizon: Horizon


class Scores(VarietyScores, HorizonScores):
    """One model's scores on a group of items, such as those of one task."""

    items: int
    correct: int
    #: The mean over items of the mean over samples.
    accuracy: float
    #: The two ends of the accuracy's 95% interval.
    ci: list[float]
    #: How many problems the items are variants of. Like `consistency`, it is not in the summaries of 1.0.0.
    problems: int
    #: The share of problems that are right in all their variants.
    consistency: float
    #: The accuracy of each task's best constant answer, on the same items.
    baseline: float
    #: What the model `shortcut` scores on the same items, by each task's best cheap policy. It is None where the
    #: release records none, or one that is not loaded.
    shortcut: float | None
    #: The share of items that have a reply.
    coverage: float
    accuracy_answered: float | None
    #: The constraint pass rate: constraints passed, over all constraints.
    cpr: float
    #: The mean number of constraints that an item passes.
    constraints_passed: float
    #: A reply's mean number of violations, by category of constraint.
    errors: dict[str, float]
    #: The mean of each numeric metric, over the replies that have it.
    metrics: dict[str, float]
    parse_rate: float | None
    format_ok: float | None
    status: dict[Status, int]
    pass_at_k: dict[str, float]


class PassRates(TypedDict):
    """The constraint pass rate, by a constraint's category and type, and by how many constraints the prompt states."""

    category: dict[str, float]
    type: dict[str, float]
    constraint_count: dict[str, float]


class ProblemScores(TypedDict, total=False):
    """The scores by problem, in a split that mixes tasks, where several questions are asked about one graph."""

    by_problem: dict[str, Scores]


class SuiteScores(Scores, ProblemScores):
    """One model's scores on one suite, and on each of its tasks by their plain names."""

    by_task: dict[str, Scores]


class Breakdowns(ProblemScores):
    """A model's scores on each group of items, for each way of grouping them."""

    #: Like `by_skill`, it is not in the summaries of 1.0.0.
    by_suite: dict[str, SuiteScores]
    #: In the set's order. It is empty outside a set.
    by_skill: dict[str, Scores]
    by_split: dict[str, Scores]
    by_difficulty: dict[str, Scores]
    #: A task that several of the suites have is `suite/task`, here and in `by_problem` and the horizon.
    by_task: dict[str, Scores]


class RoundScores(TypedDict, total=False):
    """The accuracy after each round of feedback, if there was any feedback."""

    by_round: dict[str, float]


class TokenCounts(TypedDict):
    """The summary's `tokens`: how many a run by `eval` used, as the server counted them."""

    prompt: int
    #: All that the model wrote, its reasoning included.
    completion: int
    reasoning: NotRequired[int]


class MeanOfSuites(TypedDict):
    """The mean of several suites' figures, in which each suite weighs the same."""

    accuracy: float
    ci: list[float]
    baseline: float
    shortcut: float | None


class SeveralSuitesScores(TypedDict, total=False):
    """What a summary has only where its items are of several suites, and of no set."""

    mean_of_suites: MeanOfSuites


class ModelScores(Scores, RoundScores, Breakdowns, SeveralSuitesScores):
    """All that a summary says of one model."""

    model: str
    warnings: list[str]
    cpr_by: PassRates


class ReleaseFacts(TypedDict):
    """Which release a run was graded against."""

    seed: int
    #: The version of each suite, by its name.
    suites: dict[str, str]


class SetFacts(TypedDict):
    """The summary's `set`: the set that the items are of, and how much of it they are."""

    name: str
    version: str
    #: The skills of which any item was scored, and the others, in the set's order.
    skills: list[str]
    skills_left_out: list[str]
    #: How many items the whole set has.
    size: int
    #: Whether every item of the set was scored. One without a reply is scored, as wrong.
    whole: bool
    #: The name under which to quote the accuracy, such as "gauge (5 of 6 skills: no see)".
    title: str


class ClimbFacts(TypedDict):
    """The summary's `climb`: what a run by `eval --climb` did not ask. None of that is in its accuracy."""

    #: It is False if the cap on tokens stopped the climb.
    finished: bool
    #: How many of the selected items were not asked.
    not_asked: int
    #: For each task that was left because nearly all failed, the largest number of nodes at which it was asked.
    left_at: dict[str, int]


class EvalFacts(TypedDict, total=False):
    """What only the summary of a run by `eval` has."""

    tokens: TokenCounts
    #: What all the run's requests cost, those that failed included. It is None if no cost is known.
    cost: float | None
    #: The decoding settings that were sent, by suite.
    decoding: Mapping[str, JsonObject]
    samples: int
    climb: ClimbFacts


class SetRunFacts(TypedDict, total=False):
    """What only the summary of a run on a set has."""

    set: SetFacts


class RunFacts(EvalFacts, SetRunFacts):
    """What a summary says of the run as a whole."""

    #: How many invalid replies were skipped, by kind.
    skipped: dict[str, int]
    #: How many items have replies but are not selected.
    not_selected: int
    strict: bool
    selectors: JsonObject
    release: ReleaseFacts


class FurtherFacts(EvalFacts, total=False):
    """The facts that the caller of `score` may add to the summary, or put in place of those that it finds."""

    not_selected: int
    selectors: JsonObject


@final
class OneModelSummary(ModelScores, RunFacts):
    """The summary of a submission by one model."""

    format_version: int


@final
class SeveralModelsSummary(RunFacts):
    """The summary of a submission by several models."""

    format_version: int
    models: dict[str, ModelScores]


Summary: TypeAlias = OneModelSummary | SeveralModelsSummary


def scores_by_model(summary: Summary) -> dict[str, ModelScores]:
    """Return each model's scores by its name, whether the summary holds one model or several."""
    if "models" in summary:
        return summary["models"]
    return {summary["model"]: summary}
