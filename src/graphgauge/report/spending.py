"""Give the tokens and the money that each entrant took, as far as they are known."""

from collections.abc import Sequence
from typing import NamedTuple

from graphgauge.results.graded import Graded
from graphgauge.results.metrics import METRICS, Metric

from .cells import figure_cell
from .comparisons import cell_of
from .figures import break_down
from .standings import Standings
from .tables import Column, PageTable, Row

_KNOWN_SQL = "SELECT count(completion_tokens) > 0, count(reasoning_tokens) > 0, count(cost) > 0 FROM graded"
_NO_TOKENS = (
    "Tokens are unknown. `eval` records them where the server counts them, and a submission may give "
    "`prompt_tokens` and `completion_tokens` with each reply."
)
_NO_COST = (
    "The cost is unknown. Give `eval` the prices of a million tokens as `--price IN,OUT`, or give a `cost` with each "
    "reply of a submission."
)
_NOTE = "A total is of all the rounds and samples. It is a dash unless it is known for every reply."


class Spending(NamedTuple):
    """The metrics of tokens and money that some results have."""

    by_size: Sequence[Metric]
    in_all: Sequence[Metric]
    #: What is unknown, and how to get it.
    remedies: list[str]


def known_spending(graded: Graded) -> Spending:
    """Find out which figures on tokens and money the results can give."""
    [(has_tokens, has_reasoning, has_cost)] = graded.db.execute(_KNOWN_SQL).fetchall()
    by_size = {"completion_tokens": has_tokens, "cost_per_item": has_cost}
    in_all = {
        "total_prompt_tokens": has_tokens,
        "total_completion_tokens": has_tokens,
        "reasoning_tokens": has_reasoning,
        "cost": has_cost,
    }
    return Spending(
        by_size=[METRICS[name] for name, is_known in by_size.items() if is_known],
        in_all=[METRICS[name] for name, is_known in in_all.items() if is_known],
        remedies=[remedy for remedy, is_known in ((_NO_TOKENS, has_tokens), (_NO_COST, has_cost)) if not is_known],
    )


def spending_table(standings: Standings, spending: Spending) -> PageTable:
    """Return each entrant's tokens and money in the scope that is chosen, beside its number of items."""
    figures = {metric: break_down(standings.graded, metric) for metric in spending.in_all}
    rows = []
    for scope in standings.accuracy if figures else ():
        for entrant in standings.ranking:
            if accuracy := standings.accuracy[scope][()].get(entrant):
                items = cell_of(accuracy, METRICS["items"])._replace(value=accuracy.coverage.items, interval=None)
                cells = [cell_of(found[scope][()][entrant], metric) for metric, found in figures.items()]
                shown = [figure_cell(cell._replace(items=0)) for cell in (items, *cells)]
                rows.append(Row([standings.label(entrant)], shown, [scope], [entrant]))
    columns = [Column(metric.title) for metric in (METRICS["items"], *spending.in_all)]
    return PageTable("spending", "Tokens and money, in all", ["Model"], columns, rows, [_NOTE])
