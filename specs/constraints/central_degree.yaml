# yaml-language-server: $schema=../../schemas/constraint.json
definition: The degree of the node with the least total distance to the others. Of several, the largest.
category: semantic
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  phrases:
    - "the degree of its most central {{ node }} is {{ value }}"
    - "its most central {{ node }} has a degree of {{ value }}"
  prose:
    clauses: ["the most central {{ node }} should have a degree (of) {{ value }}"]
    topic: degrees
  notes:
    all: >-
      The most central {{ node }} is the one with the smallest total distance, in edges, to all the others. In a tie,
      the one with the highest degree counts.
  builds_on:
    all: [max_degree]
  relative_margin: 0.15
  cues: [most central node, central node, center node, centre node, hub, central, node ... center, node ... centre]
examples:
  - why: The centre of a star is its hub.
    params: {op: "==", value: 3}
    accept: [{edges: [[0, 1], [0, 2], [0, 3]]}]
    reject: [{edges: [[0, 1], [1, 2], [2, 3]]}, {edges: [[0, 1], [2, 3]]}]
