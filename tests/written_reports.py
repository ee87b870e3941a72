"""Read a written report without a browser: the JSON that its scripts get."""

import json
import re

from graphgauge.report.page import render_report
from graphgauge.results.runs import open_runs


def report_on(*folders):
    """The HTML of the report on some results folders."""
    return render_report(open_runs(folders, None))


def data_in(page, name):
    """One of a page's blocks of JSON: "table", "plot", "trend" or "failure"."""
    return json.loads(re.search(rf'<script id="{name}-data"[^>]*>(.*?)</script>', page, re.DOTALL)[1])


def table_in(page, table_id, scope="*", field="text"):
    """The rows that a table has in one scope, as {row's names: {column's title: a field of the cell}}."""
    data = data_in(page, "table")
    table, cells = data["tables"][table_id], data["cells"]
    titles = [column["heading"]["text"] for column in table["columns"]]
    return {
        " / ".join(cells[at]["text"] for at in row["names"]): {
            title: cells[at].get(field) for title, at in zip(titles, row["cells"], strict=True)
        }
        for row in table["rows"]
        if scope in (row["scopes"] or [scope])
    }
