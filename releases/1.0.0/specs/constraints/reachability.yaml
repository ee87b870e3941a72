definition: "No islands: the graph is in one piece, when directions are ignored."
category: domain
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
examples:
  - why: Two parts are two islands.
    params: {op: "==", value: true}
    accept: [{directed: true, edges: [[0, 1], [1, 2]]}]
    reject: [{edges: [[0, 1], [2, 3]]}]
