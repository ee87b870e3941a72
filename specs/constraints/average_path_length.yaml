# yaml-language-server: $schema=../../schemas/constraint.json
definition: The mean distance between two different nodes.
category: structural
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: amount
  phrases: ["its average shortest path length is {{ value }}", "it has an average path length of {{ value }}"]
  prose:
    having: ["an average path length (of) {{ value }}"]
    clauses: ["the average shortest path length should be {{ value }}"]
    topic: distances
  notes:
    all: >-
      The average path length is the mean number of edges on a shortest path, over all pairs of different nodes, so the
      graph must be connected.
    if_directed: A path may follow an edge in either direction.
  step: 0.1
  margin: 0.1
  relative_margin: 0.04
  cues: [average ... path, average ... path length, average ... distance, path length, shortest path ... average]
examples:
  - why: Two pairs are at 1 and one is at 2.
    params: {op: between, value: [1.3, 1.4]}
    accept: [{edges: [[0, 1], [1, 2]]}]
    reject: [{edges: [[0, 1], [1, 2], [0, 2]]}, {edges: [[0, 1], [2, 3]]}]
