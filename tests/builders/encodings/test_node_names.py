"""Nodes that are named with hashes: the names, and replies that use them."""

import re

import networkx as nx
import pytest
from graphgauge.builders.encodings.node_names import hashes

import graphgauge as gg
from graphgauge.core.rng import Rng

# These look most like numbers.
A, B, C, D = "e1234567", "a12e4567", "f0000001", "b1e10000"


def ask(task, **args):
    graph = nx.Graph()
    graph.add_weighted_edges_from([(A, B, 2), (B, C, 3), (C, D, 4), (A, C, 9)])
    return gg.ask(task, graph, **args)


def test_hashes_differ_and_are_neither_numbers_nor_words():
    names = hashes(Rng("names"), 30_000)
    assert len(set(names)) == 30_000
    assert all(re.fullmatch("[a-f][0-9a-f]{7}", name) and not name.isalpha() for name in names)


@pytest.mark.parametrize(
    ("reply", "status"),
    [
        (f"<answer>[{A}, {C}]</answer>", "correct"),
        (f"<answer>{C.upper()}, `{A}`</answer>", "correct"),
        (f'Final answer: ["{A}", "{C}"]', "correct"),
        (f"The neighbours of node {B} are {A} and {C}.", "correct"),
        (f"I decided that the edges faded. So its neighbours are:\n- {A}\n- {C}", "correct"),
        (f"<answer>[{A}, {D}]</answer>", "wrong"),
        (f"<answer>[{A}, {C}, c0ffee42]</answer>", "wrong"),
        (f"<answer>[{A}, {C}, 9f8e7d6c]</answer>", "wrong"),
        (f"<answer>[{A}, {C[:-1]}]</answer>", "wrong"),
        (f"The neighbours of node {B} are {A}, {C} and c0ffee42.", "wrong"),
        (f"The neighbours of node {B} are {A}, {C} and 9f8e7d6c.", "wrong"),
    ],
)
def test_a_set_of_hashes_is_read_with_any_that_were_made_up(reply, status):
    assert gg.grade(ask("neighbors", node=B), reply).status == status


@pytest.mark.parametrize(
    ("reply", "status"),
    [
        (f"<answer>{A} -> {B} -> {C} -> {D}, total 9</answer>", "correct"),
        (f"The shortest path is {A} -> {B} -> {C} -> {D}, with a total length of 9.", "correct"),
        (f"The shortest path is {A}-{B}-{C}-{D} (length 9).", "correct"),
        (f"The shortest path is {A} -> {B} -> {C} -> {D}, with a total length of 8.", "wrong"),
    ],
)
def test_the_digits_of_a_hash_are_not_taken_for_a_total(reply, status):
    assert gg.grade(ask("shortest_path", source=A, target=D), reply).status == status


def test_the_digits_of_a_hash_are_not_taken_for_a_count():
    row = ask("degree", node=C)
    assert gg.grade(row, f"Node {C} is joined to {A}, {B} and {D}, so the degree of {C} is 3.").correct
    assert gg.grade(row, f"<answer>{C}</answer>").status == "unparseable"
