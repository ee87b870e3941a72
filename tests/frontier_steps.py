"""Check the steps of `frontier`'s references against the graph, with networkx and without the solvers.

Each checker takes the lines in turn and knows which may come next. So it fails on a false line, on a branch that is
left out, and on a search that ends early. The nodes must be integers.
"""

import itertools
import json
import re

import networkx as nx

from asking import graph_of
from graphgauge.plugin import Item


class Lines:
    """The lines of a reference before its answer."""

    def __init__(self, reference):
        *self.left, self.answer = reference.split("\n")

    def maybe(self, form):
        """Take the next line if it has this form. Return its numbers (#) and its lists of numbers (*), or None."""
        pattern = re.escape(form).replace(r"\#", r"(\d+)").replace(r"\*", r"([-\d\s,:>()\[\]]+|none|\d[\d or]*)")
        found = self.left and re.fullmatch(pattern, self.left[0])
        if not found:
            return None
        del self.left[0]
        kinds = re.findall("[#*]", form)
        values = [int(text) if kind == "#" else numbers(text) for kind, text in zip(kinds, found.groups(), strict=True)]
        return values or True

    def take(self, form):
        values = self.maybe(form)
        assert values, (form, self.left[:1])
        return values


def numbers(text):
    return [int(digits) for digits in re.findall(r"\d+", text)]


def pairs(flat):
    return list(zip(flat[::2], flat[1::2], strict=True))


def same(listed, wanted):
    return sorted(listed) == sorted(wanted)


def largest_clique(lines, graph, name="clique", joined="every", groups_are="groups with no edge inside"):
    article = "an" if name == "independent set" else "a"
    lines.take(f"Grow {article} {name}. The candidates are the untried nodes that are joined to {joined} chosen node.")
    lines.take("Take a candidate, and later leave it out, unless taking it rules out no other candidate.")
    best = []

    def branch(chosen, candidates):
        nonlocal best
        if not candidates:
            if len(chosen) > len(best):
                assert lines.take("That is the best so far, of size #.") == [len(chosen)]
                best = chosen
            else:
                assert lines.take("That is a dead end, no larger than #.") == [len(best)]
            return
        line = lines.left[0]
        form = f"The candidates split into {groups_are}: *. One node from each makes at most #, which does not beat #."
        if bound := lines.maybe(form):
            groups = [numbers(group) for group in re.findall(r"\[(.*?)\]", line)]
            assert same(bound[0], candidates) and not any(graph.subgraph(group).size() for group in groups)
            assert len(chosen) + len(groups) == bound[1] <= bound[2] == len(best)
            return
        node, now_chosen, now_left = lines.take("Take #. Chosen: *. Candidates: *.")
        assert node in candidates and now_chosen == [*chosen, node] and same(now_left, candidates & set(graph[node]))
        branch(now_chosen, set(now_left))
        if len(now_left) < len(candidates) - 1:
            left_out, now_chosen, now_left = lines.take("Go back and leave out #. Chosen: *. Candidates: *.")
            assert (left_out, now_chosen) == (node, chosen) and same(now_left, candidates - {node})
            branch(chosen, set(now_left))

    branch([], set(graph))
    assert lines.take(f"No branch is left, so a largest {name} is *.") == [best]
    return sorted(best)


def independent_set(lines, graph):
    return largest_clique(lines, nx.complement(graph), "independent set", "no", "cliques")


def vertex_cover(lines, graph):
    lines.take("The nodes outside a vertex cover form an independent set, so look for a largest one of those.")
    cover = sorted(set(graph).difference(independent_set(lines, graph)))
    assert lines.take("Every edge has an end among the other # nodes: *.") == [len(cover), cover]
    return cover


def colouring(lines, graph):
    clique, table = lines.take("The clique * needs a colour for each node: *.")
    assert all(graph.has_edge(*pair) for pair in itertools.combinations(clique, 2))
    assert pairs(table) == [(node, colour) for colour, node in enumerate(clique, 1)]

    def branch(colours, count):
        if len(colours) == len(graph):
            return colours
        node = numbers(lines.left[0])[0]
        free = sorted(set(range(1, count + 1)) - {colours.get(other) for other in graph[node]})
        assert node not in colours
        if not free:
            lines.take("Node # has a neighbour of every colour, which is a dead end.")
        for colour in free:
            if len(free) == 1:
                assert lines.take("Node # can only take colour #.") == [node, colour]
            elif colour == free[0]:
                assert lines.take("Node # can take colour *. Try #.") == [node, free, colour]
            else:
                assert lines.take("Go back to node #, and try colour #.") == [node, colour]
            if found := branch(colours | {node: colour}, count):
                return found
        return None

    for count in itertools.count(len(clique)):
        assert lines.take("Try to colour the rest with no colour above #.") == [count]
        if colours := branch(dict(pairs(table)), count):
            break
        assert lines.take("No choice is left to go back to, so more colours than # are needed.") == [count]
    assert lines.take("Every node has a colour, and the fewest colours possible is #.") == [count]
    groups = [[node for node in graph if colours[node] == colour] for colour in range(1, count + 1)]
    for colour, group in enumerate(groups, 1):
        assert lines.take("Colour # goes to *.") == [colour, group]
    return groups


