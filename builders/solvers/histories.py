"""Questions about all that a changing graph ever was, and about what it is at the end."""

from collections.abc import Callable

from graphgauge.builders.encodings.text import matrix_of

from graphgauge.core.events import History
from graphgauge.core.graph import Graph, Node
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps


def _overlap(history: History, steps: Steps, holds: Callable[[Graph], bool], both: str, *named: object) -> bool:
    for done, state in enumerate(history.states):
        if holds(state):
            steps.say(
                ("After event {value}" if done else "With {value} events done") + f", both {both} are there.",
                done,
                *named,
            )
            return True
    steps.say(f"Neither at the start nor after any event are both {both} there.", *named)
    return False


@solver("watch_nodes")
def watch_nodes(history: History, steps: Steps, source: Node, target: Node) -> bool:
    return _overlap(
        history, steps, lambda state: {source, target} <= set(state.nodes), "{node} and {node}", source, target
    )


@solver("watch_edges")
def watch_edges(
    history: History, steps: Steps, source: Node, target: Node, other_source: Node, other_target: Node
) -> bool:
    edges = (source, target), (other_source, other_target)
    return _overlap(
        history, steps, lambda state: all(state.has_edge(*edge) for edge in edges), "{edge} and {edge}", *edges
    )


@solver("watch_triangles")
def watch_triangles(history: History, steps: Steps) -> int:
    """A triangle is there from the start, or is closed by a new edge."""
    seen: set[frozenset[Node]] = set()
    for done, state in enumerate(history.states):
        event = history.events[done - 1] if done else None
        for u, v, *_ in state.edges if event is None else [event[1:]] * (event[0] == "add_edge"):
            for w in state.successors[u]:
                if len(triple := frozenset((u, v, w))) == 3 and state.has_edge(v, w) and triple not in seen:
                    seen.add(triple)
                    when = "After event {value}" if done else "With {value} events done"
                    steps.say(when + ", {nodes} form a triangle.", done, (u, v, w))
    steps.say("So the number of different triangles is {value}.", len(seen))
    return len(seen)


@solver("list_isolated")
def list_isolated(graph: Graph, steps: Steps) -> set[Node]:
    found = [node for node in graph.nodes if not (graph.successors[node] or graph.predecessors[node])]
    steps.say("The nodes that are at the end of no edge are: {nodes}.", found)
    return set(found)


@solver("write_matrix")
def write_matrix(graph: Graph, steps: Steps) -> Solution:
    steps.say("The rows and the columns are those of the nodes {nodes}.", graph.nodes)
    rows = matrix_of(graph)
    return Solution(rows, misses=[[[*rows[0][:-1], 1 - rows[0][-1]], *rows[1:]]])


@solver("write_edges")
def write_edges(graph: Graph, steps: Steps) -> Solution:
    place = {node: at for at, node in enumerate(graph.nodes)}
    edges = [
        (u, v)
        for u in graph.nodes
        for v in graph.in_order(graph.successors[u])
        if graph.directed or place[u] <= place[v]
    ]
    steps.say("The edges are: {edges}.", edges)
    return Solution(edges, misses=[edges[:-1] if edges else [(graph.nodes[0], graph.nodes[-1])]])
