definition: Whether σ > 3 and the clustering is over 0.1, against the analytic values of a random graph.
category: domain
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
examples:
  - why: Triangles around one hub are clustered and close together.
    params: {op: "==", value: true}
    accept:
      - {edges: [[0, 1], [0, 2], [1, 2], [0, 3], [0, 4], [3, 4], [0, 5], [0, 6], [5, 6], [0, 7], [0, 8], [7, 8],
        [0, 9], [0, 10], [9, 10], [0, 11], [0, 12], [11, 12], [0, 13], [0, 14], [13, 14], [0, 15], [0, 16],
        [15, 16]]}
    reject: [{edges: [[0, 1], [0, 2], [0, 3]]}]
