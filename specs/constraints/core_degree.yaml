# yaml-language-server: $schema=../../schemas/constraint.json
definition: The degree of the node with the highest betweenness. Of several, the largest.
category: semantic
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  phrases: ["the {{ node }} with the highest betweenness has a degree of {{ value }}"]
  prose:
    clauses: ["the {{ node }} with the highest betweenness should have a degree (of) {{ value }}"]
    topic: degrees
  notes:
    all: >-
      A node's betweenness is the sum, over all pairs of other nodes, of the share of their shortest paths that pass
      through it. If several have the highest betweenness, the one with the highest degree counts.
  builds_on:
    all: [max_degree]
  relative_margin: 0.15
  cues: [core node, core, node ... core, node with the highest betweenness]
examples:
  - why: All paths pass through the hub.
    params: {op: "==", value: 3}
    accept: [{edges: [[0, 1], [1, 2], [0, 2], [2, 3]]}]
    reject: [{edges: [[0, 1], [1, 2], [2, 3]]}]
