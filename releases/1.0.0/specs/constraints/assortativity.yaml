definition: Newman's correlation between the degrees at the two ends of an edge.
category: domain
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
examples:
  - why: A star is -1, and a cycle has none.
    params: {op: between, value: [-1.2, -0.8]}
    accept: [{edges: [[0, 1], [0, 2], [0, 3]]}]
    reject: [{edges: [[0, 1], [1, 2], [2, 3]]}, {edges: [[0, 1], [1, 2], [2, 3], [0, 3]]}]
