# yaml-language-server: $schema=../../schemas/constraint.json
definition: The largest distance between two nodes.
category: structural
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  phrases: ["its diameter is {{ value }}", "it has a diameter of {{ value }}"]
  prose:
    having: ["a diameter (of) {{ value }}"]
    clauses: ["the diameter should be {{ value }}"]
    topic: distances
  notes:
    all: The diameter is the number of edges on the longest shortest path, so the graph must be connected.
    if_directed: A path may follow an edge in either direction.
  cues: [diameter, longest shortest path]
examples:
  - why: A graph in two parts has none.
    params: {op: "<=", value: 2}
    accept: [{edges: [[0, 1], [1, 2]]}]
    reject: [{edges: [[0, 1], [1, 2], [2, 3]]}, {edges: [[0, 1], [2, 3]]}]
