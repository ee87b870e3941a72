definition: The edges, over the pairs of nodes. In a directed graph the pairs are ordered.
category: structural
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: amount
  phrases: ["its density is {{ value }}", "it has a density of {{ value }}"]
  notes:
    all: Density is the number of edges over the number of pairs of nodes, which are ordered pairs if it is directed.
  step: 0.01
  margin: 0.03
  most: 1
  cues: [density, edge density, dense]
examples:
  - why: A triangle has every edge.
    params: {op: ">", value: 0.7}
    accept: [{edges: [[0, 1], [1, 2], [0, 2]]}]
    reject: [{edges: [[0, 1], [1, 2]]}, {directed: true, edges: [[0, 1], [1, 2], [2, 0]]}]
