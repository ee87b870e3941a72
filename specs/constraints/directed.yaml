# yaml-language-server: $schema=../../schemas/constraint.json
definition: Whether the graph is directed.
category: structural
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: property
  phrases: [it is directed]
  denials: [it is undirected]
  prose:
    adjectives: [directed]
    absent:
      adjectives: [undirected]
  cues: [directed, digraph, directional, direction]
  denial_cues: [undirected, directionless]
examples:
  - why: An arc has a direction.
    params: {op: "==", value: true}
    accept: [{directed: true, edges: [[0, 1], [1, 2]]}]
    reject: [{edges: [[0, 1], [1, 2]]}]
