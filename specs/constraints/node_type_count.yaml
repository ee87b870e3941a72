# yaml-language-server: $schema=../../schemas/constraint.json
definition: The number of nodes with a label.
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
  phrases: ["it has {{ value }} {{ label }} {{ node }}(s)", "the number of {{ label }} {{ node }}s is {{ value }}"]
  prose:
    parts: ["{{ value }} (is a|are) {{ label }} {{ node }}(s)"]
    topic: labels
  relative_margin: 0.1
  cues:
    - "{{ label }} node"
    - "{{ label }}"
    - "{{ value }} node ... {{ label }}"
    - "{{ value }} of ... {{ label }}"
    - "number of node ... {{ label }}"
    - "{{ label }} should make up {{ value }}"
    - "{{ value }} is on a {{ label }}"
    - "{{ value }} is on an {{ label }}"
  as_share: node_type_share
examples:
  - why: Every node needs an allowed label.
    params: {attribute: type, among: [a, b], label: a, op: "==", value: 1}
    accept: [{edges: [[0, 1], [1, 2]], node_attributes: {type: [a, b, B]}}]
    reject:
      - {edges: [[0, 1], [1, 2]], node_attributes: {type: [a, a, b]}}
      - {edges: [[0, 1], [1, 2]], node_attributes: {type: [a, b, c]}}
      - {edges: [[0, 1], [1, 2]]}
