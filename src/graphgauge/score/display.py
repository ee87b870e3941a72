"""Print a summary in the terminal."""

import math
from collections.abc import Iterator, Mapping, Sequence

from graphgauge.builders.problem import DEFAULT_SEED
from graphgauge.core.verdict import STATUSES
from graphgauge.files.terminal import one_line, say, table
from graphgauge.results.horizon_text import climb_text, horizon_text, interval_text
from graphgauge.results.summary_format import (
    Horizon,
    MeanOfSuites,
    ModelScores,
    Scores,
    SetFacts,
    Summary,
    scores_by_model,
)
from graphgauge.results.versions import names_of_versions, versions_in


def show_summary(summary: Summary) -> None:
    """Print each model's scores: a table by task, or for a set by skill and by suite, and some sentences under it."""
    models = scores_by_model(summary)
    for scores in models.values():
        if facts := summary.get("set"):
            sentences = _set_sentences(scores, facts, summary["release"]["seed"])
            say("\n".join([_set_tables(scores), "", *sentences, ""]))
        else:
            say("\n".join([_task_table(scores), "", *_sentences(scores), ""]))
        if horizons := scores.get("horizon"):
            say("\n".join([_horizon_table(horizons), "", *_horizon_sentences(horizons), ""]))
    if spending := _spending(summary):
        say(spending)
    if climb := summary.get("climb"):
        say(climb_text(climb))
    say(f"Version: {', '.join(names_of_versions(versions_in(summary)))}.")


def warn_about(summary: Summary) -> None:
    """Print to stderr each model's warnings, and how many replies were skipped or left out."""
    models = scores_by_model(summary)
    for model, scores in models.items():
        prefix = f"{model}: " if len(models) > 1 else ""
        for warning in scores["warnings"]:
            say(f"Warning: {prefix}{warning}", aside=True)
    if skipped := summary["skipped"]:
        counts = ", ".join(f"{count:,} {kind.replace('_', ' ')}" for kind, count in skipped.items())
        say(f"Skipped as invalid: {counts}.", aside=True)
    if not_selected := summary["not_selected"]:
        say(f"Items with replies that are outside the selection, and left out: {not_selected:,}.", aside=True)


def _task_table(scores: ModelScores) -> str:
    """Lay out a table with a line for each task, and one for all the items. Several suites each head their tasks."""
    if len(scores["by_suite"]) == 1:
        groups = [*scores["by_task"].items(), *_splits_of(scores), ("overall", scores)]
        return _score_table("task", groups, scores, with_cpr=_has_generated_answers(scores))
    groups = []
    for suite, of_suite in scores["by_suite"].items():
        groups.append((suite, of_suite))
        groups += [(f"  {task}", of_task) for task, of_task in of_suite["by_task"].items()]
    groups += [*_splits_of(scores), ("overall", scores)]
    return _score_table("suite and task", groups, scores, with_cpr=_has_generated_answers(scores))


def _splits_of(scores: ModelScores) -> list[tuple[str, Scores]]:
    """List each split with its scores, or none if no suite has two, since their lines would add nothing."""
    if len(scores["by_split"]) == len(scores["by_suite"]):
        return []
    return list(scores["by_split"].items())


def _set_tables(scores: ModelScores) -> str:
    """Lay out a table of a set's suites if it has several, and then one of its skills and all its items."""
    by_skill = _score_table("skill", [*scores["by_skill"].items(), ("overall", scores)], scores, with_cpr=False)
    if len(scores["by_suite"]) == 1:
        return by_skill
    by_suite = _score_table("suite", list(scores["by_suite"].items()), scores, with_cpr=False)
    return f"{by_suite}\n\n{by_skill}"


def _score_table(heading: str, groups: Sequence[tuple[str, Scores]], overall: Scores, with_cpr: bool) -> str:
    """Lay out a table with a line for each of these named groups."""
    rows = [{heading: name, **_cells(group, overall, with_cpr)} for name, group in groups]
    return table(list(rows[0]), [list(row.values()) for row in rows])


def _cells(group: Scores, overall: Scores, with_cpr: bool) -> dict[str, str]:
    """Return one group's cells by their headings. The overall scores decide which columns there are."""
    low, high = group["ci"]
    cells = {
        "items": f"{group['items']:,}",
        "accuracy": f"{group['accuracy']:.1%}",
        "95% interval": f"{low:.1%} – {high:5.1%}",
        "baseline": f"{group['baseline']:.1%}",
        "shortcut": "–" if group["shortcut"] is None else f"{group['shortcut']:.1%}",
    }
    if _has_variants(overall):
        cells["consistency"] = f"{group['consistency']:.1%}"
    if with_cpr:
        cells["cpr"] = f"{group['cpr']:.1%}"
    for status in STATUSES:
        if status == "correct" or overall["status"][status]:
            cells[status] = f"{group['status'][status]:,}"
    return cells


def _spending(summary: Summary) -> str:
    """Say what a run by `eval` took, as far as that is known."""
    sentences = []
    tokens = summary.get("tokens")
    if tokens and (tokens["prompt"] or tokens["completion"]):
        reasoning = f", of which {tokens['reasoning']:,} were reasoning" if "reasoning" in tokens else ""
        sentences.append(
            f"Tokens: {tokens['prompt']:,} in prompts, and {tokens['completion']:,} in replies{reasoning}."
        )
    if (cost := summary.get("cost")) is not None:
        sentences.append(f"Cost: {cost_text(cost)}.")
    return " ".join(sentences)


def cost_text(cost: float) -> str:
    """Write a cost with two decimals, or with as many more as show two digits of a small one."""
    decimals = 1 - math.floor(math.log10(cost)) if cost else 0
    return f"{cost:,.{max(2, decimals)}f}"


