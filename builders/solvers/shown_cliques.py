"""Largest cliques and independent sets, and least vertex covers, with the whole search in the steps.

Two nodes fit together if they may be in one set: in a clique if they are joined, and in an independent set if not.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from graphgauge.plugin import Graph, Node, Solution, Steps, solver

from .cliques import cover_solution, largest_clique, largest_independent_set, least_vertex_cover, neighbor_sets
from .reasoning import search_shown_if_short


class _Goal(NamedTuple):
    """A kind of set, and the words for it."""

    #: Whether it is a clique of the graph's complement.
    complement: bool
    name: str
    opening: str
    #: What the nodes of a group have in common, so that the set holds only one of them.
    groups: str


_CLIQUE = _Goal(
    complement=False,
    name="clique",
    opening="Grow a clique. The candidates are the untried nodes that are joined to every chosen node.",
    groups="groups with no edge inside",
)
_INDEPENDENT_SET = _Goal(
    complement=True,
    name="independent set",
    opening="Grow an independent set. The candidates are the untried nodes that are joined to no chosen node.",
    groups="cliques",
)


@solver("show_clique_search")
def show_clique_search(graph: Graph, steps: Steps) -> Solution:
    """Find a largest clique by branch and bound, and show every branch."""
    return search_shown_if_short(graph, steps, partial(_largest_set, graph, _CLIQUE), partial(largest_clique, graph))


@solver("show_independent_set_search")
def show_independent_set_search(graph: Graph, steps: Steps) -> Solution:
    """Find a largest independent set by branch and bound, and show every branch."""
    reasoned = partial(_largest_set, graph, _INDEPENDENT_SET)
    return search_shown_if_short(graph, steps, reasoned, partial(largest_independent_set, graph))


@solver("show_cover_search")
def show_cover_search(graph: Graph, steps: Steps) -> Solution:
    """Find a smallest vertex cover as the nodes outside a largest independent set, and show the search for that."""
    return search_shown_if_short(graph, steps, partial(_least_cover, graph), partial(least_vertex_cover, graph))


def _least_cover(graph: Graph, steps: Steps) -> Solution:
    steps.say("The nodes outside a vertex cover form an independent set, so look for a largest one of those.")
    independent = _largest_set(graph, _INDEPENDENT_SET, steps).answer
    return cover_solution(graph, steps, independent)


def _largest_set(graph: Graph, goal: _Goal, steps: Steps) -> Solution:
    search = _Search(graph, goal, steps)
    steps.say(goal.opening)
    steps.say("Take a candidate, and later leave it out, unless taking it rules out no other candidate.")
    search.extend([], list(graph.nodes))
    steps.say(f"No branch is left, so a largest {goal.name} is {{nodes}}.", search.best)
    return Solution(set(search.best), expected=len(search.best))


class _Search:
    """A branch and bound: each candidate is first taken, and then left out."""

    def __init__(self, graph: Graph, goal: _Goal, steps: Steps) -> None:
        self.best: list[Node] = []
        self._goal = goal
        self._steps = steps
        self._fits = neighbor_sets(graph, goal.complement)

    def extend(self, chosen: list[Node], candidates: list[Node]) -> None:
        """Search the sets that add some of the candidates to the chosen nodes."""
        while candidates:
            groups = self._groups(candidates)
            if len(chosen) + len(groups) <= len(self.best):
                self._say_bound(chosen, groups)
                return
            # Once the nodes of the last group are tried, the bound is one lower.
            node = groups[-1][-1]
            candidates = [other for other in candidates if other != node]
            fitting = [other for other in candidates if other in self._fits[node]]
            self._steps.say("Take {node}. Chosen: {nodes}. Candidates: {nodes}.", node, [*chosen, node], fitting)
            self.extend([*chosen, node], fitting)
            if len(fitting) == len(candidates):
                # The node fits every candidate, so leaving it out gains nothing.
                return
            line = "Go back and leave out {node}. Chosen: {nodes}. Candidates: {nodes}."
            self._steps.say(line, node, chosen, candidates)
        if len(chosen) > len(self.best):
            self.best = chosen
            self._steps.say("That is the best so far, of size {value}.", len(chosen))
        else:
            self._steps.say("That is a dead end, no larger than {value}.", len(self.best))

    def _groups(self, candidates: Sequence[Node]) -> list[list[Node]]:
        """Split the candidates into groups in which no two fit together. Those that fit the most are placed first."""
        groups: list[list[Node]] = []
        for node in sorted(candidates, key=lambda node: -len(self._fits[node].intersection(candidates))):
            group = next((group for group in groups if self._fits[node].isdisjoint(group)), None)
            if group is None:
                groups.append([node])
            else:
                group.append(node)
        return groups

    def _say_bound(self, chosen: Sequence[Node], groups: Sequence[list[Node]]) -> None:
        slots = ", ".join(["[{nodes}]"] * len(groups))
        self._steps.say(
            f"The candidates split into {self._goal.groups}: {slots}. "
            "One node from each makes at most {value}, which does not beat {value}.",
            *groups,
            len(chosen) + len(groups),
            len(self.best),
        )
