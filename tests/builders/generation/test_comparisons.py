"""Bounds in round figures hold of what was measured, and are those that a person would pick."""

import pytest
from graphgauge.builders.generation.comparisons import draw_round_comparison

from graphgauge.core.requirements import OPERATORS
from graphgauge.core.rng import Rng


@pytest.mark.parametrize("op", ["between", "<", "<=", ">", ">="])
@pytest.mark.parametrize(
    ("name", "values", "unit"),
    [
        ("edge_count", range(12, 300), 5),
        ("cycle_count", range(400, 900, 7), 100),
        ("molecular_weight", [200 + 3.7 * step for step in range(60)], 5),
        ("edge_type_share", [step / 37 for step in range(12, 28)], 0.05),
        ("modularity", [step / 97 for step in range(20, 70)], 0.05),
    ],
)
def test_round_bounds_hold_and_are_multiples_of_a_unit(catalog, name, values, unit, op):
    for at, measured in enumerate(values):
        drawn = draw_round_comparison(catalog.wording(name), op, measured, Rng(name, at))
        assert OPERATORS[drawn.op](measured, drawn.value)
        if drawn.op != "==":
            bounds = drawn.value if drawn.op == "between" else [drawn.value]
            assert len(set(bounds)) == len(bounds)
            assert all(round(bound / unit, 6).is_integer() for bound in bounds), (measured, drawn)


@pytest.mark.parametrize("op", ["between", ">="])
def test_a_count_of_one_is_given_exactly(catalog, op):
    drawn = {draw_round_comparison(catalog.wording("ring_count"), op, 1, Rng(seed)) for seed in range(20)}
    assert drawn == {("==", 1)}
