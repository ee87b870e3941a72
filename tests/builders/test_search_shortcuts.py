"""The shortcuts of the tasks that need a search: each is a real policy, and version 2's graphs defeat it."""

from functools import cache

import pytest
from graphgauge.builders.shortcuts.guessing import are_right, guess
from graphgauge.builders.solvers.solving import solve
from graphgauge.builders.sources.random_graphs import SampleRequest, random_sample

from graphgauge.core.events import History
from graphgauge.core.graph import Graph
from graphgauge.core.shortcuts import Given
from graphgauge.loading.opening import open_catalog

TASKS = [
    *("matching", "hamilton_path", "euler_path", "shortest_path", "shortest_path_length"),
    *("max_flow", "mst_weight", "topological_sort", "dfs_order", "bfs_order"),
]
ENDS = {"source": 0, "target": 3}
ARGS = {"source": 0, "target": 3, "node": 0, "left": [0, 2]}
#: The shortest path 0, 1, 2, 3 is also the widest, and blocks both 0, 4, 5, 2, 3 and 0, 1, 6, 7, 3.
ZIGZAG = [(0, 1, 9), (0, 4, 8), (1, 2, 9), (1, 6, 4), (2, 3, 9), (4, 5, 8), (5, 2, 5), (6, 7, 8), (7, 3, 8)]
#: The flow is 10. The least cut has 7 on the source's side, and 6 on the target's.
DECOYS = [(0, 1, 7), (1, 2, 20), (2, 4, 5), (4, 5, 20), (5, 3, 7), (0, 6, 2), (6, 3, 6), (0, 7, 7), (7, 3, 3)]
SQUARE_AND_TAIL = [(0, 1, 1), (0, 3, 2), (1, 2, 1), (2, 3, 1), (2, 4, 9), (4, 5, 3)]


@cache
def problems(task, size):
    requests = (SampleRequest(task, "random_graphs", size, "test", "shortcuts", turn) for turn in range(40))
    return [random_sample(open_catalog(), request).solved for request in requests]


@pytest.mark.parametrize("task", TASKS)
def test_every_shortcut_solves_a_bare_path(task):
    spec = open_catalog().question(task)
    graph = Graph(bool(spec.graph.directed), [0, 1, 2, 3], [(0, 1), (1, 2), (2, 3)]).with_weights(spec.graph.weighted)
    solved = solve(open_catalog(), task, History(graph), {name: ARGS[name] for name in spec.args})
    right = dict(zip(spec.shortcuts, are_right(open_catalog(), task, spec.shortcuts, solved), strict=True))
    assert len(right) >= 3 and right == dict.fromkeys(right, True)


@pytest.mark.parametrize("size", ["small", "large"])
@pytest.mark.parametrize("task", TASKS)
def test_no_shortcut_solves_more_than_the_plain_graphs(task, size):
    spec = open_catalog().question(task)
    spared = spec.draw.cases[0].spares_under

    def is_solved(solved):
        shortcuts = [name for name in spec.shortcuts if len(solved.graph.nodes) >= spared.get(name, 0)]
        return any(are_right(open_catalog(), task, shortcuts, solved))

    solved_by_some = [is_solved(solved) for solved in problems(task, size)]
    assert sum(solved_by_some) <= len(solved_by_some) / 20


@pytest.mark.parametrize("task", TASKS)
def test_a_guess_does_not_depend_on_the_names_of_the_nodes(task):
    def renamed(value, names):
        return [renamed(part, names) for part in value] if isinstance(value, list | tuple) else names[value]

    catalog = open_catalog()
    for solved in problems(task, "small")[:10]:
        names = {node: f"n{99 - node}" for node in solved.graph.nodes}
        args = {name: renamed(value, names) for name, value in solved.args.items()}
        for shortcut in catalog.question(task).shortcuts:
            before = guess(catalog.registry, shortcut, Given(solved.history, solved.args))
            after = guess(catalog.registry, shortcut, Given(History(solved.graph.renamed(names)), args))
            if isinstance(before, list):
                assert renamed(after, {name: node for node, name in names.items()}) == renamed(before, range(99))
            else:
                assert after == before


@pytest.mark.parametrize(
    ("shortcut", "directed", "edges", "expected"),
    [
        ("capacity_of_the_ends", True, ZIGZAG, 17),
        ("narrowest_layer", True, ZIGZAG, 17),
        ("absorb_nodes_in_one_pass", True, DECOYS, 12),
        ("grow_a_cut", True, DECOYS, 12),
        ("grow_a_cut", True, ZIGZAG, 13),
        ("fill_shortest_paths", True, ZIGZAG, 9),
        ("fill_widest_paths", True, ZIGZAG, 9),
        ("fill_paths_as_listed", True, ZIGZAG, 9),
        ("fill_paths_as_listed", True, ZIGZAG[::-1], 13),
        ("fill_paths_by_widest_steps", True, ZIGZAG[::-1], 9),
        ("length_of_fewest_edges", False, [(0, 1, 1), (0, 3, 9), (1, 3, 1)], 9),
        ("length_of_one_edge_more", False, [(0, 1, 1), (0, 3, 9), (1, 2, 1), (1, 3, 5), (2, 3, 1)], 6),
        ("length_of_two_edges_more", False, [(0, 1, 1), (0, 3, 9), (1, 2, 1), (1, 3, 5), (2, 3, 1)], 3),
        ("length_by_guided_steps", False, SQUARE_AND_TAIL, 2),
        ("length_by_looking_ahead", False, SQUARE_AND_TAIL, 2),
        ("length_under_a_weight_limit", False, SQUARE_AND_TAIL, 3),
        ("length_by_lightest_steps", False, SQUARE_AND_TAIL, 3),
        ("length_over_lightest_edges", False, SQUARE_AND_TAIL, 3),
        ("lightest_edges", False, SQUARE_AND_TAIL, 8),
        ("lightest_edge_of_each_node", False, SQUARE_AND_TAIL, 8),
        ("lightest_edges_without_triangles", False, [(0, 1, 1), (0, 2, 1), (1, 2, 1), (2, 3, 7)], 9),
        ("nearest_neighbor_walk", False, SQUARE_AND_TAIL, 9),
    ],
)
def test_a_shortcut_gives_what_its_policy_does(shortcut, directed, edges, expected):
    graph = Graph(directed, sorted({node for edge in edges for node in edge[:2]}), edges)
    assert guess(open_catalog().registry, shortcut, Given(History(graph), ENDS)) == expected
