# yaml-language-server: $schema=../../schemas/constraint.json
definition: The answer holds the stored edges and no others, each with its weight.
category: value
answers: [weighted_edge_list]
params:
  edges: The edges that it must hold, each as its two ends and its weight.
examples:
  - why: An undirected edge may be written either way, or both, but with one weight.
    edges: [[0, 1, 4], [1, 2, 2.5]]
    params: {edges: [[0, 1, 4], [1, 2, 2.5]]}
    accept: [[[2, 1, 2.5], [0, 1, 4], [1, 0, 4.0]]]
    reject:
      - [[0, 1], [1, 2]]
      - [[0, 1, 4]]
      - [[0, 1, 2.5], [1, 2, 4]]
      - [[0, 1, 3], [0, 1, 4], [1, 2, 2.5]]
