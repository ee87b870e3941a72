"""Any name stays text, in every format."""

import csv
import io
import shutil
import subprocess

import pandas as pd
import pytest
from markdown_it import MarkdownIt

from graphgauge.files.terminal import one_line
from graphgauge.results.metrics import METRICS
from graphgauge.results.statistics import Interval
from graphgauge.views.formats import to_csv, to_latex, to_markdown
from graphgauge.views.table import Cell, Header, Heading, Note, Table
from simulated_runs import view_of

NAMES = [
    "[first]",
    "*star*",
    r"a#$%&_{}~^\b \input{x}",
    "a<b>|c--d,,e",
    "<img src=x onerror=alert(1)> &amp;",
    "[link](http://127.0.0.1) ![x](y) www.example.com",
    "`code` __bold__ ~~gone~~ ends\\",
    "two\nlines\r\x1b[31m\t\u2028",
    'Éric\'s "naïve" Łódź ąę ß !` ?`',
    "模型 🦙 \u0301",
    "=SUM(A1)",
    "+1",
    " -2",
    "@x",
    "a,b;=1",
    "very long " * 30,
]
GAIN = METRICS["accuracy"]._replace(is_difference=True)


def table_with(rows, columns):
    """Each row has a negative difference in every column, and the first is the best."""
    cells = [
        [Cell(GAIN, -0.125, Interval(-0.25, 0.5), 8, "†", is_best=not at)] * len(columns) for at in range(len(rows))
    ]
    return Table(
        view_of({}),
        "] 100% of #1",
        [Heading("model", "Model")],
        [Heading("suite", "Suite"), Heading("task", "Task")],
        [Header((name,), (name,)) for name in rows],
        [Header(("s_1", name), ("s_1", name)) for name in columns],
        cells,
        notes=[Note(f"{name} is noted.") for name in rows[: len(NAMES)]],
        commands=[f"graphgauge eval x --model {name}" for name in rows[: len(NAMES)]],
    )


def test_markdown_shows_each_name_as_it_is():
    text = to_markdown(table_with(NAMES, NAMES))
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text)
    inlines = [token.children for token in tokens if token.type == "inline"]
    shown = ["".join(child.content for child in children) for children in inlines]
    assert {child.type for children in inlines for child in children} == {"text", "strong_open", "strong_close"}
    assert [token.type for token in tokens].count("td_open") == len(NAMES) * (1 + len(NAMES))
    for name in NAMES:
        assert one_line(name).strip() in shown and f"{one_line(name).lstrip()} is noted." in shown
    assert "**-12.5**† [-25.0, 50.0]" in text and "\x1b" not in text and r"http\://" in text


def test_csv_has_no_formula_and_its_numbers_stay_numbers():
    text = to_csv(table_with(NAMES, ["t"]))
    assert not [line for line in csv.reader(io.StringIO(text)) if line[0].lstrip().startswith(tuple("=+-@\t"))]
    frame = pd.read_csv(io.StringIO(text))
    assert list(frame) == ["Model", "s_1 / t", "s_1 / t low", "s_1 / t high", "s_1 / t marks"]
    assert frame.iloc[10].tolist() == ["'=SUM(A1)", -0.125, -0.25, 0.5, "†"] and len(frame) == len(NAMES)
    assert "low" not in to_csv(table_with(["a"], ["t"]), intervals=False)


def test_latex_compiles_with_any_name_and_fits_the_page(tmp_path):
    if not shutil.which("pdflatex"):
        pytest.skip("pdflatex is not installed")
    many = [f"name_{number}" for number in range(60)]
    tables = [table_with(NAMES[:-1], ["t"]), table_with(["m"], NAMES), table_with(["m"], many), table_with(many, ["t"])]
    body = "\n".join(map(to_latex, tables))
    assert body.isascii() and r"\textbf{$-$12.5}" in body
    preamble = r"\documentclass{article}\usepackage{booktabs}\usepackage{graphicx}"
    (tmp_path / "paper.tex").write_text(f"{preamble}\n\\begin{{document}}\n{body}\n\\end{{document}}\n")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout
    assert "Float too large" not in done.stdout and "Missing character" not in (tmp_path / "paper.log").read_text()
    assert "Overfull" not in done.stdout
