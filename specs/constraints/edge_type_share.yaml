# yaml-language-server: $schema=../../schemas/constraint.json
definition: The share of the edges that have a label.
category: semantic
answers: [graph]
params:
  attribute: The attribute that is read.
  among: Its allowed labels.
  label: The label.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: share
  phrases:
    - "{{ value }} of its {{ edge }}s are {{ label }} {{ edge }}s"
    - "the share of {{ label }} {{ edge }}s is {{ value }}"
  prose:
    clauses: ["{{ value }} of the {{ edge }}s should be {{ label }} {{ edge }}s"]
    topic: edge_labels
  step: 0.05
  margin: 0.08
examples:
  - why: One edge in two.
    params: {attribute: type, among: [a, b], label: a, op: "==", value: 0.5}
    accept: [{edges: [[0, 1], [1, 2]], edge_attributes: {type: [a, b]}}]
    reject: [{edges: [[0, 1], [1, 2]], edge_attributes: {type: [a, a]}}]
