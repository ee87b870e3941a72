"""Chart horizons: accuracy against the number of nodes, with each model's fit and where that crosses a half."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from types import MappingProxyType

from graphgauge.results.horizon_text import horizon_text, interval_text
from graphgauge.results.summary_format import Horizon, HorizonPoint

from .chart import Chart, Estimate, Figure, Panel, Quantity, Series
from .looks import model_looks

_ACCURACY = Quantity("Accuracy", percent=True)
_NODES = Quantity("Nodes")
_NOTE = "A point is the accuracy at one size, and a line is the fit. The bar at 50% is the horizon's 95% interval."
_CUT_OFF_NOTE = "A point is hollow where any reply was cut off. Those count as wrong."


def horizon_chart(
    panels: Mapping[str, Mapping[str, Horizon]],
    models: Collection[str] = (),
    title: str = "Horizon",
    notes: Sequence[str] = (),
    shown_as: Mapping[str, str] = MappingProxyType({}),
) -> Chart:
    """Chart the horizon of each model in each panel. A panel's title may be empty.

    `models` are the labels of all the results' entrants, so that each has the look that it has in other plots.
    `shown_as` has what the legend says in place of a label.
    """
    names = list(dict.fromkeys(model for horizons in panels.values() for model in horizons))
    looks = model_looks(names, models)
    drawn = []
    for panel, horizons in panels.items():
        figures: list[Figure] = []
        for model, horizon in horizons.items():
            blank = Figure(names.index(model), 0, None, "", {"model": model, "panel": panel})
            figures += _figures(blank, model, horizon)
        drawn.append(Panel(panel, _ACCURACY, figures, _NODES))

    entries = [shown_as.get(name, name) for name in names]
    if len(panels) == 1:
        (horizons,) = panels.values()
        entries = [f"{entry}: {_in_words(horizons[name])}" for entry, name in zip(entries, names, strict=True)]
    series = [Series(entry, look) for entry, look in zip(entries, looks, strict=True)]
    notes = [*notes, _NOTE]
    if any(figure.part == "cut_off" for panel in drawn for figure in panel.figures):
        notes.append(_CUT_OFF_NOTE)
    legend = "Model: horizon in nodes (95% interval)" if len(panels) == 1 else "Model"
    return Chart("horizon", title, notes, drawn, series, legend)


def _in_words(horizon: Horizon) -> str:
    """Write a horizon with its interval."""
    return f"{horizon_text(horizon)} ({interval_text(horizon)})"


def _figures(blank: Figure, model: str, horizon: Horizon) -> Iterator[Figure]:
    """Yield one model's fit, points and crossing in one panel. They take their series and keys from `blank`."""
    summary = f"{model}: the horizon is {_in_words(horizon)}"
    for nodes, accuracy in horizon["curve"]:
        yield blank._replace(
            part="fit", estimate=Estimate(accuracy, ""), across=Estimate(nodes, ""), description=summary
        )
    for point in horizon["points"]:
        yield blank._replace(
            part="cut_off" if point["cut_off"] else "point",
            estimate=Estimate(point["accuracy"], f"{point['accuracy']:.1%}"),
            across=Estimate(point["nodes"], ""),
            description=_describe(model, point),
        )
    # An end of the interval that lies beyond the sizes asked is drawn at the last of them.
    low = horizon["ci"][0] or horizon["points"][0]["nodes"]
    high = horizon["ci"][1] or horizon["points"][-1]["nodes"]
    half = blank._replace(estimate=Estimate(0.5, ""), description=summary)
    yield half._replace(part="interval", across=Estimate(low, "", low, high))
    if horizon["nodes"] is not None:
        yield half._replace(part="crossing", across=Estimate(horizon["nodes"], ""))


def _describe(model: str, point: HorizonPoint) -> str:
    """Say what a model did at one size."""
    text = f"{model}: {point['accuracy']:.1%} at {point['nodes']:,} nodes. "
    text += f"{point['correct']:,} of {point['replies']:,} correct, {point['cut_off']:,} cut off"
    if point["assumed_wrong"]:
        text += f", and {point['assumed_wrong']:,} not asked that count as wrong"
    return text
