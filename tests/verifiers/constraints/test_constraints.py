"""Order, path and matching constraints against brute force over all answers on small graphs."""

import itertools
import random

import networkx as nx
import pytest

import graphgauge as gg
from asking import tagged

SEEDS = range(12)


def small_graph(seed, nodes=5, edges=7, directed=None):
    directed = seed % 2 == 1 if directed is None else directed
    return nx.gnm_random_graph(nodes, random.Random(seed).randint(2, edges), seed, directed)


def accepted(row, answers):
    return {answer for answer in answers if gg.grade(row, tagged(answer)).correct}


def sequences(nodes):
    """Every arrangement of every subset, and every short sequence with repeats or a stranger."""
    arranged = (p for size in range(len(nodes) + 1) for p in itertools.permutations(nodes, size))
    again = ((*order, order[0]) for order in itertools.permutations(nodes))
    return {*arranged, *again, *itertools.product([*nodes, 9], repeat=3)}


def every_neighbor_order(graph):
    for orders in itertools.product(*(itertools.permutations(graph[node]) for node in graph)):
        ordered = nx.DiGraph()
        ordered.add_nodes_from(graph)
        ordered.add_edges_from((u, v) for u, ends in zip(graph, orders, strict=True) for v in ends)
        yield ordered


@pytest.mark.parametrize("seed", SEEDS)
def test_search_orders(seed):
    graph = small_graph(seed)
    depth = {tuple(nx.dfs_preorder_nodes(ordered, 0)) for ordered in every_neighbor_order(graph)}
    breadth = {tuple(nx.bfs_tree(ordered, 0)) for ordered in every_neighbor_order(graph)}
    assert accepted(gg.ask("dfs_order", graph, node=0), sequences(graph)) == depth
    assert accepted(gg.ask("bfs_order", graph, node=0), sequences(graph)) == breadth


def check(row, answers, right):
    assert accepted(row, answers) == right
    assert gg.grade(row, "<answer>none</answer>").correct == (not right)


@pytest.mark.parametrize("seed", SEEDS)
def test_topological_orders(seed):
    graph = small_graph(seed, directed=True)
    right = set(map(tuple, nx.all_topological_sorts(graph))) if nx.is_directed_acyclic_graph(graph) else set()
    check(gg.ask("topological_sort", graph), sequences(graph), right)


@pytest.mark.parametrize("seed", SEEDS)
def test_hamilton_paths(seed):
    graph = small_graph(seed, edges=10)
    right = {order for order in itertools.permutations(graph) if nx.is_simple_path(graph, list(order))}
    check(gg.ask("hamilton_path", graph), sequences(graph), right)


def trails(graph, walk):
    if not graph.number_of_edges():
        yield walk
    for node in graph[walk[-1]]:
        rest = graph.copy()
        rest.remove_edge(walk[-1], node)
        yield from trails(rest, (*walk, node))


@pytest.mark.parametrize("seed", SEEDS)
def test_euler_paths(seed):
    graph = small_graph(seed, nodes=4, edges=4)
    walks = (walk for size in range(graph.number_of_edges() + 3) for walk in itertools.product(graph, repeat=size))
    check(gg.ask("euler_path", graph), walks, {trail for start in graph for trail in trails(graph, (start,))})


@pytest.mark.parametrize("seed", SEEDS)
def test_matchings(seed):
    graph = nx.bipartite.random_graph(3, 3, 0.5, seed)
    pairs = [random.Random(seed + u).choice([(u, v), (v, u)]) for u, v in itertools.combinations(graph, 2)]
    answers = [chosen for size in range(4) for chosen in itertools.combinations_with_replacement(pairs, size)]
    valid = [a for a in answers if len(set(a)) == len(a) and nx.is_matching(graph, set(a))]
    largest = max(map(len, valid))
    assert accepted(gg.ask("matching", graph, left=[0, 1, 2]), answers) == {a for a in valid if len(a) == largest}
