# yaml-language-server: $schema=../../schemas/constraint.json
definition: The mean over the nodes of the share of their neighbours' pairs that are joined.
category: structural
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: amount
  phrases:
    - "its average clustering coefficient is {{ value }}"
    - "it has an average clustering coefficient of {{ value }}"
  prose:
    having: ["an average clustering coefficient (of) {{ value }}"]
    clauses: ["the average clustering coefficient should be {{ value }}"]
    topic: motifs
  notes:
    all: >-
      A node's clustering coefficient is the share of the pairs of its neighbours that are joined, or 0 if it has fewer
      than two neighbours. The average is over all nodes.
  builds_on:
    if_directed: [max_degree]
  step: 0.01
  margin: 0.04
  most: 1
  cues:
    - clustering
    - average ... clustering
    - clustering coefficient
    - average ... clustering coefficient
    - clustering ... average
examples:
  - why: A node with one neighbour counts as 0.
    params: {op: ">", value: 0.6}
    accept: [{edges: [[0, 1], [1, 2], [0, 2]]}]
    reject: [{edges: [[0, 1], [1, 2], [0, 2], [2, 3]]}]
