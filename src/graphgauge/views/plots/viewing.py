"""Chart a view of some results."""

import contextlib

from graphgauge.catalog.view_specs import Figure, PlotKind, ViewSpec
from graphgauge.results.graded import Graded
from graphgauge.results.keys import KEYS

from ..computing import compute
from ..layout import names_in
from ..table import Table, UnfilledView
from .chart import Chart
from .looks import REFERENCES
from .tables import table_chart


def view_chart(view: ViewSpec, graded: Graded, kind: PlotKind | None = None) -> Chart:
    """Compute a view and chart it. An accuracy gets the marks of the baseline and the shortcut on the same items."""
    table = compute(view, graded)
    return table_chart(table, [entrant.label for entrant in graded.entrants], kind, _references(view, graded))


def _references(view: ViewSpec, graded: Graded) -> Table | None:
    """Return the baseline and the shortcut for each of a view's accuracies, unless it has them or they cannot be."""
    accuracies = [figure for figure in view.metric if figure.name == "accuracy"]
    has_its_own = view.headline or any(figure.name in REFERENCES for figure in view.metric)
    picks_replies = any(name in KEYS and KEYS[name].level in ("reply", "check") for name in names_in(view))
    if len(accuracies) != 1 or accuracies[0].minus or has_its_own or picks_replies:
        return None
    metrics = [Figure(name=name, filter=accuracies[0].filter) for name in REFERENCES]
    # Results that GraphGauge 1.0.0 graded do not say which items these get right.
    with contextlib.suppress(UnfilledView):
        return compute(view.model_copy(update={"metric": metrics, "sort": False}), graded)
    return None
