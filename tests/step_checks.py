"""What each line of reasoning claims, checked on networkx. `#` is one number and `@` a list of them."""

import json
from itertools import pairwise

import networkx as nx

from asking import graph_of


class Replay:
    """The state of an algorithm, kept from its steps alone."""

    def __init__(self, row):
        self.g, self.args, self.answer = graph_of(row), json.loads(row["args"]), json.loads(row["answer"])
        self.seen, self.stack, self.mate, self.total = [], [], {}, 0
        self.rest, self.forest = self.g.copy(), nx.empty_graph(self.g)
        self.spare = {(u, v): w for u, v, w in self.g.to_directed().edges(data="weight")}
        self.rank = dict.fromkeys(self.g, 1 / len(self.g))

    def ends(self):
        return set(self.g[self.args["source"]]), set(self.g[self.args["target"]])

    def distance(self, u, v):
        return nx.dijkstra_path_length(self.g, u, v)

    def unseen(self, node):
        return set(self.g[node]) - set(self.seen)

    def start(self, node):
        self.seen, self.stack = [node], [node]
        return node == self.answer[0]

    def advance(self, here, there):
        fits = here == self.stack[-1] and there in self.unseen(here)
        self.seen.append(there)
        self.stack.append(there)
        return fits

    def dequeue(self, node, new):
        fits = node == self.stack.pop(0) and set(new) == self.unseen(node)
        self.seen += new
        self.stack += new
        return fits

    def place(self, node, ready):
        fits = not self.rest.in_degree(node)
        self.rest.remove_node(node)
        return fits and set(ready) == {v for v in self.g[node] if not self.rest.in_degree(v)}

    def peel(self, nodes, most):
        fits = all(len(self.rest[node]) <= most for node in nodes)
        self.rest.remove_nodes_from(nodes)
        return fits

    def consider(self, u, v, weight, total=None):
        lightest = min(w for *_, w in self.rest.edges(data="weight"))
        fits = weight == self.g[u][v]["weight"] == lightest and nx.has_path(self.forest, u, v) == (total is None)
        self.rest.remove_edge(u, v)
        self.forest.add_edge(u, v)
        self.total += 0 if total is None else weight
        return fits and total in (None, self.total)

    def send(self, path, room, flow):
        fits = [path[0], path[-1]] == [self.args["source"], self.args["target"]]
        fits &= room == min(self.spare[hop] for hop in pairwise(path))
        for u, v in pairwise(path):
            self.spare[u, v] -= room
            self.spare[v, u] = self.spare.get((v, u), 0) + room
        self.total += room
        return fits and flow == self.total

    def residual_reach(self, node):
        residual = nx.DiGraph(hop for hop, room in self.spare.items() if room)
        return {node, *(nx.descendants(residual, node) if node in residual else ())}

    def switch(self, path):
        fits = nx.is_path(self.g, path) and path[0] not in self.mate and path[-1] not in self.mate
        fits &= all(self.mate[u] == v for u, v in pairs(path[1:-1]))
        self.mate |= dict(pairs(path)) | dict(pairs(path[::-1]))
        return fits

    def stuck(self, node):
        left = {node} | set(self.mate).intersection(self.args["left"])
        within = self.g.subgraph(left | set(self.g).difference(self.args["left"]))
        return len(nx.bipartite.maximum_matching(within, left)) == len(self.mate)

    def trail(self, path):
        for u, v in pairwise(path):
            self.rest.remove_edge(u, v)
        return not self.rest[path[-1]]

    def round(self, table):
        n, old = len(self.g), self.rank
        shares = [(v, old[u] / (len(self.g[u]) or n)) for u in self.g for v in self.g[u] or self.g]
        self.rank = {node: 0.15 / n + 0.85 * sum(share for v, share in shares if v == node) for node in self.g}
        return len(table) == 2 * n and all(abs(self.rank[node] - rank) < 0.0000501 for node, rank in pairs(table))


def pairs(numbers):
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def at_hops(graph, node, hops):
    return nx.descendants_at_distance(graph, node, hops)


def among(r):
    return r.g.subgraph(r.g[r.args["node"]])


def surplus(graph):
    return {u: gap for u in graph if (gap := graph.out_degree(u) - graph.in_degree(u))}


