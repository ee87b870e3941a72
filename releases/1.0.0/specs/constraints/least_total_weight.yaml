definition: The pairs are edges whose weights add up to the optimum.
category: optimality
answers: [pairs]
params:
  optimum: The least total weight.
examples:
  - {why: A pair that is no edge has no weight., edges: [[0, 1, 2], [1, 2, 3]], params: {optimum: 2}, accept: [[[1, 0]]], reject: [[[1, 2]], [[0, 2]]]}
