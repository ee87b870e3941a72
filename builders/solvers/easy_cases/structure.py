"""What decides most easy cases: a graph's parts, its two sides, and the blocks at its ends."""

from collections.abc import Collection, Iterator

from graphgauge.plugin import Graph, Node

#: Each node's neighbours. The keys of the inner dict are a set that keeps its order.
Links = dict[Node, dict[Node, None]]

#: A graph with more nodes than this is large. The usual searches are kept for the others.
MOST_NODES_SEARCHED = 50


def is_large(graph: Graph) -> bool:
    """Tell whether a graph has too many nodes for the usual searches."""
    return len(graph.nodes) > MOST_NODES_SEARCHED


def links_of(graph: Graph) -> Links:
    """Return each node's neighbours, whichever way the edges point, and without self-loops."""
    links: Links = {node: {} for node in graph.nodes}
    for u, v, *_ in graph.edges:
        if u != v:
            links[u][v] = links[v][u] = None
    return links


def among(links: Links, nodes: Collection[Node]) -> Links:
    """Return a copy that has only these nodes, in this order."""
    kept = set(nodes)
    return {node: {other: None for other in links[node] if other in kept} for node in nodes}


def remove(links: Links, node: Node) -> list[Node]:
    """Take a node out, and return the neighbours that it had."""
    neighbors = list(links.pop(node))
    for other in neighbors:
        del links[other][node]
    return neighbors


def edge_count(links: Links) -> int:
    """Count the edges."""
    return sum(map(len, links.values())) // 2


def parts_of(links: Links) -> list[list[Node]]:
    """List the connected parts, each with its nodes in breadth-first order."""
    seen: set[Node] = set()
    parts = []
    for start in links:
        if start in seen:
            continue
        seen.add(start)
        part = [start]
        for node in part:
            unseen = [other for other in links[node] if other not in seen]
            seen.update(unseen)
            part += unseen
        parts.append(part)
    return parts


def sides_of(links: Links) -> dict[Node, bool]:
    """Put the nodes on two sides, by breadth-first search. If the graph is bipartite, every edge then crosses."""
    sides: dict[Node, bool] = {}
    for part in parts_of(links):
        sides[part[0]] = True
        for node in part:
            for other in links[node]:
                sides.setdefault(other, not sides[node])
    return sides


def nodes_on_odd_cycles(links: Links, sides: dict[Node, bool]) -> list[Node]:
    """List the nodes that have a neighbour on their own side. A bipartite graph has none."""
    return [node for node in links if any(sides[other] == sides[node] for other in links[node])]


def surplus_of_a_side(links: Links) -> int:
    """Return by how many nodes one side of a connected bipartite graph is larger, and 0 for any other graph."""
    sides = sides_of(links)
    if nodes_on_odd_cycles(links, sides):
        return 0
    return abs(2 * sum(sides.values()) - len(links))


def end_block_count(links: Links) -> int:
    """Count the blocks of a connected graph that only one node ties to the rest. There are none if it is one block.

    A block is a largest part that the removal of no single node splits.
    """
    blocks = list(_blocks(links))
    seen: set[Node] = set()
    shared: set[Node] = set()
    for block in blocks:
        shared.update(seen.intersection(block))
        seen.update(block)
    return sum(len(shared.intersection(block)) == 1 for block in blocks)


def _blocks(links: Links) -> Iterator[list[Node]]:
    """Yield the blocks of a connected graph, by the depth-first search of Hopcroft and Tarjan."""
    root = next(iter(links))
    reached_at = {root: 0}
    # For each node, the earliest time of any node that its subtree has an edge to.
    earliest = {root: 0}
    unplaced = [root]
    stack = [(root, iter(links[root]))]
    while True:
        node, onward = stack[-1]
        other = next(onward, None)
        if other is None:
            stack.pop()
            if not stack:
                return
            parent = stack[-1][0]
            earliest[parent] = min(earliest[parent], earliest[node])
            if earliest[node] >= reached_at[parent]:
                block = [parent]
                while block[-1] != node:
                    block.append(unplaced.pop())
                yield block
        elif other in reached_at:
            earliest[node] = min(earliest[node], reached_at[other])
        else:
            reached_at[other] = earliest[other] = len(reached_at)
            unplaced.append(other)
            stack.append((other, iter(links[other])))
