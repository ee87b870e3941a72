definition: The weights of the edges with one end in the set add up to the optimum.
category: optimality
answers: [node_set]
params:
  optimum: The least weight of a cut.
examples:
  - {why: Edges inside do not count., edges: [[0, 1, 5], [1, 2, 1]], params: {optimum: 1}, accept: [[0, 1]], reject: [[0]]}
