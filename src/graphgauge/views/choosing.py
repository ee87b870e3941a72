"""Turn what a user asks for into a view, and open the folders that it is computed on."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from pydantic import ValidationError

from graphgauge.catalog.view_specs import ViewSpec
from graphgauge.core.errors import GraphGaugeError
from graphgauge.dataset.manifest import MANIFEST
from graphgauge.dataset.stored import Release
from graphgauge.results.graded import Graded, open_graded, open_releases
from graphgauge.results.keys import KEYS
from graphgauge.results.metrics import find_metric
from graphgauge.results.runs import open_runs

from .loading import open_views

DEFAULT_VIEW = "leaderboard"


def choose_view(
    name: str | None,
    rows: Sequence[str] = (),
    columns: Sequence[str] = (),
    metrics: Sequence[str] = (),
    filters: Sequence[str] = (),
    specs: Sequence[Path] = (),
) -> ViewSpec:
    """Return the view of a name, or one with these rows, columns and metrics. Each filter is KEY=VALUE.

    A filter takes the place of the view's own on the same key.
    """
    if name is not None and (rows or columns or metrics):
        raise GraphGaugeError(
            "a --view has its own rows, columns and metric. Give either --view, or --rows, --columns and --metric."
        )
    if rows or columns or metrics:
        view = _made_up(_split(rows), _split(columns), _split(metrics))
    else:
        view = open_views(specs)[DEFAULT_VIEW if name is None else name]
    return view.model_copy(update={"filter": view.filter | _parse_filters(filters)})


def open_folders(folders: Sequence[Path], release: Path | None) -> AbstractContextManager[Graded]:
    """Open results folders or, if every folder is a release, those."""
    if all((folder / MANIFEST).is_file() for folder in folders):
        return open_releases([Release(folder) for folder in folders])
    return open_graded(open_runs(folders, release))


def _split(options: Sequence[str]) -> list[str]:
    """Return the names in a repeated option, each of which may hold several with commas between them."""
    return [name.strip() for option in options for name in option.split(",")]


def _made_up(rows: list[str], columns: list[str], metric_names: list[str]) -> ViewSpec:
    """Return a view of these keys and metrics. The rows default to the models, or for items to the suites."""
    metrics = [find_metric(name) for name in metric_names or ["accuracy"]]
    if not rows:
        usual = "suite" if all(metric.of_items for metric in metrics) else "model"
        rows = ["metric" if usual in columns else usual]
    title = ", ".join(metric.title for metric in metrics)
    if keys := [key for key in (*rows, *columns) if key not in ("model", "metric")]:
        title += " by " + " and ".join(KEYS[key].title.lower() if key in KEYS else key for key in keys)
    try:
        given = {"title": title, "rows": rows, "columns": columns, "metric": [metric.name for metric in metrics]}
        return ViewSpec.model_validate(given)
    except ValidationError as error:
        mistake = error.errors()[0]
        if mistake["type"] == "value_error":
            raise GraphGaugeError(f"{mistake['ctx']['error']}.") from None
        raise GraphGaugeError(f"unknown key {mistake['input']!r}. Choose from: {', '.join(sorted(KEYS))}.") from None


def _parse_filters(filters: Sequence[str]) -> dict[str, list[str]]:
    """Return the values of each key. A value is all that follows the first =, so it may hold commas."""
    values: dict[str, list[str]] = {}
    for given in filters:
        key, _, value = given.partition("=")
        if not value:
            raise GraphGaugeError(f"--filter {given}: write it as KEY=VALUE, such as suite=graphinstruct.")
        values.setdefault(key.strip(), []).append(value)
    return values
