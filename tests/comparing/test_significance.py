"""The p-values, the intervals and Holm's correction, against SciPy, known figures and simulation."""

import numpy as np
import pytest
from scipy import stats

from graphgauge.comparing.holm import adjust_p_values, findings_of
from graphgauge.comparing.pairs import Pairs, mean_of, measure
from graphgauge.results.metrics import METRICS


def paired(a, b, metric="accuracy", graphs=None):
    ones = np.ones(len(a))
    graphs = np.arange(len(a)) if graphs is None else graphs
    return measure(Pairs(graphs, ones, ones, ones, np.array(a, float), ones, np.array(b, float), ones), METRICS[metric])


def with_wins(wins, losses, ties):
    return paired([0] * wins + [1] * losses + [0] * ties, [1] * wins + [0] * losses + [0] * ties).estimate


@pytest.mark.parametrize(("wins", "losses"), [(60, 40), (45, 55), (130, 90), (30, 12)])
def test_the_p_value_of_accuracy_is_near_mcnemars(wins, losses):
    mcnemar = stats.chisquare([wins, losses]).pvalue
    assert with_wins(wins, losses, 500).p_value == pytest.approx(mcnemar, rel=0.4 if wins == 30 else 0.1)


@pytest.mark.parametrize("wins", [1, 4, 5])
def test_a_few_pairs_that_agree_show_no_more_than_the_exact_sign_test(wins):
    estimate = with_wins(wins, 0, 0)
    assert estimate.p_value == pytest.approx(stats.binomtest(wins, wins).pvalue)
    [finding] = findings_of([estimate])
    assert not finding.real and finding.interval.low <= 0


def test_sides_that_never_differ_have_a_p_value_of_one():
    assert with_wins(0, 0, 50).p_value == with_wins(9, 9, 50).p_value == 1
    assert paired([5, 7], [5, 7], "seconds").estimate.p_value == 1


def test_an_amount_gets_the_paired_t_test():
    a, b = np.random.default_rng(0).lognormal([[5], [5.5]], 1, (2, 40))
    expected = stats.ttest_rel(b, a)
    estimate = paired(a, b, "completion_tokens").estimate
    assert estimate.p_value == pytest.approx(expected.pvalue)
    assert estimate.interval_at(0.05) == pytest.approx(tuple(expected.confidence_interval()))
    total = paired(a, b, "cost")
    assert (total.a, total.estimate.p_value) == pytest.approx((a.sum(), expected.pvalue))
    assert total.estimate.interval_at(0.05).low == pytest.approx(40 * expected.confidence_interval().low)


@pytest.mark.parametrize("metric", ["accuracy", "seconds"])
def test_copies_of_a_pair_about_one_graph_add_nothing(metric):
    a, b = np.random.default_rng(0).random((2, 30)) < [[0.4], [0.7]]
    copied = paired(a.repeat(5), b.repeat(5), metric, np.arange(30).repeat(5))
    assert copied.estimate.p_value == pytest.approx(paired(a, b, metric).estimate.p_value)


def test_holm_gives_the_figures_worked_by_hand():
    assert adjust_p_values([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])
    assert adjust_p_values([0.6, 0.02, 0.02, 0.9]) == pytest.approx([1, 0.08, 0.08, 1])


def test_an_interval_leaves_out_zero_just_where_the_difference_is_real():
    family = [with_wins(wins, 30, 200) for wins in (90, 80, 70, 65, 60, 56, 54, 49, 30, 5)]
    findings = findings_of(family)
    assert [one.real for one in findings] == [one.interval.low > 0 or one.interval.high < 0 for one in findings]
    # Holm's method finds one that Bonferroni's does not, and the correction takes away another.
    assert findings[6].real and family[6].p_value > 0.05 / len(family)
    assert not findings[7].real and family[7].p_value < 0.05


def test_a_tiny_suite_cannot_make_the_mean_of_the_suites_real():
    large = paired([0, 1] * 200, [1, 0] * 200)
    assert mean_of([large, paired([0] * 3, [1] * 3)]).estimate.p_value > 0.05
    assert mean_of([large, paired([0] * 30, [1] * 30)]).estimate.p_value < 0.001


@pytest.mark.parametrize(
    ("metric", "sizes"),
    [
        ("accuracy", [1] * 200),
        ("accuracy", [1] * 14),
        ("accuracy", [1, 2, 3, 20] * 10),
        ("seconds", [1, 2, 3, 20] * 4),
    ],
    ids=["independent", "few", "clustered", "amounts"],
)
def test_eleven_equal_rivals_are_rarely_called_different(metric, sizes):
    rng = np.random.default_rng(0)
    graphs = np.arange(len(sizes)).repeat(sizes)
    false_alarms = 0
    for _ in range(200):
        # Each model has its own luck with each graph, which all the graph's items share.
        luck = rng.normal(size=(12, len(sizes)))[:, graphs] + rng.normal(0, 0.3, (12, len(graphs)))
        first, *rivals = luck > 0 if metric == "accuracy" else np.exp(luck)
        family = [paired(first, rival, metric, graphs).estimate for rival in rivals]
        false_alarms += any(finding.real for finding in findings_of(family))
    assert false_alarms / 200 <= 0.05
