definition: The pairs give each of some nodes its own partner among the others.
category: feasibility
answers: [pairs]
params:
  first: The nodes that are mapped.
examples:
  - why: No partner is shared, or is among the first.
    edges: [[0, 1], [2, 3]]
    params: {first: [0, 1]}
    accept: [[[0, 2], [3, 1]]]
    reject: [[[0, 2], [1, 2]], [[0, 1], [1, 0]], [[0, 2]]]