def tour(lines, graph):
    (start,) = lines.take(
        "Extend paths from node #. The rest of a tour has two edges at each unvisited node and one at each end of the "
        "path, so it weighs at least half the sum of the lightest such edges that it can still use."
    )
    tours = []
    seen = []

    def lightest_usable(path, node):
        assert node not in path[1:-1]
        is_end = node in (start, path[-1])
        others = set(graph[node]).difference(path if is_end and len(path) < len(graph) else path[1:-1])
        weights = sorted(graph[node][other]["weight"] for other in others)
        needed = 1 if is_end else 2
        return sum(weights[:needed]) if len(weights) >= needed else None

    def branch(path):
        weight = nx.path_weight(graph, path, "weight")
        if said := lines.maybe("* is a dead end: too few usable edges are left at node #."):
            assert said[0] == path and lightest_usable(path, said[1]) is None
        elif len(path) == len(graph):
            total = nx.path_weight(graph, [*path, start], "weight")
            if tours and total >= tours[-1][1]:
                said = lines.take("* is a tour of weight #, which does not beat #.")
                assert said == [[*path, start], total, tours[-1][1]]
            else:
                tours.append(lines.take("* is a tour of weight #, the best so far."))
                assert tours[-1] == [[*path, start], total]
        elif said := lines.maybe("* weighs #, and an earlier path through these nodes to this end weighed #."):
            assert said[:2] == [path, weight] and said[2] <= weight and (set(path), path[-1], said[2]) in seen
        elif said := lines.maybe(
            "* weighs #, and the lightest usable edges (*) sum to #. Adding half of that does not beat #."
        ):
            table = {node: lightest_usable(path, node) for node in graph if node not in path[1:-1]}
            assert said[:2] == [path, weight] and dict(pairs(said[2])) == table and said[3] == sum(table.values())
            assert weight + said[3] / 2 >= said[4] == tours[-1][1]
        else:
            said = lines.take("* weighs #, and can go on to *.")
            assert said[:2] == [path, weight] and same(said[2], set(graph[path[-1]]).difference(path))
            for node in said[2]:
                branch([*path, node])
        seen.append((set(path), path[-1], weight))

    branch([start])
    if not tours:
        lines.take("No branch is left, so there is no tour.")
        return None
    assert lines.take("No branch is left, so a lightest tour is *, of weight #.") == tours[-1]
    return tours[-1][0]


def mapping(lines, graph, first, onto=False):
    second = [node for node in graph if node not in first]
    if onto and len(first) != len(second):
        form = "The first graph has # nodes and the second has #, so there is no isomorphism."
        assert lines.take(form) == [len(first), len(second)]
        return None
    lines.take(
        f"A node's partner must be unused, have {'' if onto else 'at least '}as many neighbours as the node, and be "
        f"joined to the partners of its paired neighbours{' and to no other partner' if onto else ''}."
    )

    def suits(partners, node, image):
        needed = {partners[other] for other in graph[node] if other in partners}
        has = set(graph[image]).intersection(partners.values())
        if onto:
            return graph.degree(image) == graph.degree(node) and has == needed
        return graph.degree(image) >= graph.degree(node) and has >= needed

    def branch(partners):
        if len(partners) == len(first):
            return partners
        node = numbers(lines.left[0])[0]
        assert node in first and node not in partners
        images = [image for image in second if image not in partners.values() and suits(partners, node, image)]
        if not images:
            lines.take("Node # has no possible partner, which is a dead end.")
        for image in images:
            if len(images) == 1:
                assert lines.take("Node # can only pair with #.") == [node, image]
            elif image == images[0]:
                assert lines.take("Node # can pair with any of *. Try #.") == [node, images, image]
            else:
                assert lines.take("Go back to node #, and try #.") == [node, image]
            if found := branch(partners | {node: image}):
                return found
        return None

    if partners := branch({}):
        lines.take("Every node now has a partner, and every edge goes to an edge.")
        return [[node, partners[node]] for node in first]
    lines.take("No choice is left to go back to, so there is no such pairing.")
    return None


