# yaml-language-server: $schema=../../schemas/constraint.json
definition: The weights around the cycle add up to no more than a limit.
category: feasibility
answers: [node_sequence, path]
params:
  limit: The most that the tour may weigh.
examples:
  - why: The way back counts, and decimals add up exactly.
    edges: [[0, 1, 0.1], [1, 2, 0.1], [2, 3, 0.2], [0, 3, 0.3], [0, 2, 0.1], [1, 3, 0.4]]
    params: {limit: 0.7}
    accept: [[0, 1, 2, 3], [0, 1, 2, 3, 0]]
    reject: [[0, 1, 3, 2], [1, 2, 0, 3]]
