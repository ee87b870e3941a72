# yaml-language-server: $schema=../../schemas/constraint.json
definition: The answer has no fewer than a given number of nodes.
category: feasibility
answers: [node_set]
params:
  count: That number.
examples:
  - {why: More will do., params: {count: 2}, accept: [[0, 1], [0, 1, 2]], reject: [[], [0]]}
