"""The views of the papers' tables and figures, on simulated models whose right figures are known."""

import contextlib
import functools
import re
import shlex
import subprocess
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
import typer

from graphgauge.cli import app
from graphgauge.cli.options import SelectorOptions
from graphgauge.views.choosing import open_folders
from graphgauge.views.computing import compute
from graphgauge.views.formats.latex import to_latex
from graphgauge.views.loading import open_views
from graphgauge.views.plots.files import to_svg
from graphgauge.views.plots.spec import plot_spec
from graphgauge.views.plots.tables import table_chart
from graphgauge.views.table import UnfilledView
from paper_figures import FIGURES
from paper_runs import DOMAINS, NEED_DATA, SKILLS, run_models
from plain_figures import only
from simulated_runs import Model, simulate, table_of

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/papers.md").read_text(encoding="utf-8")
SUITES = [path.stem for path in (ROOT / "specs/suites").glob("*.yaml")]
VIEWS = open_views()
SUITE_OF = {name: suite for name in VIEWS for suite in SUITES if name.startswith(f"{suite}-")}
each_view = pytest.mark.parametrize("name", SUITE_OF)


class Simulation:
    """The runs of each suite, and the table of each view, made once and on first use."""

    def __init__(self, catalog, folders, stack):
        self.runs = functools.cache(lambda suite: run_models(catalog, suite, folders.mktemp(suite)))
        self.graded = functools.cache(lambda *suites: stack.enter_context(open_folders(self._results(suites), None)))
        self.table = functools.cache(self._table)
        self.commands = functools.cache(self._commands)

    def _results(self, suites):
        return [folder for suite in suites for folder in self.runs(suite).results]

    def _table(self, name):
        """A view's table on its own suite's results, beside some that it must leave out."""
        return compute(VIEWS[name], self.graded(SUITE_OF[name], other_suite(name)))

    def _commands(self, name):
        """The commands with which a view refuses the results of another suite."""
        with pytest.raises(UnfilledView) as refusal:
            compute(VIEWS[name], self.graded(other_suite(name)))
        return str(refusal.value).splitlines()[1:]


def other_suite(name):
    return "graphinstruct" if SUITE_OF[name] == "graphqa" else "graphqa"


@pytest.fixture(scope="module")
def simulation(catalog, tmp_path_factory):
    with contextlib.ExitStack() as stack:
        yield Simulation(catalog, tmp_path_factory, stack)


@pytest.fixture
def replies(name, simulation, request):
    """All that the models replied on the view's suite."""
    if SUITE_OF[name] in NEED_DATA:
        request.getfixturevalue("data")
    return simulation.runs(SUITE_OF[name]).replies


def figures_in(table):
    keys = [heading.key for heading in (*table.row_headings, *table.column_headings)]
    figures = {}
    for row, column, cell in table.entries():
        if cell.value is not None:
            values = dict(zip(keys, (*row.values, *column.values), strict=True))
            figures[frozenset({"metric": cell.metric.name, **values}.items())] = cell.value
    return figures


def rounded(values):
    return Counter(round(value, 4) for value in values)


def options_of(command):
    """Parse a command as the command line does, and return its name and its options."""
    _, name, *words = shlex.split(command)
    return name, typer.main.get_command(app).commands[name].make_context(name, words).params


def replies_to(command, replies):
    """Those replies that a command would ask for, or for `build`, whose items it would build."""
    name, options = options_of(command.partition(" && ")[0])
    chosen = {key: list(options[key] or ()) for key in ("splits", "tasks", "difficulties", "variants")}
    selectors = SelectorOptions(**chosen).to_selectors()
    wanted = {"suite": list(options["suites"]), "split": selectors.splits, "task": selectors.tasks}
    wanted |= {"difficulty": selectors.difficulties, **selectors.variants}
    if name == "eval":
        wanted |= {"split": selectors.splits or ["test"], "strategy": options["strategy"]}
    return only(replies, **{key: values for key, values in wanted.items() if values})


def test_every_view_of_a_suite_has_known_figures_and_a_line_in_the_docs():
    assert SUITE_OF.keys() == FIGURES.keys()
    assert set(re.findall(rf"`((?:{'|'.join(SUITE_OF.values())})-[a-z-]+)`", PAGE)) == SUITE_OF.keys()


