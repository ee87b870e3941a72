# yaml-language-server: $schema=../../schemas/constraint.json
definition: The edges, over the pairs of nodes. In a directed graph the pairs are ordered.
category: structural
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: amount
  phrases: ["its density is {{ value }}", "it has a density of {{ value }}"]
  prose:
    having: ["a density (of) {{ value }}"]
    clauses: ["the density should be {{ value }}"]
    topic: edges
  notes:
    if_undirected: The density is the number of edges divided by n(n − 1)/2, where n is the number of nodes.
    if_directed: The density is the number of edges divided by n(n − 1), where n is the number of nodes.
  step: 0.01
  margin: 0.03
  most: 1
  cues: [density, edge density, dense]
examples:
  - why: A triangle has every edge.
    params: {op: ">", value: 0.7}
    accept: [{edges: [[0, 1], [1, 2], [0, 2]]}]
    reject: [{edges: [[0, 1], [1, 2]]}, {directed: true, edges: [[0, 1], [1, 2], [2, 0]]}]