def _sentences(scores: ModelScores) -> Iterator[str]:
    """Yield the lines under the table: the headline, and any further figures that this run has."""
    replies = sum(scores["status"].values())
    yield (
        f"{one_line(scores['model'])}: {scores['correct']:,} of {replies:,} correct "
        f"on {', '.join(scores['by_split'])}. "
        f"Accuracy {scores['accuracy']:.1%}, coverage {scores['coverage']:.1%}, "
        f"constraints passed {scores['cpr']:.1%}."
    )
    if mean := scores.get("mean_of_suites"):
        yield f"Mean of the {len(scores['by_suite'])} suites, weighed equally: {_headline(mean)}."
    if _has_variants(scores):
        yield f"Consistency: {scores['consistency']:.1%} of {scores['problems']:,} problems are right in every variant."
    if _has_generated_answers(scores):
        yield f"Constraints passed: {_percentages(scores['cpr_by']['category'])}."
        yield f"Of what was made: {_percentages(_generation_rates(scores))}."
    if "logical" in scores["errors"]:
        errors = ", ".join(f"{mean:.1f} {category}" for category, mean in scores["errors"].items())
        yield f"A reply passes {scores['constraints_passed']:.1f} constraints, with these errors: {errors}."
    if scores["metrics"]:
        means = ", ".join(f"{name} {mean:.4g}" for name, mean in scores["metrics"].items())
        yield f"Means: {means}."
    yield from _repeat_sentences(scores)


def _set_sentences(scores: ModelScores, facts: SetFacts, seed: int) -> Iterator[str]:
    """Yield the lines under a set's table: the one to quote, and what must be said with it."""
    edition = f"version {facts['version']}"
    if seed != DEFAULT_SEED:
        edition += f", seed {seed}"
    yield f"{one_line(scores['model'])} on {facts['title']}, {edition}: {_headline(scores)}."
    if scores["coverage"] < 1:
        yield f"Only {scores['coverage']:.1%} of the items have a reply. The others count as wrong."
    answered = [skill for skill, of_skill in scores["by_skill"].items() if of_skill["coverage"]]
    unanswered = [skill for skill in scores["by_skill"] if skill not in answered]
    if answered and unanswered:
        flags = " ".join(f"--skill {skill}" for skill in answered)
        yield f"No item of {', '.join(unanswered)} has one. To score the other skills alone, give {flags}."
    yield from _repeat_sentences(scores)


def _headline(figures: Scores | MeanOfSuites) -> str:
    """Write an accuracy with its interval, and with what the baseline and the shortcut score."""
    low, high = figures["ci"]
    text = f"{figures['accuracy']:.1%} (95% interval {low:.1%} – {high:.1%}; baseline {figures['baseline']:.1%}"
    if figures["shortcut"] is not None:
        text += f", shortcut {figures['shortcut']:.1%}"
    return f"{text})"


def _repeat_sentences(scores: ModelScores) -> Iterator[str]:
    """Yield the figures of a run that asked an item more than once, in rounds or in samples."""
    if "by_round" in scores:
        rates = {f"round {number}": rate for number, rate in scores["by_round"].items()}
        yield f"Accuracy by round: {_percentages(rates)}."
    if len(scores["pass_at_k"]) > 1:
        yield _percentages({f"pass@{k}": rate for k, rate in scores["pass_at_k"].items()})


def _horizon_table(horizons: Horizon) -> str:
    """Lay out a table with the horizon of each task, of each kind of task, and of all the tasks together."""
    kinds = {f"kind: {kind}": horizon for kind, horizon in horizons["by_kind"].items()}
    groups: dict[str, Horizon] = {**horizons["by_task"], **kinds, "overall": horizons}
    rows = []
    for name, horizon in groups.items():
        sizes = f"{horizon['points'][0]['nodes']:,} – {horizon['points'][-1]['nodes']:,}"
        rows.append([name, horizon_text(horizon), interval_text(horizon), sizes, f"{horizon['cut_off']:,}"])
    return table(["task", "horizon", "95% interval", "sizes", "cut off"], rows)


def _horizon_sentences(horizons: Horizon) -> Iterator[str]:
    """Yield the lines under the table of horizons: the headline, and what a reader must know to trust it."""
    yield (
        f"Horizon: {horizon_text(horizons)} nodes (95% interval: {interval_text(horizons)}). "
        "A horizon is the size at which half of the replies are right."
    )
    if horizons["cut_off"]:
        yield f"Replies that were cut off count as wrong: {horizons['cut_off']:,}. More tokens may raise the horizon."
    if horizons["unanswered"]:
        yield f"Missing replies and failed requests are left out of the horizon: {horizons['unanswered']:,}."
    if any(point["assumed_wrong"] for point in horizons["points"]):
        yield "A task at whose last two sizes nearly all failed counts as wrong at the sizes above them."


def _has_variants(scores: Scores) -> bool:
    """Tell whether any problem was asked in several ways. If none was, the consistency is the accuracy."""
    return scores["problems"] < scores["items"]


def _has_generated_answers(scores: Scores) -> bool:
    """Tell whether any of the replies were to generate a graph or a molecule."""
    return "valid_rate" in scores


def _generation_rates(scores: Scores) -> dict[str, float]:
    """Return the rates that are known of the generated answers, under the words by which they are printed."""
    rates = {
        "read": scores["parse_rate"],
        "valid": scores["valid_rate"],
        "unique": scores["uniqueness"],
        "novel": scores["novelty"],
        "diversity": scores["diversity"],
    }
    return {name: rate for name, rate in rates.items() if rate is not None}


def _percentages(rates: Mapping[str, float]) -> str:
    """Write named rates as in "read 90.0%, valid 85.5%"."""
    return ", ".join(f"{name} {rate:.1%}" for name, rate in rates.items())
