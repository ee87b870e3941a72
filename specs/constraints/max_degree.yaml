# yaml-language-server: $schema=../../schemas/constraint.json
definition: The most neighbours that a node has.
category: structural
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  phrases: ["its maximum degree is {{ value }}", "it has a maximum degree of {{ value }}"]
  prose:
    having: ["a maximum degree (of) {{ value }}"]
    clauses: ["the highest degree should be {{ value }}"]
    topic: degrees
  notes:
    all: A node's degree is its number of neighbours.
    if_directed: Two nodes are neighbours if an edge joins them in either direction, and a neighbour counts only once.
  relative_margin: 0.1
  cues: [maximum ... degree, maximum node, degree ... maximum node]
  bound_cues:
    upper:
      - "every node ... degree ... {{ value }}"
      - "every node ... {{ value }} neighbor"
      - "every node ... {{ value }} edge"
      - "every node ... linked ... {{ value }} other"
      - "every node ... linked ... {{ value }} node"
      - "no node ... degree ... {{ value }}"
      - "no node ... {{ value }} neighbor"
      - "no node ... {{ value }} edge"
      - "no node ... {{ value }} other"
      - "every degree ... {{ value }}"
      - "no degree ... {{ value }}"
examples:
  - why: A star has a hub.
    params: {op: "<", value: 3}
    accept: [{edges: [[0, 1], [1, 2], [2, 3]]}]
    reject: [{edges: [[0, 1], [0, 2], [0, 3]]}]