LINES = {
    "The neighbours of node # are @.": lambda r, u, vs: sorted(r.g[u]) == vs,
    "Node # has no neighbours.": lambda r, u: not r.g[u],
    "The edges from node # are @.": lambda r, u, edges: pairs(edges) == sorted(r.g.edges(u)),
    "So the degree of node # is #.": lambda r, u, d: len(r.g[u]) == d,
    "Node # points to @, which includes node #.": lambda r, u, vs, v: sorted(r.g[u]) == vs and v in vs,
    "Node # points to @, and not to node #.": lambda r, u, vs, v: sorted(r.g[u]) == vs and v not in vs,
    "Node # points to no node.": lambda r, u: not r.g[u],
    "So the predecessors of node # are: @.": lambda r, u, vs: sorted(r.g.pred[u]) == vs,
    "So there is an edge from node # to node #.": lambda r, u, v: r.g.has_edge(u, v),
    "So there is no edge from node # to node #.": lambda r, u, v: not r.g.has_edge(u, v),
    "The neighbours that they share are: @. That is #.": lambda r, vs, n: (
        set(vs) == set.intersection(*r.ends()) and len(vs) == n
    ),
    "The neighbours of one or both are: @. That is #.": lambda r, vs, n: (
        set(vs) == set.union(*r.ends()) and len(vs) == n
    ),
    "The edges between two of them are: @. That is #.": lambda r, edges, n: (
        all(among(r).has_edge(*edge) for edge in pairs(edges)) and len(set(pairs(edges))) == n == among(r).size()
    ),
    "With a degree of #, the most that there could be is #.": lambda r, d, most: (
        d == len(among(r)) and most == nx.complete_graph(d, type(r.g)).size()
    ),
    "With nothing to divide by, the coefficient is #.": lambda r, value: value == r.answer == 0,
    "So the coefficient is # / #.": lambda r, part, whole: part / whole == r.answer,
    "Every node starts with the rank # / #.": lambda r, one, n: (one, n) == (1, len(r.g)),
    "The number of nodes that share each node's rank is @.": lambda r, table: (
        pairs(table) == [(u, len(r.g[u]) or len(r.g)) for u in r.g]
    ),
    "After round #, the ranks to four decimals are @.": lambda r, _, table: r.round(table),
    "The highest rank is at: @.": lambda r, vs: vs == [v for v in r.g if r.rank[v] > max(r.rank.values()) - 1e-12],
    "At distance # from node #: @.": lambda r, hops, u, vs: set(vs) == at_hops(r.g, u, hops) and not r.seen.extend(vs),
    "No other node can be reached from node #.": lambda r, u: set(r.seen) == nx.descendants(r.g, u),
    "So there is a path from node # to node #.": lambda r, u, v: nx.has_path(r.g, u, v),
    "So there is no path from node # to node #.": lambda r, u, v: not nx.has_path(r.g, u, v),
    "The other nodes that can reach node # are: @.": lambda r, u, vs: set(vs) == nx.ancestors(r.g, u),
    "So the component of node # is @.": lambda r, u, vs: u in vs and vs == r.answer,
    "From node #, no node is farther than node #, at distance #.": lambda r, u, v, hops: (
        v in at_hops(r.g, u, hops) and hops == nx.eccentricity(r.g, u)
    ),
    "The largest of these distances is #.": lambda r, hops: hops == nx.diameter(r.g),
    "Remove @: a node with no edge to a remaining node is on no cycle.": lambda r, vs: r.peel(vs, 0),
    "Remove @: a node with at most one edge to a remaining node is on no cycle.": lambda r, vs: r.peel(vs, 1),
    "No node is left, so the graph has no cycle.": lambda r: not r.rest,
    "A walk among @ can always go on, so it must come back to a node.": lambda r, vs: (
        set(vs) == set(r.rest) and all(len(r.rest[v]) > (not r.g.is_directed()) for v in vs)
    ),
    "The graph has the cycle @.": lambda r, vs: (
        nx.is_path(r.g, vs) and vs[0] == vs[-1] and r.g.edge_subgraph(pairwise(vs)).size() == len(vs) - 1
    ),
    "Settle node #, at distance #.": lambda r, u, d: r.distance(r.args["source"], u) == d,
    "Through node #, the best distances so far become @.": lambda r, u, table: all(
        r.distance(r.args["source"], u) + r.g[u][v]["weight"] == d for v, d in pairs(table)
    ),
    "So a shortest path is @, of length #.": lambda r, vs, d: (
        nx.path_weight(r.g, vs, "weight") == d == r.distance(r.args["source"], r.args["target"])
    ),
    "Take the edge (#, #), of weight #. The total is #.": Replay.consider,
    "Skip the edge (#, #), of weight #, which would close a cycle.": Replay.consider,
    "The tree now joins all the nodes, with a total weight of #.": lambda r, w: (
        nx.is_connected(r.forest) and w == r.total
    ),
    "In the residual graph, @ has room for #. The flow is now #.": Replay.send,
    "In the residual graph, node # reaches only @.": lambda r, u, vs: set(vs) == r.residual_reach(u),
    "So no more can be sent, and the maximum flow is #.": lambda r, flow: flow == r.total == r.answer,
    "Match node # with its free neighbour #.": lambda r, u, v: r.switch([u, v]),
    "Switch the pairs along the alternating path @, which gives @.": lambda r, vs, new: r.switch(vs) and new == vs,
    "No alternating path leads from node # to a free node, so it stays unmatched.": Replay.stuck,
    "So a maximum matching has the size #.": lambda r, size: size == len(r.mate) / 2 == len(r.answer),
    "Start at node #.": Replay.start,
    "From node #, go to its unvisited neighbour #.": Replay.advance,
    "Node # has no unvisited neighbour, so go back to node #.": lambda r, u, v: (
        not r.unseen(u) and (r.stack.pop(), r.stack[-1]) == (u, v)
    ),
    "Node # has no unvisited neighbour, so the search ends.": lambda r, u: not r.unseen(u) and r.stack == [u],
    "Take node # from the queue, and add its unseen neighbours: @.": Replay.dequeue,
    "No edge points to these nodes, so they are ready: @.": lambda r, vs: vs == [v for v in r.g if not r.g.pred[v]],
    "Place node #. That makes ready: @.": Replay.place,
    "Edges out minus edges in is not zero only at @.": lambda r, table: dict(pairs(table)) == surplus(r.g),
    "Every node has as many edges out as in.": lambda r: not surplus(r.g),
    "The nodes with an odd number of edges to other nodes are: @.": lambda r, vs: (
        vs == [v for v, d in r.g.degree if d % 2]
    ),
    "Start at node #, and follow unused edges until none leads on: @.": lambda r, u, vs: u == vs[0] and r.trail(vs),
    "Node # still has unused edges, so splice in the loop @.": lambda r, u, vs: u == vs[0] == vs[-1] and r.trail(vs),
    "The path now uses every edge, # in all.": lambda r, count: count == r.g.size() and not r.rest.size(),
    "The unvisited neighbours of node # are @. Go to node #.": lambda r, u, vs, v: (
        set(vs) == r.unseen(u) and r.advance(u, v)
    ),
    "The path now holds every node, # in all.": lambda r, count: count == len(r.g) == len(r.seen),
}
