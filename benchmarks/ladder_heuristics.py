"""Score cheap, inexact heuristics on the suite `ladder`, using only its rows and the public API.

A heuristic takes the graph, the row's arguments and a random generator. It returns an answer, or None if it is stuck.
"""

import argparse
import json
import random
from collections import Counter
from functools import partial
from itertools import pairwise

import networkx as nx
import numpy as np

import graphgauge as gg


def with_length(g, path):
    """Write a path and its length."""
    return f"{path}, total {nx.path_weight(g, path, 'weight')}"


def fewest_edges(g, args, rng):
    """Take a path with the fewest edges."""
    return with_length(g, nx.shortest_path(g, args["source"], args["target"]))


def spanning_tree_path(g, args, rng):
    """Take the path in a minimum spanning tree."""
    return fewest_edges(nx.minimum_spanning_tree(g), args, rng)


def first_meeting(g, args, rng):
    """Search from both ends, and join at the first node that both searches settle."""
    (out, head), (back, tail) = (nx.single_source_dijkstra(g, args[end]) for end in ("source", "target"))
    middle = min(out, key=lambda v: max(out[v], back[v]))
    return with_length(g, head[middle] + tail[middle][-2::-1])


def depth_first_level(g, args, rng):
    """Take that level of a depth-first tree."""
    return list(nx.descendants_at_distance(nx.dfs_tree(g, args["node"], args["depth"]), args["node"], args["depth"]))


def short_memory_level(g, args, rng):
    """Expand the frontier, leaving out only the level before it."""
    before, level = set(), {args["node"]}
    for _ in range(args["depth"]):
        before, level = level, {w for v in level for w in g[v]} - before
    return list(level)


def within(g, node, steps=None):
    """Find the nodes that are at most so many steps on."""
    return set(nx.single_source_shortest_path_length(g, node, steps))


def forward_reach(g, args, rng, steps=None):
    """Take what the node reaches in the listed graph."""
    return list(within(g, args["node"], steps))


def near_both_ways(g, args, rng):
    """Take the nodes within six steps in each direction."""
    return list(within(g, args["node"], 6) & within(g.reverse(copy=False), args["node"], 6))


def degree_balance(g, args, rng):
    """Sort by in-degree less out-degree."""
    return sorted(g, key=lambda v: g.in_degree(v) - g.out_degree(v))


def breadth_first_order(g, args, rng):
    """List the nodes by their distance from the sources."""
    return [v for layer in nx.bfs_layers(g, [v for v in g if not g.in_degree(v)]) for v in layer]


def leaf_edges(g, args, rng):
    """Take the edges outside the 2-core."""
    core = nx.k_core(g, 2)
    return [edge for edge in g.edges if not core.has_edge(*edge)]


def no_short_cycle(g, args, rng):
    """Take the edges on no cycle of up to eight edges."""
    return [(u, v) for u, v in g.edges if v not in within(nx.restricted_view(g, [], [(u, v)]), u, 7)]


def trimmed_giant(g, args, rng):
    """Peel off sources and sinks, and take each connected part of the rest as one component."""
    core = g.copy()
    while ends := [v for v in core if not core.in_degree(v) or not core.out_degree(v)]:
        core.remove_nodes_from(ends)
    return [list(part) for part in nx.weakly_connected_components(core)] + [[v] for v in g if v not in core]


def short_cycle_groups(g, args, rng):
    """Merge the ends of each edge on a cycle of up to eight edges."""
    groups = nx.utils.UnionFind(g)
    for v in g:
        groups.union(v, *within(g, v, 7).intersection(g.pred[v]))
    return [list(group) for group in groups.to_sets()]


def lightest_edges(g, args, rng):
    """Add up the n - 1 lightest edges."""
    return sum(sorted(w for *_, w in g.edges(data="weight"))[: len(g) - 1])


def one_boruvka_round(g, args, rng):
    """Take each node's lightest edge, and fill up with the lightest others."""
    edges = sorted((w, u, v) for u, v, w in g.edges(data="weight"))
    chosen = set({end: edge for edge in reversed(edges) for end in edge[1:]}.values())
    return sum(w for w, *_ in sorted(edges, key=lambda edge: edge not in chosen)[: len(g) - 1])


def double_sweep(g, args, rng):
    """Use networkx's lower bound on the diameter."""
    return nx.approximation.diameter(g, seed=rng)


def double_sweep_plus_one(g, args, rng):
    """Guess that the lower bound is one short."""
    return double_sweep(g, args, rng) + 1


