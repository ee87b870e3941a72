"""Colourings with the fewest colours, with the whole search in the steps."""

from functools import partial

from graphgauge.plugin import Graph, Node, Solution, Steps, solver

from .cliques import refuse_self_loops
from .colourings import Colouring, colouring_solution, fewest_colours, most_constrained, neighbor_colours
from .reasoning import search_shown_if_short


@solver("show_colouring_search")
def show_colouring_search(graph: Graph, steps: Steps) -> Solution:
    """Find a colouring with the fewest colours by backtracking, upwards from the size of a clique, and show it all."""
    refuse_self_loops(graph)
    return search_shown_if_short(graph, steps, partial(_fewest_colours, graph), partial(fewest_colours, graph))


def _fewest_colours(graph: Graph, steps: Steps) -> Solution:
    clique = max((_clique_from(graph, node) for node in graph.nodes), key=len)
    start = {node: colour for colour, node in enumerate(clique)}
    steps.say("The clique {nodes} needs a colour for each node: {table}.", clique, _from_one(start))
    count = len(clique)
    while True:
        steps.say("Try to colour the rest with no colour above {value}.", count)
        colouring = extend_colouring(graph, steps, start, count)
        if colouring is not None:
            steps.say("Every node has a colour, and the fewest colours possible is {value}.", count)
            return colouring_solution(graph, steps, colouring, count)
        steps.say("No choice is left to go back to, so more colours than {value} are needed.", count)
        count += 1


def _clique_from(graph: Graph, first: Node) -> list[Node]:
    """Grow a clique from one node, by taking each neighbour that fits."""
    clique = [first]
    for node in graph.successors[first]:
        if all(graph.has_edge(node, member) for member in clique):
            clique.append(node)
    return clique


def _from_one(colouring: Colouring) -> Colouring:
    """Number the colours from 1, as the steps do."""
    return {node: colour + 1 for node, colour in colouring.items()}


def extend_colouring(graph: Graph, steps: Steps, colouring: Colouring, count: int) -> Colouring | None:
    """Colour the remaining nodes with `count` colours, the most constrained first. Return None if that fails."""
    if len(colouring) == len(graph.nodes):
        return colouring
    node = most_constrained(graph, colouring)
    forbidden = neighbor_colours(graph, colouring, node)
    free = [colour for colour in range(count) if colour not in forbidden]
    if not free:
        steps.say("Node {node} has a neighbour of every colour, which is a dead end.", node)
    for colour in free:
        if len(free) == 1:
            steps.say("Node {node} can only take colour {value}.", node, colour + 1)
        elif colour == free[0]:
            slots = " or ".join(["{value}"] * len(free))
            numbers = [each + 1 for each in free]
            steps.say(f"Node {{node}} can take colour {slots}. Try {{value}}.", node, *numbers, colour + 1)
        else:
            steps.say("Go back to node {node}, and try colour {value}.", node, colour + 1)
        complete = extend_colouring(graph, steps, colouring | {node: colour}, count)
        if complete is not None:
            return complete
    return None
