"""Twelve models stay apart, for every reader and on either page."""

import itertools

import numpy as np
import pytest

from graphgauge.views.plots.looks import PALETTE, look_of, model_looks, theme

# Machado, Oliveira and Fernandes (2009), at full severity. They act on linear RGB.
SIGHT = {
    "full": np.eye(3),
    "deuteranopia": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
    "protanopia": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
}
# The two matrices of Ottosson's Oklab.
TO_CONES = [
    [0.41222147, 0.53633254, 0.05144599],
    [0.2119035, 0.68069955, 0.10739696],
    [0.08830246, 0.28171884, 0.6299787],
]
TO_LAB = [
    [0.21045426, 0.79361779, -0.00407205],
    [1.9779985, -2.42859221, 0.45059371],
    [0.02590404, 0.78277177, -0.80867577],
]


def linear(colour):
    rgb = np.array(list(bytes.fromhex(colour[1:]))) / 255
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)


def oklab(colour, sight="full"):
    """Black is at 0 and white at 100."""
    return 100 * np.dot(TO_LAB, np.cbrt(np.dot(TO_CONES, np.clip(np.dot(SIGHT[sight], linear(colour)), 0, 1))))


def least_distance(colours, sight):
    return min(np.linalg.norm(oklab(a, sight) - oklab(b, sight)) for a, b in itertools.combinations(colours, 2))


def test_the_measure_finds_colours_that_only_some_readers_confuse():
    assert oklab("#ffffff") == pytest.approx([100, 0, 0], abs=0.01)
    assert least_distance(["#d62728", "#2ca02c"], "full") > 30
    assert least_distance(["#d62728", "#2ca02c"], "deuteranopia") < 5


@pytest.mark.parametrize(("sight", "least"), [("full", 15), ("deuteranopia", 9.5), ("protanopia", 9)])
def test_any_two_colours_are_far_apart(sight, least):
    assert len(PALETTE) == 12 and least_distance(PALETTE, sight) > least


@pytest.mark.parametrize("page", ["light", "dark"])
def test_every_colour_stands_out_from_the_page(page):
    def luminance(colour):
        return np.dot([0.2126, 0.7152, 0.0722], linear(colour)) + 0.05

    for colour in (*PALETTE, look_of("baseline").colour, look_of("shortcut").colour):
        darker, lighter = sorted(map(luminance, (colour, theme(page)["background"])))
        assert lighter / darker > 1.99, colour


def test_twelve_models_differ_in_shape_too_and_more_differ_in_colour_or_shape():
    assert len({look_of(number).shape for number in range(12)}) == 12
    assert len({look_of(number)[:2] for number in range(144)}) == 144


def test_the_order_of_the_runs_and_the_references_change_no_look():
    assert model_looks(["b", "baseline", "c"], ["c", "a", "baseline", "b"]) == [1, "baseline", 2]


def test_a_few_of_many_models_never_share_a_colour():
    models = list("abcdefghijklmn")
    assert model_looks(["b", "m"], models) == [1, 12] and model_looks(["a", "m"], models) == [0, 1]