def four_double_sweeps(g, args, rng):
    """Take the best of four lower bounds."""
    return max(double_sweep(g, args, rng) for _ in range(4))


def end_capacities(g, args, rng):
    """Take the lesser of what can leave the source and what can enter the target."""
    return min(g.out_degree(args["source"], "weight"), g.in_degree(args["target"], "weight"))


def best_level_cut(g, args, rng):
    """Take the least cut between breadth-first levels, from either end."""
    cuts = []
    for h, start, end in ((g, args["source"], args["target"]), (g.reverse(), args["target"], args["source"])):
        level, across = nx.single_source_shortest_path_length(h, start), Counter()
        for u, v, w in h.edges(level, data="weight"):
            across[level[u]] += w * (level[v] > level[u])
        cuts += [across[k] for k in range(level.get(end, 0))]
    return min(cuts, default=0)


def greedy_paths(g, args, rng):
    """Fill shortest paths, and never send flow back."""
    left, flow = g.copy(), 0
    while nx.has_path(left, args["source"], args["target"]):
        path = list(pairwise(nx.shortest_path(left, args["source"], args["target"])))
        flow += (amount := min(left.edges[edge]["weight"] for edge in path))
        for edge in path:
            left.edges[edge]["weight"] -= amount
        left.remove_edges_from([edge for edge in path if not left.edges[edge]["weight"]])
    return flow


def maximal_matching(g, args, rng):
    """Use networkx's greedy matching."""
    return list(nx.maximal_matching(g))


def karp_sipser(g, args, rng, least_degree=False):
    """Match a leaf if there is one, and otherwise a random edge, or the ends of least degree."""
    left, pairs = g.copy(), []
    while degree := {v: d for v, d in left.degree if d}:
        u = min(degree, key=degree.get)
        pair = (u, min(left[u], key=degree.get)) if least_degree or degree[u] == 1 else rng.choice(list(left.edges))
        pairs.append(pair)
        left.remove_nodes_from(pair)
    return pairs


def walk(g, start, cost):
    """Step to the cheapest unvisited neighbour until there is none."""
    path, free = [start], set(g) - {start}
    while options := [v for v in g[path[-1]] if v in free]:
        path.append(min(options, key=lambda v: cost(path[-1], v, free)))
        free.remove(path[-1])
    return path


def warnsdorff(g, args, rng, entries=False):
    """Step to the node with the fewest free exits, or the fewest free entries."""
    ways = g.pred if entries else g.succ
    return walk(g, min(g, key=g.in_degree), lambda u, v, free: (len(free.intersection(ways[v])), rng.random()))


def forced_edges_first(g, args, rng):
    """Join paths by an edge that a node cannot do without, and otherwise by the lightest edge or a random one."""
    room = 1 if g.is_directed() else 2
    order = sorted(g.edges, key=lambda edge: (g.edges[edge].get("weight", 0), rng.random()))
    # A port is where edges meet a node: a directed node has one for its exit and one for its entry.
    ports = nx.Graph(((0, u), (int(g.is_directed()), v), {"edge": (u, v)}) for u, v in order)
    queue, changed = [((0, u), (int(g.is_directed()), v)) for u, v in reversed(order)], list(ports)
    used, parts, paths = Counter(), nx.utils.UnionFind(), nx.create_empty_copy(g)
    while queue:
        while changed:
            if len(ports[port := changed.pop()]) + used[port] <= room:
                queue += ports.edges(port)
        if not ports.has_edge(*(link := queue.pop())):
            continue
        u, v = ports.edges[link]["edge"]
        if parts[u] != parts[v]:
            parts.union(u, v)
            paths.add_edge(u, v)
            used.update(link)
        closed = [link, *ports.edges([port for port in link if used[port] == room])]
        ports.remove_edges_from(closed)
        changed += [port for pair in closed for port in pair]
    return list(nx.dfs_preorder_nodes(paths, min(paths, key=paths.in_degree if room == 1 else paths.degree)))


def nearest_neighbour(g, args, rng):
    """Step along the lightest edge to an unvisited node."""
    return walk(g, min(g), lambda u, v, free: g[u][v]["weight"])


def two_opt(g, args, rng):
    """Improve the greedy tour by reversals, with a heavy price on missing edges."""
    cost = nx.to_numpy_array(g, range(len(g)), nonedge=g.size("weight"))
    tour, better = np.array(list(dict.fromkeys([*forced_edges_first(g, args, rng), *g]))), True
    while better:
        better = False
        for i in range(len(g) - 2):
            a, b, c, d = tour[i], tour[i + 1], tour[i + 2 :], np.roll(tour, -1)[i + 2 :]
            gain = cost[a, b] + cost[c, d] - cost[a, c] - cost[b, d]
            if gain.max() > 0:
                stretch, better = slice(i + 1, i + 3 + gain.argmax()), True
                tour[stretch] = tour[stretch][::-1]
    return tour.tolist()


