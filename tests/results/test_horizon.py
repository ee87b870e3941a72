"""The horizon of simulated models, and of outcomes that no curve fits well."""

import pytest

from graphgauge.results.horizon import Rung, horizon_of, horizons_of, is_beyond_reach
from graphgauge.results.horizon_text import horizon_text, interval_text
from simulated_models import SIZES, Logistic, climbed, covers, rung_of, simulated, true_horizon

FAR_APART = [Logistic(20, 3)] * 6 + [Logistic(150, 3)] * 7 + [Logistic(1500, 3)] * 6


def correct_of(*counts, problems=20):
    return {nodes: rung_of(correct=count, wrong=problems - count) for nodes, count in zip(SIZES, counts, strict=False)}


@pytest.mark.parametrize(
    "tasks",
    [
        [Logistic(100, 1)] * 19,
        [Logistic(700, 4)] * 19,
        [Logistic(300, 3, ceiling=0.9)] * 19,
        [Logistic(50, 3, floor=0.3)] * 19,
        FAR_APART,
    ],
    ids=["gentle", "steep", "slips", "guesses", "far apart"],
)
def test_the_estimate_is_near_the_truth_and_a_climb_agrees(tasks):
    for seed in range(2):
        full = simulated(tasks, seed)
        nodes = horizon_of(full)["nodes"]
        assert nodes == pytest.approx(true_horizon(tasks), rel=0.2)
        assert horizon_of(list(map(climbed, full)))["nodes"] == pytest.approx(nodes, rel=0.05)


def test_the_interval_of_one_task_covers_the_truth_and_is_not_needlessly_wide():
    horizons = [horizon_of(simulated([Logistic(100, 3)], seed)) for seed in range(40)]
    assert sum(covers(horizon, 100) for horizon in horizons) >= 36
    assert sorted(high / low for low, high in (horizon["ci"] for horizon in horizons))[20] < 1.8


def test_a_task_that_was_left_counts_as_wrong_above_and_one_that_merely_ends_does_not():
    easy = correct_of(20, 20, 20, 18, 10, 2)
    left = horizon_of([easy, correct_of(20, 1, 0)])
    assert [point["assumed_wrong"] for point in left["points"]] == [0, 0, 0, 20, 20, 20]
    assert left["points"][3]["accuracy"] == 0.45 and left["nodes"] < 128
    assert not any(point["assumed_wrong"] for point in horizon_of([easy, correct_of(20, 15, 0)])["points"])


def test_a_sudden_fall_may_lie_anywhere_between_two_sizes():
    horizon = horizon_of([correct_of(20, 20, 20, 0, 0, 0)])
    assert horizon["nodes"] == pytest.approx(90.5, rel=0.02) and horizon["ci"] == [64, 128]
    assert "above" not in horizon and "below" not in horizon


@pytest.mark.parametrize(
    ("counts", "bound", "words"),
    [
        ((20, 20, 20), {"above": 64, "ci": [64, None]}, ("above 64", "64 or more")),
        ((2, 0, 0), {"below": 16, "ci": [None, 16]}, ("below 16", "16 or fewer")),
        ((10, 10, 10), {"above": 64, "ci": [None, None]}, ("above 64", "any size")),
    ],
)
def test_without_a_crossing_there_is_only_a_bound(counts, bound, words):
    horizon = horizon_of([correct_of(*counts)])
    assert horizon["nodes"] is None and horizon.items() >= bound.items()
    assert (horizon_text(horizon), interval_text(horizon)) == words


def test_an_end_of_the_interval_beyond_the_sizes_is_not_guessed():
    horizon = horizon_of([correct_of(20, 17, 8)])
    low, high = horizon["ci"]
    assert 32 < low < horizon["nodes"] < 64 and high is None


def test_the_curve_never_rises_though_the_points_do():
    horizon = horizon_of([correct_of(14, 20, 8, 15, 4, 9, 0, 3)])
    accuracies = [accuracy for _, accuracy in horizon["curve"]]
    assert accuracies == sorted(accuracies, reverse=True) and 48 < horizon["nodes"] < 256
    assert (horizon["curve"][0][0], horizon["curve"][-1][0]) == (16, 2048)


def test_one_problem_at_each_size_gives_a_wide_interval():
    horizon = horizon_of([correct_of(1, 1, 1, 1, 0, 0, 0, 0, problems=1)])
    assert 128 < horizon["nodes"] < 256 and covers(horizon, 100) and covers(horizon, 320)


def test_repeating_each_reply_does_not_narrow_the_interval():
    once = correct_of(19, 15, 9, 4, 1)
    repeated = {nodes: Rung() for nodes in once}
    for nodes in [*once] * 10:
        repeated[nodes].merge(once[nodes])
    assert horizon_of([repeated])["ci"] == horizon_of([once])["ci"]
    assert horizon_of([repeated])["points"][0].items() >= {"problems": 20, "replies": 200, "correct": 190}.items()


def test_a_reply_that_was_cut_off_is_wrong_and_a_failed_request_is_left_out():
    rungs = {16: rung_of(correct=9, wrong=1, error=30), 32: rung_of(correct=1, truncated=9), 64: rung_of(missing=10)}
    horizon = horizon_of([rungs])
    assert [point["accuracy"] for point in horizon["points"]] == [0.9, 0.1]
    assert (horizon["cut_off"], horizon["unanswered"]) == (9, 40)
    assert horizons_of({"task": {16: rungs[16], 64: rungs[64]}}, {}) is None


def test_a_task_is_beyond_reach_after_two_sizes_in_a_row_with_three_of_twenty_right_at_most():
    assert is_beyond_reach(correct_of(20, 3, 3))
    assert not any(is_beyond_reach(correct_of(*counts)) for counts in [(0,), (0, 4), (4, 0), (0, 9, 0)])
    assert not is_beyond_reach({16: rung_of(wrong=20), 32: rung_of(wrong=16, error=4)})
