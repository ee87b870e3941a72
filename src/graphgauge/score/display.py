"""A summary as text for the terminal."""

from collections.abc import Mapping
from typing import Any

from graphgauge.core.verdict import STATUSES
from graphgauge.files.terminal import say, table

_OF_WHAT_WAS_MADE = {
    "read": "parse_rate",
    "valid": "valid_rate",
    "unique": "uniqueness",
    "novel": "novelty",
    "diversity": "diversity",
}


def show_summary(summary: Mapping[str, Any]) -> None:
    for scores in summary.get("models", {"": summary}).values():
        say(_text(scores))


def warn_about(summary: Mapping[str, Any]) -> None:
    models = summary.get("models", {"": summary})
    for name, scores in models.items():
        for warning in scores["warnings"]:
            say(f"Warning: {name + ': ' if name else ''}{warning}", aside=True)
    if skipped := summary["skipped"]:
        counts = ", ".join(f"{count:,} {kind.replace('_', ' ')}" for kind, count in skipped.items())
        say(f"Skipped as invalid: {counts}.", aside=True)
    if summary["not_selected"]:
        say(
            f"Items with replies that are outside the selection, and left out: {summary['not_selected']:,}.", aside=True
        )


def _listed(rates: Mapping[str, float]) -> str:
    return ", ".join(f"{name} {rate:.1%}" for name, rate in rates.items()) + "."


def _text(scores: Mapping[str, Any]) -> str:
    others = [status for status in STATUSES[1:] if scores["status"][status]]
    groups = {**scores["by_task"], **(scores["by_split"] if len(scores["by_split"]) > 1 else {}), "overall": scores}
    rows = [
        [
            name,
            f"{group['items']:,}",
            f"{group['accuracy']:.1%}",
            f"{group['ci'][0]:.1%} – {group['ci'][1]:5.1%}",
            f"{group['baseline']:.1%}",
            *([f"{group['cpr']:.1%}"] if "valid_rate" in scores else []),
            *(f"{group['status'][status]:,}" for status in ("correct", *others)),
        ]
        for name, group in groups.items()
    ]
    replies = sum(scores["status"].values())
    lines = [
        table(
            [
                "task",
                "items",
                "accuracy",
                "95% interval",
                "baseline",
                *(["cpr"] if "valid_rate" in scores else []),
                "correct",
                *others,
            ],
            rows,
        ),
        "",
        f"{scores['model']}: {scores['correct']:,} of {replies:,} correct on {', '.join(scores['by_split'])}. "
        f"Accuracy {scores['accuracy']:.1%}, coverage {scores['coverage']:.1%}, "
        f"constraints passed {scores['cpr']:.1%}.",
    ]
    if "valid_rate" in scores:
        rates = {name: scores[key] for name, key in _OF_WHAT_WAS_MADE.items() if scores[key] is not None}
        lines.append("Constraints passed: " + _listed(scores["cpr_by"]["category"]))
        lines.append("Of what was made: " + _listed(rates))
    if "logical" in scores["errors"]:
        errors = ", ".join(f"{mean:.1f} {category}" for category, mean in scores["errors"].items())
        lines.append(f"A reply passes {scores['constraints_passed']:.1f} constraints, with these errors: {errors}.")
    if scores["metrics"]:
        lines.append("Means: " + ", ".join(f"{name} {mean:.4g}" for name, mean in scores["metrics"].items()) + ".")
    if "by_round" in scores:
        lines.append("Accuracy by round: " + _listed({f"round {n}": rate for n, rate in scores["by_round"].items()}))
    if "tokens" in scores:
        lines.append("Tokens: {prompt:,} in prompts, and {completion:,} in replies.".format(**scores["tokens"]))
    if len(scores["pass_at_k"]) > 1:
        lines.append(", ".join(f"pass@{k} {rate:.1%}" for k, rate in scores["pass_at_k"].items()))
    return "\n".join(lines) + "\n"
