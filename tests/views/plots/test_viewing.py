"""Views of graded results, drawn by the function and by the command."""

import shutil
import subprocess
from typing import get_args
from xml.etree import ElementTree

import pytest
from PIL import Image

from drawn_plots import draw
from graphgauge.catalog.view_specs import PlotKind
from graphgauge.cli.plotting import KIND_HELP
from graphgauge.core.errors import GraphGaugeError
from graphgauge.dataset.stored import Release
from graphgauge.views.choosing import open_folders
from graphgauge.views.plots.spec import plot_spec
from graphgauge.views.plots.viewing import view_chart
from simulated_runs import Model, share, simulate, table_of, view_of, where
from two_suites import as_a_set, build_two_suites


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """`most` gets 3 of every 4 right. `near` gets the graphs of 8 nodes, which are half. `part` has only `local`."""
    folder = tmp_path_factory.mktemp("plots")
    release = build_two_suites(folder)
    release = as_a_set(release, list(Release(release).rows()), folder / "set")
    models = Model("near", where(difficulty="nodes_8")), Model("most", share(3, 4), completion_tokens=40)
    simulate(release, folder / "run", *models)
    simulate(release, folder / "part", Model("part"), only=where(skill="local"))
    return folder


@pytest.fixture(scope="module")
def graded(folder):
    with open_folders([folder / "run", folder / "part"], None) as graded:
        yield graded


def test_the_leaderboard_is_the_headline_and_says_what_it_covers(graded):
    drawn = draw(view_chart(view_of("leaderboard"), graded))
    (title,) = set(drawn.texts("axis-title")) - {"Model"}
    dots = sorted(drawn.marks("symbol"), key=lambda dot: dot.y)
    assert [drawn.name_beside(dot.y) for dot in dots] == ["most", "near", "part"]
    assert [drawn.read_off(title, dot.x, dot.y) for dot in dots] == pytest.approx([0.75, 0.5, 1], abs=0.005)
    (notes,) = (" ".join(shape.lines) for shape in drawn.with_role("title-subtitle"))
    assert "no see" in notes and "not ranked" in notes
    assert " covers " not in notes and "dash" not in notes, "These are about cells that are not drawn."


def test_an_accuracy_gets_the_baseline_of_its_own_items(graded, folder):
    baselines = table_of({"rows": "skill", "columns": "model", "metric": "baseline"}, folder / "run")
    drawn = draw(view_chart(view_of("by_skill"), graded))
    for skill in ("wide", "local"):
        (mark,) = drawn.marks("rule", f"{skill}, Baseline")
        expected = baselines.cell(skill, "most").value
        assert expected > 0 and drawn.read_off("Accuracy", mark.x, mark.y) == pytest.approx(expected, abs=0.005)


def test_an_average_over_the_groups_is_one_more_group(graded):
    view = {"columns": "skill", "average": {"over": "skill"}, "filter": {"model": "most", "skill": ["wide", "local"]}}
    drawn = draw(view_chart(view_of(view), graded))
    assert [drawn.name_beside(dot.y) for dot in drawn.marks("symbol")] == ["wide", "local", "Average"]


def test_the_horizon_is_a_view(graded, folder):
    near = simulate(folder / "release", folder / "suites", Model("near", where(difficulty="nodes_8")))
    with open_folders([near], None) as on_suites:
        drawn = draw(view_chart(view_of("horizon"), on_suites))
    points = drawn.marks("symbol", "near")
    assert [drawn.read_off("Accuracy", point.x, point.y) for point in points] == pytest.approx([1, 0], abs=0.005)
    (drop,) = [rule for rule in drawn.marks("rule", "near") if rule.far_end[0] == rule.x]
    assert 8 < drawn.read_off("Nodes, log scale", drop.x, drop.y, log=True) < 16
    with pytest.raises(GraphGaugeError, match="no horizon to draw"):
        view_chart(view_of("by_skill"), graded, "horizon")


@pytest.mark.parametrize("name", ["leaderboard", "by_task", "by_size", "statuses", "cost"])
def test_a_view_has_figures_as_any_kind_that_needs_no_special_metric(graded, name):
    for kind in ("dots", "bars", "stacked_bars", "lines", "heat_map"):
        figures = plot_spec(view_chart(view_of(name), graded, kind))["datasets"]["figures"]
        assert {"most", "near"} <= {figure["keys"].get("model") for figure in figures if figure["value"] is not None}


def test_the_command_writes_the_same_svg_each_time(cli, folder, tmp_path):
    for name in ("a.svg", "b.SVG"):
        cli("plot", folder / "run", "--rows", "task", "--kind", "heat_map", "--width", 400, "--out", tmp_path / name)
    assert (tmp_path / "a.svg").read_bytes() == (tmp_path / "b.SVG").read_bytes()
    root = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert float(root.get("width")) <= 400 and {"Accuracy by task", "node_count", "75.0‡"} <= set(root.itertext())


def test_a_png_has_two_pixels_for_each_and_its_title_can_go_into_a_caption(cli, folder, tmp_path):
    outcome = cli("plot", folder / "run", "--view", "cost", "--no-title", "--out", tmp_path / "a.png")
    assert outcome.out.startswith("Accuracy and cost. ")
    with Image.open(tmp_path / "a.png") as picture:
        assert 1200 < picture.width <= 1440


@pytest.mark.skipif(not shutil.which("pdffonts"), reason="It needs poppler-utils.")
def test_a_pdf_has_real_text_in_the_font_that_it_carries(cli, folder, tmp_path):
    cli("plot", folder / "run", "--out", tmp_path / "a.pdf")
    fonts = subprocess.check_output(["pdffonts", tmp_path / "a.pdf"], text=True).splitlines()[2:]
    assert fonts and all("LiberationSans" in font and "yes yes yes" in font for font in fonts)
    text = subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"], text=True)
    assert "Leaderboard" in text and "75.0%" in text


@pytest.mark.parametrize(
    ("options", "name", "says"),
    [
        ([], "a.jpg", ".svg, .pdf or .png"),
        (["--kind", "pie"], "a.svg", "unknown kind of plot 'pie'"),
        (["--kind", "scatter"], "a.svg", "has one metric"),
        (["--view", "graphsavvy-overall"], "a.svg", "graphgauge eval graphsavvy"),
    ],
)
def test_a_refusal_leaves_the_file_as_it_was(cli, folder, write, options, name, says):
    out = write(name, "earlier")
    assert says in cli("plot", folder / "run", *options, "--out", out).err
    assert out.read_text() == "earlier" and list(out.parent.iterdir()) == [out]


def test_the_help_names_every_kind():
    assert all(kind in KIND_HELP for kind in get_args(PlotKind))
