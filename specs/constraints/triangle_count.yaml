# yaml-language-server: $schema=../../schemas/constraint.json
definition: The number of cycles of length 3.
category: structural
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  noun: true
  phrases: ["it has {{ value }} triangle(s)", "the number of triangles is {{ value }}"]
  prose:
    having: ["{{ value }} triangle(s)"]
    topic: motifs
  notes:
    all: A triangle is a set of three nodes that are all neighbours of each other.
  builds_on:
    if_directed: [max_degree]
  relative_margin: 0.1
  cues: [triangle]
examples:
  - why: A square has none.
    params: {op: "==", value: 1}
    accept: [{edges: [[0, 1], [1, 2], [0, 2], [2, 3]]}]
    reject: [{edges: [[0, 1], [1, 2], [2, 3], [0, 3]]}]
