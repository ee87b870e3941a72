# yaml-language-server: $schema=../../schemas/constraint.json
definition: The fewest neighbours that a node has.
category: structural
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  phrases: ["its minimum degree is {{ value }}", "it has a minimum degree of {{ value }}"]
  prose:
    having: ["a minimum degree (of) {{ value }}"]
    clauses: ["the lowest degree should be {{ value }}"]
    topic: degrees
  builds_on:
    all: [max_degree]
  cues: [minimum ... degree, minimum node, degree ... minimum node]
  bound_cues:
    lower:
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
  - why: A path has two ends.
    params: {op: ">=", value: 2}
    accept: [{edges: [[0, 1], [1, 2], [0, 2]]}]
    reject: [{edges: [[0, 1], [1, 2]]}]
