# yaml-language-server: $schema=../../schemas/constraint.json
definition: Whether the graph is in one piece, when directions are ignored.
category: structural
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: property
  phrases: [it is connected]
  denials: [it is not connected, it is disconnected]
  prose:
    adjectives: [connected]
    doing: [be connected]
    absent:
      doing: [be disconnected]
  notes:
    all: A graph is connected if there is a path between every two nodes.
    if_directed: A path may follow an edge in either direction.
  cues: [connected, connectivity, connectedness, connected component]
  denial_cues: [disconnected, unconnected]
examples:
  - why: A directed path is connected.
    params: {op: "==", value: true}
    accept: [{directed: true, edges: [[0, 1], [1, 2]]}]
    reject: [{edges: [[0, 1], [2, 3]]}]
