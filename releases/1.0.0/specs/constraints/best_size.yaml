definition: The answer has as many entries as an optimal one.
category: optimality
answers: [node_set, node_groups, pairs]
params:
  optimum: That number.
examples:
  - {why: More is no better., params: {optimum: 2}, accept: [[0, 1]], reject: [[0], [0, 1, 2]]}
