# yaml-language-server: $schema=../../schemas/constraint.json
definition: The number of nodes.
category: structural
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  noun: true
  phrases: ["it has {{ value }} {{ node }}(s)", "the number of {{ node }}s is {{ value }}"]
  prose:
    having: ["{{ value }} {{ node }}(s)"]
  weak_cues: [node]
examples:
  - why: An isolated node counts.
    params: {op: "==", value: 3}
    accept: [{edges: [[0, 1], [1, 2]]}, {nodes: [0, 1, 2], edges: []}]
    reject: [{edges: [[0, 1], [1, 2], [2, 3]]}]
