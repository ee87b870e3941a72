# yaml-language-server: $schema=../../schemas/constraint.json
definition: The number of edges.
category: structural
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  noun: true
  phrases: ["it has {{ value }} {{ edge }}(s)", "the number of {{ edge }}s is {{ value }}"]
  prose:
    early: true
    having: ["{{ value }} {{ edge }}(s)"]
  relative_margin: 0.08
  weak_cues: [edge]
examples:
  - why: Both ends of a range are included.
    params: {op: between, value: [2, 3]}
    accept: [{edges: [[0, 1], [1, 2]]}, {edges: [[0, 1], [1, 2], [0, 2]]}]
    reject: [{edges: [[0, 1], [1, 2], [2, 3], [0, 3]]}]
