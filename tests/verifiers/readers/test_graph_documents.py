"""DOT, GraphML and GML are read as their specifications say, or are refused."""

import json
import random
import shutil
import subprocess

import networkx as nx
import pytest
from graphgauge.verifiers.readers.graph_formats.dot import from_dot
from graphgauge.verifiers.readers.graph_formats.gml import from_gml
from graphgauge.verifiers.readers.graph_formats.graphml import from_graphml

import graphgauge as gg
from asking import requiring

ANY = requiring("graph", node_count=3)
NODES = '<node id="a"/><node id="b"/>'
EDGE = '<edge source="a" target="b"/>'
GML = "node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 ]"


def graphml(body=NODES + EDGE, keys="", default="undirected"):
    return f'<graphml>{keys}<graph edgedefault="{default}">{body}</graph></graphml>'


def key(domain='for="node"', kind="int", default="<default>7</default>"):
    return f'<key id="k" {domain} attr.name="w" attr.type="{kind}">{default}</key>'


def answers(document):
    """What is read from a document in tags, and from the same in prose."""
    return [gg.grade(ANY, reply).answer for reply in (f"<answer>{document}</answer>", f"I made this.\n{document}\nBye")]


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        ("GRAPH { SubGraph s { a } -- b }", {"nodes": ["a", "b"], "edges": [["a", "b"]]}),
        ("Strict DiGraph { a -> b; a -> b; b -> a }", {"directed": True, "edges": [["a", "b"], ["b", "a"]]}),
        ("graph { a; NODE [w=1]; b; a }", {"node_attributes": {"w": [None, 1]}}),
        ('graph { "node" -- "Edge" }', {"edges": [["node", "Edge"]]}),
        ('graph { a [w=.5]; b [w=-.5]; c [w=2.]; d [w=".25"] }', {"node_attributes": {"w": [0.5, -0.5, 2, 0.25]}}),
        ("graph { a [w=<<b>x; y</b>>]; <a> -- <c d> }", {"node_attributes": {"w": ["<b>x; y</b>", None]}}),
        ("graph { a, b -- c }", {"edges": [["a", "c"], ["b", "c"]]}),
        ("graph { a, b [w=1]; c }", {"node_attributes": {"w": [1, 1, None]}}),
        ('graph { "a" + "b" -- "c\\"" -- "d\\\ne" }', {"nodes": ["ab", 'c"', "de"]}),
        ('graph { "a" -- " a"; 1 -- 1.0 }', {"nodes": ["a", " a", 1, "1.0"]}),
        ("graph { a:p:n -- b:s }", {"edges": [["a", "b"]]}),
        ("strict graph { a -- b [w=1]; b -- a [x=2] }", {"edge_attributes": {"w": [1], "x": [2]}}),
        ("graph { a -- b [key=k]; a -- b [key=k] }", {"edges": [["a", "b"]]}),
        ("graph { subgraph s { a } c -- subgraph s { b } }", {"edges": [["c", "a"], ["c", "b"]]}),
        ("graph { { node [w=1] a } b; { c } [w=2] }", {"node_attributes": {"w": [1, None, None]}}),
        ('graph { graph [rankdir=LR]; node [label="x"]; size=3; a }', {"nodes": ["a"]}),
        (graphml(keys=key()), {"node_attributes": {"w": [7, 7]}, "edge_attributes": None}),
        (graphml(keys=key('for="edge"', "double")), {"node_attributes": None, "edge_attributes": {"w": [7.0]}}),
        (graphml(keys=key('for="all"')), {"node_attributes": {"w": [7, 7]}, "edge_attributes": {"w": [7]}}),
        (graphml(keys=key("", "string")), {"node_attributes": {"w": ["7", "7"]}, "edge_attributes": {"w": ["7"]}}),
        (graphml(keys=key('for="graph"')), {"node_attributes": None, "edge_attributes": None}),
        (graphml(keys=key(kind="boolean", default="<default>0</default>")), {"node_attributes": {"w": [False] * 2}}),
        (
            graphml('<node id="a"><data key="k"> 0 </data></node><node id="b"/>', key()),
            {"node_attributes": {"w": [0, 7]}},
        ),
        (graphml(default="directed"), {"directed": True}),
        (graphml(NODES + EDGE.replace("/>", ' directed="true"/>')), {"directed": True}),
        (graphml(NODES + EDGE.replace("/>", ' directed="false"/>'), default="directed"), {"directed": False}),
        (f'<?xml version="1.0"?>\n<!-- by hand -->\n{graphml(EDGE + NODES)}', {"edges": [["a", "b"]]}),
        (f'Creator "me"\nVersion 1\ngraph [ # all\n{GML} directed 1 ]', {"directed": True, "edges": [[0, 1]]}),
        (f"graph [ {GML} node [ ] ]", {"directed": False, "edges": [[0, 1]]}),
        ('graph [ node [ w "a ]\n&amp; multigraph 1" id 0 ] ]', {"node_attributes": {"w": ["a ]\n& multigraph 1"]}}),
        ("graph [ node [ id 0 w .5 ] node [ id 1 w 1E2 ] ]", {"node_attributes": {"w": [0.5, 100]}}),
    ],
)
def test_a_form_is_read_as_its_specification_says(document, expected):
    for answer in answers(document):
        assert {name: answer.get(name) for name in expected} == expected


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        ("graph { a -> b }", "written with `--`"),
        ("digraph { a -- b }", "written with `->`"),
        ("graph { a -- 2b }", "malformed at '2b"),
        ("graph { a -- 1e3 }", "malformed at '1e3"),
        ("graph { a -- node }", "malformed at 'node"),
        ("graph { a -- b [bold] }", "malformed"),
        ("graph { a -- b; ... }", "malformed at '..."),
        ("graph { a -- b /* }", "malformed"),
        ("graph { { a -- b }", "DOT is"),
        (graphml(NODES + EDGE + EDGE.replace("/>", ' directed="true"/>')), "mixes"),
        (graphml(default="both"), "edgedefault"),
        (graphml(NODES + '<hyperedge><endpoint node="a"/></hyperedge>'), "hyperedge"),
        (graphml(f'<node id="c"><graph>{NODES}</graph></node>'), "'graph' in a `node`"),
        (graphml(f"{NODES}</graph><graph>{NODES}"), "2 graphs"),
        (graphml(f"{NODES} but not {EDGE}"), "loose text"),
        (graphml('<node id="a"><data key="k">1</data></node>', key('for="edge"')), "does not declare"),
        (graphml('<node id="a"><data key="k">1</data><data key="k">2</data></node>', key()), "twice"),
        (graphml(keys=key() + key()), "twice"),
        (graphml(keys=key(default="<default>1.5</default>")), "of the type 'int'"),
        (graphml('<node id="&a;"/>'), "undefined entity"),
        (f"graph [ directed 0 directed 1 {GML} ]", "at most once"),
        (f"graph [ directed 2 {GML} ]", "0 or 1"),
        (f"graph [ {GML} edge [ source 0 target 1 target 0 ] ]", "twice"),
        (f"graph [ {GML} edge [ source 0 ] ]", "lacks"),
        (f"graph [ {GML} Edge [ source 1 target 0 ] ]", "`Edge`"),
        (f"graph [ {GML} node [ id 2 node [ id 3 ] ] ]", "nested"),
        (f"graph [ {GML} and more ]", "malformed at 'and more"),
    ],
)
def test_a_form_that_is_not_supported_is_refused(document, reason):
    for reply in (f"<answer>{document}</answer>", document):
        verdict = gg.grade(ANY, reply)
        assert verdict.status == "unparseable" and reason in verdict.checks[0].reason


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        (graphml(NODES + NODES), "repeats"),
        (graphml('<node id="a"/>' + EDGE), "not among"),
        (graphml(NODES + EDGE + EDGE), "twice"),
        (f"graph [ {GML} node [ id 1 ] ]", "repeats"),
        (f"graph [ {GML} edge [ source 1 target 2 ] ]", "not among"),
        (f"graph [ {GML} edge [ source 1 target 0 ] ]", "twice"),
    ],
)
def test_an_invalid_graph_is_not_mended(document, reason):
    verdict = gg.grade(ANY, f"<answer>{document}</answer>")
    assert verdict.status == "wrong" and reason in verdict.checks[0].reason