@each_view
def test_every_cell_has_the_right_figure(name, simulation, replies):
    table = simulation.table(name)
    expected = FIGURES[name](replies)
    assert len(set(expected.values())) > 1
    assert figures_in(table) == pytest.approx(expected)
    assert not table.commands and not any(cell.is_gap or cell.marks for *_, cell in table.entries())


@each_view
def test_the_plot_is_of_the_kind_that_the_view_names_and_is_drawn(name, simulation, replies):
    table = simulation.table(name)
    chart = table_chart(table)
    assert chart.kind == table.view.plot.kind
    drawn = [figure.estimate.value for panel in chart.panels for figure in panel.figures if figure.estimate]
    cells = figures_in(table)
    without_averages = [value for place, value in cells.items() if None not in dict(place).values()]
    assert rounded(without_averages) <= rounded(drawn) <= rounded(cells.values())
    text = " ".join(ElementTree.fromstring(to_svg(plot_spec(chart))).itertext())
    assert all(model in text for model in SKILLS if "model" in table.view.keys)


@each_view
def test_other_results_get_the_commands_that_fill_the_view(name, simulation, replies):
    asked = [reply for command in simulation.commands(name) for reply in replies_to(command, replies)]
    assert FIGURES[name](asked) == pytest.approx(FIGURES[name](replies))


def test_commands_that_ask_for_other_items_have_other_folders(simulation):
    commands = {command.partition(" && ")[0] for name in SUITE_OF for command in simulation.commands(name)}
    assert len({shlex.split(command)[-1] for command in commands}) == len(commands)


def test_the_baseline_is_not_expected_under_every_strategy(simulation, tmp_path):
    [release] = simulation.runs("graphsavvy").releases
    runs = [simulate(release, tmp_path / name, Model(name)) for name in ("baseline", "ann")]
    table = table_of("graphsavvy-overall", *runs)
    assert [options_of(command)[1]["strategy"] for command in table.commands] == ["iterative", "program"]
    assert "baseline" not in str(table.commands) and table.cell("baseline", "direct").value == 1


def test_a_table_says_what_the_numbers_above_its_columns_count(simulation):
    assert "Above the columns: Events." in to_latex(simulation.table("dygraphqa-synth-events"))


def test_tasks_that_a_view_groups_are_drawn_in_one_panel(simulation, data):
    chart = table_chart(simulation.table("text2graph-domains"))
    assert len(chart.panels) == 1 and chart.groups == [*DOMAINS, "All"]


def test_the_gain_from_fine_tuning_as_the_docs_give_it(simulation, data, write):
    [spec] = re.findall(r"```yaml\n(.*?)```", PAGE, re.S)
    path = write("views/gain.yaml", spec.replace("base", "weak"))
    table = compute(open_views([path.parents[1]])["gain"], simulation.graded("text2graph", "graphqa"))
    rates = FIGURES["text2graph-categories"](simulation.runs("text2graph").replies)
    by_labels = {(dict(place)["model"], dict(place)["constraint_category"] or "All"): rates[place] for place in rates}
    for category in ("structural", "semantic", "All"):
        gain = by_labels["strong", category] - by_labels["weak", category]
        assert table.cell("strong", f"{category} / Gain").value == pytest.approx(gain)


def test_the_command_for_the_steps_has_them_checked(simulation, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    view = ("--view", "graphinstruct-steps")
    [_, command] = cli("table", *simulation.runs("graphqa").results, *view).err.splitlines()
    evaluate, validate = (shlex.split(part)[1:] for part in command.replace("NAME", "baseline").split(" && "))
    assert cli(*evaluate, "--release", simulation.runs("graphinstruct").releases[0]).code == 0
    assert "--check-steps" in cli("table", evaluate[-1], *view).out
    assert cli(*validate).code == 0
    assert "--check-steps" not in cli("table", evaluate[-1], *view).out


def test_the_latex_of_all_the_views_compiles_and_fits_its_pages(simulation, data, tmp_path):
    tables = "\\clearpage\n".join(to_latex(simulation.table(name)) for name in SUITE_OF)
    packages = r"\usepackage{booktabs}\usepackage{graphicx}"
    document = rf"\documentclass{{article}}{packages}\begin{{document}}" + f"\n{tables}" + r"\end{document}"
    (tmp_path / "views.tex").write_text(document, encoding="utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "views.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-2000:]
    assert not re.findall(r"Overfull.*|Float too large.*", done.stdout)
