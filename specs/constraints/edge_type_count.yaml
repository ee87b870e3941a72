# yaml-language-server: $schema=../../schemas/constraint.json
definition: The number of edges with a label.
category: semantic
answers: [graph]
params:
  attribute: The attribute that is read.
  among: Its allowed labels.
  label: The label.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  noun: true
  phrases: ["it has {{ value }} {{ label }} {{ edge }}(s)", "the number of {{ label }} {{ edge }}s is {{ value }}"]
  prose:
    having: ["{{ value }} {{ label }} {{ edge }}(s)"]
    clauses: ["{{ value }} of the {{ edge }}s should be {{ label }}"]
    topic: edge_labels
  relative_margin: 0.1
  cues:
    - "{{ label }} edge"
    - "{{ label }}"
    - "{{ value }} edge ... {{ label }}"
    - "{{ value }} of ... {{ label }}"
    - "number of edge ... {{ label }}"
  as_share: edge_type_share
examples:
  - why: Every edge needs an allowed label.
    params: {attribute: type, among: [a, b], label: a, op: "==", value: 1}
    accept: [{edges: [[0, 1], [1, 2]], edge_attributes: {type: [a, b]}}]
    reject:
      - {edges: [[0, 1], [1, 2]], edge_attributes: {type: [a, a]}}
      - {edges: [[0, 1], [1, 2]], edge_attributes: {type: [a, 7]}}
