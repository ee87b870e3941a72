"""Sum up one model's verdicts."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from ..core.item import SOURCE_FINGERPRINT, Item
from ..core.verdict import STATUSES, Status, Verdict
from .statistics import interval, pass_at
from .variety import Variety

FORMAT_VERSION = 1

_NO_REPLY: tuple[Status, ...] = ("missing", "error")
_NOT_THE_MODELS_ANSWER: tuple[Status, ...] = ("truncated", *_NO_REPLY)
_WARN_ABOVE = 0.02


class Scores:
    """Running totals over a group of items."""

    def __init__(self) -> None:
        self.status: Counter[Status] = Counter()
        self.outcomes: Counter[tuple[int, int]] = Counter()  # items, by their samples and correct samples
        self.clusters: dict[str, tuple[float, int]] = {}
        self.variety = Variety()
        self.errors: Counter[str] = Counter()
        self.metrics: dict[str, list[float]] = defaultdict(lambda: [0.0, 0])  # the sum and the count
        self.answered = self.baseline = self.marked = 0
        self.answered_score = self.passed = self.constraints = self.lost = 0.0

    def add(self, graph_id: str, verdicts: Sequence[Verdict], baseline: bool) -> None:
        correct, samples = sum(verdict.correct for verdict in verdicts), len(verdicts)
        replies = sum(verdict.status not in _NO_REPLY for verdict in verdicts)
        total, size = self.clusters.get(graph_id, (0.0, 0))
        self.clusters[graph_id] = (total + correct / samples, size + 1)
        self.outcomes[samples, correct] += 1
        self.answered += bool(replies)
        self.answered_score += correct / max(replies, 1)
        self.baseline += baseline
        for verdict in verdicts:
            self.status[verdict.status] += 1
            self.marked += verdict.format_ok
            self.lost += (verdict.status in _NOT_THE_MODELS_ANSWER) / samples
            self.passed += sum(check.passed for check in verdict.checks) / samples
            self.constraints += len(verdict.checks) / samples
            self.errors.update(verdict.errors if verdict.status not in _NO_REPLY else {})
            for name, value in verdict.metrics.items():
                if isinstance(value, int | float) and name != "valid":
                    self.metrics[name][0] += value
                    self.metrics[name][1] += 1

    def to_json(self, sources: Collection[str]) -> dict[str, Any]:
        items = self.outcomes.total()
        replies = sum(count for status, count in self.status.items() if status not in _NO_REPLY)
        return {
            "items": items,
            "correct": self.status["correct"],
            "accuracy": self._pass_at(1),
            "ci": list(interval(self.clusters.values())),
            "baseline": self.baseline / items,
            "coverage": self.answered / items,
            "accuracy_answered": self.answered_score / self.answered if self.answered else None,
            "cpr": self.passed / self.constraints,
            "constraints_passed": self.passed / items,
            "errors": {category: count / replies for category, count in sorted(self.errors.items())},
            "metrics": {name: total / count for name, (total, count) in sorted(self.metrics.items())},
            "parse_rate": (self.status["correct"] + self.status["wrong"]) / replies if replies else None,
            **self.variety.to_json(sources),
            "format_ok": self.marked / replies if replies else None,
            "status": {status: self.status[status] for status in STATUSES},
            "pass_at_k": {str(k): self._pass_at(k) for k in self._ks()},
        }

    def _pass_at(self, k: int) -> float:
        if k == 1:
            return (
                sum(count * correct / samples for (samples, correct), count in self.outcomes.items())
                / self.outcomes.total()
            )
        return sum(count * pass_at(k, *outcome) for outcome, count in self.outcomes.items()) / self.outcomes.total()

    def _ks(self) -> list[int]:
        """Up to the fewest samples of any item that has a reply. Beyond that no estimate is unbiased."""
        unanswered = self.outcomes.total() - self.answered
        counts = [outcome[0] for outcome, count in self.outcomes.items() if outcome != (1, 0) or count > unanswered]
        most = min(counts, default=1)
        return [k for k in range(1, most + 1) if k <= 10 or k == most or k & (k - 1) == 0 or k % 50 == 0]


class Summary:
    """One model's scores: overall, and by task, split and difficulty. `sources` has the witnesses' fingerprints."""

    def __init__(self, model: str, sources: Collection[str]) -> None:
        self.model, self.sources = model, sources
        self.overall = Scores()
        self.courses: dict[tuple[bool, ...], float] = defaultdict(float)  # items, by whether each round was correct
        self.groups: dict[str, dict[str, Scores]] = defaultdict(lambda: defaultdict(Scores))
        # Constraints passed and in all, by what they are grouped on and then by group.
        self.checks: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(lambda: [0.0, 0.0]))

    def add(self, item: Item, rounds: Sequence[Sequence[Verdict]], baseline: bool) -> None:
        """`rounds` has the verdicts of each sample in turn. The last of each is the one that counts."""
        verdicts = [own[-1] for own in rounds]
        for own in rounds:
            self.courses[tuple(verdict.correct for verdict in own)] += 1 / len(rounds)
        row, stated = item.row, sum(not constraint.hidden for constraint in item.constraints)
        # One library call solves some tasks, so replies in code are never pooled with a task's others.
        task = row["task"] + ("/code" if item.variant.get("reply_style") == "code" else "")
        keys = {"by_split": f"{row['suite']}/{row['split']}", "by_difficulty": row["difficulty"], "by_task": task}
        if "problem" in item.variant:
            keys["by_problem"] = f"{item.variant['problem']}/{task}"
        for scores in (self.overall, *(self.groups[by][key] for by, key in keys.items())):
            scores.add(row["graph_id"], verdicts, baseline)
            for verdict in verdicts if SOURCE_FINGERPRINT in item.args else ():
                if verdict.status not in _NO_REPLY:
                    scores.variety.add(verdict.metrics)
        for check in (check for verdict in verdicts for check in verdict.checks):
            for by, key in (("category", check.category), ("type", check.type), ("constraint_count", str(stated))):
                counts = self.checks[by][key]
                counts[0] += check.passed / len(verdicts)
                counts[1] += 1 / len(verdicts)

    def to_json(self) -> dict[str, Any]:
        return {
            "model": self.model,
            **self.overall.to_json(self.sources),
            "warnings": self._warnings(),
            **self._by_round(),
            "cpr_by": {by: {key: n[0] / n[1] for key, n in sorted(group.items())} for by, group in self.checks.items()},
            **{
                by: {key: scores.to_json(self.sources) for key, scores in group.items()}
                for by, group in self.groups.items()
            },
        }

    def _by_round(self) -> dict[str, Any]:
        """A reply that got no further round stands in the later ones."""
        rounds, items = max(map(len, self.courses)), self.overall.outcomes.total()
        rates = {
            str(at): sum(n for own, n in self.courses.items() if own[: at + 1][-1]) / items for at in range(rounds)
        }
        return {"by_round": rates} if rounds > 1 else {}

    def _warnings(self) -> list[str]:
        status = self.overall.status
        lost = {name: status[name] for name in _NOT_THE_MODELS_ANSWER if status[name]}
        share = self.overall.lost / self.overall.outcomes.total()
        if share <= _WARN_ABOVE:
            return []
        counts = ", ".join(f"{count:,} {name}" for name, count in lost.items())
        return [f"{share:.1%} of the items got no whole reply ({counts}), and count against accuracy."]


def summary_object(summaries: Sequence[Summary], run: dict[str, Any]) -> dict[str, Any]:
    """What `validate --json` prints. One model's scores are at the top, and several are under `models`."""
    scores = summaries[0].to_json() if len(summaries) == 1 else {"models": {s.model: s.to_json() for s in summaries}}
    return {"format_version": FORMAT_VERSION, **scores, **run}
