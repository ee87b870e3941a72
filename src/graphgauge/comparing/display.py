"""Print comparisons in the terminal."""

from collections.abc import Iterator, Sequence

from graphgauge.builders.problem import DEFAULT_SEED
from graphgauge.files.terminal import one_line, say, table
from graphgauge.results.metrics import Metric, find_metric
from graphgauge.views.numbers import number_text

from .comparison import Comparison
from .differences import Difference

_SMALLEST_P_SHOWN = 0.0001
_NOT_SHOWN = '"Not shown" does not mean equal: the interval has the differences that these pairs allow.'

#: The cells that name a row, and its figures.
_Row = tuple[list[str], Difference]


def warn_about(comparisons: Sequence[Comparison]) -> None:
    """Print to stderr what each comparison leaves out, and which replies it lacks."""
    for name, comparison in zip(_names_of(comparisons), comparisons, strict=True):
        prefix = f"{name}: " if len(comparisons) > 1 else ""
        if comparison["only_a"] or comparison["only_b"]:
            counts = f"{comparison['only_a']:,} are only in A and {comparison['only_b']:,} only in B"
            say(f"Warning: {prefix}the two cover different items: {counts}. Those are left out.", aside=True)
        if comparison["left_out"]:
            counts = f"{comparison['left_out']:,} of {comparison['left_out'] + comparison['pairs']:,} pairs"
            say(f"Warning: {prefix}a side has no {comparison['metric']} in {counts}. Those are left out.", aside=True)
        for letter, count in comparison["unanswered"].items():
            if count:
                lack = f"{letter.upper()} has a missing reply or a failed request in {count:,} of the pairs"
                say(f"Warning: {prefix}{lack}. Accuracy counts those as wrong.", aside=True)


def show_one(comparison: Comparison) -> None:
    """Print one side against A: tables by skill, by suite or by task, and the verdict in a sentence."""
    metric = find_metric(comparison["metric"])
    say(f"A is {_side_text(comparison, 'a')}, and B is {_side_text(comparison, 'b')}.\n")
    heading, rows = _groups_of(comparison)
    rows.append((["overall"], comparison))
    if mean := comparison.get("mean_of_suites"):
        rows.append((["mean of suites"], mean))
    say(_table([heading], rows, metric, with_plain_intervals=True) + "\n")
    if heading == "skill" and len(comparison["by_suite"]) > 1:
        suites: list[_Row] = [([suite], difference) for suite, difference in comparison["by_suite"].items()]
        say(_table(["suite"], suites, metric, with_plain_intervals=True) + "\n")
        rows += suites

    headline = _headline_of(comparison)
    figures = f"{_number(headline['difference'], metric, signed=True)} (p {_p_clause(headline['p_value'])})"
    verdict = "is real" if headline["verdict"] == "real" else "is not shown to be real"
    say(f"{_subject(comparison, metric)}: B − A is {figures}. The difference {verdict}.")
    if any(difference["family_size"] > 1 for _, difference in rows):
        say("The p-value and verdict of a skill, suite or task are corrected for the others of its kind (Holm).")


def show_several(comparisons: Sequence[Comparison]) -> None:
    """Print several sides against A: a line for each, and then for each of their skills or suites."""
    metric = find_metric(comparisons[0]["metric"])
    named = list(zip(_names_of(comparisons), comparisons, strict=True))
    subjects = [_subject(comparison, metric) for comparison in comparisons]
    say(f"A is {_side_text(comparisons[0], 'a')}.\n")
    if len(set(subjects)) == 1:
        say(f"{subjects[0]}:\n")
        say(_table(["B is"], [([name], _headline_of(one)) for name, one in named], metric, with_plain_intervals=False))
    else:
        rows = [([name, subject], _headline_of(one)) for (name, one), subject in zip(named, subjects, strict=True)]
        say(_table(["B is", "figure"], rows, metric, with_plain_intervals=False))
    say(f"\nThe intervals, p-values and verdicts are corrected for these {len(named)} comparisons (Holm).")

    heading = "skill" if all("title" in one for one in comparisons) else "suite"
    parts = [([name, part], difference) for name, one in named for part, difference in _parts_of(one, heading)]
    if len({part for (_, part), _ in parts}) > 1:
        say("\n" + _table(["B is", heading], parts, metric, with_plain_intervals=False))
        say(f"\nThese are corrected for the {len(parts)} comparisons by {heading}.")
    say(_NOT_SHOWN)


