"""The graph-blind baseline: for each task, the one answer that is right most often."""

import contextlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import TypedDict

from graphgauge.builders.problem import Problem, Series
from graphgauge.builders.rows import marked, marked_part
from graphgauge.building.pipeline import draft_rows
from graphgauge.building.problems import is_quick_to_draw, problems_of
from graphgauge.building.selection import Selectors
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.suite_specs import Split
from graphgauge.core.answer_types import ANSWER_READER
from graphgauge.core.answers import Answer, answer_from_json
from graphgauge.core.errors import QuestionError
from graphgauge.core.item import Item, Row
from graphgauge.core.registry import Registry
from graphgauge.grading import grade_item, is_right
from graphgauge.parallel.workers import WorkerPool

from .effort import effort_of
from .manifest import Baseline

_CANDIDATES = 12
# With fewer problems than this, the best constant would be little more than one of their answers.
_FEWEST_PROBLEMS = 40
_OTHER_SEED = -(2**63)
_DRAWS_IN_A_SET = 16
# In characters of JSON.
_LONGEST_COMMON_ANSWER = 8
# An answer that first comes up after this many others is not a common one.
_MOST_ANSWERS = 2_000

_CHECKED_COLUMNS = ("id", "format_version", "task", "graph", "args", "answer_type", "constraints")

#: For each task, the JSON text of some answers, each with the reply in which a reference gives it.
Candidates = dict[str, dict[str, str]]


class AnswerNote(TypedDict):
    """All that a tally needs of a row."""

    task: str
    problem_id: str
    answer: str
    reference: str


def note_of(row: Row) -> AnswerNote:
    """Return the little of a row that a tally needs, which is cheap to send between processes."""
    reply = marked_part(row["reference"])
    return AnswerNote(task=row["task"], problem_id=row["problem_id"], answer=row["answer"], reference=reply)


class Tally:
    """How often each answer comes up in a split."""

    def __init__(self) -> None:
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        #: How many rows each task has.
        self.rows: Counter[str] = Counter()
        #: The ids of each task's problems, as far as it takes to tell that there are enough.
        self.problems: dict[str, set[str]] = defaultdict(set)
        self._replies: dict[tuple[str, str], str] = {}

    def add(self, row: AnswerNote) -> None:
        """Count the answer of a row, or of the note of one."""
        task = row["task"]
        answer = row["answer"]
        self.rows[task] += 1
        if len(self.problems[task]) < _FEWEST_PROBLEMS:
            self.problems[task].add(row["problem_id"])
        if answer in self.counts[task] or len(self.counts[task]) < _MOST_ANSWERS:
            self.counts[task][answer] += 1
            if (task, answer) not in self._replies:
                self._replies[task, answer] = marked_part(row["reference"])

    def commonest(self) -> Candidates:
        """Return the dozen commonest answers of each task."""
        return {
            task: {answer: self._replies[task, answer] for answer, _ in counts.most_common(_CANDIDATES)}
            for task, counts in self.counts.items()
        }


def candidates(catalog: Catalog, suite: str, split: str, tally: Tally) -> Candidates:
    """Return the answers from which each task's baseline is chosen, which are its commonest.

    A task with only a few problems gets one answer that was chosen on other problems.
    """
    found = tally.commonest()
    for task, problems in tally.problems.items():
        if len(problems) >= _FEWEST_PROBLEMS:
            continue
        if catalog.tasks[task].kind == "design":
            found[task] = _empty_design(found[task])
            continue
        series = _first_series_like(catalog, Series(suite, split, task))
        # A small file of the user's may not have other problems to give.
        with contextlib.suppress(QuestionError):
            if best := _best_on_other_problems(catalog, series):
                found[task] = {json.dumps(best.answer): best.reply}
    return found


def candidates_in_a_set(
    catalog: Catalog, pool: WorkerPool[Catalog], problems: Sequence[Problem], tally: Tally
) -> Candidates:
    """Return one answer for each task of these problems of a set, chosen on the same problems under other seeds.

    A set has a few rows of very many tasks. Their own commonest answers would be right once each, for no merit.
    """
    found = tally.commonest()
    trials = []
    for task, answers in found.items():
        if catalog.tasks[task].kind == "design":
            found[task] = _empty_design(answers)
        elif len(tally.problems[task]) < _FEWEST_PROBLEMS:
            its_problems = [problem for problem in problems if problem.task == task]
            trials.append(_other_draws(catalog, its_problems, may_recur=any(map(_may_recur, answers))))
    for best_by_task in pool.map(_best_on_draws, trials):
        found |= {task: {json.dumps(best.answer): best.reply} for task, best in best_by_task.items()}
    return found


def _empty_design(witnesses: Mapping[str, str]) -> dict[str, str]:
    """Return the design with nothing in it. A fixed problem has no others, and its own witness would be no baseline."""
    empty = json.dumps({name: [] for name in json.loads(next(iter(witnesses)))})
    return {empty: marked(empty)}


def _may_recur(answer_text: str) -> bool:
    """Tell whether other problems may well have an answer: a number, a node, a no, or a very short list."""
    return len(answer_text) <= _LONGEST_COMMON_ANSWER


