definition: The answer holds the stored edges and no others.
category: value
answers: [edge_list]
params:
  edges: The edges that it must hold.
examples:
  - why: An undirected edge may be written either way, or both.
    edges: [[0, 1], [1, 2]]
    params: {edges: [[0, 1], [1, 2]]}
    accept: [[[2, 1], [0, 1], [1, 0]]]
    reject: [[[0, 1]], [[0, 1], [1, 2], [0, 2]]]
