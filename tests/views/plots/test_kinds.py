"""Each kind of plot puts known figures where its own axes say that they are."""

import math

import pytest

from drawn_plots import Drawn, draw
from graphgauge.core.errors import GraphGaugeError
from graphgauge.results.horizon import horizon_of
from graphgauge.results.metrics import METRICS
from graphgauge.results.statistics import Interval
from graphgauge.views.plots.horizons import horizon_chart
from graphgauge.views.plots.spec import plot_spec
from graphgauge.views.plots.tables import table_chart
from graphgauge.views.table import OTHER_ITEMS, Cell, UnfilledView
from made_up_tables import made_up_table
from simulated_models import Logistic, simulated

ACCURACY = {"ann": 0.4, "bob": 0.8, "cy": 0.6}
MODELS = {"model": list(ACCURACY)}
WITH_REFERENCES = ["accuracy", "baseline", "shortcut"]
SKILLS = {"read": 1, "make": 0.5}


def near(number):
    return pytest.approx(number, abs=0.006)


def by_skill(model, skill="read", metric="accuracy"):
    """The model cy has no figure for `make`."""
    if (model, skill) == ("cy", "make"):
        return None
    return {"accuracy": ACCURACY[model], "baseline": 0.1, "shortcut": 0.3}[metric] * SKILLS[skill]


def test_dots_are_ranked_with_their_intervals_and_the_references():
    table = made_up_table(MODELS, {"metric": WITH_REFERENCES}, by_skill, ["It covers 5 of 6 skills."])
    drawn = draw(table_chart(table))
    dots = sorted(drawn.marks("symbol"), key=lambda dot: dot.y)
    assert [drawn.name_beside(dot.y) for dot in dots] == ["bob", "cy", "ann"]
    assert [drawn.read_off("Accuracy", dot.x, dot.y) for dot in dots] == near([0.8, 0.6, 0.4])
    (interval,) = drawn.marks("rule", "bob, Accuracy")
    assert drawn.read_off("Accuracy", interval.x, interval.y) == near(0.72)
    assert drawn.read_off("Accuracy", *interval.far_end) == near(0.84)
    (baseline,) = drawn.marks("rule", "bob, Baseline")
    (shortcut,) = drawn.marks("rule", "bob, Shortcut")
    assert [drawn.read_off("Accuracy", mark.x, mark.y) for mark in (baseline, shortcut)] == near([0.1, 0.3])
    assert baseline.element.get("stroke-dasharray") != shortcut.element.get("stroke-dasharray")
    assert list(drawn.legend()) == ["baseline", "shortcut"]
    assert list(drawn.ticks("Accuracy")) == ["0%", "20%", "40%", "60%", "80%", "100%"]
    assert drawn.texts("title-subtitle") == ["It covers 5 of 6 skills. Whiskers are 95% intervals, clustered by graph."]


def test_models_on_different_items_are_marked_and_not_ranked():
    def marked(model, metric):
        return Cell(METRICS[metric], ACCURACY[model], marks=OTHER_ITEMS if model == "bob" else "")

    drawn = draw(table_chart(made_up_table(MODELS, {"metric": ["accuracy"]}, marked)))
    assert [mark.text for mark in sorted(drawn.marks("text"), key=lambda mark: mark.y)] == ["40.0%", "80.0%†", "60.0%"]


def test_grouped_bars_have_the_legends_colours_and_leave_a_gap():
    table = made_up_table(MODELS, {"skill": list(SKILLS), "metric": WITH_REFERENCES}, by_skill)
    drawn = draw(table_chart(table, kind="bars"))
    names = {colour: name for name, (colour, _) in drawn.legend().items()}
    bars = sorted(drawn.marks("rect"), key=lambda bar: bar.corner)
    assert [names[bar.element.get("fill")] for bar in bars] == ["ann", "bob", "cy", "ann", "bob"]
    assert [drawn.read_off("Accuracy", *bar.corner) for bar in bars] == near([0.4, 0.8, 0.6, 0.2, 0.4])
    assert [drawn.read_off("Accuracy", *bar.far_end) for bar in bars] == near([0] * 5)
    (shortcut,) = drawn.marks("rule", "make, Shortcut")
    assert drawn.read_off("Accuracy", shortcut.x, shortcut.y) == near(0.15)
    assert set(drawn.texts("axis-title")) == {"Skill", "Accuracy"} and drawn.texts("legend-title") == ["Model"]


