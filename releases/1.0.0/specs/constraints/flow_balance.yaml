definition: The sum over the nodes of the gap between edges in and edges out, over twice the number of edges.
category: domain
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
examples:
  - why: A cycle is in balance.
    params: {op: "<=", value: 0.35}
    accept: [{directed: true, edges: [[0, 1], [1, 2], [2, 0]]}]
    reject: [{directed: true, edges: [[0, 1], [1, 2]]}]