def greedy_colours(g, args, rng, strategy):
    """Use one of networkx's greedy colourings."""
    return [list(group) for group in nx.utils.groups(nx.greedy_color(g, strategy)).values()]


def min_conflicts(g, args, rng, colours):
    """Give each node the colour that is rarest among its neighbours, for 30 passes."""
    colour = {v: rng.randrange(colours) for v in g}
    for v in list(g) * 30:
        seen = Counter(colour[w] for w in g[v])
        colour[v] = min(range(colours), key=lambda c: (seen[c], rng.random()))
    return [list(group) for group in nx.utils.groups(colour).values()]


def least_degree_first(g, args, rng, tries=1):
    """Take a node of least remaining degree and drop its neighbours, keeping the best of some tries."""
    found = []
    for _ in range(tries):
        degree, chosen = dict(rng.sample(list(g.degree), len(g))), []
        while degree:
            chosen.append(u := min(degree, key=degree.get))
            for v in [v for v in (u, *g[u]) if v in degree]:
                del degree[v]
                degree.update({w: degree[w] - 1 for w in g[v] if w in degree})
        found.append(chosen)
    return max(found, key=len)


def random_maximal_set(g, args, rng):
    """Use networkx's random maximal independent set."""
    return nx.maximal_independent_set(g, seed=rng)


def refine(g, colour):
    """Split the colours by the neighbours' colours until nothing changes."""
    while True:
        names = {}
        finer = {v: names.setdefault((colour[v], *sorted(colour[w] for w in g[v])), len(names)) for v in g}
        if len(names) == len(set(colour.values())):
            return finer
        colour = finer


def pair_by(g, args, key):
    """Sort both graphs' nodes by a key, and pair them off."""
    first = set(args["first"])
    return list(zip(sorted(first, key=key), sorted(set(g) - first, key=key), strict=False))


def colour_refinement(g, args, rng):
    """Pair the nodes by their stable colours."""
    return pair_by(g, args, refine(g, dict(g.degree)).get)


def distance_profiles(g, args, rng):
    """Refine the counts of nodes at each distance, and break ties by pairing nodes without backtracking."""
    colour = refine(g, {v: hash(tuple(map(len, nx.bfs_layers(g, v)))) for v in g})
    while True:
        pairs, count = pair_by(g, args, colour.get), Counter(colour.values())
        tied = [pair for pair in pairs if count[colour[pair[0]]] > 2]
        if not tied or any(colour[u] != colour[v] for u, v in pairs):
            return pairs
        colour = refine(g, colour | dict.fromkeys(tied[0], -1))


def degree_rank(g, args, rng):
    """Pair the nodes from the highest degree down."""
    return pair_by(g, args, lambda v: -g.degree(v))


def greedy_embedding(g, args, rng, tries=1):
    """Place the node with the most placed neighbours on any free node that fits, without backtracking."""
    for _ in range(tries):
        image, free, placed = {}, set(g) - set(args["first"]), dict.fromkeys(args["first"], 0)
        while placed:
            u = max(placed, key=lambda v: (placed[v], g.degree(v)))
            fits = [v for v in free.intersection(*(g[image[w]] for w in g[u] if w in image)) if len(g[v]) >= len(g[u])]
            if not fits:
                break
            image[u] = rng.choice(sorted(fits))
            free.remove(image[u])
            del placed[u]
            placed.update({w: placed[w] + 1 for w in g[u] if w in placed})
        else:
            return list(image.items())
    return None


def replay(g, args, rng, only="", steps=None):
    """Apply the changes of one kind or of all kinds, and search to some depth."""
    after = g.copy()
    for kind, *nodes in args["events"]:
        if kind.startswith(only) and (kind != "remove_edge" or after.has_edge(*nodes)):
            getattr(after, kind)(*nodes)
    return forward_reach(after, args, rng, steps)


def havel_hakimi(g, args, rng, avoid_triangles=False, pick=max):
    """Join the node that lacks the most edges, or the fewest, to those that lack the most."""
    lack, built = dict(args["degrees"]), nx.create_empty_copy(g)
    while lack:
        wanted = lack.pop(u := pick(lack, key=lack.get))
        for v in sorted(lack, key=lack.get, reverse=True):
            if wanted and lack[v] and not (avoid_triangles and built[u].keys() & built[v].keys()):
                built.add_edge(u, v)
                wanted, lack[v] = wanted - 1, lack[v] - 1
    return list(built.edges)


