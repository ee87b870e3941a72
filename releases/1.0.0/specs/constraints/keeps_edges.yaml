definition: The pairs take every edge among some nodes to an edge.
category: feasibility
answers: [pairs]
params:
  first: The nodes that are mapped.
examples:
  - why: An edge whose end has no partner is lost.
    edges: [[0, 1], [2, 3], [3, 4]]
    params: {first: [0, 1]}
    accept: [[[0, 3], [1, 4]]]
    reject: [[[0, 2], [1, 4]], [[0, 2]]]