def contents(directed, nodes, edges):
    """A graph in a form that does not depend on the order of its nodes and edges."""
    ends = list if directed else sorted
    listed = [json.dumps([ends([str(u), str(v)]), own], sort_keys=True) for u, v, own in edges]
    return directed, {str(node): own for node, own in nodes}, sorted(listed)


@pytest.mark.parametrize("seed", range(40))
def test_gml_and_graphml_agree_with_networkx(seed):
    rng = random.Random(seed)
    graph = nx.gnp_random_graph(7, 0.4, seed, directed=rng.random() < 0.5)
    values = [0, -3, 2.5, 1e-07, "plain", "7", 'a "b" & <c> ]', "# é"]
    for own in [*graph.nodes.values(), *graph.edges.values()]:
        own.update({name: rng.choice(values) for name in rng.sample("xyz", rng.randrange(3))})
    gml = "\n".join(nx.generate_gml(graph))
    xml = "\n".join(nx.generate_graphml(graph))
    for ours, theirs in [(from_gml(gml), nx.parse_gml(gml, label="id")), (from_graphml(xml), nx.parse_graphml(xml))]:
        expected = contents(theirs.is_directed(), theirs.nodes(data=True), theirs.edges(data=True))
        assert contents(ours.directed, ours.nodes.items(), ours.edges) == expected


