"""Write the SQL for the verdicts, or the items, that one metric of a view is taken on."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from graphgauge.results.details import VERDICT_COLUMNS, create_item_checks, create_item_details, create_spending
from graphgauge.results.graded import Graded
from graphgauge.results.keys import Level
from graphgauge.results.metrics import Metric

from .dimensions import Dimension, Parameters, Wanted

# An item that several releases hold counts once.
_ITEMS = """(
    SELECT *, 0 AS entrant FROM release_items QUALIFY row_number() OVER (PARTITION BY id ORDER BY run_number) = 1
)"""


class Selection(NamedTuple):
    """Which rows to take, and how to tell their cells apart."""

    #: All that the filter or the cells name, by name.
    dimensions: Mapping[str, Dimension]
    #: The keys that tell cells apart.
    keys: Sequence[str]
    wanted: Wanted
    #: Further keys of which a row must have some value.
    required: Sequence[str] = ()
    #: Whether the rows are the releases' items, and not verdicts.
    of_items: bool = False

    def names_at(self, *levels: Level) -> list[str]:
        """List, each once, the keys in use that are of these levels."""
        in_use = dict.fromkeys([*self.keys, *self.wanted, *self.required])
        return [name for name in in_use if self.dimensions[name].key.level in levels]

    def column(self, name: str) -> str:
        """Return the column that holds a cell's value of one of the keys."""
        return f"key_{self.keys.index(name)}"


class Query(NamedTuple):
    """SQL and its values."""

    sql: str
    values: Mapping[str, str | list[str]]


def selected_rows(graded: Graded, selection: Selection, metric: Metric) -> Query:
    """Return the query for the selected rows. Each has its `cell`, the list of its keys' values, and `matches`."""
    parameters = Parameters()
    plain = selection.names_at("item", "entrant", "round")
    sql = f"""
        SELECT * {_key_columns(selection, plain, parameters)}
        FROM {_source(graded, selection, metric)} WHERE {_conditions(selection, plain, parameters)}
    """
    sql = _by_outcome(sql, selection, metric, parameters)
    if selection.names_at("check"):
        create_item_checks(graded)
        sql = _by_check(sql, selection, metric, parameters)
    cell = ", ".join(map(selection.column, selection.keys))
    return Query(f"SELECT *, [{cell}]::VARCHAR[] AS cell FROM ({sql})", parameters.values)


def _source(graded: Graded, selection: Selection, metric: Metric) -> str:
    """Return the SQL for the final verdicts, or for those after each round, with any further tables that are read."""
    source = _ITEMS if selection.of_items else "graded"
    item_keys = (selection.dimensions[name].key for name in selection.names_at("item"))
    if metric.needs_details or any(key.needs_details for key in item_keys):
        create_item_details(graded)
        source += " JOIN item_details USING (run_number, id)"
    if selection.of_items:
        return source
    by_round = selection.names_at("round")
    if by_round or metric.needs_spending:
        create_spending(graded)
        source += f" JOIN spending USING ({VERDICT_COLUMNS})"
    if by_round:
        return f"(SELECT *, unnest(range(from_round, to_round + 1)) AS after_round FROM {source})"
    return f"(FROM {source} WHERE final)"


def _key_columns(selection: Selection, names: Sequence[str], parameters: Parameters) -> str:
    """Return the SQL that adds a column for each of these names that tells cells apart."""
    keys = (name for name in names if name in selection.keys)
    return "".join(f", {selection.dimensions[name].value_sql(parameters)} AS {selection.column(name)}" for name in keys)


def _conditions(selection: Selection, names: Sequence[str], parameters: Parameters) -> str:
    """Return the SQL that tells whether a row has a wanted value of each of these keys."""
    tests = (selection.dimensions[name].condition_sql(selection.wanted.get(name), parameters) for name in names)
    return " AND ".join(["true", *tests])


def _by_outcome(rows: str, selection: Selection, metric: Metric, parameters: Parameters) -> str:
    """Add the keys of a reply, such as its status. For a share, every reply is in every cell, and `matches` one."""
    names = selection.names_at("reply")
    if not metric.counts_all_replies or metric.unit == "number":
        return f"""
            SELECT *, true AS matches {_key_columns(selection, names, parameters)}
            FROM ({rows}) WHERE {_conditions(selection, names, parameters)}
        """
    keys = [name for name in names if name in selection.keys]
    # Without such keys among the rows and columns, the filter says what the share is of.
    counted = keys or names
    tests = [_conditions(selection, counted, parameters)]
    outcomes = ""
    for name in keys:
        value = selection.dimensions[name].value_sql(parameters)
        column = selection.column(name)
        tests.append(f"{value} IS NOT DISTINCT FROM {column}")
        if listed := selection.wanted.get(name, list(selection.dimensions[name].groups)):
            outcomes += f", (SELECT unnest({parameters.texts(listed)}) AS {column})"
        else:
            outcomes += f", (SELECT DISTINCT {value} AS {column} FROM replies WHERE {column} IS NOT NULL)"
    others = [name for name in names if name not in counted]
    return f"""
        WITH replies AS (FROM ({rows}) WHERE {_conditions(selection, others, parameters)})
        SELECT *, {" AND ".join(tests)} AS matches FROM replies {outcomes}
    """


def _by_check(rows: str, selection: Selection, metric: Metric, parameters: Parameters) -> str:
    """Add the keys of a constraint, and count in each row only the constraints of its cell."""
    names = selection.names_at("check")
    columns = "".join(f", {selection.column(name)}" for name in names if name in selection.keys)
    join = f"JOIN counted USING ({VERDICT_COLUMNS})"
    if metric.counts_all_replies:
        kinds = f"(SELECT DISTINCT true AS is_a_kind {columns} FROM counted)"
        join = f"CROSS JOIN {kinds} LEFT JOIN counted USING ({VERDICT_COLUMNS} {columns})"
    return f"""
        WITH counted AS (
            SELECT
                {VERDICT_COLUMNS} {_key_columns(selection, names, parameters)},
                count(*) AS of_kind, count(*) FILTER (passed) AS passed_of_kind, sum(violations) AS violations_of_kind
            FROM item_checks WHERE {_conditions(selection, names, parameters)} GROUP BY ALL
        )
        SELECT * REPLACE (
            coalesce(of_kind, 0) AS constraints,
            coalesce(passed_of_kind, 0) AS constraints_passed,
            coalesce(violations_of_kind, 0) AS violations,
            matches AND of_kind IS NOT NULL AS matches
        )
        FROM ({rows}) {join}
    """
