# yaml-language-server: $schema=../../schemas/constraint.json
definition: The share of the nodes that have a label.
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
    - "{{ value }} of its {{ node }}s are {{ label }} {{ node }}s"
    - "the share of {{ label }} {{ node }}s is {{ value }}"
  prose:
    clauses: ["{{ value }} of the {{ node }}s should be {{ label }} {{ node }}s"]
    topic: labels
  step: 0.05
  margin: 0.08
examples:
  - why: One node in three.
    params: {attribute: type, among: [a, b], label: a, op: "<", value: 0.5}
    accept: [{edges: [[0, 1], [1, 2]], node_attributes: {type: [a, b, b]}}]
    reject: [{edges: [[0, 1], [1, 2]], node_attributes: {type: [a, a, b]}}]
