# yaml-language-server: $schema=../../schemas/constraint.json
definition: Whether there are nodes with one label, and each has a neighbour with another.
category: semantic
answers: [graph]
params:
  attribute: The attribute that is read.
  among: Its allowed labels.
  label: The label.
  other: The label at the other end.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: property
  phrases: ["every {{ label }} {{ node }} is linked to some {{ other }} {{ node }}"]
  prose:
    clauses: ["every {{ label }} {{ node }} should be linked to a {{ other }} {{ node }}"]
    topic: links
  notes:
    all: >-
      Two {{ node }}s are linked if there is an edge between them in either direction. There must be at least one
      {{ node }} whose `{{ attribute }}` is {{ label }}.
  cues:
    - "every {{ label }} ... linked ... {{ other }}"
    - "every {{ label }} ... edge ... {{ other }}"
    - "every {{ label }} ... {{ other }} ... neighbor"
examples:
  - why: One that lacks such a neighbour breaks it.
    params: {attribute: type, among: [a, b], label: a, other: b, op: "==", value: true}
    accept: [{edges: [[0, 1], [1, 2]], node_attributes: {type: [a, b, a]}}]
    reject:
      - {edges: [[0, 1], [1, 2]], node_attributes: {type: [a, a, b]}}
      - {edges: [[0, 1], [1, 2]], node_attributes: {type: [b, b, b]}}
