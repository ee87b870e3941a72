"""Any name is drawn whole, as text, within the width that was asked for."""

import pytest

from drawn_plots import draw
from graphgauge.views.plots.tables import table_chart
from graphgauge.views.plots.text import wrap
from made_up_tables import made_up_table

AWKWARD = ["constructor", "__proto__", "toString", "if", "a.b[0]\\", "10", "9", "<script>&\"'</script>", "${x}", "null"]
ESCAPED = {"a\x00\x1b\nb": "a\\x00\\x1b\\nb", "c\u2028\uffff": "c\\u2028\\uffff"}
LONG = "meta-llama/Llama-4-Maverick-17B-128E-Instruct-FP8 (self_consistency) [runs/second]"
KINDS = ["dots", "bars", "stacked_bars", "lines", "heat_map"]


def squeezed(texts):
    return {"".join(text.split()) for text in texts}


@pytest.mark.parametrize("kind", KINDS)
def test_names_stay_text_on_axes_and_in_legends(kind):
    names = [*AWKWARD, *ESCAPED]
    drawn = draw(table_chart(made_up_table({"model": names}, {"task": names}, lambda **_: 0.05), kind=kind))
    expected = squeezed([*AWKWARD, *ESCAPED.values()])
    assert expected <= squeezed(drawn.texts("axis-label"))
    assert kind == "heat_map" or expected == squeezed(drawn.legend())
    assert len(drawn.marks("symbol" if kind in ("dots", "lines") else "rect")) == len(names) ** 2
    assert "<script" not in drawn.svg


def test_names_stay_text_in_titles():
    rows = {"suite": ["constructor", "if"], "task": ["a", "b", "c"]}
    table = made_up_table(rows, {"model": ["m"]}, lambda **_: 0.5)
    chart = table_chart(table)
    panels = [panel._replace(quantity=panel.quantity._replace(title="valueOf")) for panel in chart.panels]
    titles = {
        "title": "__proto__",
        "series_title": "constructor",
        "groups_title": "if",
        "panels": panels,
        "notes": ["toString"],
    }
    drawn = draw(type(chart)(**{**vars(chart), **titles}))
    assert drawn.texts("title-text") == ["constructor", "if", "__proto__"]
    assert drawn.texts("title-subtitle") == ["toString"] and drawn.texts("legend-title") == ["constructor"]
    assert set(drawn.texts("axis-title")) == {"valueOf", "if"}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("width", "tasks"), [(350, 5), (720, 30)])
def test_long_names_are_whole_and_apart_within_the_width(kind, width, tasks):
    models = [LONG, "W" * 40, *(f"model-{number}" for number in range(10))]
    names = ["maximum_independent_set_of_a_weighted_graph", *(f"task_{number}" for number in range(tasks - 1))]
    table = made_up_table({"model": models}, {"task": names}, lambda **_: 0.5, ["A long note. " * 20])
    drawn = draw(table_chart(table, kind=kind), width)
    assert squeezed([*models, *names]) <= squeezed(drawn.texts("axis-label") + drawn.texts("legend-label"))
    assert drawn.width <= width and not drawn.overlapping_rows()


def test_a_name_is_broken_where_its_parts_join():
    assert wrap("Qwen/Qwen3-235B-Thinking", 85) == ["Qwen/Qwen3-", "235B-Thinking"]