def _other_draws(catalog: Catalog, problems: Sequence[Problem], may_recur: bool) -> list[tuple[Problem, int]]:
    """List the problems and seeds on which to choose a constant. One is enough where no constant gets anywhere."""
    quick = [problem for problem in problems if is_quick_to_draw(catalog, problem)]
    if not (quick and may_recur):
        return [(min(problems, key=effort_of), _OTHER_SEED)]
    return [(quick[draw % len(quick)], _OTHER_SEED + draw // len(quick)) for draw in range(_DRAWS_IN_A_SET)]


def _best_on_draws(catalog: Catalog, draws: Sequence[tuple[Problem, int]]) -> dict[str, Baseline]:
    """Return the best constant for some problems, each with its seed, by their task."""
    rows: list[Row] = []
    # A small file of the user's may not have other problems to give.
    with contextlib.suppress(QuestionError):
        for problem, seed in draws:
            rows += [draft.row for draft in draft_rows(catalog, problem, seed)]
    return best_constants(catalog.registry, rows)


def passes(registry: Registry, offered: Candidates, rows: Iterable[Row]) -> Counter[tuple[str, str]]:
    """Count the rows that each candidate passes, by task and answer. A tie or a tolerance lets it pass others' too."""
    values = {task: {text: answer_from_json(json.loads(text)) for text in texts} for task, texts in offered.items()}
    passed: Counter[tuple[str, str]] = Counter()
    for row in rows:
        item = Item(row)
        task = row["task"]
        for text, reply in offered[task].items():
            if constant_is_right(registry, item, values[task][text], reply):
                passed[task, text] += 1
    return passed


def constant_is_right(registry: Registry, item: Item, answer: Answer, reply: str) -> bool:
    """Tell whether an answer that was made for another item, and that `reply` gives, is right for this one."""
    if registry.get(ANSWER_READER, item.answer_type).is_from_a_plugin:
        # Its constraints need take only what its own reader finds for this graph.
        return grade_item(registry, item, reply, with_metrics=False).correct
    return is_right(registry, item, answer)


def columns_checked(registry: Registry) -> tuple[str, ...]:
    """List the columns that `passes` reads. Only the reader of a plug-in's answer type may need the long prompts."""
    if any(registry.get(ANSWER_READER, name).is_from_a_plugin for name in registry.names(ANSWER_READER)):
        return (*_CHECKED_COLUMNS, "variant", "prompt")
    return _CHECKED_COLUMNS


def best_of(offered: Candidates, passed: Counter[tuple[str, str]], rows: Mapping[str, int]) -> dict[str, Baseline]:
    """Return each task's baseline: the candidate that passed most of its rows. `rows` has their number by task."""
    baselines = {}
    for task, replies in offered.items():
        counts = {text: passed[task, text] for text in replies}
        best = max(counts, key=counts.__getitem__)
        baselines[task] = Baseline(answer=json.loads(best), reply=replies[best], accuracy=counts[best] / rows[task])
    return baselines


def best_constants(registry: Registry, rows: Sequence[Row]) -> dict[str, Baseline]:
    """Return each task's baseline on rows that are all at hand."""
    tally = Tally()
    for row in rows:
        tally.add(row)
    offered = tally.commonest()
    return best_of(offered, passes(registry, offered, rows), tally.rows)


def _first_series_like(catalog: Catalog, series: Series) -> Series:
    """Return the task's series in the first split that asks it as this one does, so that such splits share a choice."""
    splits = catalog.suites[series.suite].splits
    for name, split in splits.items():
        if _ask_alike(split, splits[series.split]) and catalog.variants(series.suite, name, series.task):
            return series._replace(split=name)
    return series


def _ask_alike(one: Split, other: Split) -> bool:
    same_graphs = (one.source, one.sizes, one.mix, one.also) == (other.source, other.sizes, other.mix, other.also)
    return same_graphs and one.variants[0].reply_style == other.variants[0].reply_style


@lru_cache(maxsize=256)
def _best_on_other_problems(catalog: Catalog, series: Series) -> Baseline | None:
    """Choose a task's baseline on problems of another seed."""
    problems = _first_problems(catalog, series)
    rows = [draft.row for problem in problems for draft in draft_rows(catalog, problem, _OTHER_SEED)]
    return best_constants(catalog.registry, rows).get(series.task)


def _first_problems(catalog: Catalog, series: Series) -> Iterator[Problem]:
    """Yield enough problems to choose a baseline on, in one variant each, even if the split itself has fewer."""
    if catalog.suites[series.suite].splits[series.split].mix:
        mixed = problems_of(catalog, series.suite, Selectors([series.split], [series.task]))
        for problem in islice(mixed, _FEWEST_PROBLEMS):
            yield problem._replace(variants=problem.variants[:1])
        return
    turns = catalog.turns(*series)
    variants = catalog.variants(*series)
    for number in range(_FEWEST_PROBLEMS):
        turn = turns[number % len(turns)]
        problem = Problem(*series, number, turn.difficulty, stem="", variants=turn.variants(variants)[:1])
        if is_quick_to_draw(catalog, problem):
            yield problem