class RandomDot:
    """Writes a document that uses every rule of DOT's grammar."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.directed = self.rng.random() < 0.5
        self.strict = self.rng.random() < 0.4

    def pick(self, *choices):
        return self.rng.choice(choices)

    def some(self, write, least, most, between=" "):
        return between.join(write() for _ in range(self.rng.randint(least, most)))

    def keyword(self, word):
        return self.pick(word, word.upper(), word.title())

    def node(self):
        name = self.pick("a", '"a"', "<h>", "b", "c_1", "é", "1", "-2", ".5", "1.0", '"x y"', '"x" + " y"', '"node"')
        return name + self.pick("", "", "", ":p", ":p:n")

    def attributes(self):
        names = ["x", '"y"'] if self.strict else ["x", '"y"', "key"]
        values = ["red", "3", "0.5", '"a \\"b\\" ]"', "<<i>z</i>>", '""', '"// no"']
        return "[" + self.some(lambda: f"{self.pick(*names)}={self.pick(*values)}{self.pick(*',; ')}", 0, 2) + "]"

    def end(self, depth):
        if depth == 3 or self.rng.random() < 0.7:
            return self.some(self.node, 1, 2, ", ")
        opening = self.keyword("subgraph")
        return self.pick("", opening, f"{opening} s", f"{opening} t") + self.block(depth + 1)

    def statement(self, depth):
        if self.rng.random() < 0.25:
            defaults = self.keyword(self.pick("node", "edge", "graph")) + self.attributes()
            return self.pick(defaults, defaults, "rank = same")
        link = " -> " if self.directed else " -- "
        return self.some(lambda: self.end(depth), 1, 3, link) + self.some(self.attributes, 0, 2)

    def block(self, depth):
        endings = (";", "\n", " // a -- z\n", "; /* } */", "\n# 1\n")
        return "{" + self.some(lambda: self.statement(depth) + self.pick(*endings), 0, 3) + "}"

    def document(self):
        header = self.keyword("digraph" if self.directed else "graph") + self.pick("", " G", ' "my graph"')
        if self.strict:
            header = f"{self.keyword('strict')} {header}"
        return header + self.block(1)


LISTING = r"""
BEG_G { printf("graph\n"); }
N { printf("node\t%s\t%s\t%s\n", $.name, aget($, "x"), aget($, "y")); }
E { printf("edge\t%s\t%s\t%s\t%s\n", $.tail.name, $.head.name, aget($, "x"), aget($, "y")); }
"""


@pytest.mark.skipif(not shutil.which("gvpr"), reason="Graphviz is not installed")
@pytest.mark.parametrize("seed", range(300))
def test_dot_agrees_with_graphviz(seed):
    document = RandomDot(seed).document()
    listing = subprocess.run(["gvpr", "-q", LISTING], input=document, capture_output=True, encoding="utf-8", check=True)
    first, *lines = (line.split("\t") for line in listing.stdout.splitlines())
    assert first == ["graph"], listing.stderr
    nodes = [(line[1], line[2:]) for line in lines if line[0] == "node"]
    edges = [(line[1], line[2], line[3:]) for line in lines if line[0] == "edge"]

    def as_text(own):
        return [str(own.get(name) or "") for name in "xy"]

    ours = from_dot(document)
    our_nodes = [(node, as_text(own)) for node, own in ours.nodes.items()]
    our_edges = [(u, v, as_text(own)) for u, v, own in ours.edges]
    assert contents(ours.directed, our_nodes, our_edges) == contents(ours.directed, nodes, edges)
