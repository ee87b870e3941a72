"""Write a table as Markdown, CSV or LaTeX. In each, any name stays text."""

from collections.abc import Callable

from graphgauge.views.table import Table

from .csv_text import to_csv
from .latex import to_latex
from .markdown import to_markdown

#: Each takes a table, and whether to give the intervals.
FORMATS: dict[str, Callable[[Table, bool], str]] = {"markdown": to_markdown, "csv": to_csv, "latex": to_latex}
