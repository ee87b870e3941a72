# yaml-language-server: $schema=../../schemas/constraint.json
definition: The mean of the nodes' degrees.
category: structural
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: amount
  phrases: ["its average degree is {{ value }}", "it has an average degree of {{ value }}"]
  prose:
    having: ["an average degree (of) {{ value }}"]
    clauses: ["the average degree should be {{ value }}"]
    topic: degrees
  builds_on:
    all: [max_degree]
  step: 0.1
  margin: 0.2
  relative_margin: 0.05
  cues:
    - average ... degree
    - degree ... average
    - "{{ value }} neighbor ... average"
    - "{{ value }} edge ... on average"
    - "average ... {{ value }} neighbor"
    - "average ... {{ value }} edge per node"
    - "node average {{ value }} edge"
    - average number of neighbor
examples:
  - why: A cycle has degree 2.
    params: {op: "==", value: 2}
    accept: [{edges: [[0, 1], [1, 2], [2, 3], [0, 3]]}]
    reject: [{edges: [[0, 1], [1, 2], [2, 3]]}]
