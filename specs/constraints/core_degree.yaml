# yaml-language-server: $schema=../../schemas/constraint.json
definition: The degree of the node with the highest betweenness. Of several, the largest.
category: semantic
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  phrases: ["the degree of its core {{ node }} is {{ value }}", "its core {{ node }} has a degree of {{ value }}"]
  prose:
    clauses: ["the core {{ node }} should have a degree (of) {{ value }}"]
    topic: degrees
  notes:
    all: >-
      The core {{ node }} is the one with the highest betweenness, which is the sum, over all pairs of other nodes, of
      the share of their shortest paths that pass through it. In a tie, the one with the highest degree counts.
  builds_on:
    all: [max_degree]
  relative_margin: 0.15
  cues: [core node, core, node ... core]
examples:
  - why: All paths pass through the hub.
    params: {op: "==", value: 3}
    accept: [{edges: [[0, 1], [1, 2], [0, 2], [2, 3]]}]
    reject: [{edges: [[0, 1], [1, 2], [2, 3]]}]
