definition: The weights around the cycle add up to the optimum.
category: optimality
answers: [node_sequence, path]
params:
  optimum: The least weight of a tour.
examples:
  - why: The way back counts.
    edges: [[0, 1, 1], [1, 2, 2], [0, 2, 3]]
    params: {optimum: 6}
    accept: [[0, 1, 2], [0, 1, 2, 0]]
    reject: [[0, 1]]
