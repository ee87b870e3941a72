# yaml-language-server: $schema=../../schemas/constraint.json
definition: The number of simple cycles of a length.
category: structural
answers: [graph]
params:
  length: Its number of edges.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  noun: true
  phrases: ["it has {{ value }} cycle(s) of length {{ length }}"]
  prose:
    clauses: ["the number of {{ length }}-cycles should be {{ value }}"]
    absent:
      having: ["no {{ length }}-cycles"]
    topic: motifs
  notes:
    all: >-
      A {{ length }}-cycle is a cycle through {{ length }} different nodes, with or without chords. It counts once,
      whatever its start or direction.
  relative_margin: 0.25
  cues:
    - "cycle ... length {{ length }}"
    - "cycle ... length of {{ length }}"
    - "{{ length }} cycle"
    - "length {{ length }} cycle"
    - "{{ length }} node cycle"
    - "{{ length }} edge cycle"
    - "cycle of {{ length }} node"
examples:
  - why: A cycle counts once, wherever it starts.
    params: {length: 4, op: "==", value: 1}
    accept: [{edges: [[0, 1], [1, 2], [2, 3], [0, 3]]}]
    reject: [{edges: [[0, 1], [1, 2], [0, 2], [2, 3]]}]