def test_shares_of_replies_are_stacked():
    shares = {"correct": 0.7, "wrong": 0.2, "missing": 0.1}
    table = made_up_table(
        {"model": ["ann"]}, {"status": list(shares)}, lambda model, status: shares[status], metric="share"
    )
    drawn = draw(table_chart(table))
    assert [drawn.read_off("Share of replies", *bar.far_end) for bar in drawn.marks("rect")] == near([0.7, 0.9, 1])
    assert list(drawn.legend()) == list(shares) and list(drawn.ticks("Share of replies"))[-1] == "100%"


@pytest.mark.parametrize(
    ("sizes", "title"), [([16, 32, 64, 128, 256], "Nodes, log scale"), ([5, 10, 15, 20, 25], "Nodes")]
)
def test_lines_follow_a_numeric_axis_and_break_at_a_gap(sizes, title):
    def falling(model, nodes):
        return None if (model, int(nodes)) == ("cy", sizes[2]) else ACCURACY[model] * sizes[0] / int(nodes)

    drawn = draw(table_chart(made_up_table(MODELS, {"nodes": list(map(str, sizes))}, falling)))
    points = drawn.marks("symbol", "bob")
    assert [drawn.read_off(title, at.x, at.y, log="log" in title) for at in points] == pytest.approx(sizes, rel=0.01)
    assert [drawn.read_off("Accuracy", at.x, at.y) for at in points] == near([0.8 * sizes[0] / size for size in sizes])
    assert [line.element.get("d").count("M") for line in drawn.marks("line")] == [1, 1, 2]
    assert len({point.element.get("d") for point in drawn.marks("symbol")}) == 3


def test_a_heat_map_writes_each_figure_in_its_row_and_darkens_with_it():
    drawn = draw(table_chart(made_up_table(MODELS, {"skill": list(SKILLS)}, by_skill), kind="heat_map"))
    cells = sorted(drawn.marks("text"), key=lambda cell: (cell.y, cell.x))
    assert [(drawn.name_beside(cell.y), cell.text) for cell in cells] == [
        ("ann", "40.0"),
        ("ann", "20.0"),
        ("bob", "80.0"),
        ("bob", "40.0"),
        ("cy", "60.0"),
        ("cy", "–"),
    ]
    reds = {
        cell.says.split(": ")[1][:2]: int(cell.element.get("fill")[4:].split(",")[0]) for cell in drawn.marks("rect")
    }
    assert reds["20"] > reds["40"] > reds["60"] > reds["80"] and len(drawn.marks("rect")) == 5
    assert drawn.texts("legend-title") == ["Accuracy"]


def test_a_scatter_sets_accuracy_against_each_metric_that_has_figures():
    costs = {"ann": 0.02, "bob": 30, "cy": 1}

    def figure(model, metric):
        return {"cost": costs[model], "accuracy": ACCURACY[model], "seconds": None}[metric]

    metrics = ["cost", "accuracy", "seconds"]
    drawn = draw(table_chart(made_up_table(MODELS, {"metric": metrics}, figure, metric=metrics), kind="scatter"))
    across = "Cost (currency of the prices), log scale"
    points = drawn.marks("symbol")
    assert [drawn.read_off(across, at.x, at.y, log=True) for at in points] == pytest.approx([0.02, 30, 1], rel=0.03)
    assert [drawn.read_off("Accuracy", at.x, at.y) for at in points] == near([0.4, 0.8, 0.6])


def test_a_scatter_without_a_pair_says_what_it_needs():
    metrics = ["cost", "accuracy"]
    table = made_up_table(
        MODELS, {"metric": metrics}, lambda model, metric: 0.5 if metric == "accuracy" else None, metric=metrics
    )
    with pytest.raises(UnfilledView, match="--price"):
        table_chart(table, kind="scatter")
    with pytest.raises(GraphGaugeError, match="has one metric"):
        table_chart(made_up_table(MODELS, {"skill": list(SKILLS)}, by_skill), kind="scatter")


def test_a_difference_may_be_below_zero():
    def change(model, metric):
        return Cell(METRICS[metric]._replace(is_difference=True), ACCURACY[model] - 0.5)

    drawn = draw(table_chart(made_up_table(MODELS, {"metric": ["accuracy"]}, change), kind="dots"))
    (title,) = set(drawn.texts("axis-title")) - {"Model"}
    assert sorted(drawn.read_off(title, dot.x, dot.y) for dot in drawn.marks("symbol")) == near([-0.1, 0.1, 0.3])


def test_tasks_of_one_name_in_two_suites_are_in_two_panels():
    accuracy = {"text": 0.9, "pictures": 0.1}
    rows = {"suite": list(accuracy), "task": ["node_count", "degree", "cycle"]}
    table = made_up_table(rows, {"model": ["ann"]}, lambda suite, task, model: accuracy[suite])
    drawn = draw(table_chart(table), 350)
    assert drawn.texts("title-text") == ["text", "pictures", "A title"]
    dots = [dot for dot in drawn.marks("symbol") if "node_count" in dot.says]
    assert [drawn.read_off("Accuracy", dot.x, dot.y) for dot in dots] == near([0.9, 0.1])


