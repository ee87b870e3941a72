# yaml-language-server: $schema=../../schemas/constraint.json
definition: The answer has no more than a given number of groups.
category: feasibility
answers: [node_groups]
params:
  count: That number.
examples:
  - why: Fewer will do, and an empty group does not count.
    params: {count: 2}
    accept: [[[0, 1, 2]], [[0], [1, 2]], [[0], [1, 2], []]]
    reject: [[[0], [1], [2]]]