def isomorphism(lines, graph, first):
    return mapping(lines, graph, first, onto=True)


def bridges(lines, graph):
    lines.take("Span the graph with trees. Each other edge closes a cycle, and no edge on a cycle is a bridge.")
    forest = nx.Graph()
    while root := lines.maybe("Start a tree at node #."):
        assert root[0] not in forest
        forest.add_node(root[0])
        while grown := lines.maybe("From node # the tree grows to *."):
            node, children = grown
            assert node in forest and same(children, set(graph[node]).difference(forest))
            forest.add_edges_from((node, child) for child in children)
    assert same(forest, graph)
    outside = nx.difference(graph, forest)
    unmarked = forest.copy()
    while closed := lines.maybe("The edge * closes the cycle *."):
        (u, v), cycle = closed
        outside.remove_edge(u, v)
        assert cycle == [*nx.shortest_path(forest, u, v), u]
        unmarked.remove_edges_from(itertools.pairwise(cycle))
    (ends,) = lines.take("No other edge is outside the trees. The tree edges on none of these cycles are: *.")
    assert not outside.size() and same(map(sorted, pairs(ends)), map(sorted, unmarked.edges))
    return list(map(list, pairs(ends)))


def strong_components(lines, graph):
    lines.take("Search from a node along the edges and against them, among the nodes that are in no component yet.")
    rest = graph.copy()
    components = []
    while rest:
        start = numbers(lines.left[0])[0]
        found = []
        for direction, view in (("Along", rest), ("Against", rest.reverse())):
            opening, _, said = lines.left.pop(0).partition(" leads to ")
            layers = [sorted(layer) for layer in nx.bfs_layers(view, start)][1:]
            assert opening == f"{direction} the edges, node {start}"
            assert [sorted(numbers(layer)) for layer in said.split("; then ")] == (layers or [[]])
            found.append({start}.union(*layers))
        components += lines.take("The nodes that both searches find form a component: *.")
        assert same(components[-1], found[0] & found[1])
        rest.remove_nodes_from(components[-1])
    return components


def minimum_cut(lines, graph, source, target):
    lines.take("Send flow along paths with room. An edge carries up to its weight, and sending back undoes a flow.")
    room = graph.to_directed()
    flow = 0
    while sent := lines.maybe("Send # along *."):
        amount, path = sent
        assert (path[0], path[-1]) == (source, target)
        for u, v in itertools.pairwise(path):
            room[u][v]["weight"] -= amount
            room[v][u]["weight"] += amount
            assert room[u][v]["weight"] >= 0
        flow += amount
    with_room = nx.subgraph_view(room, filter_edge=lambda u, v: room[u][v]["weight"] > 0)
    side = sorted({source, *nx.descendants(with_room, source)})
    assert lines.take("Node # now reaches only *. The cut there has the weight #.") == [source, side, flow]
    assert target not in side and nx.cut_size(graph, side, weight="weight") == flow
    assert lines.take("The flow sent also adds up to #. It crosses every cut, so no cut is lighter.") == [flow]
    return side


def nodes_at_depth(lines, graph, node, depth):
    for distance in range(1, depth + 1):
        layer = sorted(nx.descendants_at_distance(graph, node, distance))
        assert lines.take("At distance # from node #: *.") == [distance, node, layer]
    return layer


def spanning_tree(lines, graph):
    reached = {min(graph)}
    tree = []
    while len(reached) < len(graph):
        (u, v), weight = lines.take("The lightest edge out of the tree is *, of weight #.")
        lightest = min(weight for _, _, weight in nx.edge_boundary(graph, reached, data="weight"))
        assert u in reached and v not in reached and graph[u][v]["weight"] == weight == lightest
        reached.add(v)
        tree.append([u, v])
    total = sum(graph[u][v]["weight"] for u, v in tree)
    assert lines.take("The tree joins all the nodes, and has the weight #.") == [total]
    return tree


CHECKERS = {
    "travelling_salesman": tour,
    "maximum_clique": largest_clique,
    "independent_set": independent_set,
    "vertex_cover": vertex_cover,
    "colouring": colouring,
    "isomorphism": isomorphism,
    "subgraph_matching": mapping,
    "bridges": bridges,
    "strong_components": strong_components,
    "minimum_cut": minimum_cut,
    "nodes_at_depth": nodes_at_depth,
    "spanning_tree": spanning_tree,
}


def check_reference(row):
    """Fail unless every line of a row's reference is true, none is missing, and they lead to its answer."""
    lines = Lines(row["reference"])
    answer = CHECKERS[row["task"]](lines, graph_of(row), **Item(row).own_args)
    assert not lines.left
    assert numbers(lines.answer) == numbers(json.dumps(answer))
