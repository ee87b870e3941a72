definition: The largest distance between two nodes.
category: structural
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  phrases: ["its diameter is {{ value }}", "it has a diameter of {{ value }}"]
  notes:
    all: Distances count edges, and ignore their directions.
  cues: [diameter, longest shortest path]
examples:
  - why: A graph in two parts has none.
    params: {op: "<=", value: 2}
    accept: [{edges: [[0, 1], [1, 2]]}]
    reject: [{edges: [[0, 1], [1, 2], [2, 3]]}, {edges: [[0, 1], [2, 3]]}]
