# yaml-language-server: $schema=../../schemas/constraint.json
definition: The largest of a number on the edges.
category: semantic
answers: [graph]
params:
  attribute: The attribute that is read.
  limits: The least and the most that each number may be. Without it, any number of 0 or more will do.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  phrases: ["its busiest {{ edge }} carries {{ value }} {{ attribute }}"]
  prose:
    clauses: ["the busiest {{ edge }} should carry {{ value }} {{ attribute }}"]
    topic: edge_labels
  notes:
    all: The busiest {{ edge }} is the one with the highest `{{ attribute }}`.
  relative_margin: 0.3
  cues:
    - "maximum edge ... {{ value }} {{ attribute }}"
    - maximum edge
    - "maximum ... {{ attribute }}"
    - "{{ attribute }} ... maximum edge"
  bound_cues:
    upper: ["no edge ... {{ value }} {{ attribute }}", "every edge ... {{ value }} {{ attribute }}"]
examples:
  - why: One large value is enough to break it.
    params: {attribute: flows, op: "<=", value: 5}
    accept: [{edges: [[0, 1], [1, 2]], edge_attributes: {flows: [5, 1]}}]
    reject: [{edges: [[0, 1], [1, 2]], edge_attributes: {flows: [6, 1]}}]
