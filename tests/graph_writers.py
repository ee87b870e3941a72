"""Write a networkx graph in every format, with other libraries' writers wherever there is one."""

import json

import networkx as nx
from graphgauge.builders.generation.witnesses import write_witness

from graphgauge.core.graph import Graph


def witness_of(row):
    stored = json.loads(row["answer"])
    graph = nx.DiGraph() if stored["directed"] else nx.Graph()
    for at, node in enumerate(stored["nodes"]):
        graph.add_node(node, **{key: values[at] for key, values in stored.get("node_attributes", {}).items()})
    for at, edge in enumerate(stored["edges"]):
        graph.add_edge(*edge, **{key: values[at] for key, values in stored.get("edge_attributes", {}).items()})
    return graph


def shuffled(graph, rng, style):
    """The same graph, with its nodes renamed and its nodes and edges in another order."""
    name = {node: style.format(at) if style else at for at, node in enumerate(rng.sample(list(graph), len(graph)))}
    made = type(graph)()
    made.add_nodes_from((name[node], graph.nodes[node]) for node in rng.sample(list(graph), len(graph)))
    for u, v, own in rng.sample(list(graph.edges(data=True)), graph.size()):
        made.add_edge(*((name[u], name[v]) if graph.is_directed() else rng.sample([name[u], name[v]], 2)), **own)
    return made


def ours(graph):
    of_nodes = {key: [own[key] for own in graph.nodes.values()] for key in next(iter(graph.nodes.values()))}
    of_edges = {key: [own[key] for own in graph.edges.values()] for key in next(iter(graph.edges.values()))}
    return Graph(graph.is_directed(), list(graph), list(graph.edges), of_nodes, of_edges)


def edge_list(graph):
    nodes = [f"{node} {own or ''}" for node, own in graph.nodes(data=True) if own or not graph.degree(node)]
    return "\n".join([*nodes, *(line.removesuffix(" {}") for line in nx.generate_edgelist(graph))])


WITH_ATTRIBUTES = {
    "as asked": lambda graph: write_witness(ours(graph), "explicit"),
    "as stored": lambda graph: json.dumps(ours(graph).to_json()),
    "node-link": lambda graph: json.dumps(nx.node_link_data(graph, edges="links"), indent=1),
    "python literal": lambda graph: repr(
        {"nodes": list(graph.nodes(data=True)), "edges": list(graph.edges(data=True))}
    ),
    "edge list": edge_list,
    "gml": lambda graph: "\n".join(nx.generate_gml(graph)),
    "graphml": lambda graph: "\n".join(nx.generate_graphml(graph)),
    "dot": lambda graph: nx.nx_pydot.to_pydot(graph).to_string(),
}
BARE = {
    "adjacency object": lambda graph: json.dumps(nx.to_dict_of_lists(graph)),
    "adjacency lines": lambda graph: "\n".join(f"{node}: {', '.join(map(str, graph[node]))}" for node in graph),
    "adjlist": lambda graph: "\n".join(nx.generate_adjlist(graph)),
    "matrix": lambda graph: json.dumps(nx.to_numpy_array(graph, dtype=int).tolist()),
    "matrix lines": lambda graph: "\n".join(" ".join(map(str, row)) for row in nx.to_numpy_array(graph, dtype=int)),
}
