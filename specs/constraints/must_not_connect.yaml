# yaml-language-server: $schema=../../schemas/constraint.json
definition: Whether there are nodes with each of two labels, and no edge joins one kind to the other.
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
  phrases: ["no {{ label }} {{ node }} is linked to any {{ other }} {{ node }}"]
  symmetric: true
  prose:
    clauses: ["no {{ label }} {{ node }} should be linked to a {{ other }} {{ node }}"]
    topic: links
  notes:
    all: >-
      The `{{ attribute }}` values {{ label }} and {{ other }} must both occur, with no edge in either direction between
      a {{ node }} of the one and a {{ node }} of the other.
  cues:
    - "no {{ label }} ... linked ... {{ other }}"
    - "no {{ label }} ... edge ... {{ other }}"
    - "{{ label }} ... not ... linked ... {{ other }}"
    - "no edge ... {{ label }} ... {{ other }}"
    - "no ... edge between ... {{ label }} ... and ... {{ other }}"
    - "{{ label }} ... no ... edge ... {{ other }}"
    - "not linked ... {{ label }} ... {{ other }}"
examples:
  - why: It is not met by leaving a kind out.
    params: {attribute: type, among: [a, b], label: a, other: a, op: "==", value: true}
    accept: [{edges: [[0, 1], [1, 2]], node_attributes: {type: [a, b, a]}}]
    reject:
      - {edges: [[0, 1], [1, 2]], node_attributes: {type: [a, a, b]}}
      - {edges: [[0, 1], [1, 2]], node_attributes: {type: [b, b, b]}}
