"""Ordinary English round a right value in a marker is paid only if it is the grammar's own words."""

import re

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import graphgauge as gg
from asking import ROOT, ask_without_total, reward

GRAPH = nx.Graph([(0, 1), (0, 2), (1, 2), (2, 3), (3, 4)])
# These lists are written without regard to the grammar's: the words of a licence, and words that bend a value.
BENDING = """
    minus negative plus half twice double triple squared cubed root times over under above below beyond nearly
    almost around about roughly maybe perhaps probably unless except but not never nor neither or either other
    another opposite reverse reversed complement inverse excluding besides without less more fewer least most than
    till until up down next previous before after first last second only just wrong false doubt guess cannot isn't
    hardly dozen hundred thousand percent apart outside instead rather unlike non anti mod per off out some any all
    every each few many
""".split()
ENGLISH = sorted({*re.findall(r"[a-z]{2,}", (ROOT / "LICENSE").read_text().lower()), *BENDING})

# The words that may be paid with nothing else of the question's beside them.
PLAIN = set(
    """
    the an this its their is are was were equals has have had contains contain form forms exist exists consists
    share it there they that which who of in from to between for with at on by among as and so hence both one answer
    result output final following follows given equal exactly therefore thus correct valid possible list set value
    total
    """.split()
)
# For each question, the further words that its answer type and its wording bring.
QUESTIONS = [
    (gg.ask("degree", GRAPH, node=2), "out"),
    (gg.ask("edge_count", GRAPH), "number count link"),
    (gg.ask("jaccard", GRAPH, source=0, target=3), "about roughly"),
    (gg.ask("pagerank_top", GRAPH), "most only"),
    (gg.ask("neighbors", GRAPH, node=2), "out only"),
    (ask_without_total("shortest_path", GRAPH, source=0, target=4), "least such example"),
    (gg.ask("dfs_order", GRAPH, node=0), "first such example"),
    (gg.ask("connectivity", GRAPH, source=0, target=4), "any such do does be after"),
    (gg.ask("connectivity_path", GRAPH, source=0, target=4), "such example"),
    (gg.ask("matching", nx.path_graph(4), left=[0, 2]), "most link only"),
    (gg.ask("bridges", GRAPH), "link only"),
    (gg.ask("colouring", GRAPH), "least only"),
    (gg.ask("print_graph", GRAPH), "only"),
    (gg.ask("gnn", GRAPH, embeddings=[[0, 1]] * 5), "only"),
]
SOME_WORDS = st.lists(st.one_of(*map(st.sampled_from, (ENGLISH, BENDING, sorted(PLAIN)))), max_size=3)


def value_of(row):
    return row["reference"].rpartition("<answer>")[2].removesuffix("</answer>")


def task_of(value):
    return value["task"] if isinstance(value, dict) else ""


@pytest.mark.parametrize(("row", "own_words"), QUESTIONS, ids=task_of)
@settings(max_examples=200)
@given(before=SOME_WORDS, after=SOME_WORDS, link=st.sampled_from([" ", ": ", " is ", ", ", "\n"]))
def test_only_the_grammars_words_are_ever_paid(row, own_words, before, after, link):
    text = f"{' '.join(before)}{link if before else ''}{value_of(row)} {' '.join(after)}"
    if reward(row, f"<answer>{text}</answer>"):
        assert {*before, *after} <= PLAIN | set(own_words.split()), text


@pytest.mark.parametrize(("row", "own_words"), QUESTIONS, ids=task_of)
def test_no_word_that_bends_a_value_is_paid_next_to_it(row, own_words):
    value, harmless = value_of(row), {"about", "roughly", "only"} & set(own_words.split())
    assert reward(row, f"<answer>The answer is {value}</answer>") == 1
    for word in sorted(set(BENDING) - harmless):
        for text in (f"{word} {value}", f"{value} {word}", f"The answer is {word} {value}", f"{value} ({word})"):
            assert reward(row, f"<answer>{text}</answer>") == 0, text