def _side_text(comparison: Comparison, letter: str) -> str:
    return one_line(f"{comparison['labels'][letter]} in {comparison['sides'][letter]}")


def _names_of(comparisons: Sequence[Comparison]) -> list[str]:
    """Name each B by its model, and also by its side if another has that model."""
    labels = [comparison["labels"]["b"] for comparison in comparisons]
    return [
        one_line(label) if labels.count(label) == 1 else _side_text(comparison, "b")
        for label, comparison in zip(labels, comparisons, strict=True)
    ]


def _headline_of(comparison: Comparison) -> Difference:
    """Return the difference in the one number: the mean of the suites where there is one."""
    return comparison.get("mean_of_suites", comparison)


def _subject(comparison: Comparison, metric: Metric) -> str:
    """Say what the headline is of, as in "Accuracy on gauge"."""
    if "mean_of_suites" in comparison:
        return f"{metric.title}, as the mean of {len(comparison['by_suite'])} suites"
    subject = f"{metric.title} on {comparison.get('title') or ', '.join(comparison['by_suite'])}"
    seed = comparison.get("seed", DEFAULT_SEED)
    return subject if seed == DEFAULT_SEED else f"{subject}, seed {seed}"


def _parts_of(comparison: Comparison, heading: str) -> Iterator[tuple[str, Difference]]:
    yield from (comparison["by_skill"] if heading == "skill" else comparison["by_suite"]).items()


def _groups_of(comparison: Comparison) -> tuple[str, list[_Row]]:
    """Return the heading and the rows of one comparison: a set's skills, one suite's tasks, or suites with tasks."""
    if "title" in comparison:
        return "skill", [([skill], difference) for skill, difference in comparison["by_skill"].items()]
    if len(comparison["by_suite"]) == 1:
        return "task", [([task], difference) for task, difference in comparison["by_task"].items()]
    rows: list[_Row] = []
    for suite, of_suite in comparison["by_suite"].items():
        rows.append(([suite], of_suite))
        rows += [([f"  {task}"], difference) for task, difference in of_suite["by_task"].items()]
    return "suite and task", rows


def _table(headings: Sequence[str], rows: Sequence[_Row], metric: Metric, with_plain_intervals: bool) -> str:
    """Lay out some differences. Their corrected intervals agree with the verdicts."""
    lines = []
    for names, one in rows:
        cells = {
            **dict(zip(headings, names, strict=True)),
            "pairs": f"{one['pairs']:,}",
            "A": _number(one["a"], metric),
            "B": _number(one["b"], metric),
            "B − A": _number(one["difference"], metric, signed=True),
        }
        if with_plain_intervals:
            cells["95% interval"] = _interval_text(one["ci"], metric)
        cells["corrected interval"] = _interval_text(one["adjusted_ci"], metric)
        cells["corrected p"] = _p_text(one["adjusted_p_value"]).rjust(len("corrected p"))
        cells["verdict"] = one["verdict"]
        lines.append(cells)
    return table(list(lines[0]), [list(line.values()) for line in lines])


def _number(value: float, metric: Metric, signed: bool = False) -> str:
    """Write a figure in its metric's unit."""
    text = number_text(value, metric)
    sign = "+" if signed and not text.startswith("-") else ""
    return f"{sign}{text}%" if metric.unit == "share" else f"{sign}{text}"


def _interval_text(ends: Sequence[float | None], metric: Metric) -> str:
    """Write an interval, of which either end may be unknown."""
    low, high = (None if end is None else _number(end, metric, signed=True) for end in ends)
    if low and high:
        return f"{low} – {high}"
    if low:
        return f"{low} or more"
    return f"{high} or less" if high else "–"


def _p_text(p_value: float) -> str:
    return f"< {_SMALLEST_P_SHOWN:.4f}" if p_value < _SMALLEST_P_SHOWN else f"{p_value:.4f}"


def _p_clause(p_value: float) -> str:
    text = _p_text(p_value)
    return text if text.startswith("<") else f"= {text}"
