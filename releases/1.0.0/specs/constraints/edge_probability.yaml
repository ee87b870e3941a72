definition: The estimate of an Erdős–Rényi graph's p, which is its density.
category: semantic
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: amount
  phrases: ["its edge probability is {{ value }}", "it has an edge probability of {{ value }}"]
  notes:
    all: The edge probability is the share of all possible edges that the graph has.
  step: 0.01
  margin: 0.03
  most: 1
  cues: [probability, edge probability, chance, likelihood, probability ... edge]
examples:
  - why: Two of three pairs are joined.
    params: {op: between, value: [0.6, 0.7]}
    accept: [{edges: [[0, 1], [1, 2]]}]
    reject: [{edges: [[0, 1], [1, 2], [0, 2]]}]