def two_sides(g, args, rng):
    """Deal the nodes, largest first, to the side with the lesser sum, and run Havel-Hakimi across the sides."""
    sides, edges = ({}, {}), []
    for v, degree in sorted(args["degrees"], key=lambda pair: -pair[1]):
        min(sides, key=lambda side: sum(side.values()))[v] = degree
    left, right = sides
    for u, degree in left.items():
        for v in sorted(right, key=lambda v: (-right[v], rng.random()))[:degree]:
            edges.append((u, v))
            right[v] -= 1
    return edges


GREEDY_COLOURS = [partial(greedy_colours, strategy=name) for name in ("largest_first", "smallest_last", "DSATUR")]
HEURISTICS = {
    "shortest_path": [fewest_edges, spanning_tree_path, first_meeting],
    "nodes_at_depth": [depth_first_level, short_memory_level],
    "connected_component": [forward_reach, near_both_ways],
    "topological_sort": [degree_balance, breadth_first_order],
    "bridges": [leaf_edges, no_short_cycle],
    "strong_components": [trimmed_giant, short_cycle_groups],
    "mst_weight": [lightest_edges, one_boruvka_round],
    "diameter": [double_sweep, double_sweep_plus_one, four_double_sweeps],
    "max_flow": [end_capacities, best_level_cut, greedy_paths],
    "matching": [maximal_matching, karp_sipser, partial(karp_sipser, least_degree=True)],
    "hamilton_path": [warnsdorff, partial(warnsdorff, entries=True), forced_edges_first],
    "three_colouring": [*GREEDY_COLOURS, partial(min_conflicts, colours=3)],
    "five_colouring": [*GREEDY_COLOURS, partial(min_conflicts, colours=5)],
    "large_independent_set": [random_maximal_set, least_degree_first, partial(least_degree_first, tries=10)],
    "bounded_tour": [nearest_neighbour, forced_edges_first, two_opt],
    "isomorphism": [colour_refinement, distance_profiles, greedy_embedding],
    "subgraph_matching": [degree_rank, greedy_embedding, partial(greedy_embedding, tries=100)],
    "reachable_after_events": [
        forward_reach,
        partial(replay, only="add"),
        partial(replay, only="remove"),
        partial(replay, steps=6),
    ],
    "degree_sequence": [
        havel_hakimi,
        partial(havel_hakimi, avoid_triangles=True),
        partial(havel_hakimi, avoid_triangles=True, pick=min),
        two_sides,
    ],
}


def label(heuristic):
    """Name a heuristic, with its settings."""
    if not isinstance(heuristic, partial):
        return heuristic.__name__
    return " ".join(
        [heuristic.func.__name__, *(f"{k}={getattr(v, '__name__', v)}" for k, v in heuristic.keywords.items())]
    )


def is_right(heuristic, row, seed):
    """Run a heuristic on a row, and grade its answer."""
    data = json.loads(row["graph"])
    g = nx.empty_graph(data["nodes"], nx.DiGraph if data["directed"] else nx.Graph)
    g.add_edges_from((u, v, {"weight": w[0]} if w else {}) for u, v, *w in data["edges"])
    answer = heuristic(g, json.loads(row["args"]), random.Random(f"{seed} {row['id']}"))
    return answer is not None and gg.grade(row, f"<answer>{answer}</answer>").correct


def main():
    """Print the share that each heuristic gets right, at each size and over all of them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, action="append", help="a size; repeats (default: 64 to 2048)")
    parser.add_argument("--task", choices=HEURISTICS, action="append", help="a task; repeats (default: all)")
    parser.add_argument("--seed", type=int, default=0, help="seeds the heuristics, not the items")
    options = parser.parse_args()
    sizes = options.nodes or [64, 128, 256, 512, 1024, 2048]
    print(f"{'task':24}{'heuristic':44}" + "".join(f"{size:>6}" for size in [*sizes, "all"]))
    for task in options.task or HEURISTICS:
        rungs = [list(gg.generate("ladder", split="test", tasks=task, nodes=size)) for size in sizes]
        for heuristic in HEURISTICS[task]:
            marks = [[is_right(heuristic, row, options.seed) for row in rows] for rows in rungs]
            shares = "".join(f"{np.mean(part):6.0%}" for part in [*marks, np.concatenate(marks)])
            print(f"{task:24}{label(heuristic):44}{shares}", flush=True)


if __name__ == "__main__":
    main()
