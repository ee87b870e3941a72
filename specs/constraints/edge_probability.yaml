# yaml-language-server: $schema=../../schemas/constraint.json
definition: The estimate of an Erdős–Rényi graph's p, which is its density.
category: semantic
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: amount
  phrases: ["its edge probability is {{ value }}", "it has an edge probability of {{ value }}"]
  prose:
    early: true
    having: ["an edge probability (of) {{ value }}"]
    topic: edges
  notes:
    if_undirected: >-
      The edge probability is measured on the graph itself. It is the number of edges divided by n(n − 1)/2, where n is
      the number of nodes.
    if_directed: >-
      The edge probability is measured on the graph itself. It is the number of edges divided by n(n − 1), where n is
      the number of nodes.
  step: 0.01
  margin: 0.03
  most: 1
  cues: [probability, edge probability, chance, likelihood, probability ... edge]
examples:
  - why: Two of three pairs are joined.
    params: {op: between, value: [0.6, 0.7]}
    accept: [{edges: [[0, 1], [1, 2]]}]
    reject: [{edges: [[0, 1], [1, 2], [0, 2]]}]
