"""Sum up one model's verdicts. Sums of parts of a release are merged, so that each can be made in another process."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from graphgauge.core.ids import fingerprint
from graphgauge.core.item import SOURCE_FINGERPRINT, Item
from graphgauge.core.verdict import STATUSES, Status, Verdict
from graphgauge.results.statistics import Clusters, interval, pass_at
from graphgauge.results.store import FORMAT_VERSION

from .variety import Variety

_NO_REPLY: tuple[Status, ...] = ("missing", "error")
_NOT_THE_MODELS_ANSWER: tuple[Status, ...] = ("truncated", *_NO_REPLY)
_WARN_ABOVE = 0.02
_GROUPINGS = ("by_split", "by_difficulty", "by_task", "by_problem")


def _add_up(sums: dict[Any, float], more: Mapping[Any, float]) -> None:
    for key, amount in more.items():
        sums[key] += amount


class Scores:
    """Running totals over a group of items."""

    def __init__(self, parts: Iterable["Scores"] = ()) -> None:
        self.status: Counter[Status] = Counter()
        self.outcomes: Counter[tuple[int, int]] = Counter()  # items, by their samples and correct samples
        self.graphs, self.accuracies = array("Q"), array("d")  # of each item
        self.variety = Variety()
        self.errors: Counter[str] = Counter()
        self.measured: Counter[str] = Counter()
        self.metrics: dict[str, float] = defaultdict(float)
        self.sums: dict[str, float] = defaultdict(float)
        for part in parts:
            self.merge(part)

    def merge(self, other: "Scores") -> None:
        for name in ("status", "outcomes", "errors", "measured", "metrics", "sums"):
            _add_up(getattr(self, name), getattr(other, name))
        self.graphs += other.graphs
        self.accuracies += other.accuracies
        self.variety.merge(other.variety)

    def add(self, item: Item, verdicts: Sequence[Verdict], baseline: bool) -> None:
        correct, samples, sums = sum(verdict.correct for verdict in verdicts), len(verdicts), self.sums
        replies = [verdict for verdict in verdicts if verdict.status not in _NO_REPLY]
        self.graphs.append(int(fingerprint(item.row["graph_id"]), 16))
        self.accuracies.append(correct / samples)
        self.outcomes[samples, correct] += 1
        sums["answered"] += bool(replies)
        sums["answered_score"] += correct / max(len(replies), 1)
        sums["baseline"] += baseline
        for verdict in verdicts:
            self.status[verdict.status] += 1
            sums["marked"] += verdict.format_ok
            sums["lost"] += (verdict.status in _NOT_THE_MODELS_ANSWER) / samples
            sums["passed"] += sum(check.passed for check in verdict.checks) / samples
            sums["constraints"] += len(verdict.checks) / samples
            for name, value in verdict.metrics.items():
                if isinstance(value, int | float) and name != "valid":
                    self.metrics[name] += value
                    self.measured[name] += 1
        for verdict in replies:
            for check in verdict.checks:
                self.errors[check.category] += check.violations
            if SOURCE_FINGERPRINT in item.args:
                self.variety.add(verdict.metrics)

    def to_json(self, sources: Collection[str]) -> dict[str, Any]:
        items, sums = self.outcomes.total(), self.sums
        replies = sum(count for status, count in self.status.items() if status not in _NO_REPLY)
        return {
            "items": items,
            "correct": self.status["correct"],
            "accuracy": self._pass_at(1),
            "ci": list(interval(Clusters.of(self.graphs, self.accuracies))),
            "baseline": sums["baseline"] / items,
            "coverage": sums["answered"] / items,
            "accuracy_answered": sums["answered_score"] / sums["answered"] if sums["answered"] else None,
            "cpr": sums["passed"] / sums["constraints"],
            "constraints_passed": sums["passed"] / items,
            "errors": {category: count / replies for category, count in sorted(self.errors.items())},
            "metrics": {name: total / self.measured[name] for name, total in sorted(self.metrics.items())},
            "parse_rate": (self.status["correct"] + self.status["wrong"]) / replies if replies else None,
            **self.variety.to_json(sources),
            "format_ok": sums["marked"] / replies if replies else None,
            "status": {status: self.status[status] for status in STATUSES},
            "pass_at_k": {str(k): self._pass_at(k) for k in self._ks()},
        }

    def _pass_at(self, k: int) -> float:
        chances = (
            n * (pass_at(k, *outcome) if k > 1 else outcome[1] / outcome[0]) for outcome, n in self.outcomes.items()
        )
        return sum(chances) / self.outcomes.total()

    def _ks(self) -> list[int]:
        """Up to the fewest samples of any item that has a reply. Beyond that no estimate is unbiased."""
        unanswered = self.outcomes.total() - self.sums["answered"]
        counts = [outcome[0] for outcome, count in self.outcomes.items() if outcome != (1, 0) or count > unanswered]
        most = min(counts, default=1)
        return [k for k in range(1, most + 1) if k <= 10 or k == most or k & (k - 1) == 0 or k % 50 == 0]


class Summary:
    """One model's scores, kept for each combination of split, difficulty, task and problem."""

    def __init__(self) -> None:
        self.cells: dict[tuple[str, ...], Scores] = defaultdict(Scores)
        self.courses: dict[tuple[bool, ...], float] = defaultdict(float)  # items, by whether each round was correct
        self.checks: dict[tuple[str, str, int, bool], float] = defaultdict(float)

    def merge(self, other: "Summary") -> None:
        for cell, scores in other.cells.items():
            self.cells[cell].merge(scores)
        _add_up(self.courses, other.courses)
        _add_up(self.checks, other.checks)

    def add(self, item: Item, rounds: Sequence[Sequence[Verdict]], baseline: bool) -> None:
        """`rounds` has the verdicts of each sample in turn. The last of each is the one that counts."""
        row, stated = item.row, sum(not constraint.hidden for constraint in item.constraints)
        for own in rounds:
            self.courses[tuple(verdict.correct for verdict in own)] += 1 / len(rounds)
            for check in own[-1].checks:
                self.checks[check.category, check.type, stated, check.passed] += 1 / len(rounds)
        # One library call solves some tasks, so replies in code are never pooled with a task's others.
        task = row["task"] + ("/code" if item.variant.get("reply_style") == "code" else "")
        problem = f"{item.variant['problem']}/{task}" if "problem" in item.variant else ""
        cell = self.cells[f"{row['suite']}/{row['split']}", row["difficulty"], task, problem]
        cell.add(item, [own[-1] for own in rounds], baseline)

    def to_json(self, sources: Collection[str]) -> dict[str, Any]:
        """`sources` has the witnesses' fingerprints."""
        overall, groups = Scores(self.cells.values()), {}
        for at, by in enumerate(_GROUPINGS):
            if keys := dict.fromkeys(cell[at] for cell in self.cells if cell[at]):
                groups[by] = {
                    key: Scores(s for c, s in self.cells.items() if c[at] == key).to_json(sources) for key in keys
                }
        return {
            **overall.to_json(sources),
            "warnings": _warnings(overall),
            **self._by_round(overall.outcomes.total()),
            "cpr_by": {by: self._passed_by(at) for at, by in enumerate(("category", "type", "constraint_count"))},
            **groups,
        }

    def _passed_by(self, at: int) -> dict[str, float]:
        counts: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
        for key, count in self.checks.items():
            counts[str(key[at])][key[3]] += count
        return {name: passed / (failed + passed) for name, (failed, passed) in sorted(counts.items())}

    def _by_round(self, items: int) -> dict[str, Any]:
        """A reply that got no further round stands in the later ones."""
        rounds = max(map(len, self.courses))
        rates = {
            str(at): sum(n for own, n in self.courses.items() if own[: at + 1][-1]) / items for at in range(rounds)
        }
        return {"by_round": rates} if rounds > 1 else {}


def _warnings(scores: Scores) -> list[str]:
    if (share := scores.sums["lost"] / scores.outcomes.total()) <= _WARN_ABOVE:
        return []
    counts = ", ".join(f"{scores.status[name]:,} {name}" for name in _NOT_THE_MODELS_ANSWER if scores.status[name])
    return [f"{share:.1%} of the items got no whole reply ({counts}), and count against accuracy."]


def summary_object(
    summaries: Mapping[str, Summary], sources: Collection[str], run: Mapping[str, Any]
) -> dict[str, Any]:
    """What `validate --json` prints. One model's scores are at the top, and several are under `models`."""
    models = {model: {"model": model, **summary.to_json(sources)} for model, summary in summaries.items()}
    return {
        "format_version": FORMAT_VERSION,
        **(next(iter(models.values())) if len(models) == 1 else {"models": models}),
        **run,
    }