def test_metrics_in_different_units_get_an_axis_each():
    table = made_up_table(
        MODELS,
        {"metric": ["accuracy", "cost"]},
        lambda model, metric: ACCURACY[model] * (1 if metric == "accuracy" else 50),
        plot={"colour": "metric"},
    )
    drawn = draw(table_chart(table))
    (dot,) = drawn.marks("symbol", "bob, Cost")
    assert drawn.read_off("Cost (currency of the prices)", dot.x, dot.y) == pytest.approx(40, rel=0.01)
    assert "100%" in drawn.ticks("Accuracy")


def test_a_horizon_that_is_only_a_bound_says_so():
    def bounded(model, metric):
        return Cell(METRICS[metric], 2048, Interval(900, math.inf), bound="above")

    drawn = draw(table_chart(made_up_table({"model": ["ann"]}, {"metric": ["horizon"]}, bounded)))
    assert [mark.text for mark in drawn.marks("text")] == ["above 2,048"]


def test_a_horizon_has_its_points_its_fit_its_interval_and_its_cut_off_replies():
    horizon = horizon_of(simulated([Logistic(140)], seed=1))
    horizon["points"][4]["cut_off"] = 3
    drawn = draw(horizon_chart({"": {"ann": horizon}}))

    def nodes(x, y):
        return drawn.read_off("Nodes, log scale", x, y, log=True)

    interval, drop = drawn.marks("rule")
    assert [nodes(interval.x, interval.y), nodes(*interval.far_end)] == pytest.approx(horizon["ci"], rel=0.01)
    assert nodes(drop.x, drop.y) == pytest.approx(horizon["nodes"], rel=0.01)
    assert drawn.read_off("Accuracy", drop.x, drop.y) == near(0.5)
    points = sorted(drawn.marks("symbol"), key=lambda point: point.x)
    assert [drawn.read_off("Accuracy", at.x, at.y) for at in points] == near(
        [at["accuracy"] for at in horizon["points"]]
    )
    assert [point.element.get("fill") in (None, "transparent") for point in points] == [at == 4 for at in range(8)]
    assert len(drawn.marks("line")) == 1 and next(iter(drawn.legend())).startswith(f"ann: {horizon['nodes']:.0f} (")


def test_a_model_keeps_its_look_in_a_plot_that_lacks_the_others():
    everyone = draw(table_chart(made_up_table(MODELS, {"skill": list(SKILLS)}, by_skill))).legend()
    alone = draw(table_chart(made_up_table({"model": ["bob"]}, {"skill": list(SKILLS)}, by_skill), ACCURACY)).legend()
    assert alone == {"bob": everyone["bob"]}


def test_a_page_that_drops_records_gets_a_shorter_legend_and_the_same_colours():
    spec = plot_spec(table_chart(made_up_table(MODELS, {"skill": list(SKILLS)}, by_skill)))
    kept = [
        record
        for record in spec["datasets"]["figures"]
        if record["keys"] | {"metric": 0} == {"model": "bob", "skill": "make", "metric": 0}
    ]
    filtered = Drawn({**spec, "datasets": {"figures": kept}})
    assert filtered.legend() == {"bob": Drawn(spec).legend()["bob"]}
    assert "make" in filtered.texts("axis-label") and "read" not in filtered.texts("axis-label")


def test_more_bars_than_colours_become_dots_that_differ():
    models = {"model": [f"m{number}" for number in range(14)]}
    drawn = draw(table_chart(made_up_table(models, {"skill": list(SKILLS)}, lambda **_: 0.5), kind="bars"))
    assert len(set(drawn.legend().values())) == 14 and len(drawn.marks("symbol")) == 28


def test_a_plot_that_names_a_key_which_the_view_lacks_is_refused():
    with pytest.raises(GraphGaugeError, match="'encoding', which is not among its rows and columns"):
        table_chart(made_up_table(MODELS, {"skill": list(SKILLS)}, by_skill, plot={"x": "encoding"}))


def test_a_plot_of_too_many_panels_is_refused():
    rows = {"task": [f"task {number}" for number in range(401)], "model": ["ann"]}
    with pytest.raises(GraphGaugeError, match="802 figures in 401 panels"):
        table_chart(made_up_table(rows, {"skill": list(SKILLS)}, lambda **_: 0.5, plot={"facets": "task"}))
